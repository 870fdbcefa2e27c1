import { expect, test } from "vitest";
import { UnreadableFile } from "../../../src/source/errors.ts";
import { textOf } from "../../../src/source/source-file.ts";
import { parseJsonData } from "../../../src/syntax/data.ts";
import { MAX_WRITTEN_VALUES } from "../../../src/syntax/limits.ts";
import { fileOf, show } from "../helpers.js";

test("keeps repeats and long numbers, and has no templates", () => {
  const parsed = parseJsonData(
    fileOf('{"a": -1.5, "a": ["${b}", null, 12345678901234567891, "e\\u0301\\ud800"]}'),
  );
  expect(show(parsed)).toBe(
    '{"a" = -1.5, "a" = ["$${b}", null, long(12345678901234567891), "é\ufffd"]}',
  );
  expect(textOf(parsed.entries[0])).toBe('"a": -1.5');
});

test.each(["", "1 2", "[1,]", "{a: 1}", "01", "/**/1", '"\t"'])("%j is invalid", (text) => {
  expect(parseJsonData(fileOf(text))).toEqual({
    kind: "invalid",
    message: expect.stringMatching(/^Invalid JSON: /),
    span: expect.objectContaining({ start: expect.any(Number) }),
  });
});

test("too many values are refused", () => {
  const text = `[${"1,".repeat(MAX_WRITTEN_VALUES)}1]`;
  expect(() => parseJsonData(fileOf(text))).toThrow(UnreadableFile);
});
