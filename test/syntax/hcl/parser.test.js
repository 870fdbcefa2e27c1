import { describe, expect, test } from "vitest";
import { UnreadableFile } from "../../../src/source/errors.ts";
import { locate, textOf } from "../../../src/source/source-file.ts";
import { parseExpression, parseFile, parseTemplate } from "../../../src/syntax/parse.ts";
import { MAX_ARGUMENT_TOKENS, MAX_NESTING } from "../../../src/syntax/limits.ts";
import { walk } from "../../../src/syntax/walk.ts";
import { fileOf, show, showBody } from "../helpers.js";

function valueOf(text, ending = "\n") {
  const { body, error } = parseFile(fileOf(`x = ${text}\n`.replaceAll("\n", ending)));
  expect(error).toBeUndefined();
  return body.attributes[0].value;
}

describe("expressions", () => {
  test.each([
    ["1 + 2 * 3 - 4 % 5", "((1 + (2 * 3)) - (4 % 5))"],
    ["a || b && c == d < e", "(a || (b && (c == (d < e))))"],
    ["a - b - -c", "((a - b) - (-c))"],
    ["a-b", "a-b"],
    ["(a) -(b)", "(same(a) - same(b))"],
    ["!a.b == -c[0]", "((!a.b) == (-c[0]))"],
    ["a ? b : c ? d : e ? f : g", "(a ? b : (c ? d : (e ? f : g)))"],
    ["a ? b ? c : d : e", "(a ? (b ? c : d) : e)"],
    ["(a ? b : c) ? d : e", "(same((a ? b : c)) ? d : e)"],
    ["a[*].b[0].c", "splat(a, @.b[0].c)"],
    ["a.*.b[0].c", "splat(a, @.b)[0].c"],
    ["a.*.b.0", "splat(a, @.b[0])"],
    ["a[*].b[*].c", "splat(a, splat(@.b, @.c))"],
    ["a.*.b[*].c", "splat(splat(a, @.b), @.c)"],
    ["a[ * ]", "splat(a, @)"],
    ["a.0.b", "a[0].b"],
    ["a.for.in.true", "a.for.in.true"],
    [
      "[1e3, 1.e3, 0.1, 007, 9007199254740993, 1e999]",
      "[1000, 1000, 0.1, 7, long(9007199254740993), long(1e999)]",
    ],
    ["provider::aws::arn_parse(a, b...)", "provider::aws::arn_parse(a, b...)"],
    [
      "{ true = true, null : null, if = 1, (a) = 2, 3 = 3, a = 4, a = 5 }",
      '{"true" = true, "null" = null, "if" = 1, same(a) = 2, 3 = 3, "a" = 4, "a" = 5}',
    ],
    ["{\n  a = b # c\n  (d) = e\n  -1 = f,\n}", '{"a" = b, same(d) = e, (-1) = f}'],
    ['{ "e\u0301" = 1, e\u0301 = 2, 名前 = 𠮷 }', '{"é" = 1, "é" = 2, "名前" = 𠮷}'],
    ["[for v in a : v if v]", "[for v in a : v if v]"],
    ["{\n  for k, v in a :\n  k => v...\n  if k\n}", "{for k, v in a : k => v... if k}"],
    ["[format, info]", "[format, info]"],
    ['""', '""'],
    ['" # a // b /* c "', '" # a // b /* c "'],
    ['"\\t\\"\\\\n\\u00e9\\U0001F600"', '"\\t\\"\\\\né😀"'],
    ['"$${a} %%{b} $$${c} $ %"', '"$${a} %%{b} $$${c} $ %"'],
    ['"${a}"', "same(a)"],
    ['" ${~a}"', "text(a)"],
    ['"a ${ {b = "${c}"} } ${~ d ~} e"', 'text("a ", {"b" = same(c)}, d, "e")'],
    ['"%{ if a }b%{ else ~} c%{ endif }"', 'text((a ? text("b") : text("c")))'],
    ['"%{if a}${b}%{endif}"', "text((a ? text(b) : text()))"],
    ['"%{ for k, v in a }${v},%{ endfor }"', 'text(text([for k, v in a : text(v, ",")]...))'],
    ["<<E\nE", '""'],
    ["<<E\n  a\\n\n  EE\n  E", '"  a\\\\n\\n  EE\\n"'],
    ["<<-E\n    a\n\n  ${b}\n   c\n  E", 'text("  a\\n\\n", b, "\\n c\\n")'],
    ["<<-E\n  a\n${b}\n  E", 'text("  a\\n", b, "\\n")'],
    ["<<E\n${a ~}\n  b\nE", 'text(a, "  b\\n")'],
    ["f(<<A\n1\nA\n, <<B\n2\nB\n)", 'f("1\\n", "2\\n")'],
  ])("%j", (text, expected) => {
    expect(show(valueOf(text))).toBe(expected);
    expect(show(valueOf(text, "\r\n"))).toBe(expected);
  });

  test("every node spans its own text", () => {
    const texts = [];
    walk(valueOf('( a /* b */ ).c[*].d + f("😀${ e }", { g = 1.50 })'), (node) =>
      texts.push(textOf(node)),
    );
    expect(texts.slice(1)).toEqual([
      "( a /* b */ ).c[*].d",
      "( a /* b */ ).c",
      "( a /* b */ )",
      "a",
      "[*].d",
      "[*]",
      'f("😀${ e }", { g = 1.50 })',
      '"😀${ e }"',
      "😀",
      "e",
      "{ g = 1.50 }",
      "g",
      "1.50",
    ]);
  });

  test("a whole text as an expression or a template", () => {
    expect(show(parseExpression(fileOf("a ?\n b : c # d")))).toBe("(a ? b : c)");
    expect(show(parseTemplate(fileOf('"a\\n"\n${b}')))).toBe('text("\\"a\\\\n\\"\\n", b)');
    expect(show(parseTemplate(fileOf("${b}")))).toBe("same(b)");
    expect(show(parseTemplate(fileOf("")))).toBe('""');
    for (const text of ["", "a b = 1", "a }"])
      expect(parseExpression(fileOf(text))).toBeUndefined();
    for (const text of ["${", "%{ if a }"]) expect(parseTemplate(fileOf(text))).toBeUndefined();
  });
});

