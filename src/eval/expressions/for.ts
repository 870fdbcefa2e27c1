import type { For } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { identityOf } from "../../value/identity.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { ANY, BOOL, isPrimitiveType, listOf, mapOf, STRING } from "../../value/type.ts";
import { passedThrough, unknownFrom } from "../../value/unknown.ts";
import {
  bool,
  error,
  isMapping,
  isSequence,
  kindOf,
  nullOf,
  ownMarks,
  tuple,
  withMarks,
  type Iteration,
  type CaseSplit,
  type Opaque,
  type Unknown,
  type Value,
} from "../../value/value.ts";
import { evaluateWithoutEvents } from "./conditional.ts";
import { bind, type Context } from "../context.ts";
import { pairsOf, symbolicPair } from "./elements.ts";
import { evaluate } from "./evaluate.ts";
import { KeyCollector } from "./key-collector.ts";

const KEPT = bool(true);

export function evaluateFor(node: For, context: Context): Value {
  const collection = evaluate(node.collection, context);
  if (collection.kind === "error") return collection;
  if (collection.kind === "null" || isPrimitiveType({ kind: kindOf(collection) }))
    return error("a for expression needs a collection");
  if (collection.kind === "unknown") return overUnknown(node, collection, context);
  if (collection.kind === "opaque")
    return withMarks(overOpaque(node, collection, context), ownMarks(collection));
  const result = withMarks(overKnown(node, pairsOf(collection), context), ownMarks(collection));
  const outcome = (key: Value, element: Value): string =>
    identityOf(tuple(speculate(node, bindElement(node, context, [key, element]))));
  // An entry that a merge lost is not missed if it would have come to the same here.
  const lost = isMapping(collection)
    ? collection.collisions?.filter(
        ({ key, earlier, later }) => outcome(key, earlier) !== outcome(key, later),
      )
    : undefined;
  return lost && (isMapping(result) || isSequence(result))
    ? { ...result, collisions: lost }
    : result;
}

/** A collection's own keys are unique, and stay so with fixed text around them. */
export function mayCollide({ key, keyName, grouped }: For): boolean {
  if (!key || grouped) return false;
  const node = unwrap(key);
  const varying =
    node.kind === "template" ? node.parts.filter((part) => part.kind !== "literal") : [node];
  return varying.length !== 1 || varying[0]?.kind !== "variable" || varying[0].name !== keyName;
}

export function bindElement(
  node: For,
  context: Context,
  [key, element]: readonly [Value, Value],
): Context {
  return bind(
    node.keyName === undefined ? context : bind(context, node.keyName, key),
    node.valueName,
    element,
  );
}

function overKnown(
  node: For,
  pairs: readonly (readonly [Value, Value])[],
  context: Context,
): Value {
  const { plan } = context.scope;
  const items: Value[] = [];
  const keyed = new KeyCollector<{ element: Value; group: Value[] }>(plan);
  const unknownFilters: Value[] = [];
  const uncertain: Iteration[] = [];
  const kept: (readonly [Value, Value])[] = [];
  let split: CaseSplit | undefined;
  const failures: Value[] = [];
  let marks = 0;
  let hasUnknownKey = false;
  // Once the result is unknown, Terraform no longer minds a filter or a key of the wrong type.
  const refuse = (given: Value, message: string): void => {
    if (given.kind === "error" || (unknownFilters.length === 0 && !hasUnknownKey))
      failures.push(given.kind === "error" ? given : error(message));
  };
  for (const pair of pairs) {
    const inner = bindElement(node, context, pair);
    const givenFilter = node.filter ? evaluate(node.filter, inner) : KEPT;
    const filter = convert(givenFilter, BOOL);
    marks |= ownMarks(filter);
    if (filter.kind === "unknown") {
      unknownFilters.push(passedThrough(filter, "filter", node.filter ?? node, ""));
    } else if (filter.kind === "opaque") {
      split ??= { kind: "truth", subject: filter };
      const [key, value] = speculate(node, inner);
      uncertain.push({ filter, key, value });
    } else if (filter.kind !== "bool") {
      refuse(givenFilter, "a filter is not a bool");
    } else if (filter.value) {
      kept.push(pair);
      const givenKey = node.key && evaluate(node.key, inner);
      const key = givenKey && (givenKey.kind === "unknown" ? givenKey : convert(givenKey, STRING));
      hasUnknownKey ||= key?.kind === "unknown";
      // The value of an unknown key is never evaluated.
      const value = key?.kind === "unknown" ? key : evaluate(node.value, inner);
      if (key?.kind === "error" || key?.kind === "null")
        refuse(givenKey ?? key, "a key is not a string");
      else if (value.kind === "error") failures.push(value);
      else if (!key) items.push(value);
      else {
        const source = { element: pair[1], group: [value] as Value[] };
        const earlier = keyed.add(key, node.key, value, source)?.source;
        if (earlier && node.grouped) (source.group = earlier.group).push(value);
        if (!earlier || node.grouped) continue;
        plan.pending.push({
          kind: "forKey",
          node,
          collision: { key, earlier: earlier.element, later: pair[1] },
          elements: kept,
        });
        failures.push(error("two elements give the same key"));
      }
    }
  }
  if (failures[0]) return failures[0];
  const made = node.key
    ? keyed.finish(undefined, ({ value, source }) => (node.grouped ? tuple(source.group) : value))
    : tuple(items);
  if (made.kind === "unknown") unknownFilters.push(made);
  if (unknownFilters.length > 0)
    return withMarks(unknownFrom(ANY, unknownFilters), marks | ownMarks(made));
  return withMarks(
    split
      ? opaqueFrom(
          node.key ? mapOf(ANY) : listOf(ANY),
          { kind: "filteredFor", certain: made, uncertain },
          split,
        )
      : made,
    marks,
  );
}

/** The key and value of a round that may not happen, so that nothing in it counts as an incident. */
function speculate(node: For, inner: Context): [Value, Value] {
  const { pending } = inner.scope.plan;
  const before = pending.length;
  const values = [node.key, node.value].map((part) => part && evaluate(part, inner));
  pending.length = before;
  const orNull = (value: Value | undefined): Value =>
    !value || value.kind === "error" ? nullOf(ANY) : value;
  return [orNull(values[0]), orNull(values[1])];
}

/** Terraform still tries the filter, for its marks, unless the collection has no type. */
function overUnknown(node: For, collection: Unknown, context: Context): Value {
  const result = unknownFrom(ANY, [collection]);
  if (collection.type.kind === "any") return result;
  const filter = node.filter
    ? evaluateWithoutEvents(node.filter, bindElement(node, context, [result, result]))
    : KEPT;
  return withMarks(result, ownMarks(collection) | ownMarks(filter));
}

function overOpaque(node: For, collection: Opaque, context: Context): Value {
  const keyed = node.keyName !== undefined;
  const inner = bindElement(node, context, symbolicPair(collection, keyed));
  const filter = node.filter ? evaluate(node.filter, inner) : KEPT;
  const [key, value] = speculate(node, inner);
  if (mayCollide(node)) context.scope.plan.pending.push({ kind: "opaqueKeys", node, collection });
  return opaqueFrom(
    node.key ? mapOf(ANY) : listOf(ANY),
    { kind: node.key ? "objectFor" : "listFor", collection, filter, key, value },
    {
      kind: "elements",
      subject: collection,
      keyed,
    },
  );
}
