import { expect, test } from "vitest";
import { check } from "../helpers.js";

const unusedOutput = (value) => `variable "size" {}
locals {
  names = { dev = "a" }
}
resource "terraform_data" "unused" {
  count = var.size
  input = ${value}
}
`;

async function failingDeployments(files) {
  const { findings } = await check(files);
  return findings.flatMap(({ environments }) => environments);
}

test("a block that fails validation does so in each deployment", async () => {
  const files = {
    "main.tf": unusedOutput("local.names.prod"),
    "dev.tfvars": "size = 0\n",
    "prod.tfvars": "size = 0\n",
  };
  expect(await failingDeployments(files)).toEqual(["dev.tfvars", "prod.tfvars"]);
});

test("a block that is valid in one workspace is validated again in another", async () => {
  const files = {
    "main.tf": unusedOutput("local.names[terraform.workspace]"),
    "all.tfvars": "size = 0\n",
    ".planahead.yml": `var-files:
  .:
    - { files: [all.tfvars], workspace: dev }
    - { files: [all.tfvars], workspace: prod }
`,
  };
  expect(await failingDeployments(files)).toEqual([expect.stringContaining("prod")]);
});

const calling = (name) => `module "app" {
  source = "../app"
  count  = 0
  name   = ${name}
}
`;

async function failingRoots(files) {
  const { findings } = await check(files, { workers: 1 });
  return findings.flatMap(({ rule, roots }) => roots.map((root) => `${root} ${rule}`));
}

test("a module that is valid under one root is validated again where a path leads elsewhere", async () => {
  const files = {
    "app/main.tf": `variable "name" {}
locals {
  place = basename(path.cwd)
  size  = local.place
}
resource "terraform_data" "app" {
  input = { a = 1, c = 2 }[local.size]
}
`,
    "a/main.tf": calling('"a"'),
    "b/main.tf": calling('"b"'),
    "c/main.tf": calling('"c"'),
  };
  expect(await failingRoots(files)).toEqual(["b invalid-index"]);
});

test("each root's arguments are validated", async () => {
  const files = {
    "app/main.tf": 'variable "name" {\n  type = string\n}\n',
    "a/main.tf": calling('"a"'),
    "b/main.tf": calling('["b"]'),
    "c/main.tf": calling('"c"'),
  };
  expect(await failingRoots(files)).toEqual(["b invalid-module-input"]);
});
