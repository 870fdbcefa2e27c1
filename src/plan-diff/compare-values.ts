import { hashOf } from "../value/identity.ts";
import { ANY } from "../value/type.ts";
import { isConcrete, isMapping, isSequence, nullOf, type Value } from "../value/value.ts";

/** `unsure` values are opaque and computed in different ways, so they may or may not be equal. */
export type Comparison = "same" | "different" | "unsure";

/** Compares two values that `ComparableValues` gave. */
export function compareValues(now: Value, then: Value): Comparison {
  if (hashOf(now) === hashOf(then)) return "same";
  return certainlyDiffer(now, then) ? "different" : "unsure";
}

/** Opaque parts may be equal, but cannot make up for a difference beside them. */
function certainlyDiffer(now: Value, then: Value): boolean {
  // A plan shows a change for whatever is not known until apply.
  if (now.kind === "unknown") return true;
  if (isConcrete(now) && isConcrete(then)) return hashOf(now) !== hashOf(then);
  if (isMapping(now) && isMapping(then)) {
    const names = [...now.entries.keys(), ...then.entries.keys()];
    return names.some((name) =>
      certainlyDiffer(now.entries.get(name) ?? nullOf(ANY), then.entries.get(name) ?? nullOf(ANY)),
    );
  }
  if (!isSequence(now) || !isSequence(then)) return false;
  // Opaque elements of a set may coincide, or sort in another order.
  if (now.kind === "set" || then.kind === "set")
    return now.items.some(({ kind }) => kind === "unknown");
  if (now.items.length !== then.items.length) return true;
  return now.items.some((item, at) => certainlyDiffer(item, then.items[at] ?? item));
}
