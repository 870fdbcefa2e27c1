import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  findIn
} from "./chunk-N6TWTYT5.js";
import "./chunk-K5R52TBN.js";
import "./chunk-UAKU3TD7.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  replace
} from "./chunk-SN43SHSQ.js";
import {
  compactText,
  contains,
  indexedRead,
  isHcl,
  quote,
  textOf
} from "./chunk-FAWV5GVS.js";

// src/fixes/count/count-index-mismatch.ts
function* indexMismatchFixes({
  evidence,
  scope
}) {
  if (!scope || !isHcl(evidence.block.file)) return;
  const { block, measured, indexed } = evidence;
  const { repetition } = scope.expansion(block);
  if (repetition?.verdict.kind !== "known") return;
  const readsAnother = findIn(block, scope, (node) => indexedRead(node) !== void 0).flatMap(({ node }) => indexedRead(node) ?? []).some(({ collection }) => compactText(collection) !== compactText(indexed));
  if (readsAnother) return;
  const { attribute } = repetition;
  const title = `Count ${quote(indexed)}`;
  const effect = `There is then one instance for each element of ${quote(indexed)}, so instances at the end are created or destroyed.`;
  if (measured && contains(attribute, measured))
    yield unsafe(title, effect, [replace(measured, textOf(indexed))]);
  else if (attribute.value.kind === "literal")
    yield unsafe(title, effect, [replace(attribute.value, `length(${textOf(indexed)})`)]);
}
export {
  indexMismatchFixes
};
