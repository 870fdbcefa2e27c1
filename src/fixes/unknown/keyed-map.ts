import type { Call, Expression, For, ObjectExpression } from "../../syntax/ast.ts";
import { literalString, unwrap, walk } from "../../syntax/walk.ts";
import { elementsOf, hasUnknown, isMapping, typeOf, type Value } from "../../value/value.ts";
import type { Change } from "../engine/proposal.ts";
import { freeName, quoted } from "../edit/text-edits.ts";
import { keyedSet } from "./keyed-set.ts";
import {
  BY_POSITION,
  combined,
  otherUses,
  renamedTo,
  unwrapped,
  withinLocal,
  type Keying,
  type Rekeyed,
} from "./keying.ts";
import { knownKey, partByPart } from "./known-key.ts";
import { labelsFor } from "./names.ts";
import { allOf } from "./origins.ts";
import {
  argumentFor,
  argumentsAt,
  bare,
  inner,
  is,
  isCall,
  localAt,
  loopOf,
  nameIn,
  pointsIn,
  rounds,
  valueAt,
  type Point,
} from "../edit/expression-cursor.ts";
import { grouped, keyed, spliced, written } from "./text.ts";

export interface MapKeying extends Keying {
  /** Each value becomes `{ key, value }`, for a block that needs the old key and cannot work it out. */
  readonly wraps: boolean;
  /** The block uses each value whole, so that the values must gain no attribute. */
  readonly usesWhole: boolean;
}

const pair = (key: string, value: string): string => `{ key = ${key}, value = ${value} }`;

/** Gives known keys to a map that has unknown ones. */
export function keyedMap(start: Point, keying: MapKeying): Rekeyed | undefined {
  const point = bare(start);
  const { node } = point;
  const isKnown = [point, ...keying.fault.pointsAt(node)].every(
    (it) => valueAt(it).kind !== "unknown",
  );
  if (isKnown) {
    const [key, value] = [freeName("key", node), freeName("value", node)];
    const text = `{ for ${key}, ${value} in ${written(node)} : ${key} => ${pair(key, value)} }`;
    return combined([], keying.wraps && !isEmpty(node) ? [{ span: node, text }] : []);
  }
  if (is(point, "object")) return writtenOut(point, keying);
  if (is(point, "for"))
    return node.kind === "for" && node.key && !node.grouped
      ? looped(point, node.key, keying)
      : undefined;
  if (is(point, "call") && isCall(point, "zipmap")) return zipped(point, keying);
  if (localAt(point))
    return withinLocal(point, keying, (local, within) => keyedMap(local, { ...keying, ...within }));
  if (nameIn(point, "var") !== undefined) return inCallers(point, keying);
  const parts = is(point, "conditional")
    ? [inner(point, point.node.whenTrue), inner(point, point.node.whenFalse)]
    : merged(point);
  const results = parts?.length ? allOf(parts.map((part) => keyedMap(part, keying))) : undefined;
  const filled = results?.filter((_, at) => !isEmpty(parts?.[at]?.node));
  // Keys from two loops could meet, and the later would win without a word.
  if (
    !results ||
    (node.kind === "call" &&
      results.filter(
        ({ renamings, notes }) =>
          notes.length > 0 || renamings.some((it) => it.node.kind === "for"),
      ).length > 1)
  )
    return undefined;
  return { ...combined(results), oldKey: filled?.length === 1 ? filled[0]?.oldKey : undefined };
}

const isEmpty = (node: Expression | undefined): boolean =>
  node?.kind === "object" && node.entries.length === 0;

/** The maps that a `merge` or a `tomap` is given; one stands for all those that a loop makes. */
function merged(point: Point): Point[] | undefined {
  if (isCall(point, "merge", "tomap")) return argumentsAt(point);
  const [spread] =
    is(point, "call") && point.node.name === "merge" && point.node.args.length === 1
      ? argumentsAt(point).map(bare)
      : [];
  const maps = is(spread, "for") ? rounds(spread, spread.node.value) : [];
  return maps.filter((it) => valueAt(it).kind === "unknown").slice(0, 1);
}

function writtenOut(point: Point<ObjectExpression>, { wraps }: MapKeying): Rekeyed | undefined {
  const { entries } = point.node;
  const keys = entries.map(({ key }) => key);
  const labels = labelsFor(keys, new Set(keys.map(literalString)), (key) =>
    hasUnknown(valueAt(inner(point, key))),
  );
  const inRound = (key: Expression, at: number): ReturnType<typeof partByPart> =>
    labels[at] === undefined
      ? undefined
      : partByPart(
          inner(point, key),
          (node) => hasUnknown(valueAt(inner(point, node))),
          undefined,
          false,
        );
  // Within a loop, a fixed name would be the same in every round.
  const standIns = point.context.bindings ? keys.map(inRound) : [];
  if (standIns.some((it, at) => !it && labels[at] !== undefined)) return undefined;
  const changes = entries.flatMap(({ key, value }, at): Change[] => {
    const [label, text, standIn] = [labels[at], literalString(key), standIns[at]];
    const renaming = standIn
      ? [{ span: key, text: standIn.text }, ...standIn.changes]
      : label === undefined
        ? []
        : [{ span: key, text: keyed(label) }];
    return [
      ...renaming,
      ...(wraps
        ? [
            {
              span: value,
              text: pair(text === undefined ? written(key) : quoted(text), written(value)),
            },
          ]
        : []),
    ];
  });
  if (point.context.bindings)
    return { changes, renamings: [], notes: standIns.flatMap((it) => it?.notes ?? []) };
  return { changes, renamings: renamedTo(keys, labels), notes: [] };
}

