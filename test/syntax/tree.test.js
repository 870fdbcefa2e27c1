import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { assetPath } from "../../src/support/assets.ts";
import { loadParser, treeOf } from "../../src/syntax/hcl/tree.ts";

const flatten = (nodes) =>
  nodes.flatMap(({ kind, start, end, children }) => [
    `${kind} ${start}-${end}`,
    ...flatten(children),
  ]);

// The tree is read from wasm memory, whose layout a new version of web-tree-sitter may change.
test.each([
  'a"" a{a=0}',
  "a=[for a,a in a.a[*].a[0]:a(a.0,!a...)if a?a:(a+0)]",
  'a={a="${a}%{if a}%{else}%{endif}",""={for a in a:a=>a...}}',
  `a=[${"a.a,".repeat(3000)}${"a".repeat(300)}]`,
])("the copied tree agrees with the public API: %#", async (outline) => {
  await loadParser();
  const copied = flatten(treeOf(outline));
  const kinds = new Set(copied.map((line) => line.split(" ")[0]));
  const hidesChildren = new Set(["variable_expr", "get_attr"]);
  const expected = (node) => [
    ...(kinds.has(node.type) ? [`${node.type} ${node.startIndex}-${node.endIndex}`] : []),
    ...(hidesChildren.has(node.type) ? [] : node.namedChildren.flatMap(expected)),
  ];
  const parser = new Parser().setLanguage(await Language.load(assetPath("tree-sitter-hcl.wasm")));
  expect(copied.length).toBeGreaterThan(5);
  expect(copied).toEqual(expected(parser.parse(outline).rootNode));
});
