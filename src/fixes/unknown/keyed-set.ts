import { pairsOf } from "../../eval/expressions/elements.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression, For, TupleExpression } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import {
  elementsOf,
  hasUnknown,
  isMapping,
  isSequence,
  string,
  typeOf,
  type Value,
} from "../../value/value.ts";
import type { Change } from "../engine/proposal.ts";
import { commentsIn } from "../edit/removal.ts";
import { freeName, insertBefore, stepsAfter } from "../edit/text-edits.ts";
import { willDiffer } from "./always-set.ts";
import { withoutTry } from "./try-calls.ts";
import {
  BY_POSITION,
  combined,
  keyOfLoop,
  mayChangeLocal,
  renamedTo,
  setAsList,
  unwrapped,
  withinLocal,
  type Keying,
  type Rekeyed,
} from "./keying.ts";
import { byValue, elementName, mapOfSet, objectOf } from "./map-text.ts";
import { asMapVariable } from "./map-variable.ts";
import { labelsFor } from "./names.ts";
import { allOf } from "./origins.ts";
import {
  argumentsAt,
  bare,
  inner,
  is,
  isCall,
  localAt,
  nameIn,
  rounds,
  throughLocals,
  valueAt,
  valueOfText,
  type Point,
} from "../edit/expression-cursor.ts";
import { hasNoBlanks, presenceOf } from "./presence.ts";
import { grouped, keyed, spliced, written } from "./text.ts";
import { runsOf, textOfRun } from "./list-functions.ts";

const becomes = (span: Expression, text: string, rest: Partial<Rekeyed> = {}): Rekeyed => ({
  renamings: [],
  notes: [],
  ...rest,
  changes: [{ span, text }, ...(rest.changes ?? [])],
});

/** Turns a set, or the list that it is made of, into a map with the elements as its values. `prefix` keeps keys apart in a merge. */
export function keyedSet(start: Point, keying: Keying, prefix = ""): Rekeyed | undefined {
  const point = bare(start);
  if (!keying.fault.isComputed(point)) return becomes(start.node, byValue(point.node));
  if (!willDiffer(point)) return undefined;
  return unwrapped(
    start.node,
    point.node,
    byShape(point, keying, prefix) ?? byPosition(point, written(point.node), prefix),
  );
}

function byShape(point: Point, keying: Keying, prefix: string): Rekeyed | undefined {
  const { node } = point;
  const args = argumentsAt(point);
  const [first] = args;
  if (first && isCall(point, "toset", "tolist", "distinct", "sort"))
    return unwrapped(node, first.node, keyedSet(first, keying, prefix));
  if (first && isCall(point, "compact"))
    return hasNoBlanks(first, keying.fault)
      ? unwrapped(node, first.node, keyedSet(first, keying, prefix))
      : compacted(point, first, keying);
  if (isCall(point, "concat", "setunion")) return merged(point, keying, prefix);
  const [, fallback] = args.length === 2 && isCall(point, "try") ? args : [];
  const list =
    first && fallback && willDiffer(first)
      ? withoutTry(bare(first), written(fallback.node))
      : undefined;
  if (list !== undefined) return byPosition(point, list, prefix);
  if (node.kind === "conditional") {
    const parts = allOf(
      [node.whenTrue, node.whenFalse].map((branch) =>
        keyedSet(inner(point, branch), keying, prefix),
      ),
    );
    return parts && combined(parts);
  }
  if (node.kind === "tuple") {
    const labels = labelsFor(node.items, new Set(node.items.map(literalString)), (item) =>
      keying.fault.isComputed(inner(point, item)),
    );
    const keys = labels.map((label) => label && prefix + label);
    return becomes(node, writtenOut(node, keys), { renamings: renamedTo(node.items, keys) });
  }
  if (is(point, "for"))
    return node.kind === "for" && node.key ? undefined : byLoopKey(point, prefix);
  const local = localAt(point);
  if (local) {
    // A copy of a written-out list would drift from the original.
    const isCopied =
      !mayChangeLocal(point, local, keying) && isOrdered(valueAt(point)) && !is(bare(local), "for");
    return isCopied
      ? undefined
      : withinLocal(point, keying, (it, within) => keyedSet(it, within, prefix));
  }
  const asMap =
    nameIn(point, "var") === undefined
      ? byMapKey(point, prefix)
      : prefix === ""
        ? asMapVariable(point, keying)
        : undefined;
  const asList = asMap ? undefined : setAsList(point, keying);
  return asList ? combined([asList, becomes(node, indexed(node, written(node), prefix))]) : asMap;
}