function looped(loop: Point<For>, key: Expression, keying: MapKeying): Rekeyed | undefined {
  const { node } = loop;
  const collection = inner(loop, node.collection);
  if (
    [key, node.value].every((it) => written(it) === node.valueName) &&
    !node.filter &&
    !keying.wraps
  ) {
    const result = keyedSet(collection, keying);
    return result && unwrapped(node, node.collection, { ...result, oldKey: (value) => value });
  }
  const result = knownKey(loop, key, keying, keying.inPlace && !keying.usesWhole);
  if (!result) return undefined;
  if (keying.wraps)
    return {
      ...result,
      changes: [
        ...result.changes,
        { span: node.value, text: pair(written(key), written(node.value)) },
      ],
    };
  return { ...result, oldKey: oldKeyOf(loop, key) };
}

/** Works the old key out again from the value, if that holds all that the key was made of. */
function oldKeyOf(loop: Point<For>, key: Expression): Rekeyed["oldKey"] {
  const value = unwrap(loop.node.value);
  const entries = value.kind === "object" ? value.entries : [];
  const held = new Map([[written(value), ""]]);
  for (const entry of entries)
    if (/^[A-Za-z_]\w*$/.test(literalString(entry.key) ?? ""))
      held.set(written(entry.value), `.${literalString(entry.key) ?? ""}`);
  const found: Expression[] = [];
  walk(
    key,
    (node) =>
      node.kind !== "literal" &&
      held.has(written(node)) &&
      !found.some((it) => it.start <= node.start && node.end <= it.end) &&
      found.push(node),
  );
  const isLost = pointsIn(inner(loop, key)).some((it) => {
    const binder = loopOf(it)?.node;
    return (
      binder &&
      binder.start < key.start &&
      !found.some(({ start, end }) => start <= it.node.start && it.node.end <= end)
    );
  });
  const isString = rounds(loop, key).every((it) => typeOf(valueAt(it)).kind !== "number");
  return isLost || /\b(uuid|timestamp|bcrypt)\(/.test(written(key))
    ? undefined
    : (element) => {
        const text = spliced(
          found.includes(key) ? key : unwrap(key),
          found.map((span) => ({ span, text: element + (held.get(written(span)) ?? "") })),
        );
        return isString ? text : `tostring(${text})`;
      };
}

function zipped(point: Point<Call>, { wraps }: MapKeying): Rekeyed | undefined {
  const { node } = point;
  const [keys, values] = argumentsAt(point);
  if (
    !keys ||
    !values ||
    !["list", "tuple"].includes(valueAt(keys).kind) ||
    isMapping(valueAt(values)) ||
    point.context.bindings
  )
    return undefined;
  const [index, key] = [freeName("index", node), freeName("key", node)];
  const value = `${grouped(written(values.node))}[${index}]`;
  const pairs = (it: Point): [Value, Value][] =>
    elementsOf(valueAt(inner(it, keys.node))).flatMap((old, at) =>
      old.kind === "string" ? [[old, { ...old, value: String(at) }]] : [],
    );
  return {
    changes: [
      {
        span: node,
        text: `{ for ${index}, ${key} in ${written(keys.node)} : ${index} => ${wraps ? pair(key, value) : value} }`,
      },
    ],
    renamings: [{ node, pairs }],
    notes: [BY_POSITION],
  };
}

/** Where the module makes nothing of the keys, its callers may choose others. */
function inCallers(point: Point, keying: MapKeying): Rekeyed | undefined {
  const name = nameIn(point, "var") ?? "";
  if (keying.wraps || !keying.inPlace || otherUses(point, keying).length > 0) return undefined;
  const scopes = keying.fault
    .scopesOf(point.context.scope.module)
    .filter((it) => it.variable(name).kind === "unknown");
  const results = allOf(
    [...new Map(scopes.map((it) => [it.caller?.call, it])).values()].map((scope) => {
      const argument = argumentFor(scope, name);
      return argument && keyedMap(argument, { ...keying, owned: [] });
    }),
  );
  // Only for a set that became a map does every caller's value give the old key.
  const isValue =
    results?.every(({ oldKey }) => oldKey?.("value") === "value") === true &&
    keying.fault.workshop.callsOf(point.context.scope.module)?.length === results.length;
  return results && { ...combined(results), oldKey: isValue ? (value) => value : undefined };
}
