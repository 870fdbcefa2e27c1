// Each expectation is what Terraform does with the same files.
import { expect, test } from "vitest";
import { assembleModule } from "../../src/config/module.ts";
import { nestedType } from "../../src/config/overrides.ts";
import { SourceFile, textOf } from "../../src/source/source-file.ts";
import { parseFile } from "../../src/syntax/parse.ts";
import { brief, check } from "../helpers.js";

function moduleOf(texts) {
  const files = Object.entries(texts).map(([path, text]) => {
    const source = new SourceFile(path, text);
    return { source, body: parseFile(source).body };
  });
  return assembleModule({ folder: "." }, files);
}

const argumentsOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ name, value }) => [name, textOf(value)]));

const variable = (value) => `
variable "size" {
  type    = number
  default = ${value}
}
`;

test.each(["override.tf", "a_override.tf"])(
  "%s replaces only the arguments that it sets",
  (name) => {
    const { variables, blocks } = moduleOf({
      [name]: `
variable "size" {
  default = 2
}
`,
      "main.tf": variable(1),
    });
    expect(blocks).toHaveLength(1);
    expect(argumentsOf(variables.get("size"))).toEqual({ type: "number", default: "2" });
  },
);

test("a file whose name only ends in the word is no override", () => {
  const { blocks } = moduleOf({ "main.tf": variable(1), "nooverride.tf": variable(2) });
  expect(blocks).toHaveLength(2);
});

test("the last override wins", () => {
  const { variables } = moduleOf({
    "a_override.tf": variable(2),
    "b_override.tf": variable(3),
    "main.tf": variable(1),
  });
  expect(argumentsOf(variables.get("size")).default).toBe("3");
});

test("a JSON file overrides a native one", () => {
  const { variables } = moduleOf({
    "main.tf": variable(1),
    "override.tf.json": JSON.stringify({ variable: { size: { default: 2 } } }),
  });
  expect(argumentsOf(variables.get("size"))).toEqual({ type: "number", default: "2" });
});

test("locals are overridden one by one", () => {
  const { locals } = moduleOf({
    "main.tf": `
locals {
  kept     = 1
  replaced = 1
}
`,
    "override.tf": `
locals {
  replaced = 2
}
`,
  });
  expect(argumentsOf({ attributes: [...locals.values()] })).toEqual({ kept: "1", replaced: "2" });
});

test("nested blocks replace all those of their type, dynamic ones too, and no others", () => {
  const { resources } = moduleOf({
    "main.tf": `
data "aws_iam_policy_document" "a" {
  statement {
    sid = "first"
  }
  dynamic "statement" {
    for_each = ["second"]
    content {
      sid = statement.value
    }
  }
}

resource "aws_instance" "a" {
  root_block_device {
    volume_size = 10
  }
  ebs_block_device {
    device_name = "old"
    volume_size = 20
  }
}
`,
    "override.tf": `
data "aws_iam_policy_document" "a" {
  statement {
    sid = "third"
  }
}

resource "aws_instance" "a" {
  ebs_block_device {
    device_name = "new"
  }
}
`,
  });
  const nested = (address) =>
    resources.get(address).block.blocks.map((block) => [nestedType(block), argumentsOf(block)]);
  expect(nested("data.aws_iam_policy_document.a")).toEqual([["statement", { sid: '"third"' }]]);
  expect(nested("aws_instance.a")).toEqual([
    ["root_block_device", { volume_size: "10" }],
    ["ebs_block_device", { device_name: '"new"' }],
  ]);
});

test("lifecycle blocks merge argument by argument", () => {
  const { resources } = moduleOf({
    "main.tf": `
resource "terraform_data" "a" {
  lifecycle {
    prevent_destroy = true
  }
}
`,
    "override.tf": `
resource "terraform_data" "a" {
  lifecycle {
    ignore_changes = [input]
  }
}
`,
  });
  expect(resources.get("terraform_data.a").block.blocks.map(argumentsOf)).toEqual([
    { prevent_destroy: "true", ignore_changes: "[input]" },
  ]);
});

test("a provider block is overridden only by one with its alias", () => {
  const { blocks } = moduleOf({
    "main.tf": `
provider "aws" {
  alias  = "backup"
  region = "eu-west-2"
}

provider "aws" {
  region = "eu-west-1"
}
`,
    "override.tf": `
provider "aws" {
  alias  = "backup"
  region = "us-east-1"
}
`,
  });
  expect(blocks.map((block) => argumentsOf(block).region)).toEqual(['"us-east-1"', '"eu-west-1"']);
});

const counted = (count) => `
resource "terraform_data" "counted" {
  count = ${count}
}
`;
const SOURCE = `
resource "terraform_data" "source" {}
`;
const UNKNOWN = "length(terraform_data.source.id)";

test("an override can cure an unknown count", async () => {
  const report = await check({ "main.tf": SOURCE + counted(UNKNOWN), "override.tf": counted(1) });
  expect(brief(report)).toEqual([]);
});

test("an unknown count that an override brings is reported in the override", async () => {
  const report = await check({ "main.tf": SOURCE + counted(1), "override.tf": counted(UNKNOWN) });
  expect(brief(report)).toEqual(["override.tf:3 unknown-count/warning"]);
});

test("an override file's required_version replaces the others", () => {
  const requiring = (version) => `terraform {\n  required_version = "${version}"\n}\n`;
  const originals = { "main.tf": requiring("~> 1.5.0"), "more.tf": requiring(">= 1.2") };
  expect(moduleOf(originals).requiredVersions).toEqual(["~> 1.5.0", ">= 1.2"]);
  expect(moduleOf({ ...originals, "override.tf": requiring(">= 1.12") }).requiredVersions).toEqual([
    ">= 1.12",
  ]);
});
