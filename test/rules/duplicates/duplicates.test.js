import { describe, expect, test } from "vitest";
import { brief, check, wantTests } from "../../helpers.js";

const [ERROR, WARNING] = ["# want: duplicate-key/error", "# want: duplicate-key/warning"];
const local = (expression, rest = "") => `locals {\n  a = ${expression}\n}\n${rest}`;
const decoding = (name, text, decode = "yamldecode") => ({
  "main.tf": local(`${decode}(file("\${path.module}/${name}"))`),
  [name]: text,
});
const FEEDS = 'resource "null_resource" "b" {\n  for_each = local.a\n}';

describe("duplicate-key", () => {
  wantTests([
    ["different values", local(`{\n k = 1\n "k" = 2 ${ERROR}\n}`)],
    [
      "equal values",
      local(`{\n k = { x = var.v, y = 1 }\n k = { y = 1, "x" = var.v } ${WARNING}\n}`),
    ],
    [
      "loops whose variables are swapped",
      local(`{\n k = [for a, b in var.v : a]\n k = [for b, a in var.v : a] ${ERROR}\n}`),
    ],
    [
      "a call with and without a spread",
      local(`{\n k = merge(var.v)\n k = merge(var.v...) ${ERROR}\n}`),
    ],
    ["numbers", local(`{\n 1.3 = "a"\n 1.30 = "b" ${ERROR}\n "1.30" = "c"\n}`)],
    ["composed and decomposed accents", local(`{\n "\u00e9" = 1\n "e\u0301" = 2 ${ERROR}\n}`)],
    ["case", local("{ k = 1, K = 2 }")],
    ["a bare key and a variable", local('[for k in ["x"] : { k = 1, (k) = 2 }]')],
    [
      "one template twice",
      local(`{\n "\${var.v}-a" = 1\n "\${var.v}-a" = 2 ${ERROR}\n}`, 'variable "v" {}'),
    ],
    [
      "two variables with no value",
      local("{ (var.v) = 1, (var.w) = 2 }", 'variable "v" {}\nvariable "w" {}'),
    ],
    [
      "keys that evaluate alike",
      local(`{\n x = 1\n (var.v) = 2 ${ERROR}\n}`, 'variable "v" {\n default = "x"\n}'),
    ],
    ["two new uuids", local("{ (uuid()) = 1, (uuid()) = 2 }")],
    [
      "a variable file that nothing loads",
      { "env/prod.tfvars": `m = {\n k = 1\n k = 2 ${ERROR}\n}` },
    ],
    ["a type", `variable "v" {\n type = object({\n k = string\n k = number ${ERROR}\n })\n}`],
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
        "terragrunt.hcl": `terraform { source = "./m" }\ninputs = {\n k = 1\n k = 2 ${ERROR}\n}\n`,
      },
    ],
    ["YAML in a string", local(`yamldecode("k: 1\\nk: 2") ${ERROR}`)],
  ]);

  test("points into a JSON file, and says which value wins", async () => {
    const report = await check(decoding("d.json", '{\n"k": "old",\n"k": "new"\n}', "jsondecode"));
    expect(brief(report)).toEqual(["d.json:3 duplicate-key/error"]);
    expect(report.findings[0].trace.map(({ note }) => note)).toEqual([
      "the file is decoded here",
      'this entry is lost: `"old"`',
      'this entry wins: `"new"`',
    ]);
  });

  test.each([
    ["a name", local('{\n password = "hunter2"\n password = "hunter3"\n}')],
    ["an outer name", local('{ tokens = {\n k = "hunter2"\n k = "hunter3"\n} }')],
    ["an inner name", local('{\n k = { password = "hunter2" }\n k = { password = "hunter3" }\n}')],
    [
      "a sensitive variable",
      {
        "main.tf": 'variable "v" {\n sensitive = true\n}',
        "terraform.tfvars": 'v = {\n k = "hunter2"\n k = "hunter3"\n}',
      },
    ],
  ])("hides the values under %s", async (_, files) => {
    const { findings } = await check(files);
    expect(findings.map(({ secret }) => secret)).toEqual([true]);
    expect(JSON.stringify(findings)).not.toContain("hunter");
  });
});

