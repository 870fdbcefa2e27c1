import { describe, expect, test } from "vitest";
import { brief, check, wantTests } from "../../helpers.js";

const SOURCE = `\
resource "random_id" "a" {
  byte_length = 2
}
`;
const counted = (expression, want = "", rest = "") =>
  `\
${SOURCE}resource "null_resource" "b" {
  count = ${expression}${want && ` # want: ${want}`}
}
${rest}`;
const keyed = (expression, want = "", rest = "") =>
  counted(expression, want, rest).replace("count =", "for_each =");
const [COUNT, KEYS] = ["unknown-count/warning", "unknown-for-each/warning"];

describe("values from resources", () =>
  wantTests([
    ["a test against null", counted("random_id.a.hex == null ? 0 : 1", COUNT)],
    ["the length of a list of unknowns", counted("length([random_id.a.hex, random_id.a.dec])")],
    [
      "the length of a set of unknowns",
      counted("length(toset([random_id.a.hex, random_id.a.dec]))", COUNT),
    ],
    ["a configured argument", counted("random_id.a.byte_length")],
    ["a known prefix", counted('"p-${random_id.a.hex}" != "" ? 1 : 0')],
    ["unknown values under known keys", keyed("{ a = random_id.a.hex }")],
    ["an unknown key", keyed("{ (random_id.a.hex) = 1 }", KEYS)],
    ["try around a whole resource", counted("try(random_id.a, null) != null ? 1 : 0", COUNT)],
    [
      "the id of terraform_data is not null",
      counted("terraform_data.c.id != null ? 1 : 0", "", 'resource "terraform_data" "c" {}'),
    ],
    [
      "a default that the provider fills in",
      counted("aws_sqs_queue.c.fifo_queue ? 1 : 0", "", 'resource "aws_sqs_queue" "c" {}'),
    ],
    [
      "an attribute from another version of the provider",
      counted("aws_sqs_queue.c.novelty ? 1 : 0", "", 'resource "aws_sqs_queue" "c" {}'),
    ],
    ["a value that is never known", counted('timestamp() == "" ? 1 : 0', "unknown-count/error")],
    [
      "a source that every plan replaces",
      counted(
        "length(null_resource.c.id)",
        "unknown-count/error",
        `\
resource "null_resource" "c" {
  triggers = { at = timestamp() }
}`,
      ),
    ],
    [
      "what depends on a failed block",
      counted(
        "length(random_id.a.hex)",
        COUNT,
        `\
resource "null_resource" "c" {
  count = length(null_resource.b)
}`,
      ),
    ],
    [
      "certificate options by domain name",
      keyed(
        "{ for o in aws_acm_certificate.c.domain_validation_options : o.domain_name => o }",
        "",
        `\
resource "aws_acm_certificate" "c" {
  domain_name = "a.example"
  validation_method = "DNS"
}`,
      ),
    ],
    [
      "a type with no schema",
      keyed(
        "toset([for d in nimbus_disk.c : d.id])",
        KEYS,
        `\
resource "nimbus_disk" "c" {
  count = 2
}`,
      ),
    ],
    [
      "what a type with no schema sets",
      keyed(
        "toset([nimbus_disk.c.name])",
        "",
        `\
resource "nimbus_disk" "c" {
  name = "x"
}`,
      ),
    ],
  ]));

describe("opaque values", () => {
  const VARIABLES = `\
