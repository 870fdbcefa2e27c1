import { expect, test } from "vitest";
import { locate } from "../../../src/source/source-file.ts";
import { findSyntaxError } from "../../../src/syntax/hcl/authority.ts";
import { fileOf } from "../helpers.js";

async function check(text, path) {
  const error = await findSyntaxError(fileOf(text, path));
  return error && `${locate(error.span).line}:${locate(error.span).column} ${error.message}`;
}

test.each([
  [
    "a = 1\r\na = 2\r\n",
    '2:1 Attribute redefined: The argument "a" was already set at line 1. Each argument may be set only once.',
  ],
  [
    "a = [\"e\u0301😀\", 'b']",
    '1:13 Invalid character: Single quotes are not valid. Use double quotes (") to enclose strings.',
  ],
  [
    "a = [1 2]\nb = 'c'",
    "1:8 Missing item separator: Expected a comma to mark the beginning of the next item.",
  ],
  [
    "a = <<E\nb\nE",
    "3:2 Unterminated template string: No closing marker was found for the string.",
  ],
])("%j", async (text, expected) => {
  expect(await check(text)).toBe(expected);
});

test.each(["", 'a "b" {}\na {}\n', "a = -true", "a = 1e999999999", "a = provider::b::c(1)"])(
  "%j parses, even if it has no JSON form",
  async (text) => {
    expect(await check(text)).toBeUndefined();
  },
);

test("input that crashes the parser does not harm the next call", async () => {
  expect(await check(`a = ${"[".repeat(50_000)}${"]".repeat(50_000)}`)).toBeUndefined();
  expect(await check("a = ")).toMatch(/^1:5 Missing expression/);
});

test("JSON", async () => {
  expect(await check('{\n"a": 1 "b": 2}', "a.tf.json")).toBe("2:8 Invalid JSON: comma expected.");
  expect(await check('{"a": 1, "a": 2}', "a.tfvars.json")).toMatch(/^1:10 Duplicate argument/);
  expect(await check('{"a": {"b": 1, "b": 2}}', "a.tfvars.json")).toBeUndefined();
});
