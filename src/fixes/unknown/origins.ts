import type { ObjectEntry } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { isSequenceType } from "../../value/type.ts";
import { typeOf } from "../../value/value.ts";
import {
  argumentsAt,
  childAt,
  collectionOf,
  fieldAt,
  isCall,
  isKind,
  iterationsOf,
  outputsAt,
  throughLocals,
  valueAt,
  type Cursor,
} from "../edit/cursor.ts";

const KEEPS_ELEMENTS = [
  "concat",
  "merge",
  "tolist",
  "toset",
  "tomap",
  "values",
  "distinct",
  "sort",
  "reverse",
  "setunion",
];
const DEEPEST = 12;

export function entryNamed(cursor: Cursor, name: string): ObjectEntry | undefined {
  return isKind(cursor, "object")
    ? cursor.node.entries.findLast(({ key }) => literalString(key) === name)
    : undefined;
}

/**
 * The expressions that a cursor can stand for, whatever the inputs are. It stands for itself where
 * they cannot be found.
 */
export function originsOf(start: Cursor, depth = 0): Cursor[] {
  const cursor = throughLocals(start);
  if (depth > DEEPEST) return [cursor];
  const collection = collectionOf(cursor);
  const field = fieldAt(cursor);
  const holders = field ? originsOf(field.holder, depth + 1) : [];
  const entries = holders.flatMap((holder) => {
    const entry = entryNamed(holder, field?.name ?? "");
    return entry ? [childAt(holder, entry.value)] : [];
  });
  const found = collection
    ? elementsAt(collection, depth + 1)
    : entries.length === holders.length
      ? entries
      : undefined;
  return found?.length ? found.flatMap((it) => originsOf(it, depth + 1)) : [cursor];
}

/** The expressions that give a collection its elements, if they are all in sight. */
export function elementsAt(start: Cursor, depth = 0): Cursor[] | undefined {
  if (depth > DEEPEST) return undefined;
  const found = originsOf(start, depth + 1).map((cursor): Cursor[] | undefined => {
    if (isKind(cursor, "tuple")) return cursor.node.items.map((item) => childAt(cursor, item));
    if (isKind(cursor, "object"))
      return cursor.node.entries.map(({ value }) => childAt(cursor, value));
    if (isKind(cursor, "splat")) return nonEmpty(iterationsOf(cursor, cursor.node.each));
    if (isKind(cursor, "for"))
      return cursor.node.grouped ? undefined : nonEmpty(iterationsOf(cursor, cursor.node.value));
    const [nested] = isCall(cursor, "flatten") ? argumentsAt(cursor) : [];
    if (nested) return leavesOf(nested, depth + 1);
    const parts = isKind(cursor, "conditional")
      ? [childAt(cursor, cursor.node.whenTrue), childAt(cursor, cursor.node.whenFalse)]
      : isCall(cursor, ...KEEPS_ELEMENTS)
        ? argumentsAt(cursor)
        : outputsAt(cursor);
    return nonEmpty(allOf(parts.map((part) => elementsAt(part, depth + 1)))?.flat());
  });
  return allOf(found)?.flat();
}

function leavesOf(list: Cursor, depth: number): Cursor[] | undefined {
  const parts = elementsAt(list, depth)?.map((it) =>
    isSequenceType(typeOf(valueAt(it))) ? leavesOf(it, depth + 1) : [it],
  );
  return parts && allOf(parts)?.flat();
}

const nonEmpty = (cursors: Cursor[] | undefined): Cursor[] | undefined =>
  cursors?.length ? cursors : undefined;

/** The items, unless one is missing. */
export function allOf<Item>(items: readonly (Item | undefined)[]): Item[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length === items.length ? present : undefined;
}
