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
