import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  instancesOf,
  servesOtherRoots
} from "./chunk-3ZS33Z5D.js";
import {
  areUnique,
  keyFromField,
  keyTextOf,
  namesFirst
} from "./chunk-DOMFJAWY.js";
import {
  allOf
} from "./chunk-5YQFSPL6.js";
import {
  operand,
  print
} from "./chunk-7BJ65PBY.js";
import {
  isMovable,
  movedBlocks
} from "./chunk-F4X37TRV.js";
import {
  member,
  quoted
} from "./chunk-IJTJWDM6.js";
import {
  findIn,
  holdsAddresses,
  usesIn,
  usesOf
} from "./chunk-N6TWTYT5.js";
import {
  outerNode
} from "./chunk-K5R52TBN.js";
import "./chunk-UAKU3TD7.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  freeName,
  replace,
  stepsAfter,
  substitutions
} from "./chunk-SN43SHSQ.js";
import {
  allAttributes,
  attributeNamed,
  blockAddress,
  code,
  compactText,
  contains,
  hasOpaqueKey,
  identityOf,
  indexedRead,
  isCallOf,
  isHcl,
  isMapping,
  isSequence,
  listed,
  plural,
  referenceAt,
  term,
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/fixes/count/count-to-for-each.ts
function* shiftFixes(found, fixContext) {
  const { evidence, scope } = found;
  if (!scope) return;
  if (!fixContext.root.configuration.tool.hasMovedBlocks || servesOtherRoots(found, fixContext))
    return;
  const { block, collection, before, after } = evidence;
  const scopes = instancesOf(scope.module, fixContext);
  if (!haveOneList(scopes, collection, after.length) || !haveOneAddress(scopes, scope)) return;
  const keys = keysOf(before, after, freeName("item", collection));
  const filter = filterFor(block, scope.module);
  if (!keys || filter === void 0) return;
  const group = inStepWith(block, scope);
  const holdsStrings = after.every(({ kind }) => kind === "string");
  const conversion = { ...keys, scope, collection, group, filter, holdsStrings };
  const converted = allOf(group.map((each) => convertBlock(each, conversion)))?.flat();
  if (!converted?.every(({ span }) => isHcl(span.file))) return;
  const moves = keys.before.map((to, from) => ({ from, to }));
  const names = listed(group.map((each) => code(blockAddress(each))));
  const moveCount = group.filter(isMovable).length * moves.length;
  yield unsafe(
    `Switch to ${term("for_each")}, and move each instance to its key`,
    `${names} will go by key. ${plural(moveCount, `${term("moved")} block`)} will keep what the base branch created, so only added and removed elements change. They are right only if this pull request has not been applied yet.`,
    [...converted, ...group.flatMap((each) => movedBlocks(each, moves, scope))]
  );
}
function haveOneList(scopes, collection, length) {
  const lists = scopes.flatMap((scope) => {
    const list = scope.inspect(collection);
    return list.kind === "opaque" && scope.plan.inputs.deployment.name === "" ? [] : [list];
  });
  const [first] = lists;
  if (!first || !isSequence(first) || first.items.length !== length) return false;
  return lists.every((list) => identityOf(list) === identityOf(first));
}
function haveOneAddress(scopes, { calls: [call], prefix }) {
  if (call && !isHcl(call.block.file)) return false;
  return !hasOpaqueKey(prefix) && scopes.every((scope) => scope.prefix === prefix);
}
var countOf = (block) => attributeNamed(block, "count")?.value;
function keysOf(before, after, item) {
  const keyedBy = (key, keyOf) => {
    const old = allOf(before.map(keyOf));
    const now = allOf(after.map(keyOf));
    return old && now && areUnique(old) && areUnique(now) ? { item, key, before: old, after: now } : void 0;
  };
  const [first] = after;
  if (!first || !isMapping(first)) return keyedBy(item, keyTextOf);
  return namesFirst(first.entries.keys()).filter((name) => first.entries.get(name)?.kind === "string").map((name) => keyedBy(member(item, name), (element) => keyFromField(element, name))).find((keys) => keys !== void 0);
}
function filterFor(block, module) {
  const isLength = (written) => {
    const localName = referenceAt(unwrap(written))?.replace(/^local\./, "");
    return isCallOf(unwrap(module.locals.get(localName ?? "")?.value ?? written), "length");
  };
  const count = countOf(block);
  if (!count) return void 0;
  const node = unwrap(count);
  if (node.kind !== "conditional") return isLength(node) ? "" : void 0;
  const { condition, whenTrue, whenFalse } = node;
  if (print(whenFalse) === "0" && isLength(whenTrue)) return ` if ${textOf(condition)}`;
  if (print(whenTrue) === "0" && isLength(whenFalse)) return ` if !${operand(condition)}`;
  return void 0;
}
function instanceRead(node) {
  const read = indexedRead(node);
  if (!read) return void 0;
  const collection = unwrap(read.collection);
  const source = collection.kind === "splat" ? collection.source : collection;
  const address = referenceAt(source);
  return address === void 0 ? void 0 : { address, steps: stepsAfter(source, collection) };
}
var instanceReadsIn = (reader, scope, read) => findIn(reader, scope, (node) => instanceRead(node)?.address === blockAddress(read));
function inStepWith(start, scope) {
  const countText = (block) => {
    const count = countOf(block);
    return count && compactText(count);
  };
  const alike = scope.module.blocks.filter((block) => countText(block) === countText(start));
  const reads = (reader, read) => instanceReadsIn(reader, scope, read).length > 0;
  const group = /* @__PURE__ */ new Set([start]);
  for (const known of group)
    for (const other of alike) if (reads(known, other) || reads(other, known)) group.add(other);
  return alike.filter((block) => group.has(block));
}
function convertBlock(block, conversion) {
  const { scope, collection, group, item, key, filter, holdsStrings } = conversion;
  const count = attributeNamed(block, "count");
  const inBody = convertBody(block, conversion);
  if (!count || !inBody) return void 0;
  const isInStep = (use) => group.includes(use.block) && instanceReadsIn(use.block, scope, block).some(({ node }) => contains(node, use.node));
  const uses = usesOf(scope, blockAddress(block)).filter((use) => !isInStep(use));
  const outside = allOf(uses.map((use) => convertReference(use, blockAddress(block), conversion)));
  const list = print(collection);
  const forEach = holdsStrings && filter === "" ? `toset(${list})` : `{ for ${item} in ${list} : ${key} => ${item}${filter} }`;
  return outside && [replace(count, `for_each = ${forEach}`), ...inBody, ...outside.flat()];
}
function convertBody(block, { scope, collection, group, item, key }) {
  const addresses = new Set(group.map(blockAddress));
  const list = print(collection);
  const position = key === item ? `index(${list}, each.value)` : `index([for ${item} in ${list} : ${key}], each.key)`;
  const textFor = (node) => {
    const read = indexedRead(node);
    if (read && compactText(read.collection) === compactText(collection)) return "each.value";
    const instance = instanceRead(node);
    if (instance && addresses.has(instance.address))
      return `${instance.address}[each.key]${instance.steps}`;
    return referenceAt(node) === "count.index" ? position : void 0;
  };
  const changes = allAttributes(block).filter(({ value }) => value !== countOf(block)).flatMap(({ value }) => substitutions(value, textFor));
  const stillShifts = usesIn(block, scope, "count.index").filter(
    ({ node }) => changes.some(({ span, text }) => span.start === node.start && text === position)
  ).map(outerNode).some((outer) => !outer || !indexedRead(outer));
  return stillShifts ? void 0 : changes;
}
function convertReference(use, address, conversion) {
  const { collection, item, key, filter, after } = conversion;
  const { block, attribute, node } = use;
  const outer = outerNode(use);
  if (holdsAddresses(block)) return void 0;
  if (["depends_on", "replace_triggered_by"].includes(attribute.name)) {
    if (outer?.kind !== "index" || outer.source !== node) return [];
    const chosen = outer.key.kind === "literal" ? after[Number(outer.key.value)] : void 0;
    return chosen === void 0 ? void 0 : [replace(outer, `${address}[${quoted(chosen)}]`)];
  }
  const loop = (steps) => `[for ${item} in ${print(collection)} : ${address}[${key}]${steps}${filter}]`;
  if (outer?.kind === "splat" && outer.source === node)
    return [replace(outer, loop(stepsAfter(node, outer)))];
  return isCallOf(outer, "length") ? [] : [replace(node, loop(""))];
}
export {
  shiftFixes
};
