import { wantTests } from "../../helpers.js";

const keyed = (expression, severity = "", variable = "") =>
  `\
resource "null_resource" "a" {
  for_each = ${expression}${severity && ` # want: invalid-for-each/${severity}`}
}
variable "v" {
${variable}
}
`;

wantTests([
  ["a map", keyed("{ a = 1 }")],
  ["an empty set", keyed("toset([])")],
  ["a list", keyed('["a"]', "error")],
  ["an empty list", keyed("[]", "error")],
  ["a string", keyed('"a"', "error")],
  ["null", keyed("null", "error")],
  ["a set of numbers", keyed("toset([1, 2])", "error")],
  ["a set with null in it", keyed('toset(["a", null])', "error")],
  ["a list variable with no value", keyed("var.v", "error", "type = list(string)")],
  ["a loop over a variable with no value", keyed("[for x in var.v : x]", "error")],
  [
    "a set of objects with no value",
    keyed("toset(var.v)", "warning", "type = list(object({ a = string }))"),
  ],
  ["an untyped variable with no value", keyed("var.v")],
  [
    "a null default, which a pipeline may set",
    keyed("var.v", "warning", "type = map(string)\ndefault = null"),
  ],
  ["null on one path", keyed('var.v ? toset(["a"]) : null', "warning", "type = bool")],
  ["an empty list beside a set", keyed('false ? toset(["a"]) : []')],
  ["an empty list beside something opaque", keyed("false ? var.v : []")],
  ["a loop beside a set", keyed('terraform.workspace == "a" ? [for x in var.v : x] : toset([])')],
  ["a sensitive map", keyed("var.v", "error", 'sensitive = true\ndefault = { a = "b" }')],
  ["sensitive values", keyed("{ a = var.v }", "", 'sensitive = true\ndefault = "b"')],
  ["an empty set of numbers in Terraform", keyed("var.v", "", "type = set(number)\ndefault = []")],
  [
    "and in OpenTofu",
    keyed("var.v", "warning", "type = set(number)\ndefault = []"),
    { tool: "opentofu" },
  ],
]);

const overRouteTables = (version, want = "") => `
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "${version}" }
  }
}
data "aws_route_tables" "all" {}
resource "terraform_data" "a" {
  for_each = data.aws_route_tables.all.ids ${want}
}
`;

wantTests([
  [
    "a provider's list, one major version before the schema",
    overRouteTables("~> 5.0", "# want: invalid-for-each/error"),
  ],
  ["what may have been a set in a far older version", overRouteTables("~> 3.0")],
]);
