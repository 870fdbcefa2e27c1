import { describe, expect, test } from "vitest";
import { brief, check } from "../helpers.js";

const FAULT = `\
locals {
  fault = { k = 1, k = 2 }
}
`;
const STILL_CHECKED = ["other.tf:2 duplicate-key/error"];

describe("files as people save them", () => {
  const clean = `\
resource "random_pet" "a" {}
resource "null_resource" "b" {
  triggers = { "é😀" = 1, "é😀" = 2 }
  count = length(random_pet.a.id)
}
`;
  const places = async (files) =>
    (await check(files)).findings.map(({ rule, line, column, endLine, endColumn }) => [
      rule,
      line,
      column,
      endLine,
      endColumn,
    ]);
  test.each([
    ["as they are", { "main.tf": clean }],
    ["a byte order mark", { "main.tf": `\ufeff${clean}` }],
    ["CRLF", { "main.tf": clean.replaceAll("\n", "\r\n") }],
    ["tabs", { "main.tf": clean.replaceAll("  ", "\t\t") }],
    ["no final newline", { "main.tf": clean.trimEnd() }],
    [
      "spaces and any script in the path",
      { "мой модуль/主 要.tf": clean, "мой модуль/empty.tf": "" },
    ],
    ["a link", { "main.tf": { link: "source.txt" }, "source.txt": clean }],
  ])("%s", async (_, files) => {
    expect(await places(files)).toEqual([
      ["duplicate-key", 3, 26, 3, 34],
      ["unknown-count", 4, 3, 4, 34],
    ]);
  });

  test.each([
    ["d.yaml", "yamldecode", "- n: a\n- n: a\n"],
    ["d.csv", "csvdecode", "n,x\na,1\na,2\n"],
    ["d.json", "jsondecode", '[{"n":"a"},\n{"n":"a"}]'],
  ])("%s with CRLF", async (name, decode, text) => {
    const main = `\
locals {
  m = { for r in ${decode}(file("${name}")) : values(r)[0] => r }
}
`;
    expect(brief(await check({ "main.tf": main, [name]: text.replaceAll("\n", "\r\n") }))).toEqual([
      "main.tf:2 duplicate-for-key/error",
    ]);
  });

  test.each([
    ["d.json", "jsondecode", "[1,]"],
    ["d.yaml", "yamldecode", "a:\n\t- b"],
    ["d.csv", "csvdecode", "a,b\n1"],
  ])(
    "%s is listed if it cannot be decoded, unless that is expected",
    async (name, decode, text) => {
      const skippedIn = async (call) =>
        (
          await check({
            "main.tf": `\
resource "x_y" "a" {
  count = length(${call})
}
`,
            [name]: text,
          })
        ).skipped;
      expect(await skippedIn(`${decode}(file("${name}"))`)).toEqual([
        { file: "main.tf", line: 2, reason: expect.stringContaining(name) },
      ]);
      expect(await skippedIn(`try(${decode}(file("${name}")), [])`)).toEqual([]);
    },
  );

  test("a file that does not parse gives one error, and the rest is checked", async () => {
    const report = await check({
      "main.tf": `\
locals {
  a = 'x'
  b = 'y'
}
`,
      "other.tf": FAULT,
    });
    expect(brief(report)).toEqual(["main.tf:2 syntax-error/error", ...STILL_CHECKED]);
  });

  test.each([
    ["UTF-16", Buffer.from("\ufefflocals {}\n", "utf16le"), "main.tf:1 syntax-error/error"],
    [
      "Latin-1 in a string",
      Buffer.from(
        `\
locals {
  a = "#café"
}
`,
        "latin1",
      ),
      "main.tf:2 syntax-error/error",
    ],
    [
      "Latin-1 in a comment, which Terraform takes",
      Buffer.from("\n# café\n", "latin1"),
      "main.tf:2 syntax-error/warning",
    ],
  ])("%s is said not to be UTF-8", async (_, bytes, expected) => {
    const report = await check({ "main.tf": bytes });
    expect([brief(report), report.findings[0].title]).toEqual([
      [expected],
      "This file is not UTF-8",
    ]);
  });

  test.each([
    Buffer.from("\0GITCRYPT\0\xff", "latin1"),
    `\
{
\t"data": "ENC[AES256_GCM,data:x]"
}`,
  ])("an encrypted variable file is skipped", async (content) => {
    const main = `\
variable "m" {
  default = null
}
resource "null_resource" "a" {
  for_each = var.m
}
`;
    const { findings, skipped } = await check({ "main.tf": main, "terraform.tfvars": content });
    expect([findings, skipped]).toEqual([
      [],
      [{ file: "terraform.tfvars", line: 1, reason: expect.stringContaining("encrypted") }],
    ]);
  });
});

