import fc from "fast-check";
import { expect, test } from "vitest";
import { UnreadableFile } from "../../src/source/errors.ts";
import { contains } from "../../src/source/source-file.ts";
import { findSyntaxError } from "../../src/syntax/hcl/authority.ts";
import { parseJsonData, parseYamlData } from "../../src/syntax/data.ts";
import { parseExpression, parseFile, parseTemplate } from "../../src/syntax/parse.ts";
import { allAttributes, childrenOf, walk } from "../../src/syntax/walk.ts";
import { fileOf } from "./helpers.js";

const PIECES = [
  ..."\n ,=:{}[]()\"'.*?$%~\\#-<!&|>1é😀\0",
  "",
  "for ",
  "if ",
  "in",
  "/*",
  "...",
  "=>",
  "${",
  "%{",
  "e1",
  "null",
  "<<",
  "*a",
  "? ",
  "- ",
];
const NATIVE = [
  `r "a" b {
  x = f(a, { b = 1, c : "x\${y}" }...)
  y { z = b[*].c.0 ? -1.5 : !d }
}
`,
  `a = [for k, v in x : v.*.a[0] if k]
b = {
  for k in x : k => p::q(1)...
}
`,
  `a = <<-E
  \${a ~} %{if a}b%{else}%{endif}
  E
b = "%{for c in d}\\n%{endfor}"
`,
];
const JSON_TEXT = [
  '{"resource": {"t": {"a": {"count": "${f(\\"a\\", {b = 1})}", "depends_on": ["t.b"], "lifecycle": [{}]}}}, "locals": {"a": [1.5]}}',
];
const YAML = [
  "a: &a {b: [1, no], ? c}\nd:\n  <<: *a\n  e: !!str |\n    f\n  g:\n  - 'h'\n  - : i\n",
];

function mutationsOf(texts) {
  const edit = fc.tuple(fc.nat(200), fc.nat(2), fc.constantFrom(...PIECES));
  const apply = (text, [at, removed, piece]) =>
    text.slice(0, at % text.length) + piece + text.slice((at % text.length) + removed);
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) => edits.reduce(apply, text));
}

const forAll = (texts, numRuns, check) =>
  fc.assert(
    fc.asyncProperty(mutationsOf(texts), async (text) => void (await check(text))),
    { seed: 1, numRuns },
  );

test.each([
  ["main.tf", NATIVE],
  ["main.tf.json", JSON_TEXT],
])("%s never throws, and its spans nest", (path, texts) =>
  forAll(texts, 2000, (text) => {
    const file = fileOf(text, path);
    const roots = [
      ...allAttributes(parseFile(file).body).map(({ value }) => value),
      parseExpression(file),
      parseTemplate(file),
    ];
    for (const root of roots.filter(Boolean)) {
      walk(root, (node) =>
        expect(
          node.file === file &&
            node.start <= node.end &&
            childrenOf(node).every((inner) => contains(node, inner)),
        ).toBe(true),
      );
    }
  }),
);

test("a file has an error exactly when HashiCorp's parser refuses it", () =>
  forAll(NATIVE, 600, async (text) => {
    const file = fileOf(text);
    expect(parseFile(file).error === undefined).toBe((await findSyntaxError(file)) === undefined);
  }));

test("data is read, invalid or refused", () =>
  forAll([...YAML, ...JSON_TEXT], 2000, (text) => {
    expect(parseJsonData(fileOf(text)).kind).toBeDefined();
    try {
      parseYamlData(fileOf(text));
    } catch (error) {
      expect(error).toBeInstanceOf(UnreadableFile);
    }
  }));
