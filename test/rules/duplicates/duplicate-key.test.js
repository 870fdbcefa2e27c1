import { describe, expect, test } from "vitest";
import { brief, check, wantTests } from "../../helpers.js";
import { ERROR, WARNING, local, decoding, FEEDS } from "./samples.js";

describe("duplicate-key", () => {
  wantTests([
    [
      "different values",
      local(`\
{
 k = 1
 "k" = 2 ${ERROR}
}`),
    ],
    [
      "equal values",
      local(`\
{
 k = { x = path.root, y = 1 }
 k = { y = 1, "x" = path.root } ${WARNING}
}`),
    ],
    [
      "loops whose variables are swapped",
      local(`\
{
 k = [for a, b in [1] : a]
 k = [for b, a in [1] : a] ${ERROR}
}`),
    ],
    [
      "a call with and without a spread",
      local(`\
{
 k = concat([[]])
 k = concat([[]]...) ${ERROR}
}`),
    ],
    [
      "numbers",
      local(`\
{
 1.3 = "a"
 1.30 = "b" ${ERROR}
 "1.30" = "c"
}`),
    ],
    [
      "composed and decomposed accents",
      local(`\
{
 "\u00e9" = 1
 "e\u0301" = 2 ${ERROR}
}`),
    ],
    ["case", local("{ k = 1, K = 2 }")],
    ["a bare key and a variable", local('[for k in ["x"] : { k = 1, (k) = 2 }]')],
    [
      "one template twice",
      local(
        `\
{
 "\${var.v}-a" = 1
 "\${var.v}-a" = 2 ${ERROR}
}`,
        'variable "v" {}',
      ),
    ],
    [
      "two variables with no value",
      local("{ (var.v) = 1, (var.w) = 2 }", 'variable "v" {}\nvariable "w" {}'),
    ],
    [
      "keys that evaluate alike",
      local(
        `\
{
 x = 1
 (local.v) = 2 ${ERROR}
}`,
        `\
locals {
 v = "x"
}`,
      ),
    ],
    ["two new uuids", local("{ (uuid()) = 1, (uuid()) = 2 }")],
    [
      "a variable file that nothing loads",
      {
        "env/prod.tfvars": `\
m = {
 k = 1
 k = 2 ${ERROR}
}`,
      },
    ],
    [
      "a type",
      `\
variable "v" {
 type = object({
 k = string
 k = number ${ERROR}
 })
}`,
    ],
    ["zipmap", local(`zipmap(["k", "k"], [1, 2]) ${ERROR}`)],
    ["zipmap inside try", local('try(zipmap(["k", "k"], [1, 2]), {})')],
    ["defaults and overrides", local("merge({ k = 1 }, { k = 2 })", FEEDS)],
    [
      "a spread that feeds for_each",
      local(`merge([for n in [1, 2] : { k = n }]...) ${ERROR}`, FEEDS),
    ],
    [
      "a spread that feeds it through a filter",
      local(
        `{ for k, v in merge([for n in [1, 2] : { k = n }]...) : k => v if v > 0 } ${ERROR}`,
        FEEDS,
      ),
    ],
    [
      "a spread whose differences are then dropped",
      local(
        "{ for k, v in merge([for n in [1, 2] : { k = { n = n, m = 0 } }]...) : k => v.m }",
        FEEDS,
      ),
    ],
    ["a spread of equal values", local("merge([for n in [1, 2] : { k = 0 }]...)", FEEDS)],
    ["a spread that feeds nothing", local("merge([for n in [1, 2] : { k = n }]...)")],
    ["YAML booleans", decoding("d.yaml", `n: 1\nno: 2 ${ERROR}\n`)],
    ["a key after a YAML merge", decoding("d.yaml", "x: &x { k: 1 }\nz:\n  <<: *x\n  k: 2\n")],
    [
      "a YAML merge after a key",
      decoding("d.yaml", `x: &x { k: 1 }\nz:\n  k: 2\n  <<: *x ${ERROR}\n`),
    ],
    ["a YAML file that is not decoded", { "main.tf": "", "d.yaml": "k: 1\nk: 2\n" }],
    [
      "a YAML template",
      {
        "main.tf": local('yamldecode(templatefile("d.yaml", { v = 1 }))'),
        "d.yaml": `key: \${v}\nkey: 2 ${ERROR}\n`,
      },
    ],
    [
      "a file that the workspace chooses",
      {
        "main.tf": local('yamldecode(file("env/${terraform.workspace}.yaml"))'),
        "env/a.yaml": `k: 1\nk: 2 ${ERROR}\n`,
        "env/b.yaml": "k: 1\n",
      },
    ],
    [
      "Terragrunt's inputs",
      {
        "m/main.tf": "",
        "terragrunt.hcl": `\
terraform { source = "./m" }
inputs = {
 k = 1
 k = 2 ${ERROR}
}
`,
      },
    ],
    ["YAML in a string", local(`yamldecode("k: 1\\nk: 2") ${ERROR}`)],
  ]);

  test("points into a JSON file, and says which value wins", async () => {
    const report = await check(
      decoding(
        "d.json",
        `\
{
"k": "old",
"k": "new"
}`,
        "jsondecode",
      ),
    );
    expect(brief(report)).toEqual(["d.json:3 duplicate-key/error"]);
    expect(report.findings[0].trace.map(({ note }) => note)).toEqual([
      "the file is decoded here",
      'this entry is lost: `"old"`',
      'this entry wins: `"new"`',
    ]);
  });

  test.each([
    [
      "a name",
      local(`\
{
 password = "hunter2"
 password = "hunter3"
}`),
    ],
    [
      "an outer name",
      local(`\
{ tokens = {
 k = "hunter2"
 k = "hunter3"
} }`),
    ],
    [
      "an inner name",
      local(`\
{
 k = { password = "hunter2" }
 k = { password = "hunter3" }
}`),
    ],
    [
      "a sensitive variable",
      {
        "main.tf": `\
variable "v" {
 sensitive = true
}`,
        "terraform.tfvars": `\
v = {
 k = "hunter2"
 k = "hunter3"
}`,
      },
    ],
  ])("hides the values under %s", async (_, files) => {
    const { findings } = await check(files);
    expect(findings.map(({ mayQuoteLines }) => mayQuoteLines)).toEqual([false]);
    expect(JSON.stringify(findings)).not.toContain("hunter");
  });
});

test.each([
  ["c.yaml", `${"a: 1\n".repeat(600)}a: 2\n`, 'locals {\n  c = yamldecode(file("c.yaml"))\n}\n'],
  ["terraform.tfvars", `v = {\n${"  a = 1\n".repeat(600)}  a = 2\n}\n`, 'variable "v" {}\n'],
])(
  "reports 500 repeats in %s, the errors among them, and skips the rest",
  async (path, text, main) => {
    const { findings, skipped } = await check(
      { "main.tf": main, [path]: text },
      { fixes: "proved" },
    );
    expect(findings).toHaveLength(500);
    expect(findings.at(-1).severity).toBe("error");
    expect(skipped).toMatchObject([{ file: path, reason: expect.stringContaining("100 more") }]);
  },
);