describe("duplicate-for-key", () => {
  const COLLIDING = '{ for x in ["a", "A"] : lower(x) => x }';
  wantTests([
    ["a collision", local(`${COLLIDING} # want: duplicate-for-key/error`)],
    ["grouping", local('{ for x in ["a", "A"] : lower(x) => x... }')],
    ["inside try", local(`try(${COLLIDING}, {})`)],
    ["in a branch that is not taken", local(`false ? ${COLLIDING} : {}`)],
    [
      "in a branch that may be taken",
      local(`terraform.workspace == "a" ? ${COLLIDING} : {} # want: duplicate-for-key/warning`),
    ],
    [
      "in one workspace's data",
      local(
        '{ for x in { dev = ["a"], prod = ["a", "a"] }[terraform.workspace] : x => x } # want: duplicate-for-key/warning',
      ),
    ],
    ["over a variable with no value", local('{ for x in var.v : "k" => x }', 'variable "v" {}')],
    [
      "over an opaque list times a written one",
      local(
        "{ for x in flatten([for a in var.v : [for b in [1, 2] : { a = a, b = b }]]) : x.a => x } # want: duplicate-for-key/warning",
        'variable "v" {}',
      ),
    ],
    [
      "with both parts in the key",
      local(
        '{ for x in flatten([for a in var.v : [for b in [1, 2] : { a = a, b = b }]]) : "${x.a}-${x.b}" => x }',
        'variable "v" {}',
      ),
    ],
    [
      "over unknown keys",
      local("{ for r in random_pet.b : r.id => r }", 'resource "random_pet" "b" {\n count = 2\n}'),
    ],
    [
      "in a dynamic block",
      `resource "x_y" "a" {\n dynamic "d" {\n for_each = [1]\n content {\n m = ${COLLIDING} # want: duplicate-for-key/error\n }\n }\n}`,
    ],
    ["in a resource with no instances", `resource "x_y" "a" {\n count = 0\n m = ${COLLIDING}\n}`],
  ]);

  test("names the key, both elements and where each was written", async () => {
    const files = {
      "main.tf": local("{ for x in var.v : x.n => x }", 'variable "v" {}'),
      "terraform.tfvars": 'v = [\n{ n = "a", p = 1 },\n{ n = "a", p = 2 },\n]',
    };
    const [{ title, trace }] = (await check(files)).findings;
    expect(title).toBe('Two elements give the key `"a"`');
    expect(trace.map(({ file, line }) => `${file}:${line}`)).toEqual([
      "terraform.tfvars:2",
      "terraform.tfvars:3",
    ]);
  });
});

describe("duplicate-set-element", () =>
  wantTests([
    [
      "a repeat in a written list",
      local('toset([\n"a",\n"a", # want: duplicate-set-element/notice\n])', FEEDS),
    ],
    ["toset used to remove repeats", local('toset(concat(["a"], ["a"]))', FEEDS)],
    [
      "two variables that agree",
      local(
        "toset([var.v, var.w])",
        `${FEEDS}\nvariable "v" {\n default = "a"\n}\nvariable "w" {\n default = "a"\n}`,
      ),
    ],
    ["a set that feeds no for_each", local('toset(["a", "a"])')],
  ]));

describe("useless-unique-check", () => {
  const validated = (type, condition, isUseless) =>
    `variable "v" {\n type = ${type}\n validation {\n condition = ${condition}${isUseless ? " # want: useless-unique-check/warning" : ""}\n error_message = "x"\n }\n}`;
  wantTests([
    [
      "a map's keys",
      validated("map(string)", "length(var.v) == length(distinct(keys(var.v)))", true),
    ],
    [
      "keys gathered by a loop",
      validated("map(string)", "length(toset([for k, x in var.v : k])) == length(var.v)", true),
    ],
    ["a set", validated("set(string)", "length(var.v) == length(distinct(var.v))", true)],
    [
      "a set inside each object",
      validated(
        "list(object({ s = set(string) }))",
        "alltrue([for o in var.v : length(o.s) == length(distinct(o.s))])",
        true,
      ),
    ],
    ["a list", validated("list(string)", "length(var.v) == length(distinct(var.v))")],
    [
      "a map's values",
      validated("map(string)", "length(var.v) == length(distinct(values(var.v)))"),
    ],
    [
      "lowered keys",
      validated(
        "map(string)",
        "length(var.v) == length(distinct([for k in keys(var.v) : lower(k)]))",
      ),
    ],
    [
      "a filter",
      validated(
        "map(string)",
        'length(var.v) == length(distinct([for k, x in var.v : k if x != ""]))',
      ),
    ],
  ]);
});