test("a root with thousands of instances still has its faults found", async () => {
  const main = `\
resource "aws_instance" "a" {
  count = 4000
}
resource "null_resource" "b" {
  for_each = { for it in aws_instance.a : it.private_ip => 1 }
}
`;
  expect(brief(await check(main))).toEqual(["main.tf:5 unknown-for-each/warning"]);
});

describe("past a limit, that part is skipped and the rest is checked", () => {
  const chain = (length, next) =>
    Array.from({ length }, (_, at) => `  l${at + 1} = ${next(`local.l${at}`)}\n`).join("");
  const used = (locals, name) =>
    `\
locals {
${locals}}
resource "null_resource" "a" {
  count = length(local.${name})
}
`;
  const aliases = Array.from(
    { length: 40 },
    (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`,
  ).join("");
  const fanOut = (level) => [
    `m${level}/main.tf`,
    ["a", "b"]
      .map(
        (name) => `\
module "${name}" {
  source = "../m${level + 1}"
}
`,
      )
      .join(""),
  ];
  test.each([
    [
      "nested brackets",
      {
        "main.tf": `\
locals {
  a = ${"[".repeat(50_000)}${"]".repeat(50_000)}
}
`,
      },
    ],
    [
      "a huge product",
      { "main.tf": used("  a = setproduct(range(1000), range(1000), range(1000))\n", "a") },
    ],
    [
      "nested loops",
      {
        "main.tf": used(
          `\
  r = range(1000)
  a = [for x in local.r : [for y in local.r : [for z in local.r : 1 if false]]]
`,
          "a",
        ),
      },
    ],
    [
      "a string that doubles",
      { "main.tf": used(`  l0 = "ab"\n${chain(60, (last) => `"\${${last}}\${${last}}"`)}`, "l60") },
    ],
    [
      "a list that doubles",
      { "main.tf": used(`  l0 = [1]\n${chain(60, (last) => `[${last}, ${last}]`)}`, "l60") },
    ],
    [
      "a long chain of locals",
      { "main.tf": used(`  l0 = "a"\n${chain(5000, (last) => last)}`, "l5000") },
    ],
    [
      "a cycle of locals",
      {
        "main.tf": used(
          `\
  a = local.b
  b = local.a
`,
          "a",
        ),
      },
    ],
    [
      "a cycle of modules",
      {
        "main.tf": `\
module "m" {
  source = "./m"
}
`,
        "m/main.tf": `\
module "back" {
  source = "../"
}
`,
      },
    ],
    [
      "modules that double",
      {
        "main.tf": `\
module "m" {
  source = "./m0"
}
`,
        ...Object.fromEntries(Array.from({ length: 28 }, (_, level) => fanOut(level))),
      },
    ],
    [
      "a huge count",
      {
        "main.tf": `\
resource "null_resource" "a" {
  count = 1000000000
}
`,
      },
    ],
    [
      "a YAML alias bomb",
      {
        "main.tf": used('  a = yamldecode(file("d.yaml"))\n', "a"),
        "d.yaml": `a0: &a0 [x]\n${aliases}`,
      },
    ],
    [
      "a template that includes itself",
      {
        "main.tf": used('  a = templatefile("t.tpl", {})\n', "a"),
        "t.tpl": 'x${templatefile("t.tpl", {})}',
      },
    ],
    [
      "a file outside the repository",
      { "main.tf": used('  a = file("../../../../../../outside.txt")\n', "a") },
    ],
    [
      "a module outside the repository",
      {
        "main.tf": `\
module "m" {
  source = "../outside"
}
`,
      },
    ],
  ])("%s", async (_, files) => {
    const report = await check({ ...files, "other.tf": FAULT });
    expect(brief(report)).toEqual(STILL_CHECKED);
    expect(report.skipped).not.toEqual([]);
  });
});
