import { describe, expect, test } from "vitest";
import { brief, check, checkChange } from "../../helpers.js";
import { folderWith } from "../../source/repositories.js";

const SOURCE = `\
resource "aws_vpc" "main" {}
`;
const block = (repetition, rest = "") => `\
${SOURCE}resource "null_resource" "b" {
  ${repetition}
}
${rest}`;
const adviceOn = async (files, request) => (await check(files, request)).findings[0].advice;

describe("following the advice cures the finding", () => {
  const SETTINGS = `\
locals {
  settings = { vpcs = { main = aws_vpc.main.id } }
}`;
  const chart = (id) => `\
data "helm_template" "chart" {
  name   = "chart"
  chart  = "chart"
  values = [${id}]
}`;
  const lookups = (dependsOn) => `\
data "aws_vpc" "first" {
  ${dependsOn}
}
data "aws_subnets" "second" {
  tags = { vpc = data.aws_vpc.first.id }
}`;
  test.each([
    [
      "try around a map that is partly known",
      block("for_each = try(local.settings.vpcs, {})", SETTINGS),
      /^`try` gives up.*`lookup\(map, key, default\)`/,
      block('for_each = lookup(local.settings, "vpcs", {})', SETTINGS),
    ],
    [
      "can around one",
      block("count = can(local.settings.vpcs) ? 1 : 0", SETTINGS),
      /`contains\(keys\(map\), key\)`/,
      block('count = contains(keys(local.settings), "vpcs") ? 1 : 0', SETTINGS),
    ],
    [
      "try around a value that is wholly unknown",
      block("count = try(aws_vpc.main.id, null) != null ? 1 : 0"),
      /^Decide with a value that is known/,
      block("count = 1"),
    ],
    [
      "one piece of a split id",
      block('for_each = toset([split("/", aws_vpc.main.arn)[1]])'),
      /^Use a map whose keys you write/,
      block('for_each = { main = split("/", aws_vpc.main.arn)[1] }'),
    ],
    [
      "subnets of an unknown range",
      block("count = length(cidrsubnets(aws_vpc.main.ipv6_cidr_block, 8, 8))"),
      /^Make the list with a loop/,
      block("count = length([for i in range(2) : cidrsubnet(aws_vpc.main.ipv6_cidr_block, 8, i)])"),
    ],
    [
      "a template that is rendered from an unknown",
      block("for_each = data.helm_template.chart.manifests", chart("aws_vpc.main.id")),
      /^Give `data.helm_template.chart` only arguments that are known/,
      block("for_each = data.helm_template.chart.manifests", chart('"fixed"')),
    ],
    [
      "a depends_on behind another data source",
      block("count = length(data.aws_subnets.second.ids)", lookups("depends_on = [aws_vpc.main]")),
      /^Remove this `depends_on`, or move it/,
      block("count = length(data.aws_subnets.second.ids)", lookups("")),
    ],
  ])("%s", async (_, faulty, advice, cured) => {
    expect(await adviceOn(faulty)).toMatch(advice);
    expect(brief(await check(cured))).toEqual([]);
  });
});

test("a caller is not told to edit a module that it does not own", async () => {
  const installed = [
    {
      Key: "peer",
      Source: "registry.terraform.io/acme/peer/aws",
      Version: "1.0.0",
      Dir: ".terraform/modules/peer",
    },
  ];
  const files = {
    "main.tf": `\
${SOURCE}module "peer" {
  source  = "acme/peer/aws"
  version = "1.0.0"
  vpc_id  = aws_vpc.main.id
}`,
    ".terraform/modules/modules.json": JSON.stringify({ Modules: installed }),
    ".terraform/modules/peer/main.tf": `\
variable "vpc_id" {}
resource "null_resource" "b" {
  count = var.vpc_id == null ? 0 : 1
}`,
  };
  const advice = await adviceOn(files, { remoteModules: { workspace: folderWith(files) } });
  expect(advice).toMatch(/cannot edit\. Give `module.peer.vpc_id` a value that is known/);
});

