import type { Span } from "../source/source-file.ts";
import type { Type } from "./type.ts";
import {
  HAS_LATENT,
  HAS_OPAQUE,
  mayHoldUnknown,
  type Need,
  type Opaque,
  type Value,
} from "./value.ts";

/** A value from outside the configuration. Equal names are the same value. */
export function opaque(type: Type, name: string, origin?: Span): Opaque {
  return {
    kind: "opaque",
    flags: HAS_OPAQUE,
    weight: 1,
    origin,
    type,
    operation: name,
    inputs: [],
    need: undefined,
    cachedHash: 0,
  };
}

/** The result of an operation that its inputs do not settle. Marks are left to the caller. */
export function opaqueFrom(
  type: Type,
  operation: string,
  inputs: readonly Value[],
  need?: Need,
): Opaque {
  const flags = inputs.some(mayHoldUnknown) ? HAS_OPAQUE | HAS_LATENT : HAS_OPAQUE;
  return {
    kind: "opaque",
    flags,
    weight: 1,
    origin: undefined,
    type,
    operation,
    inputs,
    need,
    cachedHash: 0,
  };
}

/** The same value, as written at a place. This is on the hottest path, where a spread is slow. */
export function writtenAs(
  { flags, type, operation, inputs, need, cachedHash }: Opaque,
  origin: Span,
): Opaque {
  return { kind: "opaque", flags, weight: 1, origin, type, operation, inputs, need, cachedHash };
}

export function latent(value: Opaque): Opaque {
  return { ...value, flags: value.flags | HAS_LATENT };
}

const NEVER_NULL = new Set([
  "==",
  "!",
  "&&",
  "||",
  "<",
  "<=",
  ">",
  ">=",
  "+",
  "-",
  "*",
  "/",
  "%",
  "template",
  "length",
  "can",
]);

/** Nothing may be assumed null that its operation cannot give as null. */
export function isNeverNull(value: Opaque): boolean {
  return value.inputs.length > 0 && NEVER_NULL.has(value.operation);
}
