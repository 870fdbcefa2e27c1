import { describe, expect, it } from "vitest";
import { fixed } from "./unknown-fixes.js";
import { hclFile } from "../hcl-text.js";

const SOURCES = `
resource "random_pet" "one" {}
resource "random_pet" "many" {
  count = 3
}
resource "random_integer" "dice" {
  count = 3
  min   = 1
  max   = 2
}
resource "aws_instance" "web" {
  count = 2
}
locals {
  apps = { a = { net = random_pet.one.id }, b = { net = random_pet.one.id } }
}
`;

const blockWith = (...lines) =>
  `${SOURCES}resource "terraform_data" "x" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;

async function expectNoFix(files) {
  const { files: changed, report } = await fixed(files);
  expect(report.findings.filter(({ rule }) => rule.startsWith("unknown-"))).toHaveLength(1);
  expect([...changed.keys()]).toEqual([]);
}

describe("where no edit keeps the meaning", () => {
  it.each([
    "count = random_integer.dice[0].result",
    'count = length(split("-", random_pet.one.id))',
    'count = can(regex("^a", random_pet.one.id)) ? 1 : 0',
    'count = random_pet.one.id == "cat" ? 1 : 0',
    'count = aws_instance.web[0].public_ip != "" ? 1 : 0',
    "count = length(compact(aws_instance.web[*].public_ip))",
    "count = length(distinct(random_integer.dice[*].result))",
    "for_each = toset(aws_instance.web[*].availability_zone)",
    "for_each = toset([for app in local.apps : app.net])",
    'for_each = toset([for app in local.apps : "net-${app.net}"])',
    "for_each = toset([for pet in random_pet.many : substr(pet.id, 0, 1)])",
    "for_each = { for name, app in local.apps : app.net => name... }",
    'for_each = zipmap(random_pet.many[*].id, ["a", "b", "c"])',
    'for_each = { for pair in setproduct(["web"], random_pet.many[*].id) : join("/", pair) => pair }',
  ])("offers none for %s", (line) => expectNoFix({ "main.tf": blockWith(line) }));

  it("leaves the key that a destroy-time provisioner needs", () =>
    expectNoFix({
      "main.tf": blockWith(
        "for_each = toset(random_pet.many[*].id)",
        'provisioner "local-exec" {',
        "when = destroy",
        "command = each.key",
        "}",
      ),
    }));

  it("lets a lookup wait for what it may look up", () =>
    expectNoFix({
      "main.tf": hclFile`
        ${blockWith("for_each = toset(data.aws_instances.all.ids)")}data "aws_instances" "all" {
          depends_on = [aws_instance.web]
        }
      `,
    }));

  it("lets a file wait for a script that may write it", () =>
    expectNoFix({
      "names.txt": "a",
      "main.tf": `${blockWith("count = length(data.local_file.names.content)")}
resource "null_resource" "script" {
  provisioner "local-exec" {
    command = "./list"
  }
}
data "local_file" "names" {
  filename   = "names.txt"
  depends_on = [null_resource.script]
}
`,
    }));

  it("adds no flag to an object that is passed on whole", () =>
    expectNoFix({
      "main.tf": hclFile`
        ${SOURCES}module "m" {
          source = "./m"
          site = { alias = random_pet.one.id }
        }
      `,
      "m/main.tf": hclFile`
        variable "site" {}
        resource "terraform_data" "x" {
          count = var.site.alias != null ? 1 : 0
          input = var.site
        }
      `,
    }));

  it.each(["for_each = toset(var.ids)", "count = length(distinct(var.ids))"])(
    "still merges another caller's repeats in %s",
    (line) =>
      expectNoFix({
        "main.tf": `${SOURCES}module "a" {
  source = "./m"
  ids    = random_pet.many[*].id
}
module "b" {
  source = "./m"
  ids    = split(",", "k,k")
}
`,
        "m/main.tf": hclFile`
          variable "ids" {}
          resource "terraform_data" "x" {
            ${line}
          }
        `,
      }),
  );

  it("neither copies a list that others use, nor keys its named elements by position", () =>
    expectNoFix({
      "main.tf": hclFile`
        ${blockWith("for_each = toset(local.names)")}locals {
          names = ["web", random_pet.one.id]
          first = local.names[0]
        }
      `,
    }));

  it("takes no key from a rendered template", () =>
    expectNoFix({
      "page.tftpl": "${id}: 1",
      "main.tf": blockWith(
        'for_each = yamldecode(templatefile("page.tftpl", { id = random_pet.one.id }))',
      ),
    }));

  it("gives up on locals that multiply", () => {
    const locals = Array.from(
      { length: 40 },
      (_, at) => `  v${at + 1} = true ? local.v${at} : local.v${at}\n`,
    ).join("");
    return expectNoFix({
      "main.tf": hclFile`
        ${blockWith("count = local.v40 != null ? 1 : 0")}locals {
          v0 = random_pet.one.id
        ${locals}}
      `,
    });
  });
});

describe("a change of keys", () => {
  const text = blockWith('for_each = toset(["a", random_pet.one.id])', "input    = each.key");

  it("is not safe, and says what it does to addresses", async () => {
    const { files, report } = await fixed({ "main.tf": text }, false);
    expect(files.size).toBe(0);
    expect(report.findings[0].fixes).toMatchObject([
      {
        safe: false,
        effect: expect.stringContaining("is replaced, unless you add a `moved` block"),
      },
    ]);
  });

  it("is the same in a file with CRLF", async () => {
    const [plain, windows] = await Promise.all(
      [text, text.replaceAll("\n", "\r\n")].map((it) => fixed({ "main.tf": it })),
    );
    expect(windows.files.get("main.tf")).toBe(plain.files.get("main.tf").replaceAll("\n", "\r\n"));
  });
});
