// Fingerprints in posted comments are made from these identities, so none of them may change.
import { expect, test } from "vitest";
import { identityOf } from "../../src/value/identity.ts";
import { evaluate } from "../helpers.js";

const MODULE = `
variable "a" {}
variable "b" {}
resource "terraform_data" "many" {
  count = var.a
}
module "unread" {
  source = "./missing"
}
`;

test.each([
  ["symbol", "var.a", "<var.a>"],
  ["derived", "terraform_data.many[0].input", "#9supal9sxg"],
  ["call", "max(var.a, 1)", "#f4u4fxm0h"],
  ["not", "!var.a", "#8wevqrylki"],
  ["binary", "var.a - var.b", "#qse8y12f1s"],
  ["conditional", "var.a ? 1 : var.b", "#a9oxisgeug"],
  ["template", '"x${var.a}"', "#q5z5grjvjj"],
  ["index", "var.a[var.b]", "#clol7aopbe"],
  ["splat", "var.a[*].id", "#9bfvuxqivx"],
  ["listFor", "[for k, v in var.a : [k, v] if var.b]", "#o83y5q0"],
  ["objectFor", "{ for k, v in var.a : k => v }", "#axlylaun41"],
  ["filteredFor", '{ for x in ["p", "q"] : x => 1 if var.a }', "#orrlk1v043"],
  ["object", "{ (var.a) = 1, b = 2 }", "#13vh5pxt3gq"],
  ["instances", "terraform_data.many[*].input", "#mjht072ipz"],
  ["unreadOutput", "module.unread.id", "#12cw905dyk4"],
  ["file", "file(var.a)", "#ectyub365q"],
])("the operation %s keeps its identity", async (kind, expression, identity) => {
  const value = await evaluate(expression, MODULE);
  expect(value.operation.kind).toBe(kind);
  expect(identityOf(value)).toBe(identity);
});
