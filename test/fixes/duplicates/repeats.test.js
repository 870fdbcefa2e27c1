import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../../src/run/analyse.ts";
import { fixAll } from "../../../src/run/fix.ts";
import { chosen, fixed, locals, offered, requestFor, resource } from "../fixing.js";
import { hcl } from "../hcl-text.js";

const map = (entries) => locals(`m = {\n${entries.replace(/^/gm, "  ")}\n}`);
const decoding = (name, text) => ({
  "main.tf": locals(`d = ${name.split(".")[1]}decode(file("${name}"))`),
  [name]: text,
});

test.each([
  [
    map(hcl`
      a    = 1
      long = 2
      b    = 3
      long = 2
    `),
    map(hcl`
      a    = 1
      long = 2
      b    = 3
    `),
  ],
  [
    map(hcl`
      a   = 1
      "a" = 1 # why
      b   = 2
    `),
    map(hcl`
      a = 1
      # why
      b = 2
    `),
  ],
  [
    map(hcl`
      a = [
        # inside
        1,
      ]
      a = [1]
    `),
    map(hcl`
      # inside
      a = [1]
    `),
  ],
  [
    map(hcl`
      a = <<T
      x
      T
      a = <<T
      x
      T
      b = 1
    `),
    map(hcl`
      a = <<T
      x
      T
      b = 1
    `),
  ],
  [locals("m = { a = 1, a = 1, b = 2, b = 2 }"), locals("m = { a = 1, b = 2 }")],
  [
    map(hcl`
      a = 1
      a = 1
      a = 1
      a = 1
    `),
    map("a = 1"),
  ],
])("deletes an equal entry safely: %j", async (before, after) => {
  expect(await fixed(before, { unsafe: false })).toBe(after);
});

test.each([
  ["d.json", '{\n  "a": 1,\n  "a": 1\n}', '{\n  "a": 1\n}'],
  ["d.json", '{"a":[1],"b":0,"a":[2]}', '{"b":0,"a":[1, 2]}'],
  [
    "d.json",
    '{\n  "a": [\n    1\n  ],\n  "a": [\n    2\n  ]\n}\n',
    '{\n  "a": [\n    1,\n    2\n  ]\n}\n',
  ],
  ["d.yaml", "a: 1\nb: 2\na: 1 # again\n", "a: 1\nb: 2\n# again\n"],
  ["d.yaml", "a: |\n  # text\nb: 2\na: |\n  # text\n", "a: |\n  # text\nb: 2\n"],
  [
    "d.yaml",
    "a:\n  # first\n  - x # ex\n  - y1\na:\n  - y1\n  - z\n",
    "a:\n  # first\n  - x # ex\n  - y1\n  - z\n",
  ],
  ["d.yaml", "- a: [x]\n  b: 1\n  a:\n  - z\n", "- b: 1\n  a:\n  - x\n  - z\n"],
  ["d.yaml", "a:\n  p:\n    q: 1\na:\n  r: 2\n", "a:\n  p:\n    q: 1\n  r: 2\n"],
  ["d.yaml", "no: 1\noff: 2\n", '"no": 1\n"off": 2\n'],
])("edits %s in its own syntax: %j", async (name, before, after) => {
  expect(await chosen(decoding(name, before))).toEqual({ [name]: after });
});

test.each([
  "a: &x [1]\nb: *x\na: &y [1]\n",
  "base: &x [1]\na: *x\na: [2]\n",
  "a:\n  - x, z\na: [w]\n",
])("makes no automatic edit where YAML would change its meaning: %j", async (text) => {
  expect(await fixed(decoding("d.yaml", text))).toEqual({});
});

test("merges two objects with their comments, but only by choice", async () => {
  const before = map(hcl`
    c = {
      # org
      org = "o" # ours
    }
    c = {
      region = "r"
    }
  `);
  expect(await fixed(before)).toBeUndefined();
  expect(await chosen(before)).toBe(
    map(hcl`
      c = {
        # org
        org    = "o" # ours
        region = "r"
      }
    `),
  );
});

