import { pairsOf } from "../../../eval/expressions/elements.ts";
import { textOf } from "../../../source/source-file.ts";
import type { Expression, For, TupleExpression } from "../../../syntax/ast.ts";
import { literalString } from "../../../syntax/walk.ts";
import {
  elementsOf,
  hasUnknown,
  isMapping,
  isSequence,
  string,
  typeOf,
  type Value,
} from "../../../value/value.ts";
import {
  argumentsAt,
  childAt,
  isCall,
  isKind,
  iterationsOf,
  localAt,
  nameIn,
  throughLocals,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { commentsIn } from "../../edit/removal.ts";
import { freeName, insertBefore, stepsAfter, type TextEdit } from "../../edit/text-edits.ts";
import { segmentsOf, segmentTree } from "../compact-and-distinct.ts";
import { hasNoBlanks, presenceOf } from "../conditions/presence.ts";
import { withoutTry } from "../conditions/try-calls.ts";
import { labelsFor } from "../generated-names.ts";
import { willDiffer } from "../identifying-attributes.ts";
import { allOf } from "../origins.ts";
import { grouped, objectKey, spliced, written } from "../text.ts";
import { byValue, elementName, mapOfSet, objectOf } from "./map-text.ts";
import { asMapVariable } from "./map-variable.ts";
import {
  BY_POSITION,
  combined,
  keyOfLoop,
  mayChangeLocal,
  renamedTo,
  setAsList,
  withinLocal,
  withoutSurroundings,
  type Rekeyed,
  type RekeyOptions,
} from "./rekeying.ts";

const becomes = (span: Expression, text: string, rest: Partial<Rekeyed> = {}): Rekeyed => ({
  renamings: [],
  notes: [],
  ...rest,
  changes: [{ span, text }, ...(rest.changes ?? [])],
});

/**
 * Turns a set, or the list that it is made of, into a map with the elements as its values. `prefix`
 * keeps keys apart in a merge.
 */
export function rekeySet(start: Cursor, options: RekeyOptions, prefix = ""): Rekeyed | undefined {
  const cursor = withoutParens(start);
  if (!options.trace.isComputed(cursor)) return becomes(start.node, byValue(cursor.node));
  if (!willDiffer(cursor)) return undefined;
  return withoutSurroundings(
    start.node,
    cursor.node,
    byShape(cursor, options, prefix) ?? byPosition(cursor, written(cursor.node), prefix),
  );
}

function byShape(cursor: Cursor, options: RekeyOptions, prefix: string): Rekeyed | undefined {
  const { node } = cursor;
  const args = argumentsAt(cursor);
  const [first] = args;
  if (first && isCall(cursor, "toset", "tolist", "distinct", "sort"))
    return withoutSurroundings(node, first.node, rekeySet(first, options, prefix));
  if (first && isCall(cursor, "compact"))
    return hasNoBlanks(first, options.trace)
      ? withoutSurroundings(node, first.node, rekeySet(first, options, prefix))
      : compacted(cursor, first, options);
  if (isCall(cursor, "concat", "setunion")) return merged(cursor, options, prefix);
  const [, fallback] = args.length === 2 && isCall(cursor, "try") ? args : [];
  const list =
    first && fallback && willDiffer(first)
      ? withoutTry(withoutParens(first), written(fallback.node))
      : undefined;
  if (list !== undefined) return byPosition(cursor, list, prefix);
  if (node.kind === "conditional") {
    const parts = allOf(
      [node.whenTrue, node.whenFalse].map((branch) =>
        rekeySet(childAt(cursor, branch), options, prefix),
      ),
    );
    return parts && combined(parts);
  }
  if (node.kind === "tuple") {
    const labels = labelsFor(node.items, new Set(node.items.map(literalString)), (item) =>
      options.trace.isComputed(childAt(cursor, item)),
    );
    const keys = labels.map((label) => label && prefix + label);
    return becomes(node, writtenOut(node, keys), { renamings: renamedTo(node.items, keys) });
  }
  if (isKind(cursor, "for"))
    return node.kind === "for" && node.key ? undefined : byLoopKey(cursor, prefix);
  const local = localAt(cursor);
  if (local) {
    // A copy of a written-out list would drift from the original.
    const isCopied =
      !mayChangeLocal(cursor, local, options) &&
      isOrdered(valueAt(cursor)) &&
      !isKind(withoutParens(local), "for");
    return isCopied
      ? undefined
      : withinLocal(cursor, options, (it, within) => rekeySet(it, within, prefix));
  }
  const asMap =
    nameIn(cursor, "var") === undefined
      ? byMapKey(cursor, prefix)
      : prefix === ""
        ? asMapVariable(cursor, options)
        : undefined;
  const asList = asMap ? undefined : setAsList(cursor, options);
  return asList ? combined([asList, becomes(node, indexed(node, written(node), prefix))]) : asMap;
}

function merged(call: Cursor, options: RekeyOptions, prefix: string): Rekeyed | undefined {
  const [{ node }, lists] = [call, argumentsAt(call)];
  const labels = labelsFor(
    lists.map((it) => it.node),
    new Set(),
  );
  const [named, ...others] = lists.filter(
    (it) => isKind(withoutParens(it), "tuple") && hasUnknown(valueAt(it)),
  );
  const parts = allOf(
    lists.map((it, at) =>
      rekeySet(
        it,
        options,
        it === named && others.length === 0 ? prefix : `${prefix}${labels[at] ?? ""}_`,
      ),
    ),
  );
  if (!parts) return undefined;
  const opening = node.file.text.indexOf("(", node.start) + 1;
  const gaps = lists.map((it, at) => ({
    ...node,
    start: lists[at - 1]?.node.end ?? opening,
    end: it.node.start,
  }));
  const isOneLine = !/[\n#]|\/[/*]/.test(gaps.map(textOf).join(""));
  const breaks = [
    ...gaps.map((span, at) => ({ span, text: at === 0 ? "\n" : ",\n" })),
    { span: { ...node, start: lists.at(-1)?.node.end ?? opening }, text: ",\n)" },
  ];
  const result = combined(parts);
  return {
    ...result,
    changes: [
      { span: { ...node, end: opening }, text: "merge(" },
      ...result.changes,
      ...(isOneLine ? breaks : []),
    ],
  };
}

const isOrdered = (value: Value): boolean => isSequence(value) && value.kind !== "set";
const prefixed = (prefix: string, name: string): string =>
  prefix === "" ? name : `"${prefix}\${${name}}"`;

function byPosition(cursor: Cursor, list: string, prefix: string): Rekeyed | undefined {
  const { node } = cursor;
  const value = valueOfText(list, cursor);
  if (!value || !isOrdered(value) || elementsOf(value).some(({ kind }) => kind === "null"))
    return undefined;
  const pairs = (it: Cursor): [Value, Value][] =>
    elementsOf(valueOfText(list, it) ?? string("")).map((item, at) => [
      item,
      string(prefix + String(at)),
    ]);
  return becomes(node, indexed(node, list, prefix), {
    renamings: [{ node, pairs }],
    notes: [BY_POSITION],
  });
}

function indexed(node: Expression, list: string, prefix: string): string {
  const [index, name] = [freeName("index", node), elementName(node)];
  return `{ for ${index}, ${name} in ${grouped(list, "||")} : ${prefixed(prefix, index)} => ${name} }`;
}

/** Known elements stay their own keys, and computed ones are named after their source. */
function writtenOut(node: TupleExpression, labels: readonly (string | undefined)[]): string {
  const { items } = node;
  const keys = items.map((item, at) => {
    const [label, text] = [labels[at], literalString(item)];
    return label !== undefined
      ? objectKey(label)
      : text !== undefined
        ? objectKey(text)
        : `(${written(item)})`;
  });
  if (commentsIn(node).length === 0) {
    const entries = items.map((item, at) => `${keys[at] ?? ""} = ${written(item)}`);
    const known = items.filter((_, at) => labels[at] === undefined).map(written);
    if (known.join("").length < 60) return objectOf([...new Set(entries)]);
    // Long elements are not written twice.
    const named = objectOf(entries.filter((_, at) => labels[at] !== undefined));
    return `merge(\n${mapOfSet(`[\n${known.map((text) => `${text},\n`).join("")}]`, freeName("value", node))},\n${named},\n)`;
  }
  const brackets: TextEdit[] = [
    { span: { ...node, end: node.start + 1 }, text: "{" },
    { span: { ...node, start: node.end - 1 }, text: "}" },
  ];
  return spliced(node, [
    ...brackets,
    ...items.map((item, at) => insertBefore(item, `${keys[at] ?? ""} = `)),
  ]);
}

/** `compact` over written-out items, some of which may be blank. */
function compacted({ node }: Cursor, list: Cursor, { trace }: RekeyOptions): Rekeyed | undefined {
  const runs = segmentsOf(list, trace);
  const items = runs
    .filter(({ isKnown }) => !isKnown)
    .flatMap(({ cursors, areItems }) => (areItems ? cursors : [undefined]));
  const computed = allOf(items);
  const presences = computed && allOf(computed.map((item) => presenceOf(item, [null, ""], trace)));
  if (!computed || !presences || !willDiffer(list)) return undefined;
  const nodes = computed.map((item) => item.node);
  const labels = labelsFor(nodes, new Set());
  const entries = computed.map((item, at) => ({
    text: `${objectKey(labels[at] ?? "")} = ${written(item.node)}`,
    when: presences[at]?.text ?? "",
  }));
  const certain = entries.filter(({ when }) => when === "true").map(({ text }) => text);
  const maps = [
    ...(certain.length > 0 ? [objectOf(certain)] : []),
    ...entries
      .filter(({ when }) => when !== "true")
      .map(({ text, when }) => `${grouped(when, "||")} ? { ${text} } : {}`),
    ...runs
      .filter(({ isKnown }) => isKnown)
      .map((run) => mapOfSet(`compact(${segmentTree(run)})`, freeName("value", node))),
  ];
  return becomes(
    node,
    maps.length === 1 ? maps.join("") : `merge(\n${maps.map((map) => `${map},\n`).join("")})`,
    {
      changes: presences.flatMap(({ changes }) => changes),
      renamings: renamedTo(nodes, labels),
    },
  );
}

/** `[for x in c : x.id]` takes the keys of `c`. */
function byLoopKey(loop: Cursor<For>, prefix: string): Rekeyed | undefined {
  const { node } = loop;
  const collection = valueAt(childAt(loop, node.collection));
  const { kind } = typeOf(collection);
  const areNames =
    isSequence(collection) && collection.items.every((item) => item.kind === "string");
  if (kind === "set" && !areNames && collection.kind !== "opaque") return undefined;
  const isByName = kind === "set" || (areNames && node.keyName === undefined);
  const isByPosition = !isByName && (kind === "list" || kind === "tuple");
  const { name, changes } = isByName
    ? { name: node.valueName, changes: [] }
    : keyOfLoop(loop, isByPosition ? "index" : "key");
  const [inside, closing] = [
    /^\[\s/.test(written(node)) ? "" : " ",
    { ...node, start: node.end - 1 },
  ];
  const key = prefixed(prefix, name);
  const pairs = (cursor: Cursor): [Value, Value | undefined][] =>
    iterationsOf(
      { ...cursor, node: { ...node, keyName: isByName ? node.keyName : name } },
      node.value,
    ).map((iteration) => [valueAt(iteration), valueOfText(key, iteration)]);
  const edits = [
    { span: { ...node, end: node.start + 1 }, text: `{${inside}` },
    ...changes,
    ...(isByName && kind !== "set"
      ? [{ span: node.collection, text: `toset(${written(node.collection)})` }]
      : []),
    insertBefore(node.value, `${key} => `),
    { span: closing, text: `${inside}}` },
  ];
  return { changes: edits, renamings: [{ node, pairs }], notes: isByPosition ? [BY_POSITION] : [] };
}

/** The map whose values a list holds, or follows one for one. */
export function mapBehind(start: Cursor): Cursor | undefined {
  const cursor = throughLocals(start);
  if (isKind(cursor, "splat")) return mapBehind(childAt(cursor, cursor.node.source));
  const lists = argumentsAt(cursor).filter((it) => typeOf(valueAt(it)).kind !== "string");
  const [only] = lists.length === 1 ? lists : [];
  return isCall(cursor, "values")
    ? only
    : only && isCall(cursor, "formatlist")
      ? mapBehind(only)
      : undefined;
}

function byMapKey(cursor: Cursor, prefix: string): Rekeyed | undefined {
  const { node } = cursor;
  const map = mapBehind(cursor);
  if (!map || !isMapping(valueAt(map))) return undefined;
  const [key, item] = [freeName("key", node), freeName("item", node)];
  const steps =
    node.kind === "splat" && isCall(childAt(cursor, node.source), "values")
      ? stepsAfter(node.source, node)
      : undefined;
  const keys =
    prefix === ""
      ? `keys(${written(map.node)})`
      : `formatlist("${prefix}%s", keys(${written(map.node)}))`;
  const text =
    isCall(cursor, "values") && prefix === ""
      ? written(map.node)
      : steps !== undefined
        ? `{ for ${key}, ${item} in ${written(map.node)} : ${prefixed(prefix, key)} => ${item}${steps} }`
        : `zipmap(${keys}, ${written(node)})`;
  const pairs = (it: Cursor): [Value, Value | undefined][] =>
    pairsOf(valueOfText(text, it) ?? string("")).map(([name, element]) => [element, name]);
  return becomes(node, text, { renamings: [{ node, pairs }] });
}
