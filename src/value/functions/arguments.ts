// Parameters and helpers that the families of functions share.
import { opaqueCall } from "../opaque.ts";
import { ANY, BOOL, isSequenceType, listOf, NUMBER, sameType, STRING, type Type } from "../type.ts";
import { hasDoubtfulType, NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  bool,
  elementsOf,
  error,
  hasUnknown,
  list,
  normalized,
  nullOf,
  typeOf,
  type CaseSplit,
  type Opaque,
  type Value,
} from "../value.ts";
import type { FunctionSpec, Parameter } from "./call.ts";

export type FunctionTable = Readonly<Record<string, FunctionSpec>>;

export const A_STRING: Parameter = { type: STRING };
export const A_NUMBER: Parameter = { type: NUMBER };
export const AN_INTEGER: Parameter = { type: NUMBER, whole: true };
export const A_SEQUENCE: Parameter = { type: ANY, takes: "shape", collection: "sequence" };
export const ANYTHING: Parameter = { type: ANY, takes: "anything", nullable: true };
export const STRINGS: Type = listOf(STRING);

/** A default that is never used, for an argument that `callFunction` has already made sure of. */
export const ABSENT: Value = nullOf(ANY);

export const textOf = (value: Value | undefined): string =>
  value?.kind === "string" ? value.value : "";
export const numberOf = (value: Value | undefined): number =>
  value?.kind === "number" ? value.value : 0;
export const stringList = (texts: readonly string[]): Value =>
  list(
    STRING,
    texts.map((text) => normalized(text)),
  );
export const holdsNull = (value: Value): boolean =>
  elementsOf(value).some((item) => item.kind === "null");

/**
 * Whether an unknown or opaque value is a list, a set or a tuple, or has no type and so could be.
 */
export function mayBeSequence(value: Value): boolean {
  return (
    (value.kind === "unknown" || value.kind === "opaque") &&
    (value.type.kind === "any" || isSequenceType(value.type))
  );
}

/** A function from strings to a string. `compute` may also give a value, such as an error. */
export function onStrings(
  count: number,
  compute: (...texts: string[]) => string | Value,
): FunctionSpec {
  return {
    params: Array<Parameter>(count).fill(A_STRING),
    returns: STRING,
    run: (args) => {
      const result = compute(...args.map(textOf));
      return typeof result === "string" ? normalized(result) : result;
    },
  };
}

export function testOfStrings(
  test: (first: string, second: string) => boolean | undefined,
): FunctionSpec {
  return {
    params: [A_STRING, A_STRING],
    returns: BOOL,
    run: ([first, second]) => {
      const result = test(textOf(first), textOf(second));
      return result === undefined ? error("the arguments are not valid") : bool(result);
    },
  };
}

export const splitOnElements = (subject: Opaque, keyed: boolean): CaseSplit => ({
  kind: "elements",
  subject,
  keyed,
});

/** The result when `reason`, an unknown or opaque value, keeps a function from answering. */
export function unsettled(type: Type, name: string, args: readonly Value[], reason: Value): Value {
  return reason.kind === "opaque"
    ? opaqueCall(type, name, args, reason.split)
    : unknownFrom(type, [reason], NOT_NULL);
}

/** An unknown that has no type keeps the elements beside it from being converted to one. */
export function hasMixedTypes(values: readonly Value[]): boolean {
  if (!values.some(hasUnknown) || values.some(hasDoubtfulType)) return false;
  const [first = ANY, ...others] = values.map(typeOf);
  return others.some((type) => !sameType(type, first));
}
