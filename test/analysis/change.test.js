import { describe, expect, test } from "vitest";
import { brief, checkChange } from "../helpers.js";

const pet = (name = "a", body = "") => `\
resource "random_pet" "${name}" {
${body}
}
`;
const user = (name = "a") =>
  `\
resource "null_resource" "user" {
  for_each = toset([random_pet.${name}.id])
}
`;
const moved = (from, to) => `\
moved {
  from = ${from}
  to = ${to}
}
`;
const DUPLICATE = `\
locals {
  m = { k = 1, k = 2 }
}
`;
const [ERROR, WARNING] = [
  ["use.tf:2 unknown-for-each/error"],
  ["use.tf:2 unknown-for-each/warning"],
];

describe("severity fits the change", () => {
  test.each([
    ["the source is created", { "main.tf": "" }, { "main.tf": pet() }, ERROR],
    ["the source exists", { "main.tf": pet() }, {}, WARNING],
    [
      "the source is replaced",
      { "main.tf": pet() },
      { "main.tf": pet("a", "keepers = { v = 2 }") },
      ERROR,
    ],
    [
      "one of its keepers changes beside an opaque one",
      { "main.tf": pet("a", "keepers = { v = 1, w = terraform.workspace }") },
      { "main.tf": pet("a", "keepers = { v = 2, w = terraform.workspace }") },
      ERROR,
    ],
    [
      "what it is triggered by is replaced",
      {
        "main.tf": pet(
          "a",
          `\
lifecycle {
replace_triggered_by = [random_pet.b]
}`,
        ),
        "b.tf": pet("b"),
      },
      { "b.tf": pet("b", "keepers = { v = 2 }") },
      ERROR,
    ],
    [
      "its replacement is ignored",
      { "main.tf": pet() },
      {
        "main.tf": pet(
          "a",
          `\
keepers = { v = 2 }
lifecycle {
ignore_changes = [keepers]
}`,
        ),
      },
      WARNING,
    ],
    [
      "the source arrives by a move",
      { "main.tf": pet("old") },
      { "main.tf": pet() + moved("random_pet.old", "random_pet.a") },
      WARNING,
    ],
    [
      "it moves out of a module",
      {
        "main.tf": `\
module "m" {
source = "./m"
}`,
        "m/main.tf": pet(),
      },
      { "main.tf": pet() + moved("module.m.random_pet.a", "random_pet.a") },
      WARNING,
    ],
    ["it loses its count", { "main.tf": pet("a", "count = 1") }, { "main.tf": pet() }, WARNING],
    [
      "it arrives by an import",
      { "main.tf": "" },
      {
        "main.tf": `\
${pet()}import {
to = random_pet.a
id = "x"
}`,
      },
      WARNING,
    ],
    [
      "the base could not be parsed",
      { "main.tf": 'resource "random_pet" "a" { x = }' },
      { "main.tf": pet() },
      WARNING,
    ],
  ])("%s", async (_, before, changed, expected) => {
    expect(brief(await checkChange(before, { ...changed, "use.tf": user() }))).toEqual(expected);
  });

  test("importing one instance does not excuse another", async () => {
    const main = `\
${pet("a", "count = 2")}import {
to = random_pet.a[0]
id = "x"
}`;
    const report = await checkChange(
      { "main.tf": "" },
      {
        "main.tf": main,
        "use.tf": user("a[*]").replace("[random_pet.a[*].id]", "random_pet.a[*].id"),
      },
    );
    expect(brief(report)).toEqual(ERROR);
    expect(report.findings[0].explanation).toContain("This pull request creates `random_pet.a[1]`");
  });

  test("an old warning becomes an error when a new instance feeds it", async () => {
    const use = `\
resource "null_resource" "user" {
  for_each = toset(random_pet.a[*].id)
}
`;
    expect(
      brief(
        await checkChange(
          { "main.tf": pet("a", "count = 1"), "use.tf": use },
          { "main.tf": pet("a", "count = 2") },
        ),
      ),
    ).toEqual(ERROR);
  });
});

