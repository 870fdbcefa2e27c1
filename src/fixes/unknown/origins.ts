import type { ObjectEntry } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { isSequenceType } from "../../value/type.ts";
import { typeOf } from "../../value/value.ts";
import {
  argumentsAt,
  collectionOf,
  fieldAt,
  inner,
  is,
  isCall,
  outputsAt,
  rounds,
  throughLocals,
  valueAt,
  type Point,
} from "../edit/expression-cursor.ts";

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

export function entryNamed(point: Point, name: string): ObjectEntry | undefined {
  return is(point, "object")
    ? point.node.entries.findLast(({ key }) => literalString(key) === name)
    : undefined;
}

/** The expressions that a point can stand for, whatever the inputs are. It stands for itself where they cannot be found. */
export function originsOf(start: Point, depth = 0): Point[] {
  const point = throughLocals(start);
  if (depth > DEEPEST) return [point];
  const collection = collectionOf(point);
  const field = fieldAt(point);
  const holders = field ? originsOf(field.holder, depth + 1) : [];
  const entries = holders.flatMap((holder) => {
    const entry = entryNamed(holder, field?.name ?? "");
    return entry ? [inner(holder, entry.value)] : [];
  });
  const found = collection
    ? elementsAt(collection, depth + 1)
    : entries.length === holders.length
      ? entries
      : undefined;
  return found?.length ? found.flatMap((it) => originsOf(it, depth + 1)) : [point];
}

/** The expressions that give a collection its elements, if they are all in sight. */
export function elementsAt(start: Point, depth = 0): Point[] | undefined {
  if (depth > DEEPEST) return undefined;
  const found = originsOf(start, depth + 1).map((point): Point[] | undefined => {
    if (is(point, "tuple")) return point.node.items.map((item) => inner(point, item));
    if (is(point, "object")) return point.node.entries.map(({ value }) => inner(point, value));
    if (is(point, "splat")) return nonEmpty(rounds(point, point.node.each));
    if (is(point, "for"))
      return point.node.grouped ? undefined : nonEmpty(rounds(point, point.node.value));
    const [nested] = isCall(point, "flatten") ? argumentsAt(point) : [];
    if (nested) return leavesOf(nested, depth + 1);
    const parts = is(point, "conditional")
      ? [inner(point, point.node.whenTrue), inner(point, point.node.whenFalse)]
      : isCall(point, ...KEEPS_ELEMENTS)
        ? argumentsAt(point)
        : outputsAt(point);
    return nonEmpty(allOf(parts.map((part) => elementsAt(part, depth + 1)))?.flat());
  });
  return allOf(found)?.flat();
}

function leavesOf(list: Point, depth: number): Point[] | undefined {
  const parts = elementsAt(list, depth)?.map((it) =>
    isSequenceType(typeOf(valueAt(it))) ? leavesOf(it, depth + 1) : [it],
  );
  return parts && allOf(parts)?.flat();
}

const nonEmpty = (points: Point[] | undefined): Point[] | undefined =>
  points?.length ? points : undefined;

/** The items, unless one is missing. */
export function allOf<Item>(items: readonly (Item | undefined)[]): Item[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length === items.length ? present : undefined;
}
