// Works on types alone: finds the type that several have in common, and what conversion makes of
// one.
import {
  ANY,
  elementType,
  hasAny,
  innerTypes,
  isCollectionType,
  isMappingType,
  isPrimitiveType,
  isSequenceType,
  objectOf,
  sameType,
  tupleOf,
  withoutOptional,
  type CollectionType,
  type ObjectType,
  type TupleType,
  type Type,
} from "./type.ts";

/** Where no rule decides, the first of these that every type converts to wins. */
const PREFERRED: readonly Type["kind"][] = [
  "string",
  "number",
  "bool",
  "list",
  "tuple",
  "set",
  "map",
  "object",
  "any",
];
const MOST_CANDIDATES = 16;

/** The one type that all the types convert to, if there is one. */
export function unify(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first) return ANY;
  if (types.every((type) => sameType(first, type))) return first;
  const kinds = new Set(types.map((type) => type.kind));
  const hasUntyped = kinds.delete("any");
  if (kinds.size === 1 && !types.some(isPrimitiveType))
    return hasUntyped ? ANY : unifyOneKind(first.kind, types);
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  if (kinds.size !== 2 || hasUntyped) return mostGeneral(types);
  return (
    unifyMixed(types, "list", "tuple") ?? unifyMixed(types, "map", "object") ?? mostGeneral(types)
  );
}

function unifyOneKind(kind: Type["kind"], types: readonly Type[]): Type | undefined {
  if (kind === "list" || kind === "set" || kind === "map") return collectionOf(kind, types);
  return kind === "object" ? unifyObjects(types) : unifyTuples(types);
}

function collectionOf(kind: "list" | "set" | "map", types: readonly Type[]): Type | undefined {
  const inner = types.flatMap(innerTypes);
  const element = unify(inner);
  if (!element || (kind === "list" && element.kind === "any" && types.some(isMixedTuple)))
    return undefined;
  return { kind, element };
}

/** A tuple becomes a list of `any` only if none of its elements has a type. */
function isMixedTuple(type: Type): boolean {
  return (
    type.kind === "tuple" &&
    unify(type.elements)?.kind === "any" &&
    type.elements.some((element) => element.kind !== "any")
  );
}

/** The written-out types first become one collection, which then meets the others. */
function unifyMixed(
  types: readonly Type[],
  kind: "list" | "map",
  written: "tuple" | "object",
): Type | undefined {
  if (!types.every((type) => type.kind === kind || type.kind === written)) return undefined;
  const literals = types.filter((type) => type.kind === written);
  const collection = literals.some((type) => innerTypes(type).length > 0)
    ? collectionOf(kind, literals)
    : undefined;
  return collection && unify([collection, ...types.filter((type) => type.kind === kind)]);
}

function byPreference(a: Type, b: Type): number {
  if (a.kind === b.kind && isCollectionType(a)) return byPreference(a.element, elementType(b));
  return PREFERRED.indexOf(a.kind) - PREFERRED.indexOf(b.kind);
}

function mostGeneral(types: readonly Type[]): Type | undefined {
  for (const kind of PREFERRED) {
    const candidates = types.filter((type) => type.kind === kind).sort(byPreference);
    const found = candidates
      .slice(0, MOST_CANDIDATES)
      .find((candidate) => types.every((type) => convertType(type, candidate)));
    if (found) return found;
  }
  return undefined;
}

function unifyObjects(types: readonly Type[]): Type | undefined {
  const objects = types.filter((type) => type.kind === "object");
  const names = [...(objects[0]?.attributes.keys() ?? [])];
  const alike = objects.every(
    ({ attributes }) =>
      attributes.size === names.length && names.every((name) => attributes.has(name)),
  );
  if (!alike) return collectionOf("map", types);
  const attributes: [string, Type][] = [];
  for (const name of names) {
    const unified = unify(objects.map((type) => type.attributes.get(name) ?? ANY));
    if (!unified) return undefined;
    attributes.push([name, unified]);
  }
  return objectOf(attributes);
}

function unifyTuples(types: readonly Type[]): Type | undefined {
  const rows = types.map(innerTypes);
  const [first = []] = rows;
  if (rows.some((row) => row.length !== first.length)) return collectionOf("list", types);
  const elements = first.map((_, index) => unify(rows.map((row) => row[index] ?? ANY)));
  return elements.every((element) => element !== undefined) ? tupleOf(elements) : undefined;
}

/** The type that a value of type `from` has after conversion, if it can be converted. */
export function convertType(from: Type, target: Type): Type | undefined {
  if (target.kind === "any") return from;
  if (from.kind === "any" || from === target) return withoutOptional(target);
  if (isCollectionType(target)) return convertCollectionType(from, target);
  if (target.kind === "tuple") return convertTupleType(from, target);
  if (target.kind === "object") return convertObjectType(from, target);
  if (from.kind === target.kind) return target;
  const involvesString = from.kind === "string" || target.kind === "string";
  return isPrimitiveType(from) && involvesString ? target : undefined;
}

function convertCollectionType(from: Type, target: CollectionType): Type | undefined {
  const hasRightShape = target.kind === "map" ? isMappingType(from) : isSequenceType(from);
  if (!hasRightShape) return undefined;
  const inner = innerTypes(from).map((type) => convertType(type, target.element));
  if (!inner.every((type) => type !== undefined)) return undefined;
  if (inner.length === 0 || !hasAny(target.element)) return withoutOptional(target);
  const element = unify(inner);
  return element && { kind: target.kind, element };
}

function convertTupleType(from: Type, target: TupleType): Type | undefined {
  if (from.kind !== "tuple" || from.elements.length !== target.elements.length) return undefined;
  const elements = from.elements.map((type, index) =>
    convertType(type, target.elements[index] ?? ANY),
  );
  return elements.every((type) => type !== undefined) ? tupleOf(elements) : undefined;
}

function convertObjectType(from: Type, target: ObjectType): Type | undefined {
  if (from.kind !== "object" && from.kind !== "map") return undefined;
  const attributes: [string, Type][] = [];
  for (const [name, wanted] of target.attributes) {
    const given = from.kind === "object" ? from.attributes.get(name) : from.element;
    const mayBeAbsent = target.optional?.has(name) && (!given || from.kind === "map");
    const type = (given && convertType(given, wanted)) ?? (mayBeAbsent && withoutOptional(wanted));
    if (!type) return undefined;
    attributes.push([name, type]);
  }
  return objectOf(attributes);
}
