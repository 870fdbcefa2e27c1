// Evaluates attribute access, indexes and splats.
import type {
  Expression,
  GetAttribute,
  Index,
  Splat,
  SplatItem,
  Variable,
} from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { missingKey, nullUsed } from "../../value/fault.ts";
import { mayBeSequence, splitOnElements } from "../../value/functions/arguments.ts";
import { isFractional } from "../../value/number.ts";
import { opaque, opaqueFrom } from "../../value/opaque.ts";
import {
  ANY,
  hasAny,
  isCollectionType,
  isPrimitiveType,
  isSequenceType,
  listOf,
  tupleOf,
  type Type,
} from "../../value/type.ts";
import { hasDoubtfulType, NOT_NULL, refined, unknown, unknownFrom } from "../../value/unknown.ts";
import {
  error,
  failure,
  isMapping,
  isSequence,
  kindOf,
  list,
  ownMarks,
  string,
  tuple,
  typeOf,
  withMarks,
  type Mapping,
  type CaseSplit,
  type Opaque,
  type Unknown,
  type Value,
} from "../../value/value.ts";
import { bind, boundValue, SPLAT_ITEM, type Context } from "../context.ts";
import { keyType, symbolicPair } from "./elements.ts";
import { evaluate, firstError } from "./evaluate.ts";
import { evaluateReference } from "./reference.ts";

/** An object that may have attributes besides those that we know of, as a resource may. */
export interface OpenObject extends Mapping {
  readonly absent: (name: string) => Value;
}

export function evaluateTraversal(
  node: Variable | SplatItem | GetAttribute | Index | Splat,
  context: Context,
): Value {
  if (node.kind === "splatItem")
    return boundValue(context, SPLAT_ITEM) ?? error("there is no splat here");
  if (node.kind === "variable") return valueOfName(node, context);
  const referred = referredValue(node, context);
  if (referred) return referred;
  const source = evaluate(node.source, context);
  return source.kind === "error" ? source : applyStep(node, source, context);
}

function applyStep(node: GetAttribute | Index | Splat, source: Value, context: Context): Value {
  if (node.kind === "splat") return withMarks(splat(source, node.each, context), ownMarks(source));
  if (node.kind === "index") {
    const ignoresType =
      source.kind === "unknown" &&
      source.type.kind === "object" &&
      !context.scope.plan.inputs.configuration.tool.checksKeysOfUnknownObjects;
    return index(ignoresType ? { ...source, type: ANY } : source, evaluate(node.key, context));
  }
  const attribute = isMapping(source) ? source.entries.get(node.name) : undefined;
  if (attribute) return withMarks(attribute, ownMarks(source));
  return source.kind !== "null" && isSequenceType({ kind: kindOf(source) })
    ? failure({ kind: "notCollection", use: "attribute", value: source })
    : index(source, string(node.name));
}

function valueOfName(node: Variable, context: Context): Value {
  const value = boundValue(context, node.name) ?? context.scope.dialect?.reference(node, context);
  return value ?? error("a name is not defined");
}

function referredValue(node: GetAttribute | Index | Splat, context: Context): Value | undefined {
  const { dialect } = context.scope;
  return dialect ? dialect.reference(node, context) : evaluateReference(node, context);
}

export function index(collection: Value, given: Value): Value {
  // An object's attribute does not take the marks of the key that chose it, and neither does an
  // unknown choice.
  const takesKeyMarks =
    ownMarks(given) !== 0 &&
    collection.kind !== "unknown" &&
    given.kind !== "unknown" &&
    !["object", "any"].includes(kindOf(collection)) &&
    !(collection.kind === "opaque" && hasAny(collection.type));
  return withMarks(
    select(collection, given),
    ownMarks(collection) | (takesKeyMarks ? ownMarks(given) : 0),
  );
}

const unknownsAmong = (...values: Value[]): Value[] =>
  values.filter((value) => value.kind === "unknown");

function select(collection: Value, given: Value): Value {
  if (given.kind === "error") return given;
  if (collection.kind === "null") return nullUsed("read", collection);
  if (given.kind === "null") return nullUsed("key", given);
  const found = knownElement(collection, given);
  if (found) return found;
  if (given.kind === "unknown" && given.type.kind === "any")
    return unknownFrom(ANY, unknownsAmong(collection, given));
  const type = typeOf(collection);
  if (type.kind === "set" || isPrimitiveType(type))
    return failure({ kind: "notCollection", use: "index", value: collection });
  return selectByType(collection, type, given);
}

