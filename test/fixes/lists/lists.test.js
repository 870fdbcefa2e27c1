import { expect, test } from "vitest";
import { fixed, locals, offered } from "../fixing.js";
import { hcl, hclFile } from "../hcl-text.js";

const block = (type, body) => `resource "${type}" "a" {\n${body.replace(/^(?=.)/gm, "  ")}\n}\n`;

test("writes the empty form that clears, and never safely", async () => {
  const before = block(
    "aws_security_group",
    hcl`
      name = "a"

      ingress {
        from_port = 22
        to_port   = 22
        protocol  = "tcp"
      }
    `,
  );
  const now = block("aws_security_group", 'name = "a"');
  expect(await fixed(now, { before, unsafe: false })).toBeUndefined();
  expect(await fixed(now, { before })).toBe(
    block(
      "aws_security_group",
      hcl`
        name    = "a"
        ingress = []
      `,
    ),
  );
});

test("turns a dynamic block that ran dry into an argument that names every attribute", async () => {
  const table = (peers) =>
    `${locals(`peers = ${peers}`)}\n${block(
      "aws_route_table",
      hcl`
        vpc_id = "v"

        dynamic "route" {
          for_each = local.peers
          content {
            cidr_block = route.key # peer
          }
        }
      `,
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
    const versions = hclFile`
      terraform {
        required_providers {
          eoscloud = { source = "dl.eoscloud.io/eos/eoscloud" }
        }
      }
    `;
    const acl = (list) => versions + block("eoscloud_acl_rule", `sources = ${list}`);
    expect(await offered(acl(sources), acl('["0.0.0.0/0"]'))).toEqual([]);
  },
);

test("takes out a written placeholder, but hides no unset input", async () => {
  const groups = (list) =>
    `${locals("none = null")}\n${block("aws_instance", `vpc_security_group_ids = ${list}`)}`;
  expect(await fixed(groups('["sg-1", ""]'))).toBe(groups('["sg-1"]'));
  expect(await fixed(groups('["sg-1", local.none]'))).toBeUndefined();
});
