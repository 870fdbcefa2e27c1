import { readFileSync } from "node:fs";
import { RULE_IDS } from "../rules/index.ts";
import { assetPath } from "../support/assets.ts";
import { UserError } from "../source/errors.ts";

export function explain(operands: readonly string[]): string {
  const rule = operands.length === 1 ? RULE_IDS.find((id) => id === operands[0]) : undefined;
  if (!rule) throw new UserError(`explain takes one of these rules: ${RULE_IDS.join(", ")}`);
  return readFileSync(assetPath(`rules/${rule}.md`), "utf8");
}
