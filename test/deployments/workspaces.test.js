import { expect, test } from "vitest";
import { declaring, described, list, setting } from "./listing.js";

const using = (expression, locals = "") => `\
locals {
  sizes = { blue = 1, green = 2 }
  ${locals}
}
output "o" {
  value = ${expression}
}
`;
const CONFIGS = { "config/blue.json": "{}", "config/green.json": "{}", "config/notes.txt": "" };

test.each([
  ["a map's keys", using("local.sizes[terraform.workspace]"), ["blue", "green"]],
  ["lookup", using("lookup(local.sizes, terraform.workspace, 0)"), ["blue", "green"]],
  ["contains", using('contains(["a", "b"], terraform.workspace)'), ["a", "b"]],
  ["one comparison, which leaves others", using('terraform.workspace == "a"'), ["a", undefined]],
  [
    "a trimmed prefix, through a local",
    using("local.sizes[local.stage]", 'stage = trimprefix(terraform.workspace, "app-")'),
    ["app-blue", "app-green"],
  ],
  [
    "a prefix that substr cuts off",
    using('contains(["-a", "-b"], substr(terraform.workspace, length(local.app), 9))', 'app = "x"'),
    ["x-a", "x-b"],
  ],
  [
    "the files of a template",
    using('file("config/${terraform.workspace}.json")'),
    ["blue", "green"],
  ],
  [
    "the files of format",
    using('file(format("%s/config/%s.json", path.module, terraform.workspace))'),
    ["blue", "green"],
  ],
  [
    "but not default, where it is only refused",
    using('terraform.workspace == "default" ? 0 : local.sizes[terraform.workspace]'),
    ["blue", "green"],
  ],
  [
    "nor a test that nothing reads",
    using("local.sizes[terraform.workspace]", 'is_red = terraform.workspace == "red"'),
    ["blue", "green"],
  ],
  [
    "nor an entry that is the base of the others",
    using("merge(local.by.common, local.by[terraform.workspace])", "by = { common = {}, a = {} }"),
    ["a"],
  ],
  [
    "a key called common that is read like the others",
    using("local.by[terraform.workspace]", "by = { common = {}, a = {} }"),
    ["a", "common"],
  ],
  [
    "a cloud block alone, if it names one",
    `${using("local.sizes[terraform.workspace]")}
terraform {
  cloud {
    workspaces {
      name = "green"
    }
  }
}
`,
    ["green"],
  ],
  ["nor a name that is only passed on", using('"x-${terraform.workspace}"'), [undefined]],
])("workspaces are named by %s", async (_, main, expected) => {
  const { deployments } = await list({ "main.tf": main, ...CONFIGS });
  expect(deployments.map(({ workspace }) => workspace?.name)).toEqual(expected);
});

test("a workspace and a variable file of one name go together", async () => {
  const files = {
    "main.tf": declaring("a") + using("local.sizes[terraform.workspace]"),
    "blue.tfvars": setting("a"),
    "green.tfvars": setting("a"),
  };
  expect(await described(files)).toEqual([".: blue.tfvars @blue", ".: green.tfvars @green"]);
});

test("the other files name their workspaces too, and a listed one needs no file", async () => {
  const files = {
    "main.tf": declaring("a") + using("local.sizes[terraform.workspace]"),
    "blue.tfvars": setting("a"),
    "red.tfvars": setting("a"),
  };
  expect(await described(files)).toEqual([
    ".: blue.tfvars @blue",
    ".: red.tfvars @red",
    ".: @green",
  ]);
});

test("a module that is given the workspace may name it", async () => {
  const files = {
    "main.tf": 'module "m" {\n  source = "./m"\n  stage  = terraform.workspace\n}\n',
    "m/main.tf": declaring("stage") + using("local.sizes[var.stage]"),
  };
  expect(await described(files)).toEqual([".: @blue", ".: @green"]);
});

test("a file that every workspace reads names no workspace", async () => {
  const files = {
    "main.tf": using('[file("config/base.json"), file("config/${terraform.workspace}.json")]'),
    "config/base.json": "{}",
    ...CONFIGS,
  };
  expect(await described(files)).toEqual([".: @blue", ".: @green"]);
});
