import type { Expression, For } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { bothErrors, nullUsed } from "../../value/fault.ts";
import { identityOf } from "../../value/identity.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { ANY, BOOL, isPrimitiveType, listOf, mapOf, STRING } from "../../value/type.ts";
import { passedThrough, unknownFrom } from "../../value/unknown.ts";
import {
  bool,
  error,
  failure,
  isMapping,
  isSequence,
  kindOf,
  nullOf,
  ownMarks,
  tuple,
  withMarks,
  type Collision,
  type ErrorValue,
  type Iteration,
  type CaseSplit,
  type Opaque,
  type Unknown,
  type Value,
} from "../../value/value.ts";
import { bind, type Context } from "../context.ts";
import { pairsOf, symbolicPair } from "./elements.ts";
import { evaluate, evaluateWithoutEvents } from "./evaluate.ts";
import { KeyCollector } from "./key-collector.ts";

const KEPT = bool(true);

export function evaluateFor(node: For, context: Context): Value {
  const collection = evaluate(node.collection, context);
  if (collection.kind === "error") return collection;
  if (collection.kind === "null") return nullUsed("loop", collection, node.collection);
  if (isPrimitiveType({ kind: kindOf(collection) }))
    return failure({ kind: "notCollection", use: "loop", value: collection });
  if (collection.kind === "unknown") return overUnknown(node, collection, context);
  if (collection.kind === "opaque")
    return withMarks(overOpaque(node, collection, context), ownMarks(collection));
  const loop = new KnownLoop(node, context);
  for (const pair of pairsOf(collection)) loop.iterate(pair);
  const result = withMarks(loop.finish(), ownMarks(collection));
  const collisions = collisionsThatMatter(node, collection, context);
  return collisions && (isMapping(result) || isSequence(result))
    ? { ...result, collisions }
    : result;
}

/** An entry that a merge lost is not missed if the loop would have made the same of it. */
function collisionsThatMatter(
  node: For,
  collection: Value,
  context: Context,
): Collision[] | undefined {
  if (!isMapping(collection)) return undefined;
  const outcome = (pair: KeyAndElement): string => {
    const { key, value } = speculate(node, bindElement(node, context, pair));
    return identityOf(tuple([key, value]));
  };
  return collection.collisions?.filter(
    ({ key, earlier, later }) => outcome([key, earlier]) !== outcome([key, later]),
  );
}

/** A collection's own keys are unique, and stay so with fixed text around them. */
export function mayCollide({ key, keyName, grouped }: For): boolean {
  if (!key || grouped) return false;
  const node = unwrap(key);
  const varying =
    node.kind === "template" ? node.parts.filter((part) => part.kind !== "literal") : [node];
  return varying.length !== 1 || varying[0]?.kind !== "variable" || varying[0].name !== keyName;
}

export function bindElement(node: For, context: Context, [key, element]: KeyAndElement): Context {
  return bind(
    node.keyName === undefined ? context : bind(context, node.keyName, key),
    node.valueName,
    element,
  );
}

type KeyAndElement = readonly [Value, Value];

/** Runs a `for` over a known collection, one element at a time. */
class KnownLoop {
  /** The result so far is in `#items` for a list, and in `#entries` for an object. */
  readonly #items: Value[] = [];
  readonly #entries: KeyCollector<{ element: Value; group: Value[] }>;
  readonly #kept: KeyAndElement[] = [];
  readonly #unknownFilters: Value[] = [];
  readonly #uncertain: Iteration[] = [];
  #split: CaseSplit | undefined;
  #failure: ErrorValue | undefined;
  #marks = 0;
  #hasUnknownKey = false;

  constructor(
    private readonly node: For,
    private readonly context: Context,
  ) {
    this.#entries = new KeyCollector(context.scope.plan);
  }

