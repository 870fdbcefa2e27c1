import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RULE_IDS } from "../../src/rules/index.ts";
import { commit, folderWith, write } from "../source/repositories.js";
import { planahead, TOP } from "./run.js";

function outputFor(language, example) {
  if (language === "hcl") return planahead(folderWith({ "main.tf": example }), "check").stdout;
  const without = (sign) =>
    example
      .split(/(?<=\n)/)
      .filter((line) => line[0] !== sign)
      .map((line) => line.slice(1) || "\n")
      .join("");
  const top = folderWith();
  commit(top, { "main.tf": without("+") });
  return planahead(write(top, { "main.tf": without("-") }), "check", "--base", "HEAD").stdout;
}

// `npm test -- --update` writes the new output into the pages.
test.each(RULE_IDS)(
  "the page of %s shows its example's real output, and explain prints it",
  async (rule) => {
    const path = join(TOP, "docs/rules", `${rule}.md`);
    const page = readFileSync(path, "utf8");
    const output = outputFor(.../```(hcl|diff)\n(.*?)```/s.exec(page).slice(1));
    expect(output).toContain(`[${rule}]`);
    await expect(
      page.replace(/```text\n.*?```/s, () => `\`\`\`text\n${output}\`\`\``),
    ).toMatchFileSnapshot(path);
    expect(planahead(TOP, "explain", rule).stdout).toMatch(new RegExp(`^# ${rule}\n`));
  },
);

test("the bundled example has one finding of each kind", () => {
  const { findings } = JSON.parse(
    planahead(TOP, "check", "docs/example", "--format", "json").stdout,
  );
  expect(findings.map(({ rule }) => rule)).toEqual([
    "duplicate-key",
    "list-placeholder",
    "unknown-count",
  ]);
});
