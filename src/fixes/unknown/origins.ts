// Follows a value back to the expressions that it is written as.

import type { ObjectEntry } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { isSequenceType } from "../../value/type.ts";
import { allOf } from "../edit/all-of.ts";
import {
  argumentsAt,
  branchesAt,
  childAt,
  firstArgument,
  isCall,
  isKind,
  iterationsOf,
  typeAt,
  type Cursor,
} from "../edit/cursor.ts";
import { collectionOf, fieldAt, outputsAt, throughLocals } from "../edit/definitions.ts";
import { DEEPEST_ORIGIN } from "../edit/limits.ts";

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

export function entryNamed(cursor: Cursor, name: string): ObjectEntry | undefined {
  return isKind(cursor, "object")
    ? cursor.node.entries.findLast(({ key }) => literalString(key) === name)
    : undefined;
}

/**
 * The expressions that a cursor can stand for, whatever the inputs are. Where they cannot be found,
 * it stands for itself.
 */
export function originsOf(start: Cursor, depth = 0): Cursor[] {
  const cursor = throughLocals(start);
  if (depth > DEEPEST_ORIGIN) return [cursor];
  const collection = collectionOf(cursor);
  const found = collection ? elementsAt(collection, depth + 1) : fieldValues(cursor, depth + 1);
  return found?.length ? found.flatMap((it) => originsOf(it, depth + 1)) : [cursor];
}

/** For `x.name`, the value of `name` in each object that `x` can stand for. */
function fieldValues(cursor: Cursor, depth: number): Cursor[] | undefined {
  const field = fieldAt(cursor);
  if (!field) return undefined;
  return allOf(
    originsOf(field.holder, depth).map((holder) => {
      const entry = entryNamed(holder, field.name);
      return entry && childAt(holder, entry.value);
    }),
  );
}

/** The expressions that give a collection its elements, if they are all in sight. */
export function elementsAt(collection: Cursor, depth = 0): Cursor[] | undefined {
  if (depth > DEEPEST_ORIGIN) return undefined;
  return allOf(
    originsOf(collection, depth + 1).map((it) => writtenElements(it, depth + 1)),
  )?.flat();
}

function writtenElements(cursor: Cursor, depth: number): Cursor[] | undefined {
  const { node } = cursor;
  if (node.kind === "tuple") return node.items.map((item) => childAt(cursor, item));
  if (node.kind === "object") return node.entries.map(({ value }) => childAt(cursor, value));
  if (node.kind === "splat") return nonEmpty(iterationsOf(cursor, node.each));
  if (node.kind === "for")
    return node.grouped ? undefined : nonEmpty(iterationsOf(cursor, node.value));
  const nested = firstArgument(cursor, "flatten");
  if (nested) return leavesOf(nested, depth);
  return nonEmpty(allOf(collectionsBehind(cursor).map((it) => elementsAt(it, depth)))?.flat());
}

/** The collections whose elements an expression passes on unchanged. */
function collectionsBehind(cursor: Cursor): Cursor[] {
  if (isKind(cursor, "conditional")) return branchesAt(cursor);
  return isCall(cursor, ...KEEPS_ELEMENTS) ? argumentsAt(cursor) : outputsAt(cursor);
}

/** The map whose values a list holds, or follows one for one. */
export function mapBehind(list: Cursor): Cursor | undefined {
  const cursor = throughLocals(list);
  if (isKind(cursor, "splat")) return mapBehind(childAt(cursor, cursor.node.source));
  const [only, ...others] = argumentsAt(cursor).filter((it) => typeAt(it).kind !== "string");
  if (!only || others.length > 0) return undefined;
  if (isCall(cursor, "values")) return only;
  return isCall(cursor, "formatlist") ? mapBehind(only) : undefined;
}

function leavesOf(list: Cursor, depth: number): Cursor[] | undefined {
  const parts = elementsAt(list, depth)?.map((it) =>
    isSequenceType(typeAt(it)) ? leavesOf(it, depth + 1) : [it],
  );
  return parts && allOf(parts)?.flat();
}

const nonEmpty = (cursors: Cursor[] | undefined): Cursor[] | undefined =>
  cursors?.length ? cursors : undefined;