function merged(call: Point, keying: Keying, prefix: string): Rekeyed | undefined {
  const [{ node }, lists] = [call, argumentsAt(call)];
  const labels = labelsFor(
    lists.map((it) => it.node),
    new Set(),
  );
  const [named, ...others] = lists.filter((it) => is(bare(it), "tuple") && hasUnknown(valueAt(it)));
  const parts = allOf(
    lists.map((it, at) =>
      keyedSet(
        it,
        keying,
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

function byPosition(point: Point, list: string, prefix: string): Rekeyed | undefined {
  const { node } = point;
  const value = valueOfText(list, point);
  if (!value || !isOrdered(value) || elementsOf(value).some(({ kind }) => kind === "null"))
    return undefined;
  const pairs = (it: Point): [Value, Value][] =>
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
      ? keyed(label)
      : text !== undefined
        ? keyed(text)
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
  const brackets: Change[] = [
    { span: { ...node, end: node.start + 1 }, text: "{" },
    { span: { ...node, start: node.end - 1 }, text: "}" },
  ];
  return spliced(node, [
    ...brackets,
    ...items.map((item, at) => insertBefore(item, `${keys[at] ?? ""} = `)),
  ]);
}

/** `compact` over written-out items, some of which may be blank. */
function compacted({ node }: Point, list: Point, { fault }: Keying): Rekeyed | undefined {
  const runs = runsOf(list, fault);
  const items = runs
    .filter(({ isKnown }) => !isKnown)
    .flatMap(({ points, areItems }) => (areItems ? points : [undefined]));
  const computed = allOf(items);
  const presences = computed && allOf(computed.map((item) => presenceOf(item, [null, ""], fault)));
  if (!computed || !presences || !willDiffer(list)) return undefined;
  const nodes = computed.map((item) => item.node);
  const labels = labelsFor(nodes, new Set());
  const entries = computed.map((item, at) => ({
    text: `${keyed(labels[at] ?? "")} = ${written(item.node)}`,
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
      .map((run) => mapOfSet(`compact(${textOfRun(run)})`, freeName("value", node))),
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
function byLoopKey(loop: Point<For>, prefix: string): Rekeyed | undefined {
  const { node } = loop;
  const collection = valueAt(inner(loop, node.collection));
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
  const pairs = (point: Point): [Value, Value | undefined][] =>
    rounds(
      { ...point, node: { ...node, keyName: isByName ? node.keyName : name } },
      node.value,
    ).map((round) => [valueAt(round), valueOfText(key, round)]);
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
export function mapBehind(start: Point): Point | undefined {
  const point = throughLocals(start);
  if (is(point, "splat")) return mapBehind(inner(point, point.node.source));
  const lists = argumentsAt(point).filter((it) => typeOf(valueAt(it)).kind !== "string");
  const [only] = lists.length === 1 ? lists : [];
  return isCall(point, "values")
    ? only
    : only && isCall(point, "formatlist")
      ? mapBehind(only)
      : undefined;
}

function byMapKey(point: Point, prefix: string): Rekeyed | undefined {
  const { node } = point;
  const map = mapBehind(point);
  if (!map || !isMapping(valueAt(map))) return undefined;
  const [key, item] = [freeName("key", node), freeName("item", node)];
  const steps =
    node.kind === "splat" && isCall(inner(point, node.source), "values")
      ? stepsAfter(node.source, node)
      : undefined;
  const keys =
    prefix === ""
      ? `keys(${written(map.node)})`
      : `formatlist("${prefix}%s", keys(${written(map.node)}))`;
  const text =
    isCall(point, "values") && prefix === ""
      ? written(map.node)
      : steps !== undefined
        ? `{ for ${key}, ${item} in ${written(map.node)} : ${prefixed(prefix, key)} => ${item}${steps} }`
        : `zipmap(${keys}, ${written(node)})`;
  const pairs = (it: Point): [Value, Value | undefined][] =>
    pairsOf(valueOfText(text, it) ?? string("")).map(([name, element]) => [element, name]);
  return becomes(node, text, { renamings: [{ node, pairs }] });
}
