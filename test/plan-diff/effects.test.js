import { describe, expect, test } from "vitest";
import { describeEffects, effectsOf, isEmpty } from "../../src/plan-diff/effects.ts";
import { planDiff } from "../../src/plan-diff/plan-diff.ts";
import { rootWith } from "../helpers.js";

async function effects(before, after, tool) {
  const [base, head] = await Promise.all([before, after].map((files) => rootWith(files, tool)));
  const settled = (root) => root.settled();
  return effectsOf(planDiff(settled(base), settled(head)));
}

const summary = async (before, after, tool) => describeEffects(await effects(before, after, tool));

const block = (header, ...lines) => `${header} {\n${lines.join("\n")}\n}\n`;
const data = (name, ...lines) => block(`resource "terraform_data" "${name}"`, ...lines);
const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const call = (name, ...lines) => block(`module "${name}"`, 'source = "./m"', ...lines);
const withModule = (text) => ({ "main.tf": text, "m/main.tf": data("inner") });

describe("addresses", () => {
  test.each([
    ["a rename", data("a"), data("b"), "1 created, 1 destroyed (`terraform_data.a`)"],
    [
      "a chain of moves",
      data("a"),
      data("c", 'for_each = toset(["x"])') +
        moved("terraform_data.b", 'terraform_data.c["x"]') +
        moved("terraform_data.a", "terraform_data.b"),
      "1 moved",
    ],
    ["a resource that gains a count", data("a"), data("a", "count = 2"), "1 moved, 1 created"],
    [
      "a moved resource that also gains a count",
      data("a"),
      data("b", "count = 1") + moved("terraform_data.a", "terraform_data.b"),
      "1 created, 1 destroyed (`terraform_data.a`)",
    ],
    [
      "a move to an address that is taken",
      data("a", "count = 2"),
      data("a", "count = 1") + moved("terraform_data.a[1]", "terraform_data.a[0]"),
      "1 destroyed (`terraform_data.a[1]`)",
    ],
    [
      "a whole module call that moves",
      withModule(call("a", "count = 2")),
      withModule(call("b", "count = 2") + moved("module.a", "module.b")),
      "2 moved",
    ],
    [
      "a removed block",
      withModule(call("a", "count = 1")),
      block("removed", "from = module.a", block("lifecycle", "destroy = false")),
      "1 forgotten",
    ],
  ])("%s", async (_, before, after, expected) => {
    expect(await summary(before, after)).toBe(expected);
  });

  test("only OpenTofu moves a module call that gains a count", async () => {
    const before = withModule(call("a"));
    const after = withModule(call("a", "count = 1"));
    expect(await summary(before, after)).toMatch(/^1 created, 1 destroyed/);
    expect(await summary(before, after, { name: "opentofu" })).toBe("1 moved");
  });
});

describe("values", () => {
  const unset = block('variable "v"');
  const zone = (name, domain) => block(`data "aws_route53_zone" "${name}"`, `name = "${domain}"`);
  const readsZone = (name) => data("a", `input = data.aws_route53_zone.${name}.zone_id`);
  const remote = (...lines) => block('module "r"', 'source = "a/b/c"', ...lines);
  const hashing = (text) => ({ "main.tf": data("a", 'input = filemd5("x.txt")'), "x.txt": text });
  const indexed = (index) => unset + data("a", "count = length(var.v)", `input = var.v[${index}]`);

  test.each([
    [
      "an opaque value that goes through a local",
      unset + data("a", "input = upper(var.v)"),
      unset + block("locals", "v = upper(var.v)") + data("a", "input = local.v"),
    ],
    [
      "a template that is put together in two steps",
      unset + data("a", 'input = "a-${var.v}-b-c"'),
      unset + block("locals", 'v = "a-${var.v}-b"') + data("a", 'input = "${local.v}-c"'),
    ],
    ["a renamed data source", zone("x", "a") + readsZone("x"), zone("y", "a") + readsZone("y")],
    ["the hash of an unchanged file", hashing("one"), hashing("one")],
    ["an unread module with equal arguments", remote("n = 1 + 1"), remote("n = 2")],
    ["an opaque count", indexed("count.index"), indexed("count.index")],
  ])("%s is no change", async (_, before, after) => {
    expect(isEmpty(await effects(before, after))).toBe(true);
  });

  test.each([
    [
      "another operation",
      unset + data("a", "input = upper(var.v)"),
      unset + data("a", "input = lower(var.v)"),
    ],
    [
      "another question to a data source",
      zone("x", "a") + readsZone("x"),
      zone("x", "b") + readsZone("x"),
    ],
    ["an unread module's argument", remote("n = 1"), remote("n = 2")],
    ["an unread module's version", remote('version = "1.0.0"'), remote('version = "2.0.0"')],
    ["a later instance of an opaque count", indexed("count.index"), indexed("0")],
    ["a value that fails", data("a", "input = [1][2]"), data("a", "input = [3][4]")],
    ["an impure value", data("a", "input = uuid()"), data("a", "input = upper(uuid())")],
    [
      "a provider's settings",
      block('provider "aws"', 'region = "a"'),
      block('provider "aws"', 'region = "b"'),
    ],
  ])("%s cannot be compared", async (_, before, after) => {
    expect(await summary(before, after)).toMatch(/^1 that may change/);
  });

  test("the hash of an edited file changes", async () => {
    expect(await summary(hashing("one"), hashing("two"))).toBe("1 updated");
  });

  test("an attribute follows its resource through a move", async () => {
    const user = (name) =>
      data(name) + data("user", `triggers_replace = terraform_data.${name}.id`);
    expect(
      await summary(user("a"), user("b") + moved("terraform_data.a", "terraform_data.b")),
    ).toBe("1 moved");
  });

  test("a replacement spreads to what uses the new id", async () => {
    const chain = (trigger) =>
      data("a", `triggers_replace = ${trigger}`) +
      data("b", "triggers_replace = terraform_data.a.id") +
      data("c", 'input = "id-${terraform_data.b.id}"');
    expect(await summary(chain(1), chain(2))).toBe(
      "1 updated, 2 replaced (`terraform_data.a` and `terraform_data.b`)",
    );
  });

  test("ignore_changes hides a change", async () => {
    const ignoring = (input) =>
      data("a", `input = ${input}`, block("lifecycle", "ignore_changes = [input]"));
    expect(await summary(ignoring(1), ignoring(2))).toBe("no changes");
  });

  test("an output changes with its type", async () => {
    const output = (value) => block('output "o"', `value = ${value}`);
    expect(await summary(output('["a"]'), output('toset(["a"])'))).toBe("1 output changed");
  });
});
