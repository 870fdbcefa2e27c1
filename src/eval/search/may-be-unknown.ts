import {
  elementsOf,
  isMapping,
  isSequence,
  mayHoldUnknown,
  type Opaque,
  type Value,
} from "../../value/value.ts";
import { KEYED_BY } from "../expressions/key-collector.ts";

/** These look no deeper than the top level of their inputs. */
const SHALLOW = new Set([
  "?",
  "key",
  "length",
  "keys",
  "values",
  "merge",
  "concat",
  "coalescelist",
  "reverse",
  "slice",
  "tomap",
  "tolist",
]);
const MOST_CANDIDATES = 200;

/**
 * Whether some path could make the value itself unknown, or its keys or length. Unknowns that stay in its elements do
 * no harm, and most do, so this spares most opaque values the search through their paths.
 */
export function mayBeUnknown(start: Value): boolean {
  const pending = [start];
  const seen = new Set<unknown>();
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (!mayHoldUnknown(value)) continue;
    if (value.kind === "unknown" || value.kind === "set") return true;
    if (value.kind !== "opaque") continue;
    const deciders =
      value.type.kind === "set" ? undefined : seen.has(value.inputs) ? [] : decidersOf(value);
    if (!deciders) return true;
    seen.add(value.inputs);
    for (const decider of deciders) pending.push(decider);
  }
  return false;
}

/** The values of which one must be unknown at its top level for this to be. Undefined if an unknown deeper down may do. */
function decidersOf(value: Opaque): readonly Value[] | undefined {
  const { operation, inputs } = value;
  const [first, second] = inputs;
  if (!first || !inputs.some(mayHoldUnknown)) return undefined;
  switch (operation) {
    case "instances":
    case "[*]":
      return [first];
    case "for":
    case KEYED_BY:
      return inputs.length === 2 ? elementsOf(first) : inputs.filter((input) => input !== second);
    case "filtered":
      // After what is certain come each round's filter, key and value.
      return inputs.filter((_, at) => at === 0 || at % 3 !== 0);
    case "[]":
      return candidatesFor(value)?.concat(second ?? []);
    default: {
      const isFlat = (input: Value): boolean =>
        !mayHoldUnknown(input) ||
        (input.kind === "opaque" && ["string", "number", "bool"].includes(input.type.kind));
      return SHALLOW.has(operation) ||
        (operation === "==" && second?.kind === "null") ||
        inputs.every(isFlat)
        ? inputs
        : undefined;
    }
  }
}

/** The written values that a chain of indexes and conditionals chooses between. */
function candidatesFor(value: Value, room = { left: MOST_CANDIDATES }): Value[] | undefined {
  if (value.kind !== "opaque" || !mayHoldUnknown(value)) return [value];
  const [first, second, third] = value.inputs;
  if (!first || !second || --room.left < 0) return undefined;
  if (value.operation === "?" && third && !mayHoldUnknown(first)) {
    const [a, b] = [candidatesFor(second, room), candidatesFor(third, room)];
    return a && b && a.concat(b);
  }
  if (value.operation !== "[]" || mayHoldUnknown(second)) return undefined;
  const collections = candidatesFor(first, room)?.filter(mayHoldUnknown);
  if (!collections?.every((collection) => isMapping(collection) || isSequence(collection)))
    return undefined;
  return collections.flatMap((it) =>
    isMapping(it) && second.kind === "string"
      ? (it.entries.get(second.value) ?? [])
      : elementsOf(it),
  );
}
