import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  commentsIn,
  removal
} from "./chunk-SVMPGSZ4.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  replace
} from "./chunk-SN43SHSQ.js";
import {
  term,
  walk
} from "./chunk-FAWV5GVS.js";

// src/fixes/lists/placeholders.ts
function* placeholderFixes({ evidence }) {
  const { list, elements, leavesFault } = evidence;
  if (leavesFault || !list.argument) return;
  const effect = `${term(list.path)} then has no such element, and is empty if it has no other.`;
  const removals = removePlaceholders(list.argument.value, elements);
  if (removals.length > 0) yield unsafe("Take the placeholder out of the list", effect, removals);
}
function removePlaceholders(expression, placeholders) {
  const changes = [];
  walk(expression, (node) => {
    if (node.kind !== "tuple") return;
    const items = node.items.filter((item) => placeholders.some(({ origin }) => origin === item));
    const [first] = items;
    if (!first) return;
    if (items.length === node.items.length && commentsIn(node).length === 0)
      changes.push(replace(node, "[]"));
    else if (items.length === 1) changes.push(...removal(first, node) ?? []);
  });
  return changes;
}
export {
  placeholderFixes
};