describe("old findings are not new", () => {
  const faulty = pet() + user() + DUPLICATE;
  test.each([
    ["moved lines", { "a/main.tf": `\n\n${faulty}` }],
    ["a block in another file", { "a/main.tf": pet(), "a/other.tf": user() + DUPLICATE }],
    ["a renamed folder", { "a/main.tf": null, "b/main.tf": faulty }],
    [
      "a moved source",
      { "a/main.tf": pet("b") + user("b") + DUPLICATE + moved("random_pet.a", "random_pet.b") },
    ],
    [
      "a moved block",
      {
        "a/main.tf":
          faulty.replace('"user"', '"member"') +
          moved("null_resource.user", "null_resource.member"),
      },
    ],
    [
      "a new caller of the module with the repeated key",
      {
        "c/main.tf": `\
module "m" {
source = "../m"
}`,
      },
    ],
  ])("%s", async (_, changed) => {
    expect(
      brief(
        await checkChange(
          { "a/main.tf": faulty, "m/main.tf": DUPLICATE.replace("m =", "n =") },
          changed,
        ),
      ),
    ).toEqual([]);
  });

  test("a copied folder is a new root", async () => {
    expect(brief(await checkChange({ "a/main.tf": faulty }, { "b/main.tf": faulty }))).toEqual([
      "b/main.tf:5 unknown-for-each/error",
      "b/main.tf:8 duplicate-key/error",
    ]);
  });

  test("a third entry for a key is new", async () => {
    expect(brief(await checkChange(DUPLICATE, DUPLICATE.replace(" }", ",\n k = 3 }")))).toEqual([
      "main.tf:3 duplicate-key/error",
    ]);
  });

  test("a removed suppression brings its finding out", async () => {
    expect(
      brief(
        await checkChange(`# planahead-ignore: duplicate-key -- known\n${DUPLICATE}`, DUPLICATE),
      ),
    ).toEqual(["main.tf:2 duplicate-key/error"]);
  });
});

describe("which roots a change affects", () => {
  const repository = {
    "a/main.tf": `\
module "m" {
source = "../modules/m"
}`,
    "b/main.tf": `\
module "outer" {
source = "../modules/outer"
}`,
    "c/main.tf": `\
locals {
 d = yamldecode(file("../data/d.yaml"))
}`,
    "c/link.tf": { link: "../common/shared.txt" },
    "modules/outer/main.tf": `\
module "m" {
source = "../m"
}`,
    "modules/m/main.tf": "",
    "common/shared.txt": "",
    "data/d.yaml": "k: 1\n",
  };
  test.each([
    ["a shared module", { "modules/m/main.tf": "# changed" }, ["a", "b"]],
    ["a variable file", { "a/env/prod.tfvars": "x = 1" }, ["a"]],
    ["a data file", { "data/d.yaml": "k: 2\n" }, ["c"]],
    ["a file that nothing can name", { "notes/d.txt": "x" }, []],
    ["the target of a link", { "common/shared.txt": "# changed" }, ["c"]],
    ["a deleted root", { "a/main.tf": null }, []],
  ])("%s", async (_, changed, roots) => {
    expect((await checkChange(repository, changed)).roots).toEqual(roots);
  });

  test("a change with no Terraform in it affects none", async () => {
    expect((await checkChange({ "main.tf": DUPLICATE }, { "README.md": "x" })).roots).toEqual([]);
  });
});

test("the trace starts at the edit, even one that carries no unknown", async () => {
  const before = {
    "main.tf": `\
variable "on" {}
${pet()}resource "null_resource" "user" {
  for_each = var.on ? toset([random_pet.a.id]) : []
}
`,
    "terraform.tfvars": `\

on = false
`,
  };
  const [{ trace }] = (
    await checkChange(before, {
      "terraform.tfvars": `\

on = true
`,
    })
  ).findings;
  expect(trace[0]).toMatchObject({
    file: "terraform.tfvars",
    line: 2,
    note: "this change to `var.on` leads to it",
  });
});

test("a fingerprint survives moved lines and a renamed folder", async () => {
  const fingerprintAfter = async (changed) =>
    (await checkChange({ "a/main.tf": pet() }, changed)).findings.map(
      ({ fingerprint }) => fingerprint,
    );
  const first = await fingerprintAfter({ "a/use.tf": user() });
  expect(first).toHaveLength(1);
  expect(
    await fingerprintAfter({
      "a/main.tf": null,
      "b/main.tf": pet(),
      "b/other.tf": `\n\n${user()}`,
    }),
  ).toEqual(first);
});

describe("an edit to one workspace's data", () => {
  const data = (dev) => ({
    "data.tf": `\
locals {
  of = { dev = ${dev}, prod = ["a", "b"] }[terraform.workspace]
}
`,
  });
  const group = `\
resource "aws_security_group" "g" {
  dynamic "ingress" {
    for_each = local.of
    content {
      description = ingress.value
    }
  }
}
`;
  const counted = `\
resource "null_resource" "n" {
  count = length(local.of)
  triggers = { name = local.of[count.index] }
}
`;
  test.each([
    ["empties a list", group, "[]", ["main.tf:3 list-not-cleared/warning"]],
    ["leaves an element", group, '["b"]', []],
    ["shifts an index", counted, '["b"]', ["main.tf:2 count-index-shift/warning"]],
    ["adds at the end", counted, '["a", "b", "c"]', []],
    [
      "puts in a placeholder",
      `\
resource "aws_wafv2_ip_set" "s" {
  addresses = local.of
}
`,
      '[""]',
      ["main.tf:2 list-placeholder/warning"],
    ],
  ])("%s", async (_, main, dev, expected) => {
    const report = await checkChange({ "main.tf": main, ...data('["a", "b"]') }, data(dev));
    expect(brief(report)).toEqual(expected);
    for (const { environments } of report.findings) expect(environments).toEqual(["workspace dev"]);
  });
});
