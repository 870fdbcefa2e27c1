import { describe, expect, test } from "vitest";
import { UnreadableFile } from "../../src/source/errors.ts";
import { textOf } from "../../src/source/source-file.ts";
import { parseJsonData, parseYamlData } from "../../src/syntax/data.ts";
import { fileOf, show } from "./helpers.js";

describe("JSON", () => {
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
      message: expect.stringMatching(/^line 1: /),
    });
  });
});

// The expected values are those of `yamldecode` in `terraform console`.
describe("YAML", () => {
  const parse = (text) => parseYamlData(fileOf(text));

  test.each([
    [
      "[y, N, yes, Off, yEs, ~, Null, nULL, 'no']",
      '[true, false, true, false, "yEs", null, null, "nULL", "no"]',
    ],
    [
      "[010, 0o17, 0x1F, -0x1F, 0b1, 1_000, 1.e3, -.5, 1:30, -.inf]",
      '[10, 15, 31, "-0x1F", "0b1", "1_000", 1000, -0.5, "1:30", -Infinity]',
    ],
    [
      "- 2001-1-2\n- 2001-02-30\n- 2001-12-14t21:59:43.10-05:00",
      '["2001-01-02T00:00:00Z", "2001-02-30", "2001-12-14T21:59:43-05:00"]',
    ],
    [
      "- 2001-12-14T21:59:43\n- 2001-12-14 21:59:43.10",
      '["2001-12-14T21:59:43", "2001-12-14T21:59:43Z"]',
    ],
    ["no: 1\nn: 2\n1.0: 3\nk:", '{"false" = 1, "false" = 2, "1" = 3, "k" = null}'],
    [
      "[!!str 1, !!int '1', !!float 1, !!null a, !!binary aGk=, !!seq []]",
      '["1", "1", 1, null, "aGk=", []]',
    ],
    ["- |-\n  yes\n- >-\n  yes\n- |\r\n  a\r\n", '["yes", "true", "a\\n"]'],
    [
      "a:\n  b: [\n  1,\n2\n]\n  c: {d, e: 'f'#g\n}",
      '{"a" = {"b" = [1, 2], "c" = {"d" = null, "e" = "f"}}}',
    ],
    ["- &a 1\n- &a 2\n- *a", "[1, 2, 2]"],
    ["- |\n  a\n- |\n  b", '["a\\n", "b"]'],
    ["---", "null"],
  ])("%j", (text, expected) => {
    expect(show(parse(text))).toBe(expected);
  });

  test.each([
    "",
    "# a",
    "a\n---\nb",
    ".nan",
    "~: 1",
    "? [a]\n: 1",
    "!Ref a",
    "!!set {a}",
    "!!int a",
    "*a",
    "&a [*a]",
    "<<: 1",
    "<<: [{a: 1}]",
    "a: b: c",
  ])("%j is invalid", (text) => {
    expect(parse(text).kind).toBe("invalid");
  });

  test("a merge is spliced in where it stands", () => {
    const [first, second] = parse("- &a {x: 1, z: 1}\n- x: 2 # b\n  <<: *a\n  z: 3\n").items;
    expect(
      second.entries.map((entry) => [textOf(entry), entry.merged && textOf(entry.merged)]),
    ).toEqual([
      ["x: 2", undefined],
      ["x: 1", "<<: *a"],
      ["z: 1", "<<: *a"],
      ["z: 3", undefined],
    ]);
    expect(second.entries[1].value).toBe(first.entries[0].value);
  });

  const chain = (length, uses) =>
    `- &a0 [1]\n${Array.from({ length }, (_, index) => `- &a${index + 1} [${`*a${index},`.repeat(uses)}]\n`).join("")}`;

  test.each([
    ["an alias bomb", chain(60, 2)],
    ["deep aliases", chain(600, 1)],
    ["deep brackets", "[".repeat(50_000)],
    ["deep lists", "- ".repeat(50_000)],
  ])("%s is refused", (_, text) => {
    expect(() => parse(text)).toThrow(UnreadableFile);
  });
});
