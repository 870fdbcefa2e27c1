import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadSettings } from "../../src/settings/settings.ts";
import { UserError } from "../../src/source/errors.ts";
import { revisionWith } from "../source/repositories.js";

const doc = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const schema = JSON.parse(doc("planahead.schema.json"));
const fitsSchema = (text) => new Ajv({ allowUnionTypes: true }).validate(schema, parse(text));
const load = (text) => loadSettings(revisionWith({ ".planahead.yml": text }));
const EXAMPLE = /```yaml\n([^]*?)```/.exec(doc("settings.md"))[1];

test("without a file, the defaults hold", async () => {
  const settings = await loadSettings(revisionWith({}));
  expect([
    settings.severityOf("duplicate-key"),
    settings.ignores("a.tf"),
    settings.deploymentsOf(".", []),
  ]).toEqual([undefined, false, undefined]);
});

test.each([EXAMPLE, `\ufeff${EXAMPLE.replaceAll("\n", "\r\n")}`])(
  "the documented example %#",
  async (text) => {
    const settings = await load(text);
    expect(
      ["duplicate-set-element", "count-index-shift", "duplicate-key"].map(settings.severityOf),
    ).toEqual(["off", "error", undefined]);
    expect(
      ["examples", "examples/a/.b.tf", "a/legacy.tf", "legacy.tf"].filter(settings.ignores),
    ).toHaveLength(4);
    expect(["examples2/a.tf", "a/examples/b.tf", "."].filter(settings.ignores)).toEqual([]);
    expect(settings.deploymentsOf("stacks/app", [])).toEqual([
      { files: ["stacks/app/dev.tfvars"] },
      { files: ["stacks/common.tfvars", "stacks/app/prod.tfvars"] },
    ]);
    expect(settings.deploymentsOf("stacks/dns", [])).toEqual([{ files: [] }]);
    expect(settings.deploymentsOf("other", [])).toBeUndefined();
  },
);

test("slashes and dots around a path do not matter", async () => {
  const settings = await load("ignore: [./a/, /b]\nvar-files: { ./: [./x.tfvars] }");
  expect(["a/x.tf", "b/x.tf", "c/x.tf"].map(settings.ignores)).toEqual([true, true, false]);
  expect(settings.deploymentsOf(".", [])).toEqual([{ files: ["x.tfvars"] }]);
});

test.each([
  EXAMPLE,
  "",
  "# nothing",
  "rules:\nignore:\nvar-files:",
  "var-files: { a: &all [x, []], b: *all }",
])("valid: %j", async (text) => {
  await expect(load(text)).resolves.toBeDefined();
  expect(fitsSchema(text)).toBe(true);
});

test.each([
  ["- a", ':1: the file must hold "name: value" pairs'],
  [
    "\nignored: []",
    ':2: "ignored" is not a setting; use one of: version, rules, ignore, var-files',
  ],
  ["version: 2", ":1: this release of planahead reads only version 1"],
  ["version:", ":1: this release of planahead reads only version 1"],
  ["rules:\n  unknown-cout: off", ':2: "unknown-cout" is not a rule'],
  [
    "rules:\n  unknown-count: false",
    ":2: this is not a severity; use one of: error, warning, notice, off",
  ],
  ["rules:\n\n  unknown-count:", ":3: this is not a severity"],
  ["ignore: examples", ':1: "ignore" must be a list'],
  ["ignore:\n  - a\n  - 2024", ":3: expected a path"],
  ['ignore: [""]', ":1: expected a path"],
  ['ignore: ["!a"]', ":1: a pattern cannot be negated"],
  ["var-files:\n  app: prod.tfvars", ":2: a root's variable files must be a list"],
  ["var-files:\n  app:", ":2: a root's variable files must be a list"],
  ["var-files:\n  app:\n    - [[a]]", ":3: expected a path"],
])("invalid: %j", async (text, message) => {
  await expect(load(text)).rejects.toThrow(`.planahead.yml${message}`);
  expect(fitsSchema(text)).toBe(false);
});

test.each([
  ["a repeated key", "rules: {}\nrules: {}", /:2: invalid YAML: Map keys must be unique$/],
  ["a bare glob", "ignore:\n  - **/a.tf", /:2: .*quote a pattern/],
  ["a bare negation", "ignore:\n  - !a", /:2: invalid YAML/],
  ["deep nesting", "[".repeat(50_000), /:1: invalid YAML/],
  [
    "an alias bomb",
    `var-files: { a: [&a [${"x,".repeat(500)}], ${"*a,".repeat(500)}] }`,
    /too many values/,
  ],
  ["another encoding", Buffer.from("# é", "latin1"), /not UTF-8/],
])("%s is refused", async (_, text, message) => {
  const error = await load(text).catch((reason) => reason);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(message);
});