/** Undefined unless the collection is known, and the key is known and has the right type. */
function knownElement(collection: Value, key: Value): Value | undefined {
  if (isMapping(collection) && key.kind === "string") {
    return (
      collection.entries.get(key.value) ??
      (collection as Partial<OpenObject>).absent?.(key.value) ??
      missingKey(collection, key)
    );
  }
  if (collection.kind !== "list" && collection.kind !== "tuple") return undefined;
  if (key.kind !== "number") return isFractional(key) ? missingKey(collection, key) : undefined;
  return collection.items[key.value] ?? missingKey(collection, key);
}

/** Converts the key to what the collection's type takes, and then looks it up. */
function selectByType(collection: Value, type: Type, given: Value): Value {
  const key = convert(given, keyType(type));
  if (key.kind === "error") return missingKey(collection, given);
  const found = knownElement(collection, key);
  if (found) return found;
  const element = typeAtKey(type, key);
  if (!element) return missingKey(collection, key);
  if (collection.kind !== "unknown" && given.kind !== "unknown")
    return opaqueFrom(element, { kind: "index", collection, key }, splitOnIndex(collection, key));
  return unknownFrom(element, unknownsAmong(collection, given), {
    incomplete: element.kind === "any" && hasDoubtfulType(collection),
  });
}

function splitOnIndex(collection: Value, key: Value): CaseSplit | undefined {
  if (key.kind !== "opaque") return undefined;
  if (isMapping(collection)) return { kind: "key", subject: key, keys: collection };
  return isSequence(collection) ? { kind: "count", subject: key } : undefined;
}

function typeAtKey(type: Type, key: Value): Type | undefined {
  if (isCollectionType(type)) return type.element;
  if (type.kind === "object" && key.kind === "string") return type.attributes.get(key.value);
  return type.kind === "tuple" && key.kind === "number" ? type.elements[key.value] : ANY;
}

/** Applies the rest of a splat expression to one element. */
type SplatBody = (item: Value) => Value;

function splat(source: Value, each: Expression, context: Context): Value {
  const apply: SplatBody = (item) => evaluate(each, bind(context, SPLAT_ITEM, item));
  if (source.kind === "null")
    return isSequenceType(source.type) ? nullUsed("loop", source) : tuple([]);
  if (source.kind === "opaque") return splatOpaque(source, apply);
  if (source.kind === "unknown" && (isSequenceType(source.type) || !source.refinement.notNull))
    return splatUnknown(source, apply);
  const items = (isSequence(source) ? source.items : [source]).map(apply);
  const failed = firstError(items);
  if (failed) return failed;
  if (source.kind !== "list" && source.kind !== "set") return tuple(items);
  const sample = items[0] ?? apply(opaque(source.element, "element"));
  return list(typeOf(sample), items);
}

function splatOpaque(source: Opaque, apply: SplatBody): Value {
  const { type } = source;
  const element = isSequenceType(type)
    ? symbolicPair(source, false)[1]
    : opaqueFrom(type, { kind: "element", collection: source });
  const each = apply(element);
  if (each.kind === "error") return failure({ kind: "possible" });
  const split = mayBeSequence(source) ? splitOnElements(source, false) : undefined;
  return opaqueFrom(listOf(typeOf(each)), { kind: "splat", source, each }, split);
}

function splatUnknown(source: Unknown, apply: SplatBody): Value {
  const { type, cause, refinement } = source;
  const typeFor = (element: Type): Type => typeOf(apply(unknown(element, cause)));
  if (type.kind === "tuple")
    return unknownFrom(tupleOf(type.elements.map(typeFor)), [source], NOT_NULL);
  if (type.kind === "list" || type.kind === "set")
    return refined(listOf(typeFor(type.element)), cause, { ...refinement, notNull: true });
  return refinement.incomplete
    ? opaqueFrom(listOf(ANY), { kind: "splat", source })
    : unknown(ANY, cause);
}
