import { expect, test } from "vitest";
import { hclComments, Lexer } from "../../../src/syntax/hcl/lexer.ts";

function tokensOf(text) {
  const lexer = new Lexer(text);
  const types = [];
  while (lexer.next() !== "end") types.push(lexer.type);
  return types.join(" ");
}

test.each([
  ["a-b - 1.5e3...", "name - number ..."],
  ["a>=b=>c::d", "name >= name => name :: name"],
  ['"a${~ {} ~}$${b}%{c}"', "quote ${ { } sequenceEnd %{ name sequenceEnd templateEnd"],
  ['"a\r\nb', "quote unclosed newline name"],
  ["a; /* b", "name invalid unclosed"],
])("%j", (text, expected) => {
  expect(tokensOf(text)).toBe(expected);
});

test("finds comments in text that does not parse, but not inside strings", () => {
  const text = `
    a = = "# quoted \${b /* one */}" # two
    c = <<-EOT
      # heredoc
    EOT
    // three
  `;
  const comments = hclComments(text).map(({ start, end }) => text.slice(start, end));
  expect(comments).toEqual(["/* one */", "# two", "// three"]);
});
