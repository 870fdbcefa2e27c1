import { expect, test } from "vitest";
import { UnreadableFile } from "../../../src/source/errors.ts";
import { textOf } from "../../../src/source/source-file.ts";
import { parseYamlData } from "../../../src/syntax/data.ts";
import { MAX_WRITTEN_VALUES } from "../../../src/syntax/limits.ts";
import { fileOf, show } from "../helpers.js";

// The expected values are those of `yamldecode` in `terraform console`.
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
  ["%YAML 1.1\n---\na: 1\n...\n", '{"a" = 1}'],
  ["a:\n- b: 1\n  c:\n- - 2\nd: 3", '{"a" = [{"b" = 1, "c" = null}, [2]], "d" = 3}'],
  ["? a\n: - b\n  - c", '{"a" = ["b", "c"]}'],
  ['[a: b, {"c":1}, d e]', '[{"a" = "b"}, {"c" = 1}, "d e"]'],
  ["a: &x\n  b: 1\nc: *x", '{"a" = {"b" = 1}, "c" = {"b" = 1}}'],
  ["a: http://b/c#d # e", '{"a" = "http://b/c#d"}'],
  ["- a\n  b\n\n  c\n- d", '["a b\\nc", "d"]'],
  ["a:\n  b: 'c''\nd'", '{"a" = {"b" = "c\' d"}}'],
  ['"a\\t\\u00e9 \\\n  b\n\n c"', '"a\\té b\\nc"'],
  [">\n a\n b\n\n  c\n d\n", '"a b\\n\\n c\\nd\\n"'],
  ["- |+\n  a\n\n- |2-\n    b\n  c\n", '["a\\n\\n", "  b\\nc"]'],
  ["- |\n- |-\n  ~\n- ''", '[null, null, ""]'],
])("%j, with any line ending", (text, expected) => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    expect(show(parse(text.replace(/\r?\n/g, ending)))).toBe(expected);
  }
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
  "a: - b",
  "a: 1\n  b: 2",
  "a:\n    b: 1\n  c: 2",
  "a:\n\tb: 1",
  "a: 1\nb",
  "[a, , b]",
  "[a?b]",
  "{a: 1",
  "'a",
  '"\\q"',
  "a: | b",
  "a: @b",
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
  ["a mapping with too many keys", `{${"a,".repeat(MAX_WRITTEN_VALUES)}}`],
  ["deep lists", "- ".repeat(50_000)],
])("%s is refused", (_, text) => {
  expect(() => parse(text)).toThrow(UnreadableFile);
});
