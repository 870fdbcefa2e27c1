import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  RULE_IDS,
  UserError,
  assetPath
} from "./chunk-FAWV5GVS.js";

// src/terminal/explain.ts
import { readFileSync } from "node:fs";
function explain(operands) {
  const rule = operands.length === 1 ? RULE_IDS.find((id) => id === operands[0]) : void 0;
  if (!rule) throw new UserError(`explain takes one of these rules: ${RULE_IDS.join(", ")}`);
  return readFileSync(assetPath(`rules/${rule}.md`), "utf8");
}
export {
  explain
};
