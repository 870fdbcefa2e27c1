// Turns a set with unknown elements into a map with known keys, in the way that suits how the set
// is written.

import { pairsOf } from "../../../eval/expressions/elements.ts";
import { textOf } from "../../../source/source-file.ts";
import type { Expression, For, TupleExpression } from "../../../syntax/ast.ts";
import { literalString } from "../../../syntax/walk.ts";
import { elementsOf, isMapping, isSequence, string, typeOf } from "../../../value/value.ts";
import { allOf } from "../../edit/all-of.ts";
import {
  argumentsAt,
  branchesAt,
  childAt,
  collectionAt,
  holdsUnknown,
  isCall,
  isKind,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { localAt, nameIn } from "../../edit/definitions.ts";
import {
  callOf,
  conditional,
  onePerLine,
  print,
  printAs,
  type ExpressionTree,
} from "../../edit/expression-tree.ts";
import { objectKey } from "../../edit/quoting.ts";
import {
  freeName,
  insertBefore,
  replace,
  replaceBrackets,
  stepsAfter,
  type TextEdit,
} from "../../edit/text-edits.ts";
import { hasNoBlanks, presenceOf } from "../conditions/infer-presence.ts";
import { isCertain } from "../conditions/presence.ts";
import { withoutTry } from "../conditions/try-calls.ts";
import { labelsFor } from "../generated-names.ts";
import { willDiffer } from "../identifying-attributes.ts";
import { isOrdered, segmentsOf, segmentTree } from "../list-segments.ts";
import { mapBehind } from "../origins.ts";
import { byValue, elementName, mapOfSet, objectOf, tupleAsMap } from "./map-text.ts";
import { asMapVariable } from "./map-variable.ts";
import {
  BY_POSITION,
  combined,
  keyOfLoop,
  loopRenaming,
  mayChangeLocal,
  rekeyed,
  renamedTo,
  setAsList,
  withChanges,
  withinLocal,
  withoutSurroundings,
  type Rekeyed,
  type RekeyOptions,
  type Renaming,
} from "./rekeying.ts";

/**
 * The map has the set's elements as its values. `prefix` keeps its keys apart from others in a
 * `merge`.
 */
export function rekeySet(start: Cursor, options: RekeyOptions, prefix = ""): Rekeyed | undefined {
  const cursor = withoutParens(start);
  if (!options.trace.isComputed(cursor))
    return rekeyed([replace(start.node, byValue(cursor.node))]);
  if (!willDiffer(cursor)) return undefined;
  const result = byShape(cursor, options, prefix) ?? byPosition(cursor, cursor.node, prefix);
  return withoutSurroundings(start.node, cursor.node, result);
}

function byShape(cursor: Cursor, options: RekeyOptions, prefix: string): Rekeyed | undefined {
  if (isKind(cursor, "conditional")) {
    const parts = allOf(branchesAt(cursor).map((branch) => rekeySet(branch, options, prefix)));
    return parts && combined(parts);
  }
  if (isKind(cursor, "tuple")) return byLabels(cursor, options, prefix);
  if (isKind(cursor, "for")) return cursor.node.key ? undefined : byLoopKey(cursor, prefix);
  if (isKind(cursor, "call")) return rekeyCall(cursor, options, prefix);
  return rekeyReference(cursor, options, prefix);
}

function rekeyCall(call: Cursor, options: RekeyOptions, prefix: string): Rekeyed | undefined {
  const [first, second, ...others] = argumentsAt(call);
  if (!first) return undefined;
  if (isCall(call, "concat", "setunion")) return asMerge(call, options, prefix);
  if (isCall(call, "compact") && !hasNoBlanks(first, options.trace))
    return compacted(call, first, options);
  if (isCall(call, "toset", "tolist", "distinct", "sort", "compact"))
    return withoutSurroundings(call.node, first.node, rekeySet(first, options, prefix));
  if (isCall(call, "try") && second && others.length === 0 && willDiffer(first)) {
    const list = withoutTry(withoutParens(first), second.node);
    return list === undefined ? undefined : byPosition(call, list, prefix);
  }
  return byMapKey(call, prefix);
}

function rekeyReference(
  cursor: Cursor,
  options: RekeyOptions,
  prefix: string,
): Rekeyed | undefined {
  const local = localAt(cursor);
  if (local) {
    // A copy of a written-out list would drift from the original.
    const wouldCopyList =
      !mayChangeLocal(cursor, local, options) &&
      isOrdered(valueAt(cursor)) &&
      !isKind(withoutParens(local), "for");
    if (wouldCopyList) return undefined;
    return withinLocal(cursor, options, (it, within) => rekeySet(it, within, prefix));
  }
  const mayBecomeMap = nameIn(cursor, "var") !== undefined && prefix === "";
  const asMap = mayBecomeMap ? asMapVariable(cursor, options, rekeySet) : byMapKey(cursor, prefix);
  if (asMap) return asMap;
  const { node } = cursor;
  const asList = setAsList(cursor, options);
  return asList && withChanges(asList, [replace(node, indexed(node, node, prefix))]);
}

/** Known items stay their own keys, and computed ones are named after their source. */
function byLabels(
  tuple: Cursor<TupleExpression>,
  { trace }: RekeyOptions,
  prefix: string,
): Rekeyed {
  const { node } = tuple;
  const isComputed = (item: Expression): boolean => trace.isComputed(childAt(tuple, item));
  const labels = labelsFor(node.items, new Set(node.items.map(literalString)), isComputed);
  const keys = labels.map((label) => label && prefix + label);
  return rekeyed([replace(node, tupleAsMap(node, keys))], {
    renamings: renamedTo(node.items, keys),
  });
}

/** Turns a `concat` or a `setunion` into a `merge` of maps. */
function asMerge(call: Cursor, options: RekeyOptions, prefix: string): Rekeyed | undefined {
  const { node } = call;
  const lists = argumentsAt(call);
  const nodes = lists.map((list) => list.node);
  const labels = labelsFor(nodes, new Set());
  // The labels within a single written-out list need no prefix to be unique.
  const tuples = lists.filter((list) => isKind(withoutParens(list), "tuple") && holdsUnknown(list));
  const parts = allOf(
    lists.map((list, at) => {
      const isOnlyTuple = tuples.length === 1 && tuples[0] === list;
      return rekeySet(list, options, isOnlyTuple ? prefix : `${prefix}${labels[at] ?? ""}_`);
    }),
  );
  if (!parts) return undefined;
  const opening = node.file.text.indexOf("(", node.start) + 1;
  const gaps = nodes.map((it, at) => ({
    ...node,
    start: nodes[at - 1]?.end ?? opening,
    end: it.start,
  }));
  const hasOwnLayout = /[\n#]|\/[/*]/.test(gaps.map(textOf).join(""));
  const result = combined([rekeyed([replace({ ...node, end: opening }, "merge(")]), ...parts]);
  if (hasOwnLayout) return result;
  return withChanges(result, [
    ...gaps.map((gap, at) => replace(gap, at === 0 ? "\n" : ",\n")),
    replace({ ...node, start: nodes.at(-1)?.end ?? opening }, ",\n)"),
  ]);
}

const prefixed = (prefix: string, name: string): string =>
  prefix === "" ? name : `"${prefix}\${${name}}"`;

function byPosition(cursor: Cursor, list: ExpressionTree, prefix: string): Rekeyed | undefined {
  const { node } = cursor;
  const value = valueOfText(print(list), cursor);
  if (!value || !isOrdered(value) || elementsOf(value).some(({ kind }) => kind === "null"))
    return undefined;
  const pairs: Renaming["pairs"] = (it) => {
    const listed = valueOfText(print(list), it);
    return listed ? elementsOf(listed).map((item, at) => [item, string(`${prefix}${at}`)]) : [];
  };
  return rekeyed([replace(node, indexed(node, list, prefix))], {
    renamings: [{ node, pairs }],
    notes: [BY_POSITION],
  });
}

function indexed(node: Expression, list: ExpressionTree, prefix: string): string {
  const index = freeName("index", node);
  const name = elementName(node);
  return `{ for ${index}, ${name} in ${printAs(list, "||")} : ${prefixed(prefix, index)} => ${name} }`;
}

/**
 * Rekeys a `compact` over written-out items. One that may be blank gets its key under a condition.
 */
function compacted({ node }: Cursor, list: Cursor, { trace }: RekeyOptions): Rekeyed | undefined {
  const segments = segmentsOf(list, trace);
  const computed = segments.filter(({ isKnown }) => !isKnown);
  if (!computed.every(({ areItems }) => areItems)) return undefined;
  const items = computed.flatMap(({ cursors }) => cursors);
  const nodes = items.map((item) => item.node);
  const labels = labelsFor(nodes, new Set());
  const entries = allOf(
    items.map((item, at) => {
      const presence = presenceOf(item, [null, ""], trace);
      return (
        presence && { ...presence, text: `${objectKey(labels[at] ?? "")} = ${print(item.node)}` }
      );
    }),
  );
  if (!entries || !willDiffer(list)) return undefined;

  const certain = entries.filter(isCertain).map(({ text }) => text);
  const maps = [
    ...(certain.length > 0 ? [objectOf(certain)] : []),
    ...entries
      .filter((entry) => !isCertain(entry))
      .map(({ condition, text }) => conditional(condition, `{ ${text} }`, "{}")),
    ...segments
      .filter(({ isKnown }) => isKnown)
      .map((it) => mapOfSet(callOf("compact", segmentTree(it)), freeName("value", node))),
  ];
  const text = maps.length === 1 ? maps.map(print).join("") : `merge(${onePerLine(maps)})`;
  return rekeyed([replace(node, text), ...entries.flatMap(({ changes }) => changes)], {
    renamings: renamedTo(nodes, labels),
  });
}

/** `[for x in c : x.id]` takes the keys of `c`, or its elements if they are known strings. */
function byLoopKey(loop: Cursor<For>, prefix: string): Rekeyed | undefined {
  const { node } = loop;
  const collection = valueAt(collectionAt(loop));
  const { kind } = typeOf(collection);
  const areNames =
    isSequence(collection) && collection.items.every((item) => item.kind === "string");
  if (kind === "set") {
    if (!areNames && collection.kind !== "opaque") return undefined;
    return asObjectLoop(node, prefixed(prefix, node.valueName), node.keyName, []);
  }
  if (areNames && node.keyName === undefined) {
    const asSet = replace(node.collection, `toset(${print(node.collection)})`);
    return asObjectLoop(node, prefixed(prefix, node.valueName), undefined, [asSet]);
  }
  const isList = kind === "list" || kind === "tuple";
  const { name, changes } = keyOfLoop(loop, isList ? "index" : "key");
  const result = asObjectLoop(node, prefixed(prefix, name), name, changes);
  return { ...result, notes: isList ? [BY_POSITION] : [] };
}

function asObjectLoop(
  node: For,
  key: string,
  keyName: string | undefined,
  changes: readonly TextEdit[],
): Rekeyed {
  const space = /^\[\s/.test(print(node)) ? "" : " ";
  const [opening, closing] = replaceBrackets(node, `{${space}`, `${space}}`);
  return rekeyed([opening, ...changes, insertBefore(node.value, `${key} => `), closing], {
    renamings: [loopRenaming(node, keyName, node.value, key)],
  });
}

/** A list that follows the values of a map takes that map's keys. */
function byMapKey(list: Cursor, prefix: string): Rekeyed | undefined {
  const { node } = list;
  const map = mapBehind(list);
  if (!map || !isMapping(valueAt(map))) return undefined;
  const text = withKeysOf(print(map.node), list, prefix);
  const pairs: Renaming["pairs"] = (it) => {
    const value = valueOfText(text, it);
    return value ? pairsOf(value).map(([key, element]) => [element, key]) : [];
  };
  return rekeyed([replace(node, text)], { renamings: [{ node, pairs }] });
}

function withKeysOf(map: string, list: Cursor, prefix: string): string {
  const { node } = list;
  if (isCall(list, "values") && prefix === "") return map;
  if (node.kind === "splat" && isCall(childAt(list, node.source), "values")) {
    const key = freeName("key", node);
    const item = freeName("item", node);
    return `{ for ${key}, ${item} in ${map} : ${prefixed(prefix, key)} => ${item}${stepsAfter(node.source, node)} }`;
  }
  const keys = prefix === "" ? `keys(${map})` : `formatlist("${prefix}%s", keys(${map}))`;
  return `zipmap(${keys}, ${print(node)})`;
}
