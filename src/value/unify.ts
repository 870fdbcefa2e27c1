import {
  ANY,
  hasAny,
  innerTypes,
  isCollectionType,
  isMappingType,
  isPrimitiveType,
  isSequenceType,
  objectOf,
  sameType,
  tupleOf,
  type ObjectType,
  type Type,
} from "./type.ts";

/** Where no rule decides, the first of these that every type converts to wins. */
const PREFERRED: readonly Type["kind"][] = [
  "string",
  "number",
  "bool",
  "list",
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
  const untyped = kinds.delete("any");
  const [only] = kinds.size === 1 && !types.some(isPrimitiveType) ? kinds : [];
  if (only && untyped) return ANY;
  if (only === "list" || only === "set" || only === "map") return collectionOf(only, types);
  if (only === "object") return unifyObjects(types);
  if (only === "tuple") return unifyTuples(types);
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  const mixed =
    kinds.size === 2 && !untyped
      ? (unifyMixed(types, "list", "tuple") ?? unifyMixed(types, "map", "object"))
      : undefined;
  return mixed ?? mostGeneral(types);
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

function depthOfDoubt(type: Type): number {
  return isCollectionType(type) ? depthOfDoubt(type.element) : PREFERRED.indexOf(type.kind);
}

function mostGeneral(types: readonly Type[]): Type | undefined {
  for (const kind of PREFERRED) {
    const candidates = types
      .filter((type) => type.kind === kind)
      .sort((a, b) => depthOfDoubt(a) - depthOfDoubt(b));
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
  if (from.kind === "any" || from === target) return target;
  if (isCollectionType(target)) {
    if (!(target.kind === "map" ? isMappingType(from) : isSequenceType(from))) return undefined;
    const inner = innerTypes(from).map((type) => convertType(type, target.element));
    if (!inner.every((type) => type !== undefined)) return undefined;
    const element = inner.length > 0 && hasAny(target.element) ? unify(inner) : target.element;
    return element && { kind: target.kind, element };
  }
  if (target.kind === "tuple") {
    if (from.kind !== "tuple" || from.elements.length !== target.elements.length) return undefined;
    const elements = from.elements.map((type, index) =>
      convertType(type, target.elements[index] ?? ANY),
    );
    return elements.every((type) => type !== undefined) ? tupleOf(elements) : undefined;
  }
  if (target.kind === "object") return convertObjectType(from, target);
  return from.kind === target.kind ||
    (isPrimitiveType(from) && (from.kind === "string" || target.kind === "string"))
    ? target
    : undefined;
}

function convertObjectType(from: Type, target: ObjectType): Type | undefined {
  if (from.kind !== "object" && from.kind !== "map") return undefined;
  const attributes: [string, Type][] = [];
  for (const [name, wanted] of target.attributes) {
    const given = from.kind === "object" ? from.attributes.get(name) : from.element;
    const mayBeAbsent = target.optional?.has(name) && (!given || from.kind === "map");
    const type = (given && convertType(given, wanted)) ?? (mayBeAbsent ? wanted : undefined);
    if (!type) return undefined;
    attributes.push([name, type]);
  }
  return objectOf(attributes);
}
