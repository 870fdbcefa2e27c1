// Makes opaque values: those that Terraform will know during the plan, and we do not.
import type { Span } from "../source/source-file.ts";
import { operandsOf } from "./operation.ts";
import type { Type } from "./type.ts";
import {
  MAY_HIDE_UNKNOWN,
  HAS_OPAQUE,
  mayHoldUnknown,
  type CaseSplit,
  type Opaque,
  type Operation,
  type Value,
} from "./value.ts";

/** A value from outside the configuration. Equal names are the same value. */
export function opaque(type: Type, name: string): Opaque {
  return opaqueFrom(type, { kind: "symbol", name });
}

/**
 * Stands for a value whose evaluation failed or gave up. Its name says nothing of how it is
 * written, so in two revisions the same name may be two values.
 */
export function unevaluated(type: Type, name: string): Opaque {
  return opaqueFrom(type, { kind: "symbol", name, isUnevaluated: true });
}

/** The result of an operation that its operands do not settle. Marks are left to the caller. */
export function opaqueFrom(type: Type, operation: Operation, split?: CaseSplit): Opaque {
  const flags = operandsOf(operation).some(mayHoldUnknown)
    ? HAS_OPAQUE | MAY_HIDE_UNKNOWN
    : HAS_OPAQUE;
  return {
    kind: "opaque",
    flags,
    weight: 1,
    origin: undefined,
    type,
    operation,
    split,
    cachedHash: 0,
  };
}

/** The result of a function that its arguments do not settle. */
export function opaqueCall(
  type: Type,
  name: string,
  args: readonly Value[],
  split?: CaseSplit,
): Opaque {
  return opaqueFrom(type, { kind: "call", name, args }, split);
}

/** A value that is identified by a name together with the values that it depends on. */
export function opaqueDerived(
  type: Type,
  name: string,
  dependencies: readonly Value[],
  split?: CaseSplit,
): Opaque {
  return opaqueFrom(type, { kind: "derived", name, dependencies }, split);
}

/** The same value, as written at a place. This is on the hottest path, where a spread is slow. */
export function writtenAs(
  { flags, type, operation, split, cachedHash }: Opaque,
  origin: Span,
): Opaque {
  return { kind: "opaque", flags, weight: 1, origin, type, operation, split, cachedHash };
}

/** Records that the value could turn out to hold an unknown, although no operand shows it. */
export function possiblyUnknown(value: Opaque): Opaque {
  return { ...value, flags: value.flags | MAY_HIDE_UNKNOWN };
}

/** Whether the value's operation cannot give null, so that it must never be assumed null. */
export function isNeverNull({ operation }: Opaque): boolean {
  if (operation.kind === "call") return operation.name === "length" || operation.name === "can";
  return operation.kind === "binary" || operation.kind === "not" || operation.kind === "template";
}