describe("files", () => {
  test.each(["\n", "\r\n"])("blocks, with %j and no final newline", (ending) => {
    const text = [
      "# a",
      'b "c\\"" d { // e',
      "\tf = 1",
      "",
      "\tg { h = { i = 2 } }",
      "\tj {}",
      "}",
    ].join(ending);
    const { body, error } = parseFile(fileOf(text));
    expect(error).toBeUndefined();
    expect(showBody(body)).toBe('b c" d { f = 1; g { h = {"i" = 2} }; j {  } }');
    const [block] = body.blocks;
    expect(locate(block)).toMatchObject({ line: 2, column: 1, endLine: 7, endColumn: 2 });
    expect(text.slice(block.start, block.headerEnd)).toBe('b "c\\"" d');
    expect([block.attributes[0], block.blocks[0]].map(textOf)).toEqual([
      "f = 1",
      "g { h = { i = 2 } }",
    ]);
  });

  test.each(["", "\n\n", "# a", "/* a\n*/\n"])("%j is empty", (text) => {
    expect(parseFile(fileOf(text))).toEqual({ body: { attributes: [], blocks: [] } });
  });

  test.each([
    "x = 1\nx = 2",
    "x = 1 y = 2",
    "x = 1, y = 2",
    "x = { a = 1 b = 2 }",
    "x = [1 2]",
    "x =\n1",
    "x = a ?\nb : c",
    "x = {\na = b\n? c : d\n}",
    'x = "a\nb"',
    'x = "\\q"',
    'x = "\\ud800"',
    "x = 'a'",
    'x = "${}"',
    "x = a.0.1",
    "x = 1.2.3",
    "x = 0x10",
    "x = a::b",
    "x = a.*.b.*.c",
    "x = <<E\na",
    "x = <<E a\nE",
    "x = (1",
    "x = 1)",
    "x = 1;",
    "/* a",
    "x\n{\n}",
    "x { a = 1 b = 2 }",
    "x { y {} }",
    "x {",
    '{ "x": 1 }',
  ])("%j is an error, and the blocks around it are kept", (text) => {
    const { body, error } = parseFile(
      fileOf(`variable "a" {}\nlocals {\n${text}\n}\nvariable "b" {}\n`),
    );
    expect(locate(error.span).line).toBeGreaterThan(1);
    expect(showBody(body)).toBe("variable a {  }; variable b {  }");
  });

  test("a repeat among many arguments is an error where it stands", () => {
    const lines = Array.from({ length: 40 }, (_, index) => `a${index} = 1`);
    for (const repeat of ["a0", "a39"])
      expect(
        locate(parseFile(fileOf([...lines, `${repeat} = 2`].join("\n"))).error.span).line,
      ).toBe(41);
  });
});

describe("limits", () => {
  const shapes = {
    brackets: (count) => `x = ${"[".repeat(count)}${"]".repeat(count)}`,
    operators: (count) => `x = 1${" + 1".repeat(count)}`,
    negations: (count) => `x = ${"!".repeat(count)}a`,
    attributes: (count) => `x = a${".b".repeat(count)}`,
    splats: (count) => `x = a${"[*]".repeat(count)}`,
    conditionals: (count) => `x = ${"a ? b : ".repeat(count)}c`,
    "chains in brackets": (count) => `x = (a${".b".repeat(count / 2)})${".c".repeat(count / 2)}`,
    directives: (count) => `x = "${"%{if a}".repeat(count / 2)}${"%{endif}".repeat(count / 2)}"`,
    blocks: (count) => "a {\n".repeat(count) + "}\n".repeat(count),
  };

  test.each(Object.entries(shapes))(
    "%s are refused past the limit, and read below it",
    (_, make) => {
      expect(() => parseFile(fileOf(make(50_000)))).toThrow(UnreadableFile);
      expect(parseFile(fileOf(make(MAX_NESTING - 5))).error).toBeUndefined();
    },
  );

  test("a huge argument is refused", () => {
    expect(() => parseFile(fileOf(`x = [${"1,".repeat(MAX_ARGUMENT_TOKENS)}]`))).toThrow(/tokens/);
  });
});
