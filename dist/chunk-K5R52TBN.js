import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  MOST_INSTANCES,
  MOST_NESTED_INSTANCES
} from "./chunk-UAKU3TD7.js";
import {
  parsed
} from "./chunk-SN43SHSQ.js";
import {
  SPLAT_ITEM,
  attributeAround,
  attributeNamed,
  bind,
  bindElement,
  childrenOf,
  hasUnknown,
  pairsOf,
  someExpression,
  symbolicPair,
  typeOf
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/cursor.ts
function cursorOn(attribute, block, context) {
  return { node: attribute.value, context, parent: void 0, attribute, block };
}
function isKind(cursor, kind) {
  return cursor?.node.kind === kind;
}
function isCall(cursor, ...names) {
  return isKind(cursor, "call") && names.includes(cursor.node.name) && !cursor.node.spread;
}
function argumentsOfCall(node, ...names) {
  return node?.kind === "call" && names.includes(node.name) ? node.args : [];
}
var valueAt = ({ node, context }) => context.scope.inspect(node, context);
function valueOfText(text, cursor) {
  const node = parsed(`[${text}]`);
  const value = node && valueAt({ ...cursor, node });
  return value?.kind === "tuple" ? value.items[0] : void 0;
}
function childAt(parent, node) {
  return { ...parent, node, parent };
}
var argumentsAt = (cursor) => isKind(cursor, "call") ? cursor.node.args.map((node) => childAt(cursor, node)) : [];
var firstArgument = (cursor, ...names) => cursor && isCall(cursor, ...names) ? argumentsAt(cursor)[0] : void 0;
var branchesAt = (cursor) => [
  childAt(cursor, cursor.node.whenTrue),
  childAt(cursor, cursor.node.whenFalse)
];
var collectionAt = (loop) => childAt(loop, loop.node.collection);
var typeAt = (cursor) => typeOf(valueAt(cursor));
var holdsUnknown = (cursor) => hasUnknown(valueAt(cursor));
function iterationsOf(parent, node) {
  const { node: loop, context } = parent;
  const child = childAt(parent, node);
  if (loop.kind !== "for" && loop.kind !== "splat") return [child];
  const source = loop.kind === "for" ? loop.collection : loop.source;
  if (source === node) return [child];
  const collection = valueAt(childAt(parent, source));
  const pairs = collection.kind === "opaque" ? [symbolicPair(collection, true)] : pairsOf(collection).slice(0, MOST_INSTANCES);
  return pairs.map((pair) => ({
    ...child,
    context: loop.kind === "for" ? bindElement(loop, context, pair) : bind(context, SPLAT_ITEM, pair[1])
  }));
}
function cursorsAt(scope, target) {
  for (const block of scope.module.blocks) {
    const attribute = attributeAround(block, target);
    if (!attribute) continue;
    const tops = contextsOf(attribute, block, scope).map((it) => cursorOn(attribute, block, it));
    return descend(tops, target);
  }
  return [];
}
function contextsOf(attribute, block, scope) {
  const isRepeater = ["count", "for_each"].some(
    (name) => attributeNamed(block, name) === attribute
  );
  if (block.type === "locals" || isRepeater) return [scope.context];
  const { instances, repetition } = scope.expansion(block);
  if (repetition?.mode === "enabled") return [scope.context];
  return instances.slice(0, MOST_INSTANCES).map((instance) => ({ ...scope.context, instance }));
}
function descend(cursors, target) {
  const node = cursors[0]?.node;
  if (!node || node === target) return cursors;
  const next = childrenOf(node).find((child) => someExpression(child, (it) => it === target));
  if (!next) return [];
  const children = cursors.flatMap((cursor) => iterationsOf(cursor, next));
  return descend(children.slice(0, MOST_NESTED_INSTANCES), target);
}
var withoutParens = (cursor) => isKind(cursor, "wrapped") ? withoutParens(childAt(cursor, cursor.node.inner)) : cursor;
var withParens = (cursor) => isKind(cursor.parent, "wrapped") ? withParens(cursor.parent) : cursor;
var outerNode = (cursor) => withParens(cursor).parent?.node;
function enclosingLoops({ node, parent }) {
  if (!parent) return [];
  const outer = enclosingLoops(parent);
  return isKind(parent, "for") && node !== parent.node.collection ? [...outer, parent] : outer;
}
function loopOf(cursor) {
  if (!isKind(cursor, "variable")) return void 0;
  const { name } = cursor.node;
  return enclosingLoops(cursor).findLast(
    ({ node }) => node.keyName === name || node.valueName === name
  );
}
function descendantsOf(cursor) {
  return [
    cursor,
    ...childrenOf(cursor.node).flatMap((child) => descendantsOf(childAt(cursor, child)))
  ];
}

export {
  cursorOn,
  isKind,
  isCall,
  argumentsOfCall,
  valueAt,
  valueOfText,
  childAt,
  argumentsAt,
  firstArgument,
  branchesAt,
  collectionAt,
  typeAt,
  holdsUnknown,
  iterationsOf,
  cursorsAt,
  withoutParens,
  withParens,
  outerNode,
  enclosingLoops,
  loopOf,
  descendantsOf
};
