import { wantTests } from "../../helpers.js";

wantTests([
  [
    "validation does not know the type of a terraform_data's output",
    `
resource "terraform_data" "names" {
  input = ["a"]
}
locals {
  both = tolist([["b"], terraform_data.names.output]) # want: invalid-call/error
}
`,
  ],
  [
    "a value with no type keeps what is beside it from being converted",
    `
resource "terraform_data" "names" {
  input = "a"
}
locals {
  name  = terraform_data.names.output
  set   = toset([{ a = "b", id = "c" }, { a = local.name, id = terraform_data.names.id }])
  lists = toset([{ id = "a", tags = tolist(["b"]) }, { id = terraform_data.names.id, tags = local.name }]) # want: invalid-call/error
  pairs = setproduct(["a"], [jsondecode(local.name), { a = 1 }]) # want: invalid-call/error
  typed = setproduct(["a"], [terraform_data.names.id, "b"])
}
`,
  ],
  [
    "collections whose elements still differ after conversion cannot be combined",
    `
variable "value" {
  default = ["a"]
}
variable "name" {
  default = "a"
}
locals {
  union  = setunion([var.value], [["b"]]) # want: invalid-call/error
  joined = concat(tolist([[var.value]]), tolist([[["b"]]])) # want: invalid-call/error
  sorted = sort(toset([var.name, var.name])) # want: invalid-call/error
  names  = setunion([var.name], ["b"])
  typed  = sort(toset([var.name, "b"]))
}
`,
  ],
  [
    "what Terraform does not check beside an unknown is no error",
    `
variable "names" {
  type    = list(string)
  default = []
}
variable "groups" {
  type    = list(list(string))
  default = []
}
resource "terraform_data" "unused" {
  for_each = {}
  input = [
    concat(var.names, "a"),
    flatten({ a = var.names }),
    max(tonumber("ten"), var.names...),
    toset(var.names)[each.value],
    tolist([var.groups, toset([["a"], [each.key]])]),
    coalesce(
      { a = [{ x = 1, y = each.value }, { x = "b", y = "a" }] },
      { a = toset([{ x = each.key, y = 1 }]) },
      { a = each.value },
    ),
  ]
}
`,
  ],
  [
    "a quotient that is not whole is no position, although its digits are not known",
    `
locals {
  names   = ["a", "b", "c", "d"]
  picked  = element(local.names, 4 / 3) # want: invalid-call/error
  first   = slice(local.names, 0, length(local.names) / 3) # want: invalid-call/error
  indexed = local.names[sum([0.1, 1, 1])] # want: invalid-index/error
  rounded = local.names[floor(4 / 3)]
  whole   = local.names[0.1 * 10]
}
`,
  ],
  [
    "calls that fail on their values",
    `
locals {
  number  = tonumber("ten") # want: invalid-call/error
  decoded = jsondecode("{") # want: invalid-call/error
  found   = lookup({ a = 1 }, "b") # want: invalid-call/error
  tried   = try([][0], {}.a) # want: invalid-call/error
  caught  = try(tonumber("ten"), 0)
}
`,
  ],
  [
    "a misspelt function, but not one that may be newer than we are",
    `
locals {
  slip  = uper("a") # want: invalid-call/error
  newer = somethingnew("a")
}
`,
  ],
  [
    "a template needs even the variable of a branch that is not taken",
    {
      "main.tf": `
locals {
  text   = templatefile("a.tftpl", { loud = false }) # want: invalid-call/error
  script = templatefile("b.tftpl", {}) # want: invalid-call/error
}
`,
      "a.tftpl": `%{ if loud }\${greeting}%{ endif }`,
      "b.tftpl": `echo \${HOME:-/root}`,
    },
  ],
  [
    "a file is missing unless something may supply it",
    {
      "main.tf": `
resource "local_file" "hosts" {
  filename = "\${"ho"}sts.txt"
  content  = "a"
}
locals {
  missing = filemd5("notes.txt") # want: invalid-call/error
  ignored = file("local/notes.txt")
  built   = filemd5("app.jar")
  sampled = file("site.yaml")
  written = file("hosts.txt")
  fetched = file("staff.json")
  listed  = tolist(fileset("build", "*.js"))[0]
}
`,
      ".gitignore": `local/
`,
      "site.example.yaml": ``,
      ".github/workflows/plan.yml": "run: fetch-staff > staff.json",
    },
  ],
  [
    "a workflow that watches a file of the same name does not supply it",
    {
      "app/main.tf": `
locals {
  teams = file("data/teams.json") # want: invalid-call/error
}
`,
      "data/teams.json": "[]",
      ".github/workflows/plan.yml": `on:
  push:
    paths:
      - data/teams.json
`,
    },
  ],
  [
    "a tree that the repository lacks may be another checkout",
    {
      "live/main.tf": `
locals {
  cloned = file("../pipelines/common/motd.txt")
  slip   = file("../shard/motd.txt") # want: invalid-call/error
  gone   = file("../shared/old/motd.txt") # want: invalid-call/error
  own    = file("files/old/motd.txt") # want: invalid-call/error
}
`,
      "shared/motd.txt": "",
    },
  ],
  [
    "a module that nothing calls may read its caller's files",
    {
      "modules/banner/main.tf": `
locals {
  theirs = file("banner.txt")
  own    = file("\${path.module}/default.txt") # want: invalid-call/error
}
`,
    },
  ],
]);

const hashing = (want = "") => `
output "hash" {
  value = filemd5("src/handler.py") ${want}
}
`;

wantTests([
  [
    "a bare path is the caller's in a module whose README shows how to call it",
    { "zip/main.tf": hashing(), "zip/README.md": 'Usage:\n\nmodule "zip" {\n}\n' },
  ],
  [
    "any other README changes nothing",
    { "zip/main.tf": hashing("# want: invalid-call/error"), "zip/README.md": "Run plan.\n" },
  ],
]);