describe("the first apply", () => {
  const network = (rest = "") => ({
    "main.tf": `\
module "network" {
  source = "./network"
}
resource "null_resource" "b" {
  for_each = toset(module.network.ids)
}`,
    "network/main.tf": `\
resource "aws_subnet" "public" {
  count = 3
}
resource "aws_subnet" "private" {}
resource "aws_subnet" "data" {}
resource "aws_subnet" "edge" {}
output "ids" {
  value = concat(aws_subnet.public[*].id, [aws_subnet.private.id, aws_subnet.data.id, aws_subnet.edge.id])
}
${rest}`,
  });

  test("targets a module in place of its many resources", async () => {
    expect(await adviceOn(network())).toContain("`terraform apply -target=module.network`");
  });

  test("does not target a module that cannot be planned itself", async () => {
    const files = network(`\
resource "null_resource" "c" {
  for_each = toset(aws_subnet.public[*].id)
}`);
    expect(await adviceOn(files)).toContain(
      "apply -target=module.network.aws_subnet.public -target=module.network.aws_subnet.private ",
    );
  });

  test("excludes every block that cannot be planned", async () => {
    const other = `\
resource "null_resource" "c" {
  count = length(aws_vpc.main.id)
}`;
    expect(
      await adviceOn(block("count = length(aws_vpc.main.id)", other), { tool: "opentofu" }),
    ).toContain("`tofu apply -exclude=null_resource.b -exclude=null_resource.c`");
  });
});

test("a finding names the source that the pull request adds, and its trace starts at the edit", async () => {
  const withIds = (ids) => `\
resource "aws_vpc" "old" {}
resource "aws_vpc" "added" {}
locals {
  ids = [${ids}]
}
resource "null_resource" "b" {
  for_each = toset(local.ids)
}
output "added" {
  value = aws_vpc.added.id
}`;
  const { findings } = await checkChange(
    withIds("aws_vpc.old.id"),
    withIds("aws_vpc.old.id, aws_vpc.added.id"),
  );
  expect(findings).toHaveLength(1);
  expect(findings[0].explanation).toMatch(/^It depends on `aws_vpc.added.id`/);
  expect(findings[0].trace.map(({ line }) => line)).toEqual([4, 2, 4, 7]);
});

describe("a sensitive for_each is traced to its mark", () => {
  const notesOf = async (files) =>
    (await check(files)).findings[0].trace.map(({ file, line, note }) => `${file}:${line} ${note}`);

  test("through a local and a module call", async () => {
    const files = {
      "main.tf": `\
variable "region" {}
variable "users" {
  type      = map(string)
  sensitive = true
  default   = { ann = "a" }
}
locals {
  all = merge({ region = var.region }, var.users)
}
module "m" {
  source = "./m"
  users  = local.all
}`,
      "m/main.tf": `\
variable "users" {}
resource "null_resource" "b" {
  for_each = var.users
}`,
    };
    expect(await notesOf(files)).toEqual([
      "main.tf:4 `var.users` is declared sensitive",
      "main.tf:8 it becomes part of `local.all`",
      "main.tf:12 passed to `module.m` as `users`",
    ]);
  });

  test("to an output", async () => {
    const files = {
      "main.tf": `\
module "m" {
  source = "./m"
}
resource "null_resource" "b" {
  for_each = toset(module.m.names)
}`,
      "m/main.tf": `\
output "names" {
  value     = ["a"]
  sensitive = true
}`,
    };
    expect(await notesOf(files)).toEqual(["m/main.tf:3 `module.m.names` is declared sensitive"]);
  });

  test("to a provider", async () => {
    const files = `\
data "aws_ssm_parameter" "names" {
  name = "names"
}
resource "null_resource" "b" {
  for_each = toset(split(",", data.aws_ssm_parameter.names.value))
}`;
    expect(await notesOf(files)).toEqual([
      "main.tf:5 the provider marks `data.aws_ssm_parameter.names.value` as sensitive",
    ]);
  });
});

test("one comment, where the advice puts it, waives every block with the same source", async () => {
  const other = `\
resource "null_resource" "c" {
  count = length(aws_vpc.main.arn)
}`;
  const files = block("count = length(aws_vpc.main.id)", other);
  expect(await adviceOn(files)).toContain("above `aws_vpc.main`");
  expect(brief(await check(`# planahead-ignore: unknown-count -- two steps\n${files}`))).toEqual(
    [],
  );
});
