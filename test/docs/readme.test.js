// `npm test -- test/docs --update` writes the Action's real comment into the README.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLES } from "../../scripts/compare-tools-examples.js";
import { startLoopback } from "../github/support/loopback.js";
import { checkChange } from "../helpers.js";

const PATH = join(import.meta.dirname, "../../README.md");
const readme = readFileSync(PATH, "utf8");
const QUOTATION = /(^>.*\n)+/m;

const BASE = {
  "prod.tfvars": "audited = true\n",
  "dev.tfvars": "audited = false\n",
  "main.tf": `variable "audited" {
  type = bool
}

resource "aws_s3_bucket" "audit" {
  count = var.audited ? 1 : 0
}
`,
};

/** Leaves out the hidden marker, and the links, which lead to the stand-in. */
function quoted(comment) {
  const text = comment.replace(/^<!--.*-->\n+/, "").replace(/\[([^\]]+)\]\(http[^)]+\)/g, "$1");
  return `${text.trimEnd().replace(/^/gm, "> ").replace(/ +$/gm, "")}\n`;
}

test("the sample comment is the one that the Action posts", { timeout: 60_000 }, async () => {
  const { github, run, stop } = await startLoopback();
  onTestFinished(stop);
  const [, added] = /```hcl\n(.*?)```/s.exec(readme);
  github.push("main", BASE);
  github.push("feature", { "main.tf": `${BASE["main.tf"]}\n${added}` });
  await run();

  expect(github.threads).toHaveLength(1);
  expect(readme).toMatch(QUOTATION);
  const comment = quoted(github.threads[0].comments[0].body);
  await expect(readme.replace(QUOTATION, () => comment)).toMatchFileSnapshot(PATH);
});

test.each(EXAMPLES)("the comparison is right about planahead: $fault", async (example) => {
  const { fault, rule, files, edit } = example;
  const [file, text, replacement] = edit;
  const { findings } = await checkChange(files, { [file]: files[file].replace(text, replacement) });
  const severity = findings.find((finding) => finding.rule === rule)?.severity;
  const row = readme.split("\n").find((line) => line.startsWith(`| ${fault} |`));
  expect(row.split("|").at(-2).trim()).toBe(severity ? `**${severity}**` : "no");
});
