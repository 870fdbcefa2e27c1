import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  childAt,
  collectionAt,
  cursorOn,
  cursorsAt,
  isKind,
  loopOf,
  withoutParens
} from "./chunk-K5R52TBN.js";
import {
  MOST_INSTANCES
} from "./chunk-UAKU3TD7.js";
import {
  attributeNamed,
  boundValue,
  literalString,
  referenceAt,
  textOf
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/definitions.ts
function nameIn({ node, context }, prefix) {
  const address = referenceAt(node);
  return address?.startsWith(`${prefix}.`) && !boundValue(context, prefix) ? address.slice(prefix.length + 1) : void 0;
}
function localAt(cursor) {
  const { scope } = cursor.context;
  const attribute = scope.module.locals.get(nameIn(cursor, "local") ?? "");
  return attribute && cursorsAt(scope, attribute.value)[0];
}
function throughLocals(cursor) {
  const seen = /* @__PURE__ */ new Set();
  let current = withoutParens(cursor);
  for (let local = localAt(current); local && !seen.has(local.node); local = localAt(current)) {
    seen.add(local.node);
    current = withoutParens(local);
  }
  return current;
}
function argumentFor({ caller }, name) {
  const attribute = caller && attributeNamed(caller.call.block, name);
  if (!attribute) return void 0;
  const context = { ...caller.scope.context, instance: caller.instance };
  return cursorOn(attribute, caller.call.block, context);
}
function outputsAt(cursor) {
  if (!isKind(cursor, "attribute")) return [];
  const { source, name } = cursor.node;
  const { scope } = cursor.context;
  const callName = nameIn(withoutIndex(childAt(cursor, source)), "module");
  const call = scope.module.calls.get(callName ?? "");
  if (!call) return [];
  return scope.children(call).slice(0, MOST_INSTANCES).flatMap((child) => {
    const output = child.module.outputs.get(name);
    const attribute = output && attributeNamed(output, "value");
    return attribute ? cursorsAt(child, attribute.value) : [];
  });
}
var withoutIndex = (cursor) => isKind(cursor, "index") ? childAt(cursor, cursor.node.source) : cursor;
function collectionOf(cursor) {
  const loop = loopOf(cursor);
  if (loop) return textOf(cursor.node) === loop.node.valueName ? collectionAt(loop) : void 0;
  if (referenceAt(cursor.node) !== "each.value") return void 0;
  const forEach = attributeNamed(cursor.block, "for_each");
  return forEach && cursorsAt(cursor.context.scope, forEach.value)[0];
}
function fieldAt(cursor) {
  const { node } = cursor;
  if (node.kind !== "attribute" && node.kind !== "index") return void 0;
  if (addressAt(cursor) !== void 0) return void 0;
  const name = node.kind === "attribute" ? node.name : literalString(node.key);
  return name === void 0 ? void 0 : { holder: childAt(cursor, node.source), name };
}
function addressAt(cursor) {
  const address = referenceAt(cursor.node);
  return address === void 0 || loopOf(childAt(cursor, rootOf(cursor.node))) ? void 0 : address;
}
var rootOf = (node) => node.kind === "attribute" || node.kind === "index" ? rootOf(node.source) : node;
function blockAt(cursor) {
  const { resources, calls } = cursor.context.scope.module;
  return (resources.get(addressAt(cursor) ?? "") ?? calls.get(nameIn(cursor, "module") ?? ""))?.block;
}

export {
  nameIn,
  localAt,
  throughLocals,
  argumentFor,
  outputsAt,
  withoutIndex,
  collectionOf,
  fieldAt,
  rootOf,
  blockAt
};
