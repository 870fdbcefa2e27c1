import { expect, test } from "vitest";
import { UnreadableFile } from "../../../src/source/errors.ts";
import { textOf } from "../../../src/source/source-file.ts";
import { parseFile } from "../../../src/syntax/parse.ts";
import { fileOf, showBody } from "../helpers.js";

const parse = (json, path = "main.tf.json") =>
  parseFile(fileOf(typeof json === "string" ? json : JSON.stringify(json), path));

test.each([
  [
    { "//": "a", resource: { t: { a: { "//": "b", count: "${var.n}" }, b: [{}, {}] } } },
    "resource t a { count = same(var.n) }; resource t b {  }; resource t b {  }",
  ],
  [
    [{ variable: [{ a: {} }, { b: null }] }, { locals: { c: "$${d}" } }],
    'variable a {  }; locals { c = "$${d}" }',
  ],
  [
    '{"locals": {"a": {"k": 1, "k": 2, "//": 3, "${b}": 4}}, "locals": {}}',
    'locals { a = {"k" = 1, "k" = 2, "//" = 3, same(b) = 4} }; locals {  }',
  ],
  [
    {
      variable: {
        a: { type: "list(string)", default: ["${b}"], validation: { condition: "${c}" } },
      },
    },
    'variable a { type = list(string); default = ["$${b}"]; validation { condition = same(c) } }',
  ],
  [
    {
      resource: {
        t: {
          a: {
            provider: "p.q",
            depends_on: ["t.b"],
            lifecycle: { ignore_changes: ['tags["a"]'] },
            rule: [{ port: 1 }],
          },
        },
      },
    },
    'resource t a { provider = p.q; depends_on = [t.b]; rule = [{"port" = 1}]; lifecycle { ignore_changes = [tags["a"]] } }',
  ],
  [
    {
      data: {
        t: { a: { dynamic: { rule: { iterator: "it", content: { port: "${it.value}" } } } } },
      },
    },
    "data t a { dynamic rule { iterator = it; content { port = same(it.value) } } }",
  ],
  [
    '{"resource": {"t": {"a": {"rule": {"port": 1}, "rule": {"port": 2}}}}}',
    "resource t a { rule { port = 1 }; rule { port = 2 } }",
  ],
  [
    { moved: [{ from: "t.a", to: "t.b[0]" }], import: { to: "t.c", id: "t.c" } },
    'moved { from = t.a; to = t.b[0] }; import { to = t.c; id = "t.c" }',
  ],
  [
    { terraform: { backend: { s3: {} }, required_providers: { p: { source: "a/p" } } } },
    'terraform { backend s3 {  }; required_providers { p = {"source" = "a/p"} } }',
  ],
  [{ locals: { lifecycle: {}, constructor: 1 } }, "locals { lifecycle = {}; constructor = 1 }"],
])("%j", (json, expected) => {
  const { body, error } = parse(json);
  expect(error).toBeUndefined();
  expect(showBody(body)).toBe(expected);
});

test("a variable file's values are literal", () => {
  expect(showBody(parse({ "//": "a", resource: "${b}" }, "a.auto.tfvars.json").body)).toBe(
    'resource = "$${b}"',
  );
});

test("spans inside a string point into the JSON text", () => {
  const [attribute] = parse('{"locals": {"a": "\\u00e9\\n${f(\\"b\\", {c = d})}"}}').body.blocks[0]
    .attributes;
  const call = attribute.value.parts[1];
  expect([call, call.args[0], call.args[1].entries[0]].map(textOf)).toEqual([
    'f(\\"b\\", {c = d})',
    '\\"b\\"',
    "c = d",
  ]);
  expect(textOf(attribute)).toBe(`"a": ${textOf(attribute.value)}`);
});

test.each(["", "{", '{"a": 1,}', "// a\n{}", "1", '{"resource": 1}'])("%j is an error", (text) => {
  expect(parse(text)).toMatchObject({
    body: { blocks: [] },
    error: { message: expect.stringContaining("JSON") },
  });
});

test.each(['"a": "${"', '"a": 1, "a": 2'])(
  "a block with %s is left out, and the rest kept",
  (content) => {
    const { body, error } = parse(`{"locals": {${content}}, "variable": {"b": {}}}`);
    expect(error).toBeDefined();
    expect(showBody(body)).toBe("variable b {  }");
  },
);

test("deep nesting is refused", () => {
  expect(() => parse("[".repeat(50_000))).toThrow(UnreadableFile);
});
