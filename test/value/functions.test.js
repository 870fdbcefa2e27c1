import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtinFunction } from "../../src/value/functions/index.ts";
import { graphemes } from "../../src/value/text.ts";
import { check, evaluate } from "../helpers.js";
import { rows, shown, valueOf } from "./shown.js";

const recorded = readFileSync(new URL("functions.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[^#]/.test(line));

test.each(rows(recorded.join("\n")))("%s", async (expression, result) => {
  if (result === "error") expect(shown(await evaluate(`can(${expression})`))).toBe("false");
  else expect(JSON.parse(shown(await evaluate(expression)))).toEqual(JSON.parse(result));
});

describe("functions of OpenTofu alone", () => {
  test.each(
    rows(`
    urldecode("a+b%2F%C3%A9") => "a b/é"
    can(urldecode("%z")) => false
    [cidrcontains("10.0.0.0/8", "10.1.2.3"), cidrcontains("10.0.0.0/8", "10.0.0.0/7"), cidrcontains("fd00::/8", "fd00::/64")] => [true,false,true]
    can(cidrcontains("10.0.0.0/8", "fd00::1")) => false
  `),
  )("%s", async (expression, result) => expect(shown(await evaluate(expression))).toBe(result));
});

test("reads the names of Terraform 0.11, the core:: prefix and convert", async () => {
  expect(
    shown(
      await evaluate(
        '[list("a", "b"), map("a", 1), core::upper("a"), convert([2, 1, 2], set(string))]',
      ),
    ),
  ).toBe('[["a","b"],{"a":1},"A",["1","2"]]');
  expect(builtinFunction("provider::terraform::encode_expr")).toBeDefined();
  expect(builtinFunction("constructor")).toBeUndefined();
});

describe("a number that a double cannot hold is opaque", () => {
  test.each(
    rows(`
    [0.1 + 0.2, 1 / 3, pow(2, 64), sum([0.1, 0.2]), tonumber("9007199254740993"), parseint("ffffffffffffffff", 16)] => [opaque,opaque,opaque,opaque,opaque,opaque]
    [format("%.1f", 0.25), format("%.20f", 0.1), range(0, 1, 0.1)] => [opaque,opaque,opaque]
    [ceil(7 / 3), floor(-7 / 3), -0.1, 3 / 4] => [3,-3,-0.1,0.75]
  `),
  )("%s", async (expression, result) => expect(shown(await evaluate(expression))).toBe(result));
});

describe("opaque arguments", () => {
  test.each(
    rows(`
    length(toset([var.text, "a"])) => opaque
    tolist(toset([var.text, "a"])) => opaque
    length([var.text, "a"]) => 2
    length(toset([var.text, U])) => ?
    compact([var.text, U]) => ?
    length(compact([var.text, U])) > 0 => ?
    length(concat(var.any, L)) > 0 => ?
    concat(var.any, L) == null => false
    merge(var.map, M) => ?
    flatten([var.list, L]) => ?
    flatten([var.text, U]) => [opaque,?]
    flatten([var.any, U]) => opaque
    coalesce(var.text, U) => opaque
    coalesce(U, var.text) => ?
    coalescelist(var.list, L) => opaque
    anytrue([var.flag, B]) => opaque
    anytrue([var.flag, true]) => true
    alltrue([var.flag, false]) => false
    contains([var.text, U], "a") => opaque
    lookup({ a = U }, var.text, "") => opaque
    zipmap([var.text, U], [1, 2]) => ?
    format(var.text, U) != "" => opaque
    startswith("\${var.text}-\${U}", "a") => opaque
    sort([var.text, "a"]) => [opaque,opaque]
  `),
  )("%s", async (expression, result) => expect(shown(await valueOf(expression))).toBe(result));

  test.each([
    ["toset(var.any)", "set"],
    ["keys(var.any)", "list"],
    ["values(var.any)", "list"],
    ["flatten(var.any)", "list"],
    ["concat(var.any, [])", "list"],
    ["merge(var.any, {})", "map"],
    ["setproduct(var.set, var.list)", "set"],
  ])("%s is a %s", async (expression, kind) =>
    expect(await valueOf(expression)).toMatchObject({ kind: "opaque", type: { kind } }),
  );

  test.each([
    ["coalesce(var.text, U)", "equality"],
    ["length(var.list)", "elements"],
    ["flatten([var.list])", "elements"],
    ["concat(var.list, [U])", "elements"],
    ["merge(var.map, {})", "elements"],
    ["lookup({ a = 1 }, var.text)", "key"],
  ])("%s is settled by a case split on %s", async (expression, kind) =>
    expect((await valueOf(expression)).split.kind).toBe(kind),
  );
});

describe("limits", () => {
  test.each([
    "setproduct(range(1000), range(1000), range(1000))",
    'format("%999999999999s", "a")',
    'format("%.999999999999d", 1)',
    'indent(1e12, "a\\nb")',
    'replace(format("%100000s", ""), " ", format("%100000s", ""))',
    'replace(format("%100000s", ""), "/^.*/", replace(format("%10000s", ""), " ", "$0"))',
    'join(format("%1000000s", ""), range(1000))',
    'split("", format("%9000000s", ""))',
    'formatlist("%9000000d", range(1000))',
    'regexall("(.*x){1000}", format("%1000000s", ""))',
  ])("%s is skipped", async (expression) => {
    const { skipped } = await check(
      `resource "terraform_data" "a" {
        count = length(${expression})
      }`,
    );
    expect(skipped).toMatchObject([{ line: 2, reason: expect.stringContaining("million") }]);
  });

  test("a pattern that backtracking engines choke on gets its answer", async () => {
    expect(shown(await evaluate(`regexall("^(a+)+$", "${"a".repeat(200)}b")`))).toBe("[]");
  });
});

test("characters are counted rightly across the pieces of a long text", () => {
  expect(graphemes("a👍🏽🇫🇷x\u0301".repeat(700))).toEqual(
    Array(700).fill(["a", "👍🏽", "🇫🇷", "x\u0301"]).flat(),
  );
});
