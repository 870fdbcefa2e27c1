import { expect, test } from "vitest";
import { brief, check } from "../../helpers.js";

const twice = (first, second) => `\
variable "name" {}
locals {
  alias = var.name
  port  = 443
  settings = {
    key = ${first}
    key = ${second}
  }
}`;

test.each([
  ['"443"', "443", "warning"],
  ['[true, { a = "1" }]', '["true", { a = 1 }]', "warning"],
  ['var.name != ""', 'var.name != "" ? true : false', "warning"],
  ["tostring(var.name)", "local.alias", "warning"],
  ["local.port", "443", "warning"],
  ['"0443"', "443", "error"],
  ['"null"', "null", "error"],
  ['var.name != ""', 'var.name != "" ? false : true', "error"],
])("a key that is set to %s and then to %s gives a %s", async (first, second, severity) => {
  expect(brief(await check(twice(first, second)))).toEqual([`main.tf:7 duplicate-key/${severity}`]);
});
