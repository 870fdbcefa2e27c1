// Turns a set with unknown elements into a map with known keys, in the way that suits how the set
// is written.

import { pairsOf } from "../../../eval/expressions/elements.ts";
import { textOf, type Span } from "../../../source/source-file.ts";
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
import { nameIn, throughLocals } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import {
  freeName,
  insertBefore,
  replace,
  replaceBrackets,
  stepsAfter,
  type TextEdit,
} from "../../edit/text-edits.ts";
import { hasNoBlanks } from "../conditions/infer-presence.ts";
import { labelsFor } from "../generated-names.ts";
import { willDiffer } from "../identifying-attributes.ts";
import { isOrdered } from "../list-segments.ts";
import { mapBehind } from "../origins.ts";
import { mapKeyedByValue, elementName, tupleAsMap } from "./map-text.ts";
import { asMapVariable } from "./map-variable.ts";
import {
  BY_POSITION,
  combined,
  isOverInstances,
  keyOfLoop,
  loopRenaming,
  ownLocalAt,
  rekeyed,
  renamedTo,
  withChanges,
  withoutSurroundings,
  type Rekeyed,
  type RekeyOptions,
  type Renaming,
} from "./rekeying.ts";

const LINE_BREAK_OR_COMMENT = /[\n#]|\/[/*]/;

/**
 * The map has the set's elements as its values. `prefix` keeps its keys apart from others in a
 * `merge`.
 */
export function rekeySet(start: Cursor, options: RekeyOptions, prefix = ""): Rekeyed | undefined {
  const cursor = withoutParens(start);
  if (!options.trace.isComputed(cursor))
    return rekeyed([replace(start.node, mapKeyedByValue(cursor.node))]);
  if (!willDiffer(cursor)) return undefined;
  const result = byShape(cursor, options, prefix) ?? byPosition(cursor, prefix);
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
  const [first] = argumentsAt(call);
  if (!first) return undefined;
  if (isCall(call, "concat", "setunion")) return asMerge(call, options, prefix);
  if (isCall(call, "compact") && !hasNoBlanks(first, options.trace)) return undefined;
  if (isCall(call, "toset", "tolist", "distinct", "sort", "compact"))
    return withoutSurroundings(call.node, first.node, rekeySet(first, options, prefix));
  return byMapKey(call, prefix);
}

function rekeyReference(
  cursor: Cursor,
  options: RekeyOptions,
  prefix: string,
): Rekeyed | undefined {
  const local = ownLocalAt(cursor, options);
  if (local) return rekeySet(local, options, prefix);
  const mayBecomeMap = nameIn(cursor, "var") !== undefined && prefix === "";
  return mayBecomeMap ? asMapVariable(cursor, options, rekeySet) : byMapKey(cursor, prefix);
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
  const opening = { ...node, end: node.file.text.indexOf("(", node.start) + 1 };
  const result = combined([rekeyed([replace(opening, "merge(")]), ...parts]);
  return withChanges(result, oneArgumentPerLine(node, opening, nodes));
}

/** A call that already has line breaks or comments between its arguments keeps its layout. */
function oneArgumentPerLine(call: Span, opening: Span, args: readonly Span[]): TextEdit[] {
  const after = (previous: Span = opening): Span => ({ ...call, start: previous.end });
  const gaps = args.map(({ start }, at) => ({ ...after(args[at - 1]), end: start }));
  if (LINE_BREAK_OR_COMMENT.test(gaps.map(textOf).join(""))) return [];
  return [
    ...gaps.map((gap, at) => replace(gap, at === 0 ? "\n" : ",\n")),
    replace(after(args.at(-1)), ",\n)"),
  ];
}

const prefixed = (prefix: string, name: string): string =>
  prefix === "" ? name : `"${prefix}\${${name}}"`;

/**
 * Positions shift when an element goes, so they serve only for a list that has no better keys: one
 * that is made elsewhere, and whose elements are all computed.
 */
function byPosition(list: Cursor, prefix: string): Rekeyed | undefined {
  const { node } = list;
  const value = valueAt(list);
  const isPassedOn = ["attribute", "index", "splat"].includes(throughLocals(list).node.kind);
  if (!isPassedOn || !isOrdered(value)) return undefined;
  if (!elementsOf(value).every(({ kind }) => kind === "unknown")) return undefined;
  const index = freeName("index", node);
  const name = elementName(node);
  const key = prefixed(prefix, index);
  const text = `{ for ${index}, ${name} in ${print(node)} : ${key} => ${name} }`;
  const pairs: Renaming["pairs"] = (it) =>
    elementsOf(valueAt(it)).map((item, at) => ({ from: item, to: string(`${prefix}${at}`) }));
  return rekeyed([replace(node, text)], { renamings: [{ node, pairs }], notes: [BY_POSITION] });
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
  if (isList && !isOverInstances(loop)) return undefined;
  const { name, changes } = keyOfLoop(loop, isList ? "index" : "key");
  return asObjectLoop(node, prefixed(prefix, name), name, changes);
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
    return value ? pairsOf(value).map(([key, element]) => ({ from: element, to: key })) : [];
  };
  return rekeyed([replace(node, text)], { renamings: [{ node, pairs }] });
}

function withKeysOf(map: string, list: Cursor, prefix: string): string {
  const { node } = list;
  if (isCall(list, "values") && prefix === "") return map;
  if (node.kind === "splat" && isCall(childAt(list, node.source), "values")) {
    const key = freeName("key", node);
    const item = freeName("item", node);
    return (
      `{ for ${key}, ${item} in ${map} : ` +
      `${prefixed(prefix, key)} => ${item}${stepsAfter(node.source, node)} }`
    );
  }
  const keys = prefix === "" ? `keys(${map})` : `formatlist("${prefix}%s", keys(${map}))`;
  return `zipmap(${keys}, ${print(node)})`;
}
