import { expect, test } from "vitest";
import { applyEdits } from "../../../src/fixes/engine/apply.ts";
import { format } from "../../../src/fixes/edit/format.ts";
import { editsFor } from "../../../src/fixes/edit/layout.ts";
import { insertBelow } from "../../../src/fixes/edit/text-edits.ts";
import { SourceFile } from "../../../src/source/source-file.ts";

// As terraform fmt leaves it.
const TIDY = `a "b" {
  x    = 1   # one
  длин = "=" // two
  y = [{
    "k#" = "\${f({ a = "}" })}"
    n    = 2
  }]

  # alone
  doc = <<-T
   z = { # not code
      \${x}
  T
  ok  = a == b
  inner {}
}
`;

test("indents and aligns as terraform fmt does", () => {
  const untidy = TIDY.replace(/^ +(?=[x"ynoiд#}])/gm, "\t")
    .replace("x    =", "x =")
    .replace("1   #", "1 #")
    .replace("n    =", "n         =");
  expect(format(untidy)).toBe(TIDY);
  expect(format(untidy.replaceAll("\n", "\r\n"))).toBe(TIDY.replaceAll("\n", "\r\n"));
});

function edit(text, old, replacement) {
  const [file, start] = [new SourceFile("main.tf", text), text.indexOf(old)];
  return applyEdits(
    file,
    editsFor(file, [{ span: { file, start, end: start + old.length }, text: replacement }]),
  );
}

test("lays out a tidy block again, and leaves its untidy neighbour alone", () => {
  expect(
    edit("a {\r\n  x = 1 # c\r\n}\r\n\r\nb {\r\n\ty=1\r\n}\r\n", "1 # c", "1 # c\nlonger = 22 # d"),
  ).toBe("a {\r\n  x      = 1  # c\r\n  longer = 22 # d\r\n}\r\n\r\nb {\r\n\ty=1\r\n}\r\n");
});

test("in an untidy block, indents only new lines, in the author's way", () => {
  expect(edit("a {\n    x=1\n    long = 2\n}", "1", "1\ny = [\n2,\n]")).toBe(
    "a {\n    x=1\n    y = [\n        2,\n    ]\n    long = 2\n}",
  );
});

test("a value that comes to span lines loses the padding before its equals sign", () => {
  expect(edit("a {\n  x      = 1 # c\n  longer = 2\n}\n", "1", "[\n1,\n]")).toBe(
    "a {\n  x = [\n    1,\n  ] # c\n  longer = 2\n}\n",
  );
});

test.each(["\n", "\r\n"])("comments inside replaced text move above it (%j)", (ending) => {
  const saved = (text) => text.replaceAll("\n", ending);
  const list = saved('[\n    "#no", # why\n    /* how */ 2,\n  ]');
  expect(edit(saved("a {\n  x = LIST\n}\n").replace("LIST", list), list, "3")).toBe(
    saved("a {\n  # why\n  /* how */\n  x = 3\n}\n"),
  );
});

test.each([
  ["a {} /* one\ntwo */\nb {}\n", 4, "a {} /* one\ntwo */\nnew\nb {}\n"],
  ["a = <<T\nT\nb = 1\n", 10, "a = <<T\nT\nnew\nb = 1\n"],
])(
  "lines added below %j land in neither a comment nor the next argument",
  (text, end, expected) => {
    const file = new SourceFile("main.tf", text);
    expect(applyEdits(file, editsFor(file, [insertBelow({ file, start: 0, end }, "new")]))).toBe(
      expected,
    );
  },
);
