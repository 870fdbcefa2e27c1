import { expect, test } from "vitest";
import { parsed } from "../../../src/fixes/edit/text-edits.ts";
import { haveSameMeaning } from "../../../src/fixes/engine/same-meaning.ts";

test.each([
  ["{ a = 1, b = 2, a = 3 }", "{ b = 2,   a = 3 }", true],
  ["{ a = 1, b = 2, a = 3 }", "{ a = 1, b = 2 }", false],
  ["{ a = 1, b = 2, a = 1 }", "{ a = 1, b = 2 }", true],
  ["[{ a = { x = 1, x = 1 } }]", "[{ a = { x = 1 } }]", true],
  ["{ a = 1, (var.k) = 2, a = 1 }", "{ (var.k) = 2, a = 1 }", true],
  ["{ a = 1, (var.k) = 2, a = 1 }", "{ a = 1, (var.k) = 2 }", false],
  ["{ (uuid()) = 1, (uuid()) = 1 }", "{ (uuid()) = 1 }", false],
  ["{ (uuid()) = 1 }", "{ (timestamp()) = 1 }", false],
  ["{ a = 1 }", "{ b = 1 }", false],
  ["{}", "[]", false],
  ['["a", "a"]', '["a"]', false],
  ["12345678901234567890123", "12345678901234567890124", false],
])("%s and %s mean the same: %s", (one, other, areSame) => {
  expect(haveSameMeaning(parsed(one), parsed(other))).toBe(areSame);
  expect(haveSameMeaning(parsed(other), parsed(one))).toBe(areSame);
});
