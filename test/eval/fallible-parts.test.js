// The search for plan errors skips what syntax shows cannot fail, and must lose no error by it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/eval/expressions/evaluate.ts";
import { fallibleParts } from "../../src/eval/fallible-parts.ts";
import { textOf } from "../../src/source/source-file.ts";
import { allErrors } from "../../src/value/fault.ts";
import { rootWith, wantTests } from "../helpers.js";

const DECLARATIONS = `
variable "nothing" {
  default = null
}
variable "unset" {}
locals {
  sizes = { small = 1 }
}
resource "terraform_data" "single" {}
resource "terraform_data" "none" {
  count = 0
}
resource "terraform_data" "keyed" {
  for_each = local.sizes
}
`;

/** The expressions as locals of one module, with the scope in which to evaluate them. */
async function inModule(texts) {
  const locals = texts.map((text, at) => `  probe_${at} = ${text}\n`).join("");
  const { root } = (await rootWith(`${DECLARATIONS}\nlocals {\n${locals}}\n`)).fresh();
  return { root, nodes: texts.map((_, at) => root.module.locals.get(`probe_${at}`).value) };
}

test.each([
  ["local.sizes", []],
  ["terraform_data.single.id", []],
  ["terraform_data.none[*].id", []],
  ["try(local.sizes.large, null)", []],
  ['var.nothing == null ? "none" : var.nothing', []],
  ["terraform_data.none.id", ["terraform_data.none.id"]],
  ["try(local.sizes.large, local.sizes.huge)", ["try(local.sizes.large, local.sizes.huge)"]],
  ["var.nothing ? 1 : 0", ["var.nothing ? 1 : 0"]],
  ["jsonencode({ a = [var.unset, local.sizes.large] })", ["local.sizes.large"]],
  ["{ (var.nothing) = 1 }", ["{ (var.nothing) = 1 }"]],
])("the parts of %s that can fail", async (text, parts) => {
  const { root, nodes } = await inModule([text]);
  expect(fallibleParts(nodes[0], root.module).map(textOf)).toEqual(parts);
});

const LEAVES = [
  "null",
  '"text"',
  "var.nothing",
  "var.unset",
  "local.sizes",
  "local.sizes.large",
  "path.module",
  ...["single", "none", "keyed"].flatMap((name) =>
    ["", ".id", "[0].id", "[*].id", "[*].id.length"].map((rest) => `terraform_data.${name}${rest}`),
  ),
];

const FORMS = [
  (a) => `(${a})`,
  (a) => `can(${a})`,
  (a) => `jsonencode(${a})`,
  (a) => `yamlencode(${a})`,
  (a) => `jsonencode(${a} ...)`,
  (a) => `"-\${${a}}"`,
  (a, b) => `[${a}, ${b}]`,
  (a, b) => `{ one = ${a}, other = ${b} }`,
  (a, b) => `{ (${a}) = ${b} }`,
  (a, b) => `try(${a}, ${b})`,
  (a, b) => `(${a} == ${b})`,
  (a, b) => `(${a} && ${b})`,
  (a, b) => `(${a} ? ${b} : 1)`,
  (a, b) => `(${a} != null ? ${b} : 1)`,
];

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...LEAVES),
    fc
      .tuple(fc.constantFrom(...FORMS), tie("expression"), tie("expression"))
      .map(([form, a, b]) => form(a, b)),
  ),
}));

test("the parts have the errors of the whole", async () => {
  const { root, nodes } = await inModule(fc.sample(expression, { seed: 1, numRuns: 1500 }));
  const failing = (node) => {
    const value = evaluate(node, root.context);
    return value.kind === "error" ? allErrors(value).map((error) => textOf(error.node)) : [];
  };
  for (const node of nodes)
    expect(fallibleParts(node, root.module).flatMap(failing), textOf(node)).toEqual(failing(node));
  expect(nodes.filter((node) => failing(node).length > 0).length).toBeGreaterThan(300);
});

wantTests([
  [
    "an argument is evaluated in each instance that can change it",
    `
locals {
  sizes = { a = 1 }
}
resource "terraform_data" "keyed" {
  for_each = toset(["a", "b"])
  input    = local.sizes[each.key] # want: invalid-index/error
}`,
  ],
  [
    "an iterator hides the namespace or the resource of its name",
    `
resource "rule" "name" {}
resource "example_ingress" "main" {
  dynamic "path" {
    for_each = [{ name = "a" }]
    content {
      right = path.value.name
      wrong = path.name # want: invalid-index/error
    }
  }
  dynamic "rule" {
    for_each = [{ name = "a" }]
    content {
      wrong = rule.name # want: invalid-index/error
    }
  }
}`,
  ],
  [
    "an argument is evaluated in each iteration of an outer dynamic block",
    `
locals {
  ports = { a = 1 }
}
resource "example_firewall" "main" {
  dynamic "rule" {
    for_each = ["a", "b"]
    iterator = outer
    content {
      dynamic "range" {
        for_each = [1]
        content {
          port = local.ports[outer.value] # want: invalid-index/error
        }
      }
    }
  }
}`,
  ],
]);