variable "on" {
  type = bool
}
variable "ids" {
  type = list(string)
}
variable "name" {
  type = string
}
`;
  wantTests([
    ["are no fault", keyed("var.on ? toset(var.ids) : toset([var.name])", "", VARIABLES)],
    [
      "do not hide an unknown beside them",
      keyed("toset([var.name, random_id.a.hex])", KEYS, VARIABLES),
    ],
    [
      "do not hide an unknown joined to them",
      keyed("toset(concat(var.ids, [random_id.a.hex]))", KEYS, VARIABLES),
    ],
    [
      "have one symbolic element",
      keyed('{ for id in var.ids : "${id}-${random_id.a.hex}" => id }', KEYS, VARIABLES),
    ],
    [
      "as keys over unknown values are fine",
      keyed("{ for id in var.ids : id => random_id.a.hex }", "", VARIABLES),
    ],
    ["select a branch", keyed("var.on ? toset([random_id.a.hex]) : []", KEYS, VARIABLES)],
    [
      "select a map's entry",
      keyed("toset({ dev = [], prod = [random_id.a.hex] }[terraform.workspace])", KEYS),
    ],
    [
      "select a nested entry",
      keyed(
        "{ dev = { ids = {} }, prod = { ids = { (random_id.a.hex) = 1 } } }[terraform.workspace].ids",
        KEYS,
      ),
    ],
    [
      "filter what a later loop keys by",
      keyed("{ for x in [for y in [random_id.a.hex] : y if var.on] : x => 1 }", KEYS, VARIABLES),
    ],
    [
      "keep what is merged into them",
      keyed(
        "{ for k, v in var.o : k => 1 if merge(v, { id = random_id.a.hex }).id != null }",
        KEYS,
        `\
variable "o" {
  type = map(object({ a = bool }))
}`,
      ),
    ],
    [
      "stay in step with themselves",
      counted("!var.on && (var.on ? random_id.a.hex : var.name) != null ? 1 : 0", "", VARIABLES),
    ],
    [
      "stay in step across equalities",
      counted(
        'var.name == "a" ? length(var.name != "a" ? random_id.a.hex : "x") : 0',
        "",
        VARIABLES,
      ),
    ],
    [
      "may be the prefix that settles a test",
      counted('"${var.name}${random_id.a.hex}" != "" ? 1 : 0', "", VARIABLES),
    ],
    [
      "decide a resource's instances",
      keyed(
        "toset(random_pet.c[*].id)",
        KEYS,
        `\
${VARIABLES}resource "random_pet" "c" {
  count = var.on ? 1 : 0
}`,
      ),
    ],
    [
      "switch a module off with its bad argument",
      {
        "main.tf": `\
${VARIABLES}${SOURCE}module "m" {
  source = "./m"
  count = var.on ? 1 : 0
  id = var.on ? "x" : random_id.a.hex
}`,
        "m/main.tf": `\
variable "id" {}
resource "null_resource" "b" {
  count = length(var.id)
}`,
      },
    ],
  ]);

  test("the message states the condition, unless every path fails", async () => {
    const explanationOf = async (expression) =>
      (await check(keyed(expression, "", `${VARIABLES}\ndata "aws_region" "r" {}\n`))).findings[0]
        .explanation;
    expect(
      await explanationOf('data.aws_region.r.name == "north" ? toset([random_id.a.hex]) : []'),
    ).toContain('when `data.aws_region.r.name` is `"north"`');
    expect(await explanationOf("toset(concat(var.ids, [random_id.a.hex]))")).not.toContain(
      "This happens when",
    );
  });
});

describe("data sources", () => {
  const reading = (body, want, rest = "") =>
    keyed(
      "toset(data.aws_subnets.c.ids)",
      want,
      `\
data "aws_subnets" "c" {
${body}
}
${rest}`,
    );
  wantTests([
    ["are read during the plan", reading('  tags = { a = "b" }', "")],
    [
      "wait for an unknown argument",
      reading(
        "  tags = { a = local.hex }",
        KEYS,
        `\
locals {
  hex = random_id.a.hex
}`,
      ),
    ],
    [
      "wait for a resource that they name",
      reading("  tags = { a = random_id.a.byte_length }", KEYS),
    ],
    [
      "do not wait for a known value in a local",
      reading(
        "  tags = { a = local.n }",
        "",
        `\
