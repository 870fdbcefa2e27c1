// Each error is one that a real plan gives, by the tool that the test names or else Terraform 1.15.5.
import { expect, test } from "vitest";
import { check, wantTests } from "../helpers.js";

const CHILD = `
output "names" {
  value = ["a"]
}
`;

const unusedBlock = (value) => `
variable "site" {
  type    = object({ name = string })
  default = { name = "a" }
}
resource "terraform_data" "single" {}
resource "terraform_data" "unused" {
  count = 0
  input = ${value}
}
`;

const UNTYPED_VARIABLE = `
variable "names" {
  default = ["a"]
}
locals {
  both = tolist([var.names, ["b"]]) # want: invalid-call/error
}
`;

wantTests([
  ["a variable without a type has none, whatever its value", UNTYPED_VARIABLE],
  ["OpenTofu validates in the same way", UNTYPED_VARIABLE, { tool: "opentofu" }],
  [
    "the validation of a release before 1.3 is not modelled",
    UNTYPED_VARIABLE.replace(/ # want.*/, ""),
    { tool: "terraform@1.2" },
  ],
  [
    "a declared type holds, without its optional attributes",
    `
variable "names" {
  type    = list(string)
  default = ["a"]
}
variable "sites" {
  type    = list(object({ tags = list(string), zone = optional(string) }))
  default = []
}
locals {
  names = tolist([var.names, ["b"]])
  sites = tomap({ a = var.sites, b = [{ tags = var.names }] }) # want: invalid-call/error
}
`,
  ],
  [
    "a module's output has no type until it is converted",
    {
      "main.tf": `
module "one" {
  source = "./child"
}
module "many" {
  source = "./child"
  count  = 2
}
locals {
  parts     = [{ names = module.one.names }, { names = ["b"] }]
  bare      = toset(local.parts) # want: invalid-call/error
  converted = toset([tolist(module.one.names), tolist(["b"])])
  strings   = toset([module.one.names[0], "b"])
  indexed   = tolist([module.many[0].names, ["b"]]) # want: invalid-call/error
  splat     = tolist([module.many[*].names, module.many[*].names])
}
`,
      "child/main.tf": CHILD,
    },
  ],
  [
    "a module that cannot be read may declare types",
    `
module "remote" {
  source = "./absent"
}
locals {
  both = tolist([module.remote.names, ["b"]])
}
`,
  ],
  [
    "a repeated resource has no type, and neither has each.value",
    `
resource "terraform_data" "many" {
  for_each = { a = ["b"] }
  input    = tolist([each.value, ["c"]]) # want: invalid-call/error
}
resource "terraform_data" "counted" {
  count = 2
}
locals {
  ids = tolist([terraform_data.counted[*].id, ["c"]]) # want: invalid-call/error
  one = tolist([terraform_data.counted[0].id, "c"])
}
`,
  ],
  [
    "an argument is converted to its variable's type in validation too",
    {
      "main.tf": `
variable "names" {
  default = ["a"]
}
module "child" {
  source = "./child"
  groups = [var.names, ["b"]] # want: invalid-module-input/error
  others = tolist([var.names, ["b"]]) # want: invalid-call/error
}
`,
      "child/main.tf": `
variable "groups" {
  type = list(any)
}
variable "others" {}
`,
    },
  ],
  [
    "a condition is evaluated, but may be false",
    `
resource "terraform_data" "unused" {
  count = 0
  lifecycle {
    precondition {
      condition     = path.module == ""
      error_message = "No."
    }
    postcondition {
      condition     = count.index.size > 0 # want: invalid-index/error
      error_message = "No."
    }
  }
}
`,
  ],
  [
    "OpenTofu passes over a resource's for_each, but not a module's",
    {
      "main.tf": `
variable "names" {
  default = ["a"]
}
resource "terraform_data" "each" {
  for_each = { for at, names in tolist([var.names, ["b"]]) : at => names }
}
module "each" {
  source   = "./child"
  for_each = { for at, names in tolist([var.names, ["b"]]) : at => names } # want: invalid-call/error
}
`,
      "child/main.tf": CHILD,
    },
    { tool: "opentofu" },
  ],
]);

test.each([
  ['var.site["zone"]', "terraform@1.13", 1],
  ['var.site["zone"]', "terraform@1.11", 0],
  ['var.site["zone"]', "opentofu", 0],
  ["terraform_data.single.id.name", "terraform@1.15", 1],
  ["terraform_data.single.id.name", "terraform@1.14", 0],
  ["terraform_data.single.id.name", "opentofu", 0],
])("%s in a block with no instances gives %s %i errors", async (value, tool, count) => {
  const { findings } = await check(unusedBlock(value), { tool });
  expect(findings).toHaveLength(count);
});

test("the advice says how to give an element a type", async () => {
  const { findings } = await check(UNTYPED_VARIABLE);
  expect(findings[0].advice).toContain("Give it one with `tolist`");
});
