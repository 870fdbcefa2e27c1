import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell
} from "./chunk-WKKE6CJT.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  replace
} from "./chunk-SN43SHSQ.js";
import {
  isHcl,
  term,
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/fixes/plan-errors/absent-instance.ts
var isNumber = (node, ...values) => node.kind === "literal" && values.some((value) => value === node.value);
function isZeroOrOne(count) {
  const node = unwrap(count);
  if (node.kind !== "conditional") return isNumber(node, 0, 1);
  return isZeroOrOne(node.whenTrue) && isZeroOrOne(node.whenFalse);
}
function asSplat(node) {
  if (node.kind !== "attribute" || node.source.kind !== "index") return void 0;
  const { source, key } = node.source;
  return isNumber(key, 0) ? `${textOf(source)}[*].${node.name}` : void 0;
}
function* invalidIndexFixes({
  evidence: { node, respelling, repetition },
  attribute,
  block
}) {
  if (respelling) yield* respell(respelling);
  const splat = asSplat(node);
  if (!splat || !attribute || !isHcl(node.file)) return;
  if (repetition?.mode !== "count" || !isZeroOrOne(repetition.attribute.value)) return;
  const value = unwrap(attribute.value);
  if (value === node && block?.type === "output") {
    const effect = "The output is null where there is no instance, and as before elsewhere.";
    yield unsafe(`Read it with ${term("one")}`, effect, [replace(node, `one(${splat})`)]);
  }
  if (value.kind === "tuple" && value.items.length === 1 && value.items[0] === node) {
    const effect = "The list is empty where there is no instance, and as before elsewhere.";
    yield unsafe("List the instances that exist", effect, [replace(value, splat)]);
  }
}
export {
  invalidIndexFixes
};
