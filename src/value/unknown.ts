// Makes unknown values, and keeps track of why each is unknown.
import type { Span } from "../source/source-file.ts";
import type { Cause, Step } from "./cause.ts";
import { isCollectionType, type Type } from "./type.ts";
import {
  elementsOf,
  HAS_UNKNOWN,
  hasOpaque,
  hasUnknown,
  isMapping,
  isSequence,
  LOOSELY_TYPED,
  map,
  number,
  sequence,
  type Refinement,
  type Unknown,
  type Value,
} from "./value.ts";

const NOTHING_CERTAIN: Refinement = {};
export const NOT_NULL: Refinement = { notNull: true };

/** An unknown of unknown type carries no refinement. */
export function unknown(type: Type, cause: Cause, refinement = NOTHING_CERTAIN): Unknown {
  let kept = refinement;
  if (type.kind === "any") kept = refinement.incomplete ? { incomplete: true } : NOTHING_CERTAIN;
  return {
    kind: "unknown",
    flags: HAS_UNKNOWN,
    weight: 1,
    origin: undefined,
    type,
    cause,
    refinement: kept,
  };
}

/** Like `unknown`, but exact bounds make a number or a collection's shape known. */
export function refined(type: Type, cause: Cause, refinement: Refinement): Value {
  const { notNull, min, max } = refinement;
  if (!notNull || min === undefined || min !== max) return unknown(type, cause, refinement);
  if (type.kind === "number") return number(min);
  if (!isCollectionType(type)) return unknown(type, cause, refinement);
  if (type.kind === "map")
    return min === 0 ? map(type.element, new Map()) : unknown(type, cause, refinement);
  if (type.kind === "set" && min > 1) return unknown(type, cause, refinement);
  const element = unknown(
    type.element,
    cause,
    refinement.incomplete ? { incomplete: true } : undefined,
  );
  return sequence(type.kind, type.element, Array<Value>(min).fill(element));
}

/** The cause of every unknown in the values, of which there must be one. */
export function causeOf(values: readonly Value[]): Cause {
  const causes = new Set<Cause>();
  const collect = (value: Value): void => {
    if (value.kind === "unknown") causes.add(value.cause);
    else if (hasUnknown(value)) elementsOf(value).forEach(collect);
  };
  values.forEach(collect);
  const [first] = causes;
  return first && causes.size === 1 ? first : { kind: "join", causes: [...causes] };
}

/**
 * The result of an operation on `inputs`, some of which hold an unknown. Marks are left to the
 * caller.
 */
export function unknownFrom(
  type: Type,
  inputs: readonly Value[],
  refinement = NOTHING_CERTAIN,
): Value {
  return refined(type, causeOf(inputs), refinement);
}

/**
 * Like `unknownFrom`, where the type or the refinement is taken from the inputs, and so is no surer
 * than they are.
 */
export function derivedUnknown(
  type: Type,
  inputs: readonly Value[],
  refinement = NOTHING_CERTAIN,
): Value {
  return unknownFrom(
    type,
    inputs,
    inputs.some(hasDoubtfulType) ? { ...refinement, incomplete: true } : refinement,
  );
}

/** Every unknown comes through here at each reference, and a spread is slow. */
function withCause({ flags, origin, type, refinement }: Unknown, cause: Cause): Unknown {
  return { kind: "unknown", flags, weight: 1, origin, type, cause, refinement };
}

/** Records that every unknown in the value passed through a place. */
export function passedThrough(
  value: Value,
  kind: Step["kind"],
  span: Span,
  subject: string,
): Value {
  const pass = (inner: Value): Value => {
    if (!hasUnknown(inner)) return inner;
    if (inner.kind === "unknown")
      return withCause(inner, { kind, span, subject, from: inner.cause });
    if (isSequence(inner)) return { ...inner, items: inner.items.map(pass) };
    if (!isMapping(inner)) return inner;
    const entries = new Map<string, Value>();
    for (const [name, item] of inner.entries) entries.set(name, pass(item));
    return { ...inner, entries };
  };
  return pass(value);
}

/** Terraform may know a type for some part of it where we have `any`, or another type than ours. */
export function hasDoubtfulType(value: Value): boolean {
  if (value.kind === "unknown") return value.refinement.incomplete === true;
  return (
    hasOpaque(value) ||
    (value.flags & LOOSELY_TYPED) !== 0 ||
    (hasUnknown(value) && elementsOf(value).some(hasDoubtfulType))
  );
}
