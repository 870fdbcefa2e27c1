import { expect, test } from "vitest";
import { yamlComments } from "../../../src/syntax/yaml/lexer.ts";

test("finds comments, but not a # inside a scalar", () => {
  const text = `# one
a: "# quoted" # two
b: | # three
  # literal
c: d#e
f: [
\tg, # four
]
`;
  const comments = yamlComments(text).map(({ start, end }) => text.slice(start, end));
  expect(comments).toEqual(["# one", "# two", "# three", "# four"]);
});