locals {
  n = random_id.a.byte_length
}`,
      ),
    ],
    ["wait for depends_on", reading("  depends_on = [random_id.a]", KEYS)],
    [
      "do not wait for a resource with no instances",
      reading(
        "  depends_on = [random_pet.d]",
        "",
        `\
resource "random_pet" "d" {
  count = 0
}`,
      ),
    ],
    [
      "do not wait for another data source",
      reading(
        "  depends_on = [data.aws_vpc.d]",
        "",
        `\
data "aws_vpc" "d" {
  id = random_id.a.hex
}`,
      ),
    ],
    [
      "wait for all upstream if they have a condition",
      reading(
        `\
  tags = { a = local.n }
  lifecycle {
    postcondition {
      condition = self.id != ""
      error_message = "x"
    }
  }`,
        KEYS,
        `\
locals {
  n = random_id.a.byte_length
}`,
      ),
    ],
    [
      "wait for the depends_on of their module",
      {
        "main.tf": `\
${SOURCE}module "m" {
  source = "./m"
  depends_on = [random_id.a]
}`,
        "m/main.tf": `\
data "aws_subnets" "c" {}
resource "null_resource" "b" {
  count = length(data.aws_subnets.c.ids) # want: ${COUNT}
}`,
      },
    ],
  ]);
});

describe("tools and versions", () => {
  const pinned = (version) => `\
terraform {
  required_version = "${version}"
}`;
  wantTests([
    [
      "the newest release short-circuits",
      counted('false && random_id.a.hex == "" ? 1 : 0', "", pinned(">= 1.0")),
    ],
    [
      "an older one does not",
      counted('false && random_id.a.hex == "" ? 1 : 0', COUNT, pinned("~> 1.9.0")),
    ],
    [
      "an option says otherwise",
      counted('false && random_id.a.hex == "" ? 1 : 0', COUNT),
      { tool: "opentofu@1.9" },
    ],
    [
      "refinements came with 1.6",
      counted('"p-${random_id.a.hex}" != "" ? 1 : 0', COUNT, pinned("1.5.7")),
    ],
    ["try looks only at its result", counted("try(length([random_id.a.hex]), 0)")],
    [
      "but before 1.6, at all that it refers to",
      counted("try(length([random_id.a.hex]), 0)", COUNT, pinned("~> 1.5.0")),
    ],
    [
      "a .tofu file replaces its twin",
      { "main.tf": counted("length(random_id.a.hex)"), "main.tofu": counted("1") },
    ],
    [
      "but not for Terraform",
      { "main.tf": counted("length(random_id.a.hex)", COUNT), "main.tofu": counted("1") },
      { tool: "terraform" },
    ],
    [
      "enabled",
      {
        "main.tofu": `\
${SOURCE}resource "null_resource" "b" {
  lifecycle {
    enabled = random_id.a.hex != "" # want: ${COUNT}
  }
}`,
      },
    ],
    [
      "a provider's for_each",
      {
        "main.tofu": `\
provider "aws" {
  alias = "by"
  for_each = ["a"] # want: invalid-for-each/error
}`,
      },
    ],
    [
      "import takes a list",
      `\
import {
  for_each = ["a"]
  to = random_id.b[each.key]
  id = each.value
}`,
    ],
    [
      "import needs known values in Terraform",
      `\
${SOURCE}import {
  for_each = { a = random_id.a.hex } # want: ${KEYS}
  to = random_id.b[each.key]
  id = "x"
}`,
    ],
    [
      "and not in OpenTofu",
      {
        "main.tofu": `\
${SOURCE}import {
  for_each = { a = random_id.a.hex }
  to = random_id.b[each.key]
  id = "x"
}`,
      },
    ],
  ]);
});

describe("modules", () => {
  const module = `\
variable "ids" {
  type = set(string)
}
resource "null_resource" "b" {
  for_each = var.ids
}
`;
  const call = (name, ids, extra = "") =>
    `\