test("deletes a differing value only where its finding is named", async () => {
  const request = requestFor(
    map(hcl`
      a = "old"
      a = "new"
      b = { k = 1 }
      b = { k = 2 }
    `),
  );
  expect((await fixAll(request, { unsafe: true })).applied).toEqual([]);
  const [{ fingerprint, fixes }] = (await analyse({ ...request, fixes: "proved" })).findings;
  expect(fixes).toMatchObject([
    { title: 'Keep the later value, `"new"`', safe: false, needsChoice: true },
    { title: 'Keep the earlier value, `"old"`', safe: false, needsChoice: true },
  ]);
  const { files } = await fixAll(request, { unsafe: true, fingerprints: [fingerprint] });
  expect(files.get("main.tf")).toBe(
    map(hcl`
      a = "new"
      b = { k = 1 }
      b = { k = 2 }
    `),
  );
});

test("names no secret in a fix's text", async () => {
  const fixes = await offered(
    map(hcl`
      password = "hunter2"
      password = "hunter3"
    `),
  );
  expect(fixes).toHaveLength(2);
  expect(fixes.map(({ title, effect }) => title + effect).join()).not.toContain("hunter");
});

test("deletes a repeated set element, safely only if nothing sees the list", async () => {
  expect(await fixed(resource('for_each = toset(["a", "b", "a"])'), { unsafe: false })).toBe(
    resource('for_each = toset(["a", "b"])'),
  );
  const shared = locals('l = ["a", "a", "b"]') + resource("for_each = toset(local.l)");
  expect(await offered(shared)).toMatchObject([{ safe: true }]);
  expect(await offered(shared + resource("count = length(local.l)", "b"))).toMatchObject([
    { safe: false, effect: expect.stringContaining("1 destroyed (`terraform_data.b[2]`)") },
  ]);
});

test("any layout of equal repeats comes out with each key once and every comment", async () => {
  const entry = fc.record({
    key: fc.constantFrom("a", "bb", "ккк"),
    ending: fc.constantFrom("\n", ",\n", ", ", " # note\n", ", // note\n"),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(entry, { minLength: 4, maxLength: 7 }),
      fc.constantFrom("\n", "\r\n"),
      async (entries, newline) => {
        const before =
          `locals {\n  m = {\n${entries.map(({ key, ending }) => `${key} = 1${ending}`).join("")}}\n}\n`.replaceAll(
            "\n",
            newline,
          );
        const after = await fixed(before, { unsafe: false });
        expect(after.match(/\S+(?= += 1)/g).sort()).toEqual(
          [...new Set(entries.map(({ key }) => key))].sort(),
        );
        expect(after.split("note").length).toBe(before.split("note").length);
        expect(new Set(after.match(/\r?\n/g))).toEqual(new Set([newline]));
      },
    ),
    { seed: 1, numRuns: 25 },
  );
}, 60_000);

test("keeps the later of two equal entries where a computed key lies between them", async () => {
  expect(
    await fixed(
      `variable "k" {}\n${map(hcl`
        a = 1
        (var.k) = 2
        a = 1
      `)}`,
      { unsafe: false },
    ),
  ).toBe(
    `variable "k" {}\n${map(hcl`
      (var.k) = 2
      a = 1
    `)}`,
  );
});

test("a deletion is not safe in a data file whose own text is used too", async () => {
  const files = decoding("d.yaml", "a: 1\na: 1\n");
  expect(await offered(files)).toMatchObject([{ safe: true }]);
  expect(
    await offered({ ...files, "hash.tf": resource('input = filemd5("${path.module}/d.yaml")') }),
  ).toMatchObject([{ safe: false }]);
});

test.each([
  ["a: 1\nt: |+\n  x\na: 1\n\nb: 2\n", "t: |+\n  x\na: 1\n\nb: 2\n"],
  ["a: 1\nt: |\n  x\na: 1\n  # note\nb: 2\n", "t: |\n  x\na: 1\n  # note\nb: 2\n"],
])("a deletion adds nothing to a block scalar above it: %j", async (before, after) => {
  expect(await fixed(decoding("d.yaml", before), { unsafe: false })).toEqual({ "d.yaml": after });
});

test("a set that merges two elements of a list is not safe", async () => {
  const [fix] = await offered(locals('x = "a"') + resource('for_each = ["a", local.x]'));
  expect(fix).toMatchObject({ safe: false, effect: expect.stringContaining("make only one") });
});
