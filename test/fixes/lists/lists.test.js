import { expect, test } from "vitest";
import { fixed, locals, offered } from "../fixing.js";

const block = (type, body) => `resource "${type}" "a" {\n${body.replace(/^(?=.)/gm, "  ")}\n}\n`;

test("writes the empty form that clears, and never safely", async () => {
  const before = block(
    "aws_security_group",
    'name = "a"\n\ningress {\n  from_port = 22\n  to_port   = 22\n  protocol  = "tcp"\n}',
  );
  const now = block("aws_security_group", 'name = "a"');
  expect(await fixed(now, { before, unsafe: false })).toBeUndefined();
  expect(await fixed(now, { before })).toBe(
    block("aws_security_group", 'name    = "a"\ningress = []'),
  );
});

test("turns a dynamic block that ran dry into an argument that names every attribute", async () => {
  const table = (peers) =>
    `${locals(`peers = ${peers}`)}\n${block(
      "aws_route_table",
      'vpc_id = "v"\n\ndynamic "route" {\n  for_each = local.peers\n  content {\n    cidr_block = route.key # peer\n  }\n}',
    )}`;
  const after = await fixed(table("{}"), { before: table('{ "10.0.0.0/8" = 1 }') });
  expect(after).toContain(
    "  route = [for key, item in local.peers : {\n    cidr_block = key # peer\n\n    carrier_gateway_id ",
  );
  expect(after).toMatch(/ nat_gateway_id += null\n[^]* {2}\}\]\n\}\n$/);
});

test.each([["[]"], ["[null]"], ['[""]']])(
  "offers nothing for %s where no empty form works",
  async (sources) => {
    const versions =
      'terraform {\n  required_providers {\n    eoscloud = { source = "dl.eoscloud.io/eos/eoscloud" }\n  }\n}\n';
    const acl = (list) => versions + block("eoscloud_acl_rule", `sources = ${list}`);
    expect(await offered(acl(sources), acl('["0.0.0.0/0"]'))).toEqual([]);
  },
);

test("takes out a written placeholder, and compacts one from elsewhere", async () => {
  const groups = (list) =>
    `${locals("none = null")}\n${block("aws_instance", `vpc_security_group_ids = ${list}`)}`;
  expect(await fixed(groups('["sg-1", ""]'))).toBe(groups('["sg-1"]'));
  expect(await fixed(groups('["sg-1", local.none]'))).toBe(groups('compact(["sg-1", local.none])'));
});
