import { expect, test } from "vitest";
import { applyEdits } from "../../../src/fixes/engine/apply.ts";
import { format } from "../../../src/fixes/edit/format.ts";
import { editsFor } from "../../../src/fixes/edit/layout.ts";
import { insertBelow } from "../../../src/fixes/edit/text-edits.ts";
import { SourceFile } from "../../../src/source/source-file.ts";
import { hcl, hclFile } from "../hcl-text.js";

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
    edit(
      "a {\r\n  x = 1 # c\r\n}\r\n\r\nb {\r\n\ty=1\r\n}\r\n",
      "1 # c",
      hcl`
        1 # c
        longer = 22 # d
      `,
    ),
  ).toBe("a {\r\n  x      = 1  # c\r\n  longer = 22 # d\r\n}\r\n\r\nb {\r\n\ty=1\r\n}\r\n");
});

test("in an untidy block, indents only new lines, in the author's way", () => {
  expect(
    edit(
      hcl`
        a {
            x=1
            long = 2
        }
      `,
      "1",
      hcl`
        1
        y = [
        2,
        ]
      `,
    ),
  ).toBe(
    hcl`
      a {
          x=1
          y = [
              2,
          ]
          long = 2
      }
    `,
  );
});

test("a value that comes to span lines loses the padding before its equals sign", () => {
  expect(
    edit(
      hclFile`
        a {
          x      = 1 # c
          longer = 2
        }
      `,
      "1",
      "[\n1,\n]",
    ),
  ).toBe(
    hclFile`
      a {
        x = [
          1,
        ] # c
        longer = 2
      }
    `,
  );
});

test.each(["\n", "\r\n"])("comments inside replaced text move above it (%j)", (ending) => {
  const saved = (text) => text.replaceAll("\n", ending);
  const list = saved('[\n    "#no", # why\n    /* how */ 2,\n  ]');
  expect(
    edit(
      saved(hclFile`
        a {
          x = LIST
        }
      `).replace("LIST", list),
      list,
      "3",
    ),
  ).toBe(
    saved(hclFile`
      a {
        # why
        /* how */
        x = 3
      }
    `),
  );
});

test.each([
  ["a {} /* one\ntwo */\nb {}\n", 4, "a {} /* one\ntwo */\nnew\nb {}\n"],
  [
    hclFile`
      a = <<T
      T
      b = 1
    `,
    10,
    hclFile`
      a = <<T
      T
      new
      b = 1
    `,
  ],
])(
  "lines added below %j land in neither a comment nor the next argument",
  (text, end, expected) => {
    const file = new SourceFile("main.tf", text);
    expect(applyEdits(file, editsFor(file, [insertBelow({ file, start: 0, end }, "new")]))).toBe(
      expected,
    );
  },
);

const NESTED = hcl`
  teams = {
    first = {
      id = 1
    }
    second = [{
      id   = 2 # two
      tags = {
        a = "\${join(",", [
          "x",
          "y",
        ])}"
      }
    }]
    third = 3
  }
`;

test.each([
  ["2 # two", "2 # two\nidentifier = 22"],
  ['"y"', '"y",\n"z"'],
  ["{\n    id = 1\n  }", "1"],
  ["third", "fourth_of_all"],
])("lays out the lines around a change of %j as it would the whole block", (old, replacement) => {
  const text = format(NESTED);
  expect(text).toContain(old);
  expect(edit(text, old, replacement)).toBe(format(text.replace(old, replacement)));
});
