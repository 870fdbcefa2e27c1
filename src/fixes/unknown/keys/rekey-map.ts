import type { Call, Expression, For, ObjectExpression } from "../../../syntax/ast.ts";
import { literalString, unwrap, walk } from "../../../syntax/walk.ts";
import { elementsOf, hasUnknown, isMapping, typeOf, type Value } from "../../../value/value.ts";
import {
  argumentFor,
  argumentsAt,
  childAt,
  descendantsOf,
  isCall,
  isKind,
  iterationsOf,
  localAt,
  loopOf,
  nameIn,
  valueAt,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { freeName, quoted, type TextEdit } from "../../edit/text-edits.ts";
import { labelsFor } from "../generated-names.ts";
import { allOf } from "../origins.ts";
import { grouped, objectKey, spliced, written } from "../text.ts";
import { partByPart, rekeyLoop } from "./loop-key.ts";
import { rekeySet } from "./rekey-set.ts";
import {
  BY_POSITION,
  combined,
  otherUses,
  renamedTo,
  withinLocal,
  withoutSurroundings,
  type Rekeyed,
  type RekeyOptions,
} from "./rekeying.ts";

export interface MapRekeyOptions extends RekeyOptions {
  /**
   * Each value becomes `{ key, value }`, for a block that needs the old key and cannot work it out.
   */
  readonly wraps: boolean;
  /** The block uses each value whole, so that the values must gain no attribute. */
  readonly usesWhole: boolean;
}

const pair = (key: string, value: string): string => `{ key = ${key}, value = ${value} }`;

/** Gives known keys to a map that has unknown ones. */
export function rekeyMap(start: Cursor, options: MapRekeyOptions): Rekeyed | undefined {
  const cursor = withoutParens(start);
  const { node } = cursor;
  const isKnown = [cursor, ...options.trace.cursorsAt(node)].every(
    (it) => valueAt(it).kind !== "unknown",
  );
  if (isKnown) {
    const [key, value] = [freeName("key", node), freeName("value", node)];
    const text = `{ for ${key}, ${value} in ${written(node)} : ${key} => ${pair(key, value)} }`;
    return combined([], options.wraps && !isEmpty(node) ? [{ span: node, text }] : []);
  }
  if (isKind(cursor, "object")) return writtenOut(cursor, options);
  if (isKind(cursor, "for"))
    return node.kind === "for" && node.key && !node.grouped
      ? looped(cursor, node.key, options)
      : undefined;
  if (isKind(cursor, "call") && isCall(cursor, "zipmap")) return zipped(cursor, options);
  if (localAt(cursor))
    return withinLocal(cursor, options, (local, within) =>
      rekeyMap(local, { ...options, ...within }),
    );
  if (nameIn(cursor, "var") !== undefined) return inCallers(cursor, options);
  const parts = isKind(cursor, "conditional")
    ? [childAt(cursor, cursor.node.whenTrue), childAt(cursor, cursor.node.whenFalse)]
    : merged(cursor);
  const results = parts?.length ? allOf(parts.map((part) => rekeyMap(part, options))) : undefined;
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
function merged(cursor: Cursor): Cursor[] | undefined {
  if (isCall(cursor, "merge", "tomap")) return argumentsAt(cursor);
  const [spread] =
    isKind(cursor, "call") && cursor.node.name === "merge" && cursor.node.args.length === 1
      ? argumentsAt(cursor).map(withoutParens)
      : [];
  const maps = isKind(spread, "for") ? iterationsOf(spread, spread.node.value) : [];
  return maps.filter((it) => valueAt(it).kind === "unknown").slice(0, 1);
}

function writtenOut(
  cursor: Cursor<ObjectExpression>,
  { wraps }: MapRekeyOptions,
): Rekeyed | undefined {
  const { entries } = cursor.node;
  const keys = entries.map(({ key }) => key);
  const labels = labelsFor(keys, new Set(keys.map(literalString)), (key) =>
    hasUnknown(valueAt(childAt(cursor, key))),
  );
  const inRound = (key: Expression, at: number): ReturnType<typeof partByPart> =>
    labels[at] === undefined
      ? undefined
      : partByPart(
          childAt(cursor, key),
          (node) => hasUnknown(valueAt(childAt(cursor, node))),
          undefined,
          false,
        );
  // Within a loop, a fixed name would be the same in every iteration.
  const standIns = cursor.context.bindings ? keys.map(inRound) : [];
  if (standIns.some((it, at) => !it && labels[at] !== undefined)) return undefined;
  const changes = entries.flatMap(({ key, value }, at): TextEdit[] => {
    const [label, text, standIn] = [labels[at], literalString(key), standIns[at]];
    const renaming = standIn
      ? [{ span: key, text: standIn.text }, ...standIn.changes]
      : label === undefined
        ? []
        : [{ span: key, text: objectKey(label) }];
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
  if (cursor.context.bindings)
    return { changes, renamings: [], notes: standIns.flatMap((it) => it?.notes ?? []) };
  return { changes, renamings: renamedTo(keys, labels), notes: [] };
}

function looped(loop: Cursor<For>, key: Expression, options: MapRekeyOptions): Rekeyed | undefined {
  const { node } = loop;
  const collection = childAt(loop, node.collection);
  if (
    [key, node.value].every((it) => written(it) === node.valueName) &&
    !node.filter &&
    !options.wraps
  ) {
    const result = rekeySet(collection, options);
    return (
      result && withoutSurroundings(node, node.collection, { ...result, oldKey: (value) => value })
    );
  }
  const result = rekeyLoop(loop, key, options, options.inPlace && !options.usesWhole);
  if (!result) return undefined;
  if (options.wraps)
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
function oldKeyOf(loop: Cursor<For>, key: Expression): Rekeyed["oldKey"] {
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
  const isLost = descendantsOf(childAt(loop, key)).some((it) => {
    const binder = loopOf(it)?.node;
    return (
      binder &&
      binder.start < key.start &&
      !found.some(({ start, end }) => start <= it.node.start && it.node.end <= end)
    );
  });
  const isString = iterationsOf(loop, key).every((it) => typeOf(valueAt(it)).kind !== "number");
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

function zipped(cursor: Cursor<Call>, { wraps }: MapRekeyOptions): Rekeyed | undefined {
  const { node } = cursor;
  const [keys, values] = argumentsAt(cursor);
  if (
    !keys ||
    !values ||
    !["list", "tuple"].includes(valueAt(keys).kind) ||
    isMapping(valueAt(values)) ||
    cursor.context.bindings
  )
    return undefined;
  const [index, key] = [freeName("index", node), freeName("key", node)];
  const value = `${grouped(written(values.node))}[${index}]`;
  const pairs = (it: Cursor): [Value, Value][] =>
    elementsOf(valueAt(childAt(it, keys.node))).flatMap((old, at) =>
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
function inCallers(cursor: Cursor, options: MapRekeyOptions): Rekeyed | undefined {
  const name = nameIn(cursor, "var") ?? "";
  if (options.wraps || !options.inPlace || otherUses(cursor, options).length > 0) return undefined;
  const scopes = options.trace
    .scopesOf(cursor.context.scope.module)
    .filter((it) => it.variable(name).kind === "unknown");
  const results = allOf(
    [...new Map(scopes.map((it) => [it.caller?.call, it])).values()].map((scope) => {
      const argument = argumentFor(scope, name);
      return argument && rekeyMap(argument, { ...options, owned: [] });
    }),
  );
  // Only for a set that became a map does every caller's value give the old key.
  const isValue =
    results?.every(({ oldKey }) => oldKey?.("value") === "value") === true &&
    options.trace.fixContext.callsOf(cursor.context.scope.module)?.length === results.length;
  return results && { ...combined(results), oldKey: isValue ? (value) => value : undefined };
}
