// `npx vitest run test/rules/index --update` writes the rules into the files that list them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { RULE_IDS, RULES, rulesToRun } from "../../src/rules/index.ts";

const TOP = join(import.meta.dirname, "../..");

async function expectGenerated(file, pattern, text) {
  const path = join(TOP, file);
  const written = readFileSync(path, "utf8");
  expect(written).toMatch(pattern);
  await expect(written.replace(pattern, () => text)).toMatchFileSnapshot(path);
}

test("the settings schema lists every rule", async () => {
  const ids = RULE_IDS.map((id) => `          "${id}"`).join(",\n");
  const list = /(?<="propertyNames": \{\s+"enum": \[\n)[^\]]*"/;
  await expectGenerated("docs/planahead.schema.json", list, ids);
});

test("the README lists every rule", async () => {
  const rows = RULES.map(
    ({ id, summary }) => `| [\`${id}\`](docs/rules/${id}.md) | ${summary} |\n`,
  );
  await expectGenerated("README.md", /(^\| \[`[\w-]+`\]\(docs\/rules\/.*\n)+/m, rows.join(""));
});

test("each rule has an id of its own, and a file of that name", () => {
  const files = readdirSync(join(TOP, "src/rules"), { recursive: true });
  expect(new Set(RULE_IDS).size).toBe(RULES.length);
  expect(files.map((path) => basename(path, ".ts"))).toEqual(expect.arrayContaining(RULE_IDS));
});

test.each(["inText", "inPlan", "inChange"])("each %s check runs exactly once", (kind) => {
  const checks = new Set(RULES.flatMap((rule) => rule[kind] ?? []));
  expect(rulesToRun(kind).map((rule) => rule[kind])).toEqual([...checks]);
});

test("rules that share a plan check agree on whether it depends on state", () => {
  for (const { inPlan, dependsOnState } of rulesToRun("inPlan")) {
    for (const rule of RULES.filter((other) => other.inPlan === inPlan))
      expect(rule.dependsOnState, rule.id).toBe(dependsOnState);
  }
});
