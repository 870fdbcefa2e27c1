// Hashes values, so that they can be compared, and assumptions and fingerprints can name them.
import { memo } from "../support/memo.ts";
import { isSource, sourceAddress, type Cause } from "./cause.ts";
import { nameOf, operandsOf } from "./operation.ts";
import type { Mapping, Value } from "./value.ts";

const LOW = 2 ** 32;
const WHOLE = 2 ** 52;

/**
 * Two lanes of multiply and shift, joined in the 52 bits that a double can add without loss. Never
 * 0.
 */
function finish(first: number, second: number): number {
  const low =
    Math.imul(first ^ (first >>> 16), 0x85ebca6b) ^ Math.imul(second ^ (second >>> 13), 0xc2b2ae35);
  const high =
    Math.imul(second ^ (second >>> 16), 0x7feb352d) ^ Math.imul(low ^ (low >>> 15), 0x846ca68b);
  return (high >>> 12) * LOW + (low >>> 0) || 1;
}

function hashText(text: string, seed: number): number {
  let first = seed;
  let second = ~seed;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    first = Math.imul(first ^ unit, 0x9e3779b1);
    second = Math.imul((second ^ unit) + (first >>> 15), 0x5f356495);
  }
  return finish(first, second);
}

function combine(a: number, b: number): number {
  const first = Math.imul(a ^ (a >>> 15), 0x9e3779b1) + Math.imul((b / LOW) | 0, 0x27d4eb2f);
  return finish(
    first ^ b,
    Math.imul(b ^ (b >>> 14), 0x5f356495) + Math.imul((a / LOW) | 0, 0x165667b1) + first,
  );
}

const joinHashes = new WeakMap<Cause, number>();

function hashCause(start: Cause): number {
  let cause = start;
  while ("from" in cause) cause = cause.from;
  if (isSource(cause)) return hashText(sourceAddress(cause), 1);
  const { causes } = cause;
  return memo(joinHashes, cause, () =>
    [...new Set(causes.map(hashCause))].reduce((sum, hash) => (sum + hash) % WHOLE, 0),
  );
}

function hashAll(seed: number, values: readonly Value[]): number {
  let hash = seed;
  for (const value of values) hash = combine(hash, hashOf(value));
  return hash;
}

/**
 * Equal for equal values, whatever their marks and the kind of their collections. Opaque values
 * stand for how they were worked out, and unknowns for their sources, which does not prove two
 * unknowns equal.
 */
export function hashOf(value: Value): number {
  switch (value.kind) {
    case "string":
      return hashText(value.value, 2);
    case "number":
    case "bool":
      return hashText(String(value.value), 3);
    case "null":
    case "error":
      return hashText(value.kind, 4);
    case "unknown":
      return hashCause(value.cause);
    case "opaque":
      return (value.cachedHash ||= hashAll(
        hashText(nameOf(value.operation), 5),
        operandsOf(value.operation),
      ));
    default:
      return (value.cachedHash ||= "items" in value ? hashAll(6, value.items) : hashEntries(value));
  }
}

/** Entries have no order, so their hashes are added up. */
function hashEntries({ entries }: Mapping): number {
  let sum = 7;
  for (const [key, item] of entries) sum = (sum + combine(hashText(key, 2), hashOf(item))) % WHOLE;
  return sum;
}

/**
 * Text that is equal where `hashOf` is. It spells out primitives, and opaque values that have a
 * name.
 */
export function identityOf(value: Value): string {
  if (value.kind === "string") return JSON.stringify(value.value);
  if (value.kind === "number" || value.kind === "bool") return String(value.value);
  return value.kind === "opaque" && operandsOf(value.operation).length === 0
    ? `<${nameOf(value.operation)}>`
    : `#${hashOf(value).toString(36)}`;
}