module "${name}" {
  source = "./m"
  ids = ${ids}
${extra}}
`;

  test("one bad caller among several gives one finding, whose trace names it", async () => {
    const { findings } = await check({
      "main.tf": SOURCE + call("good", '["x"]') + call("bad", "[random_id.a.hex]"),
      "m/main.tf": module,
    });
    expect(brief({ findings })).toEqual([`m/main.tf:5 ${KEYS}`]);
    expect(findings[0].trace.map(({ file, line, note }) => `${file}:${line} ${note}`)).toEqual([
      "main.tf:1 `random_id.a.hex` is computed by the provider",
      "main.tf:10 passed to `module.bad` as `ids`",
      "m/main.tf:5 `for_each` needs it during the plan",
    ]);
    expect(findings[0].advice).toContain("`terraform apply -target=random_id.a`");
  });

  wantTests([
    [
      "nothing inside a module with no instances counts",
      {
        "main.tf": SOURCE + call("off", "[random_id.a.hex]", "  count = 0\n"),
        "m/main.tf": module,
      },
    ],
    [
      "a module that is called only in a comment is checked alone",
      {
        "main.tf": '# module "m" { source = "./m" }',
        "m/main.tf": counted("length(random_id.a.hex)", COUNT),
      },
    ],
    [
      "two modules may read each other's outputs",
      {
        "main.tf": `\
module "a" {
  source = "./m"
  n = module.b.fixed
}
module "b" {
  source = "./m"
  n = module.a.fixed
}`,
        "m/main.tf": `\
variable "n" {}
output "fixed" {
  value = ["x"]
}
resource "null_resource" "b" {
  for_each = var.n # want: invalid-for-each/error
}`,
      },
    ],
    [
      "an id output of an unread module, as a key",
      keyed(
        "toset(module.net.subnet_ids)",
        "unknown-for-each/notice",
        `\
module "net" {
  source = "org/net/aws"
}`,
      ),
    ],
    [
      "any other output of one",
      keyed(
        "toset(module.net.zones)",
        "",
        `\
module "net" {
  source = "org/net/aws"
}`,
      ),
    ],
    [
      "an id output that is only a value",
      keyed(
        "{ a = module.net.vpc_id }",
        "",
        `\
module "net" {
  source = "org/net/aws"
}`,
      ),
    ],
  ]);
});

describe("advice", () => {
  test("says so when no edit can help", async () => {
    const [{ advice }] = (await check(counted('length(split(",", random_id.a.hex))'))).findings;
    expect(advice).toMatch(/^No edit to this expression can help/);
    expect(advice).toContain("planahead-ignore: unknown-count");
  });

  test("targets many instances of a module at once", async () => {
    const main = keyed(
      "toset(module.m[*].id)",
      "",
      `\
module "m" {
  source = "./m"
  count = 9
}`,
    );
    const [{ advice }] = (
      await check({
        "main.tf": main,
        "m/main.tf": `\
${SOURCE}output "id" {
  value = random_id.a.hex
}`,
      })
    ).findings;
    expect(advice).toContain("`terraform apply -target=module.m`");
  });

  test("gives OpenTofu's -exclude", async () => {
    const [{ advice }] = (await check({ "main.tofu": counted("length(random_id.a.hex)") }))
      .findings;
    expect(advice).toContain("`tofu apply -exclude=null_resource.b`");
  });

  test("says when there is no schema, and uses a supplied one", async () => {
    const files = counted(
      "nimbus_disk.c.tier == null ? 0 : 1",
      "",
      'resource "nimbus_disk" "c" {}',
    );
    expect((await check(files)).findings[0].explanation).toContain("There is no schema");
    const resource_schemas = {
      nimbus_disk: { block: { attributes: { tier: { type: "string", optional: true } } } },
    };
    const text = JSON.stringify({
      format_version: "1.0",
      provider_schemas: { "example.com/hashicorp/nimbus": { resource_schemas } },
    });
    expect(
      (await check(files, { providerSchemas: [{ name: "schema.json", text }] })).findings,
    ).toEqual([]);
  });
});
