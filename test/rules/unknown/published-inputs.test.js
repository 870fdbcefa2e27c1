import { expect, test } from "vitest";
import { brief, check, checkChange } from "../../helpers.js";

const INPUTS = `\
variable "create" {
  type    = bool
  default = false
}
variable "account_id" {
  default = null
}
variable "key_arn" {
  type    = string
  default = null
}
variable "key" {
  type    = object({ arn = string })
  default = null
}
variable "subnet_ids" {
  type    = list(string)
  default = []
}
variable "group_ids" {
  type    = map(string)
  default = {}
}
locals {
  has_key = var.key_arn != null
}
`;
const block = (repetition) => `\
resource "null_resource" "b" {
  ${repetition}
}
`;
const caller = (body = "") => `\
resource "aws_kms_key" "new" {}
module "m" {
  source = "../.."
  ${body}
}
`;
const PUBLISHED = { "variables.tf": INPUTS, "examples/basic/main.tf": caller() };
const NULL_TEST = "count = var.key_arn != null ? 1 : 0";

const adding = (repetition, files = PUBLISHED) =>
  checkChange(files, { "main.tf": block(repetition) });

test.each([
  [NULL_TEST, "unknown-count", "type = object({ arn = string })"],
  [
    "count = var.create && local.has_key ? 1 : 0",
    "unknown-count",
    "count = var.key == null ? 0 : 1",
  ],
  ["for_each = toset(var.subnet_ids)", "unknown-for-each", "`map(string)`"],
  ["count = length(compact(var.subnet_ids))", "unknown-count", "count = length(var.subnet_ids)"],
])("%s gets a notice with the form that works", async (repetition, rule, form) => {
  const report = await adding(repetition);
  expect(brief(report)).toEqual([`main.tf:2 ${rule}/notice`]);
  expect(report.findings[0].advice).toContain(form);
});

test.each([
  "count = var.key == null ? 0 : 1",
  "count = var.create ? 1 : 0",
  "count = length(var.subnet_ids)",
  "count = length(var.subnet_ids) > 0 ? 1 : 0",
  "for_each = var.group_ids",
  "for_each = { for at, id in var.subnet_ids : at => id }",
  "count = var.account_id != null ? 1 : 0",
])("%s gets none", async (repetition) => {
  expect(brief(await adding(repetition))).toEqual([]);
});

test("a module that only a test file calls is published", async () => {
  const files = { "variables.tf": INPUTS, "tests/plan.tftest.hcl": 'run "plan" {}\n' };
  expect(brief(await adding(NULL_TEST, files))).toEqual(["main.tf:2 unknown-count/notice"]);
});

test.each([
  ["is also deployed from here", { ...PUBLISHED, "live/prod/main.tf": caller() }],
  ["nothing calls", { "variables.tf": INPUTS }],
  ["had the test already", { ...PUBLISHED, "main.tf": `${block(NULL_TEST)}# An old remark.\n` }],
])("there is no notice in a module that %s", async (_, files) => {
  expect(brief(await adding(NULL_TEST, files))).toEqual([]);
});

test("there is no notice without a pull request", async () => {
  expect(brief(await check({ ...PUBLISHED, "main.tf": block(NULL_TEST) }))).toEqual([]);
});

test("an example that really fails gives a warning in place of the notice", async () => {
  const files = { ...PUBLISHED, "examples/basic/main.tf": caller("key_arn = aws_kms_key.new.arn") };
  expect(brief(await adding(NULL_TEST, files))).toEqual(["main.tf:2 unknown-count/warning"]);
});
