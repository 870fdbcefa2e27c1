import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chosen, fixed } from "./fixing.js";

const page = readFileSync(new URL("../../docs/fixes.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```diff (\w+)\n(.*?)```/gs)].map((match) => match.slice(1));

const without = (sign, diff) =>
  diff
    .split(/(?<=\n)/)
    .filter((line) => line[0] !== sign)
    .map((line) => line.slice(1) || "\n")
    .join("");

const BOLDER_AND_BOLDER = [
  ["safe", (text) => fixed(text, { unsafe: false })],
  ["unsafe", (text) => fixed(text)],
  ["choice", chosen],
];

test.each(examples)("the manual shows a real fix of the kind %s: %j", async (kind, diff) => {
  for (const [level, fix] of BOLDER_AND_BOLDER) {
    const result = await fix(without("+", diff));
    expect(result).toBe(level === kind ? without("-", diff) : undefined);
    if (level === kind) break;
  }
});
