import { describe, expect, test } from "vitest";
import { isSuppressed } from "../../src/settings/suppressions.ts";
import { SourceFile } from "../../src/source/source-file.ts";
import { parseFile } from "../../src/syntax/parse.ts";

const IGNORE = "planahead-ignore: duplicate-key";

describe.each(["\n", "\r\n"])("with line ending %j", (ending) => {
  function suppressedLines(path, lines) {
    const file = new SourceFile(path, lines.join(ending));
    const body = path.endsWith(".tf") ? parseFile(file).body : undefined;
    return lines
      .map((_, index) => index + 1)
      .filter((line) => isSuppressed(file, body, "duplicate-key", line));
  }

  test.each([
    ["its own line", [`a = "😀" # ${IGNORE} -- meant`, "b = 2"], [1]],
    [
      "several rules",
      ["// planahead-ignore: unknown-count, duplicate-key -- a -- b", "a = 1", "b = 2"],
      [2],
    ],
    ["another rule", ["# planahead-ignore: unknown-count -- not duplicate-key", "a = 1"], []],
    [
      "a block, past other comments",
      [`# ${IGNORE}`, "", "# about it", "locals {", "  a = 1", "}", "b = 2"],
      [4, 5, 6],
    ],
    ["a block, from its header", [`locals { # ${IGNORE}`, "  a = 1", "}", "b = 2"], [1, 2, 3]],
    ["a nested attribute", ["locals {", `  # ${IGNORE}`, "  a = [", "  ]", "  b = 2", "}"], [3, 4]],
    ["an object entry", ["a = {", `  # ${IGNORE}`, "  b = {", "  }", "  c = 1", "}"], [3, 4]],
    ["a list item", ["a = [", `  # ${IGNORE}`, "  {", "  },", "  {},", "]"], [3, 4]],
    ["after another tool's comment", [`a = 1 # tflint-ignore: x # ${IGNORE}`], [1]],
    ["a string", [`a = "\\" \${f("}")} $\${ # ${IGNORE}"`, `b = "#" # ${IGNORE}`], [2]],
    [
      "a heredoc",
      ["a = <<-EOT", `  # ${IGNORE}`, '  " ${f({})}', "  EOTX", "  EOT", `b = 1 # ${IGNORE}`],
      [6],
    ],
    ["an empty heredoc", ["a = <<EOT", "EOT", `b = 1 # ${IGNORE}`], [3]],
    ["a block comment", ["/* it's \"", `# ${IGNORE}`, "*/", `a = 1 # ${IGNORE}`], [4]],
  ])("HCL: %s", (_, lines, expected) => {
    expect(suppressedLines("main.tf", lines)).toEqual(expected);
  });

  test.each([
    ["its own line", [`a: it's # ${IGNORE}`, "b: 2"], [1]],
    ["a mapping", [`# ${IGNORE}`, "a:", "  b: 1", "# note", "  b: 2", "c: 3"], [2, 3, 4, 5]],
    ["a list at its key's depth", [`a: # ${IGNORE}`, "- b", "- c", "d: 1"], [1, 2, 3]],
    ["a list item", [`# ${IGNORE}`, "- a: 1", "  a: 2", "- b"], [2, 3]],
    [
      "strings",
      ["a: |", `  # ${IGNORE}`, `b: " # ${IGNORE}"`, `c: x#${IGNORE}`, `d: [1] # ${IGNORE}`],
      [5],
    ],
  ])("YAML: %s", (_, lines, expected) => {
    expect(suppressedLines("users.yaml", lines)).toEqual(expected);
  });

  test("a file with no tree still has comments", () => {
    expect(suppressedLines("broken.tfvars", ['a = "open', `b = = # ${IGNORE}`])).toEqual([2]);
  });
});
