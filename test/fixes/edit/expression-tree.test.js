import { expect, test } from "vitest";
import { logical, not } from "../../../src/fixes/edit/conditions.ts";
import {
  binary,
  callOf,
  conditional,
  edited,
  operand,
  print,
} from "../../../src/fixes/edit/expression-tree.ts";
import { parsed, replace } from "../../../src/fixes/edit/text-edits.ts";

test.each([
  [binary(parsed("a || b"), "&&", parsed("c == d")), "(a || b) && c == d"],
  [binary(parsed("(a && b)"), "||", "c"), "a && b || c"],
  [binary(parsed("a == b"), "!=", parsed("c + 1")), "(a == b) != c + 1"],
  [binary("a", "-", parsed("b - c")), "a - (b - c)"],
  [conditional(parsed("a || b"), parsed("c ? 1 : 2"), "0"), "a || b ? (c ? 1 : 2) : 0"],
  [callOf("length", conditional("a", "b", "[]")), "length(a ? b : [])"],
  [logical("true", "&&", parsed("a || b")), "a || b"],
  [logical("a", "||", "true"), "true"],
])("only the parentheses that are needed are printed: %#", (tree, text) => {
  expect(print(tree)).toBe(text);
});

test.each([
  ["a.b", "a.b"],
  ['"${a.b}"', "a.b"],
  ["a[*].id", "(a[*].id)"],
  ["-a", "(-a)"],
])("%s is indexed as %s", (source, text) => {
  expect(operand(parsed(source))).toBe(text);
});

test.each([
  ["!(a && b)", "a && b"],
  ["a && b", "!(a && b)"],
  ["a != null", "a == null"],
  ["length(a) > 0", "length(a) == 0"],
  ["a > 1", "a <= 1"],
])("the opposite of %s is %s", (source, text) => {
  expect(print(not(parsed(source)))).toBe(text);
});

test("an edit can change how tightly an expression binds", () => {
  const node = parsed("local.a");
  expect(operand(edited(node, [replace(node, "on ? b : c")]))).toBe("(on ? b : c)");
});
