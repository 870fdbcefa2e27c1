// Makes the error values that say exactly what failed, and tells which of them are certain.
import type { Span } from "../source/source-file.ts";
import type { Expression } from "../syntax/ast.ts";
import { isPrimitiveType } from "./type.ts";
import { hasDoubtfulType } from "./unknown.ts";
import {
  elementsOf,
  failure,
  isConcrete,
  type ErrorValue,
  type NullUse,
  type Value,
} from "./value.ts";

export const missingKey = (collection: Value, key: Value): ErrorValue =>
  failure({ kind: "missingKey", collection, key });

/** `node` is the expression that gave the null, if the error is best shown there. */
export function nullUsed(use: NullUse, value: Value, node?: Expression): ErrorValue {
  return { ...failure({ kind: "null", use, value }), node };
}

/** Records that a failed conversion was of the element under this key. */
export function underKey(error: ErrorValue, key: string | number | undefined): ErrorValue {
  const { fault } = error;
  if (key === undefined || (fault.kind !== "mismatch" && fault.kind !== "missingAttribute"))
    return error;
  return { ...error, fault: { ...fault, path: [key, ...fault.path] } };
}

/** An error, and those that other parts of the same expression gave. */
export const allErrors = (error: ErrorValue): ErrorValue[] => [error, ...error.others];

/** Joins two errors. Only the first at each place is kept, so a loop does not add one each time. */
export function bothErrors(first: ErrorValue | undefined, second: ErrorValue): ErrorValue {
  if (!first) return second;
  const places = new Set<Span | undefined>(allErrors(first).map(({ node }) => node));
  const added = allErrors(second).filter(({ node }) => node && !places.has(node));
  return added.length === 0 ? first : { ...first, others: [...first.others, ...added] };
}

/** Whether Terraform fails too, whatever the opaque values turn out to be. */
export function isCertain({ fault }: ErrorValue): boolean {
  switch (fault.kind) {
    case "possible":
      return false;
    case "refused":
      return fault.args.every(hasExactTypeThroughout);
    case "missingKey":
      return hasExactType(fault.collection);
    case "notCollection":
    case "mismatch":
      return hasExactType(fault.value);
    default:
      return true;
  }
}

/**
 * The type that we work out for an opaque collection is only close: a list may be a tuple, and a
 * map an object. A declared type is exact, and so are its parts.
 */
function hasExactType(value: Value): boolean {
  if (value.kind === "unknown") return !hasDoubtfulType(value);
  if (value.kind !== "opaque") return true;
  const { operation, type } = value;
  if (operation.kind === "index" || operation.kind === "element")
    return type.kind !== "any" && hasExactTypeThroughout(operation.collection);
  return operation.kind === "symbol" ? type.kind !== "any" : isPrimitiveType(type);
}

function hasExactTypeThroughout(value: Value): boolean {
  if (isConcrete(value)) return true;
  return hasExactType(value) && elementsOf(value).every(hasExactTypeThroughout);
}
