import { wantTests } from "../../helpers.js";

wantTests([
  [
    "a reference counts inside try, in a branch not taken and in a block with no instances",
    `
resource "terraform_data" "a" {
  count = 0
  input = [
    try(var.gone, null), # want: undeclared-reference/error
    true ? 1 : local.gone, # want: undeclared-reference/error
    each.key, # want: undeclared-reference/error
    [for item in [{ a = 1 }] : item.a],
    count.index,
  ]
  depends_on = [module.gone] # want: undeclared-reference/error
}
`,
  ],
  [
    "the content of a dynamic block counts as far as it has elements",
    `
variable "rules" {}
resource "acme_firewall" "a" {
  dynamic "never" {
    for_each = []
    content {
      port = var.gone
    }
  }
  dynamic "maybe" {
    for_each = var.rules
    content {
      port = var.gone # want: undeclared-reference/warning
    }
  }
  dynamic "always" {
    for_each = [1]
    iterator = it
    content {
      port = it.value
      name = always.key # want: undeclared-reference/error
    }
  }
}
`,
  ],
  [
    "a folder that is only part of a module is not judged",
    {
      "app/outputs.tf": `
output "name" {
  value = local.name
}
`,
      "app/main.tf.j2": ``,
      "snippets/outputs.tf": `
output "name" {
  value = local.name
}
`,
    },
  ],
]);

const reading = (want = "") => `
output "zone" {
  value = local.zone ${want}
}
`;
const REPORTED = reading("# want: undeclared-reference/error");

wantTests([
  [
    "a file that git ignores in the root may declare it",
    { ".gitignore": "stacks/*/made.tf\r\n", "stacks/web/main.tf": reading() },
  ],
  ["so may one that fits a pattern", { ".gitignore": "*.gen.tf\n", "main.tf": reading() }],
  [
    "an ignored file of another folder does not",
    { ".gitignore": "stacks/db/made.tf\n", "stacks/web/main.tf": REPORTED },
  ],
  [
    "nor do overrides and backends, which declare nothing",
    { ".gitignore": "override.tf\n*_override.tf\nbackend.tf\n", "main.tf": REPORTED },
  ],
  [
    "nor does one that is committed all the same",
    { ".gitignore": "main.tf\n", "main.tf": REPORTED },
  ],
]);
