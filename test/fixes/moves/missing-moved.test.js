import { expect, test } from "vitest";
import { fixed, moved, offered } from "../fixing.js";

const queue = (label, ...lines) =>
  `resource "aws_sqs_queue" "${label}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const call = (label) =>
  `module "${label}" {\n  source   = "./m"\n  for_each = toset(["x", "y"])\n  name     = each.key\n}\n`;
const inner = (label) => `variable "name" {}\n\n${queue(label, "name = var.name")}`;

test("a renamed block moves as a whole", async () => {
  const keyed = (label) => queue(label, 'for_each = toset(["x", "y"])', "name     = each.key");
  expect(await fixed(keyed("b"), { before: keyed("a") })).toBe(
    keyed("b") + moved("aws_sqs_queue.a", "aws_sqs_queue.b"),
  );
});

test("each index moves to the key with its name", async () => {
  const before = queue("a", "count = 2", 'name = ["y", "x"][count.index]');
  const after = queue("a", 'for_each = toset(["x", "y"])', "name     = each.key");
  expect(await fixed(after, { before })).toBe(
    after +
      moved("aws_sqs_queue.a[1]", 'aws_sqs_queue.a["x"]') +
      moved("aws_sqs_queue.a[0]", 'aws_sqs_queue.a["y"]'),
  );
});

test("a key is written as HCL", async () => {
  const after = queue("a", 'for_each = toset(["$${x}"])', 'name     = "x"');
  expect(await fixed(after, { before: queue("a", 'name = "x"') })).toBe(
    after + moved("aws_sqs_queue.a", 'aws_sqs_queue.a["$${x}"]'),
  );
});

test("a renamed call takes one block", async () => {
  const before = { "main.tf": call("a"), "m/main.tf": inner("q") };
  expect(await fixed({ "main.tf": call("b") }, { before })).toEqual({
    "main.tf": call("b") + moved("module.a", "module.b"),
  });
});

test("a rename inside a module is mended there, for every caller", async () => {
  const before = { "main.tf": call("a"), "m/main.tf": inner("q") };
  expect(await fixed({ "m/main.tf": inner("r") }, { before })).toEqual({
    "m/main.tf": inner("r") + moved("aws_sqs_queue.q", "aws_sqs_queue.r"),
  });
});

test("equal instances are not paired by a guess", async () => {
  const addresses = (repetition) => `resource "aws_eip" "a" {\n  ${repetition}\n}\n`;
  expect(await offered(addresses('for_each = toset(["x", "y"])'), addresses("count = 2"))).toEqual(
    [],
  );
});

test("no second block is written to an address that one already names", async () => {
  const after = queue("b", 'name = "x"') + moved("aws_sqs_queue.typo", "aws_sqs_queue.b");
  expect(await offered(after, queue("a", 'name = "x"'))).toEqual([]);
});

test("a key is not moved while another deployment keeps it", async () => {
  const before = {
    "main.tf": `variable "queues" {}\n${queue("a", "for_each = var.queues", "name = each.value")}`,
    "dev.tfvars": 'queues = { old = "x" }\n',
    "prod.tfvars": 'queues = { old = "x" }\n',
  };
  expect(await offered({ "dev.tfvars": 'queues = { new = "x" }\n' }, before)).toEqual([]);
});
