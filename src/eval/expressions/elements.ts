// The keys and elements of collections, for whatever iterates over them.
import { convert } from "../../value/convert.ts";
import { identityOf } from "../../value/identity.ts";
import { opaque, opaqueFrom } from "../../value/opaque.ts";
import { ANY, elementType, isMappingType, NUMBER, STRING, type Type } from "../../value/type.ts";
import {
  isMapping,
  isSequence,
  number,
  ownMarks,
  sortedEntries,
  string,
  withMarks,
  type Opaque,
  type Value,
} from "../../value/value.ts";
import type { Plan } from "../plan.ts";

/**
 * The symbol of the assumption that opaque keys are all different, and so can be given made-up
 * names.
 */
export const KEYS_ARE_NAMED = -1;

/** The keys and elements of a known collection, in the order in which Terraform visits them. */
export function pairsOf(collection: Value): (readonly [Value, Value])[] {
  if (isMapping(collection))
    return sortedEntries(collection).map(([key, value]) => [string(key), value]);
  if (!isSequence(collection)) return [];
  return collection.items.map((item, index) => [
    collection.kind === "set" ? item : number(index),
    item,
  ]);
}

/** The one key and element that stand for all those of an opaque collection. */
export function symbolicPair(collection: Opaque, keyed: boolean): readonly [Opaque, Opaque] {
  const { type } = collection;
  const split = { kind: "elements", subject: collection, keyed } as const;
  const element = opaqueFrom(elementType(type), { kind: "element", collection }, split);
  if (type.kind === "set") return [element, element];
  return [opaqueFrom(keyType(type), { kind: "key", collection }, split), element];
}

export function keyType(collection: Type): Type {
  if (collection.kind === "any") return ANY;
  return isMappingType(collection) ? STRING : NUMBER;
}

/**
 * An element that owes nothing to how its collection was worked out, for assuming that the
 * collection has one.
 */
export function representativeElement(collection: Opaque): Opaque {
  const { type } = collection;
  return withMarks(
    opaque(elementType(type), `element of ${identityOf(collection)}`),
    ownMarks(collection),
  );
}

/** The text of a key. An opaque one has a made-up name only where that is assumed, or `always`. */
export function keyText(key: Value, plan: Plan, always = false): string | undefined {
  const text = convert(key, STRING);
  if (text.kind === "string") return text.value;
  return text.kind === "opaque" && (always || plan.assumed.has(KEYS_ARE_NAMED))
    ? identityOf(text)
    : undefined;
}
