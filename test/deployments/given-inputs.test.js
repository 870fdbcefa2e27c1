import { expect, test } from "vitest";
import { brief, check } from "../helpers.js";

const MAIN = `\
variable "names" {
  type = list(string)
  default = []
}
locals {
  m = { for name in var.names : name => 1 }
}
`;
const [BAD, GOOD] = ['names = ["a", "a"]\n', 'names = ["a"]\n'];
const FOUND = ["main.tf:6 duplicate-for-key/error"];

test("each other variable file is an environment, and a finding names those it holds in", async () => {
  const report = await check({
    "main.tf": MAIN,
    "dev.tfvars": GOOD,
    "prod.tfvars": BAD,
    "env/stage.tfvars.json": '{"names": ["a", "a"]}',
  });
  expect(brief(report)).toEqual(FOUND);
  expect(report.findings[0].environments).toEqual(["env/stage.tfvars.json", "prod.tfvars"]);
});

test.each([
  [
    "auto files come after terraform.tfvars",
    { "terraform.tfvars": BAD, "a.auto.tfvars": GOOD },
    {},
    [],
  ],
  ["and in order of name", { "a.auto.tfvars": GOOD, "b.auto.tfvars": BAD }, {}, FOUND],
  [
    "a named file replaces those found",
    { "dev.tfvars": GOOD, "prod.tfvars": BAD },
    { varFiles: ["dev.tfvars"] },
    [],
  ],
  [
    "a file from outside the repository",
    {},
    { varFiles: [{ name: "outside.tfvars", text: BAD }] },
    FOUND,
  ],
  [
    "a variable on the command line comes last",
    { "terraform.tfvars": GOOD },
    { vars: ['names=["b","b"]'] },
    FOUND,
  ],
  [
    "settings name a root's files",
    {
      "dev.tfvars": GOOD,
      "prod.tfvars": BAD,
      ".planahead.yml": "var-files:\n  .:\n    - dev.tfvars\n",
    },
    {},
    [],
  ],
  [
    "a rule's severity",
    { "terraform.tfvars": BAD, ".planahead.yml": "rules:\n  duplicate-for-key: notice\n" },
    {},
    ["main.tf:6 duplicate-for-key/notice"],
  ],
  [
    "a rule that is off",
    { "terraform.tfvars": BAD, ".planahead.yml": "rules:\n  duplicate-for-key: off\n" },
    {},
    [],
  ],
  [
    "an ignored path",
    { "terraform.tfvars": BAD, ".planahead.yml": "ignore:\n  - main.tf\n" },
    {},
    [],
  ],
])("%s", async (_, files, request, expected) => {
  expect(brief(await check({ "main.tf": MAIN, ...files }, request))).toEqual(expected);
});

test("a null default that every environment sets is no fault", async () => {
  const main = `\
variable "m" {
  default = null
}
resource "null_resource" "a" {
  for_each = var.m
}
`;
  expect(brief(await check({ "main.tf": main, "prod.tfvars": "m = { a = 1 }" }))).toEqual([]);
});

test("a named module is checked through its callers, and a named root with its modules", async () => {
  const files = {
    "root/main.tf": `\
module "m" {
  source = "../m"
  names = ["a", "a"]
}
`,
    "other/main.tf": `\
locals {
  m = { k = 1, k = 2 }
}
`,
    "m/main.tf": MAIN,
  };
  for (const path of ["m", "root", "root/main.tf"])
    expect(brief(await check(files, { paths: [path] }))).toEqual([
      "m/main.tf:6 duplicate-for-key/error",
    ]);
});
