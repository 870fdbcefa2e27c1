import { expect, test } from "vitest";
import { check, wantTests } from "../../helpers.js";

wantTests([
  [
    "OpenTofu validates the count, but not the for_each, of a module with no instances",
    {
      "main.tf": `
module "off" {
  source = "./off"
  count  = 0
}
`,
      "off/main.tf": `
resource "terraform_data" "keyed" {
  for_each = toset([["a"][3]])
}
resource "terraform_data" "counted" {
  count = [1][3] # want: invalid-index/error
}
`,
    },
    { tool: "opentofu" },
  ],
  [
    "each missing key of one object is reported, and nothing that follows from it",
    `
locals {
  sizes = { small = 1 }
  picked = {
    first  = local.sizes.medium # want: invalid-index/error
    second = local.sizes["large"] # want: invalid-index/error
  }
  next = local.picked.third
}
`,
  ],
  [
    "a null that is read, looped over or put in a string",
    `
locals {
  none   = null
  read   = local.none.name # want: invalid-index/error
  looped = [for it in local.none : it] # want: invalid-index/error
  text   = "a-\${local.none}" # want: invalid-index/error
}
`,
  ],
  [
    "a counted block needs an index, and another takes none",
    `
resource "null_resource" "many" {
  count = 1
}
resource "null_resource" "one" {}
locals {
  bare    = null_resource.many.id # want: invalid-index/error
  indexed = null_resource.one[0].id # want: invalid-index/error
}
`,
  ],
  [
    "validation fails on constants in a block with no instances, but not on variables",
    {
      "main.tf": `
module "off" {
  source = "./m"
  count  = 0
  names  = []
}
`,
      "m/main.tf": `
variable "names" {
  type = list(string)
}
locals {
  ports = { web = 80 }
}
resource "terraform_data" "a" {
  input            = var.names[0]
  triggers_replace = local.ports.mail # want: invalid-index/error
}
`,
    },
  ],
  [
    "nothing is certain in a block or a branch that an opaque value decides",
    `
variable "enabled" {
  type = bool
}
resource "terraform_data" "none" {
  count = 0
}
resource "terraform_data" "maybe" {
  count = var.enabled ? 1 : 0
  input = terraform_data.none[0].id
}
output "either" {
  value = var.enabled ? terraform_data.none[0].id : terraform_data.none[1].id
}
`,
  ],
  [
    "a try whose first argument may fail does not settle a count",
    `
variable "settings" {}
resource "terraform_data" "none" {
  count = 0
}
resource "terraform_data" "maybe" {
  count = length(try([var.settings.extra], []))
  input = terraform_data.none[0].id
}
`,
  ],
  [
    "what a provider decides is not judged",
    `
resource "azurerm_resource_group" "main" {
  name     = "main"
  location = "West Europe"
}
resource "acme_thing" "main" {
  limits {
    most = 1
  }
}
locals {
  short  = { westeurope = "weu" }[azurerm_resource_group.main.location]
  most   = acme_thing.main.limits.most
  merged = merge(acme_thing.main, {}).serial
}
`,
  ],
  [
    "provisioners and unused providers are not evaluated",
    `
resource "terraform_data" "none" {
  count = 0
}
provider "aws" {
  region = terraform_data.none[0].id
}
resource "terraform_data" "a" {
  provisioner "local-exec" {
    command = terraform_data.none[0].id
  }
}
`,
  ],
  [
    "a provider that is used, and an import, are evaluated",
    `
locals {
  ids = {}
}
provider "aws" {
  region = local.ids.region # want: invalid-index/error
}
resource "aws_vpc" "main" {}
import {
  to = aws_vpc.main
  id = local.ids.vpc # want: invalid-index/error
}
`,
  ],
  [
    "an index by count.index is left to its own rule",
    `
locals {
  names = ["a"]
}
resource "terraform_data" "a" {
  count = 2
  input = local.names[count.index] # want: count-index-mismatch/error
}
`,
  ],
  [
    "code for Terraform 0.11 is not judged",
    `
resource "null_resource" "a" {
  count = 1
}
output "id" {
  value = "\${null_resource.a.id}"
}
`,
  ],
]);

test("the trace leads from the variable file to the count", async () => {
  const { findings } = await check({
    "terraform.tfvars": 'tier = "free"\n',
    "main.tf": `
variable "tier" {}
locals {
  is_paid = var.tier != "free"
}
resource "terraform_data" "backup" {
  count = local.is_paid ? 1 : 0
}
output "backup" {
  value = terraform_data.backup[0].id
}
`,
  });
  expect(findings[0].trace.map(({ file, line, note }) => `${file}:${line} ${note}`)).toEqual([
    'terraform.tfvars:1 `var.tier` is `"free"`',
    "main.tf:4 `local.is_paid` is `false`",
    "main.tf:7 `count` is `0`",
  ]);
});