  iterate(pair: KeyAndElement): void {
    const { node } = this;
    const inner = bindElement(node, this.context, pair);
    const given = node.filter ? evaluate(node.filter, inner) : KEPT;
    const filter = convert(given, BOOL);
    this.#marks |= ownMarks(filter);
    if (filter.kind === "unknown") {
      this.#unknownFilters.push(passedThrough(filter, "filter", node.filter ?? node, ""));
    } else if (filter.kind === "opaque") {
      this.#split ??= { kind: "truth", subject: filter };
      this.#uncertain.push({ filter, ...speculate(node, inner) });
    } else if (filter.kind !== "bool") {
      this.#refuse(given, "condition", node.filter);
    } else if (filter.value) {
      this.#kept.push(pair);
      if (node.key) this.#addEntry(node.key, pair[1], inner);
      else this.#addItem(evaluate(node.value, inner));
    }
  }

  finish(): Value {
    if (this.#failure) return this.#failure;
    const { key, grouped } = this.node;
    const certain = key
      ? this.#entries.finish(undefined, ({ value, source }) =>
          grouped ? tuple(source.group) : value,
        )
      : tuple(this.#items);
    if (certain.kind === "unknown" || this.#unknownFilters.length > 0) {
      const unknowns = this.#unknownFilters.concat(certain.kind === "unknown" ? certain : []);
      return withMarks(unknownFrom(ANY, unknowns), this.#marks | ownMarks(certain));
    }
    if (!this.#split) return withMarks(certain, this.#marks);
    const operation = { kind: "filteredFor", certain, uncertain: this.#uncertain } as const;
    return withMarks(
      opaqueFrom(key ? mapOf(ANY) : listOf(ANY), operation, this.#split),
      this.#marks,
    );
  }

  #addItem(value: Value): void {
    if (value.kind === "error") this.#failure = bothErrors(this.#failure, value);
    else this.#items.push(value);
  }

  #addEntry(keyNode: Expression, element: Value, inner: Context): void {
    const { node } = this;
    const given = evaluate(keyNode, inner);
    const key = given.kind === "unknown" ? given : convert(given, STRING);
    this.#hasUnknownKey ||= key.kind === "unknown";
    // The value of an unknown key is never evaluated.
    const value = key.kind === "unknown" ? key : evaluate(node.value, inner);
    if (key.kind === "error" || key.kind === "null") {
      this.#refuse(given, "key", keyNode);
      return;
    }
    if (value.kind === "error") {
      this.#failure = bothErrors(this.#failure, value);
      return;
    }
    const source = { element, group: [value] as Value[] };
    const earlier = this.#entries.add(key, keyNode, value, source)?.source;
    if (!earlier) return;
    if (node.grouped) {
      source.group = earlier.group;
      source.group.push(value);
      return;
    }
    const collision = { key, earlier: earlier.element, later: element };
    inner.scope.plan.pendingEvents.push({ kind: "forKey", node, collision, elements: this.#kept });
    this.#failure ??= error("two elements give the same key");
  }

  /** Once the result is unknown, Terraform no longer minds a filter or a key of the wrong type. */
  #refuse(given: Value, use: "condition" | "key", part: Expression | undefined): void {
    if (given.kind === "error") this.#failure ??= given;
    else if (this.#unknownFilters.length === 0 && !this.#hasUnknownKey)
      this.#failure ??=
        given.kind === "null" ? nullUsed(use, given, part) : error(`a ${use} has the wrong type`);
  }
}

/**
 * The key and value of an iteration that may not happen, so that its events and errors do not
 * count.
 */
function speculate(node: For, inner: Context): { key: Value; value: Value } {
  const valueOf = (part: Expression | undefined): Value => {
    const value = part && evaluateWithoutEvents(part, inner);
    return !value || value.kind === "error" ? nullOf(ANY) : value;
  };
  return { key: valueOf(node.key), value: valueOf(node.value) };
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
  const { key, value } = speculate(node, inner);
  if (mayCollide(node))
    context.scope.plan.pendingEvents.push({ kind: "opaqueKeys", node, collection });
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
