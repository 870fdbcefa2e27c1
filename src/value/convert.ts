import { underKey } from "./fault.ts";
import { parseNumber } from "./number.ts";
import { opaqueCall } from "./opaque.ts";
import { hasOpaqueLength, hasUnknownLength, set } from "./set.ts";
import {
  ANY,
  hasAny,
  innerTypes,
  isCollectionType,
  isPrimitiveType,
  sameType,
  withoutOptional,
  type CollectionType,
  type ObjectType,
  type TupleType,
  type Type,
} from "./type.ts";
import { convertType, unify } from "./unify.ts";
import { hasDoubtfulType, refined, unknownFrom } from "./unknown.ts";
import {
  bool,
  error,
  failure,
  isMapping,
  isSequence,
  mapping,
  mayHoldUnknown,
  nullOf,
  object,
  ownMarks,
  sequence,
  string,
  tuple,
  typeOf,
  withMarks,
  type ErrorValue,
  type Mapping,
  type NullValue,
  type Opaque,
  type Refinement,
  type Sequence,
  type StringValue,
  type Unknown,
  type Value,
} from "./value.ts";

interface Elements {
  readonly element: Type;
  readonly items: Value[];
}

const BOOLEANS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** Terraform never writes an exponent. */
export function formatNumber(value: number): string {
  const plain = String(value);
  return plain.includes("e")
    ? value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 17 })
    : plain;
}

/**
 * Converts as a variable's type or a function's parameter does, keeping marks and origins. Gives an
 * error if it cannot.
 */
export function convert(value: Value, target: Type): Value {
  if (target.kind === "any" || value.kind === "error") return value;
  if (value.kind === target.kind && isPrimitiveType(target)) return value;
  if (value.kind === target.kind && isCollectionType(target) && alreadyHolds(value, target.element))
    return value;
  return withMarks(convertUnmarked(value, target), ownMarks(value));
}

function alreadyHolds(value: Value, element: Type): boolean {
  return (
    "element" in value &&
    !hasAny(value.element) &&
    (element.kind === "any" || (sameType(value.element, element) && isPrimitiveType(element)))
  );
}

function mismatch(value: Value, target: Type): ErrorValue {
  return failure({ kind: "mismatch", path: [], value, target });
}

function convertUnmarked(value: Exclude<Value, ErrorValue>, target: Type): Value {
  switch (value.kind) {
    case "null":
    case "opaque":
    case "unknown":
      return convertByType(value, target);
    case "string":
      return parseString(value, target);
    case "number":
      return target.kind === "string"
        ? string(formatNumber(value.value), value.origin)
        : mismatch(value, target);
    case "bool":
      return target.kind === "string"
        ? string(String(value.value), value.origin)
        : mismatch(value, target);
    default:
      return keepingCollisions(value, convertContainer(value, target));
  }
}

/** These values have no contents to convert, so only their type changes. */
function convertByType(value: NullValue | Opaque | Unknown, target: Type): Value {
  const type = convertType(value.type, target);
  if (type && value.kind === "unknown")
    return refined(type, value.cause, convertRefinement(value, type));
  if (type) return type === value.type ? value : { ...value, type };
  // An opaque value that may be unknown may then have no type, and fit anywhere.
  return value.kind === "opaque" && mayHoldUnknown(value)
    ? { ...value, type: target }
    : mismatch(value, target);
}

function parseString(text: StringValue, target: Type): Value {
  const { value, origin } = text;
  const truth = BOOLEANS.get(value);
  if (target.kind === "bool" && truth !== undefined) return bool(truth, origin);
  const parsed = target.kind === "number" ? parseNumber(value) : undefined;
  return parsed ? { ...parsed, origin } : mismatch(text, target);
}

function keepingCollisions({ collisions }: Sequence | Mapping, converted: Value): Value {
  if (!collisions || !(isSequence(converted) || isMapping(converted))) return converted;
  return { ...converted, collisions: [...collisions, ...(converted.collisions ?? [])] };
}

function convertContainer(value: Value, target: Type): Value {
  if (isSequence(value) && (target.kind === "list" || target.kind === "set"))
    return toListOrSet(value, target.kind, target.element);
  if (value.kind === "tuple" && target.kind === "tuple") return toTuple(value, target);
  if (isMapping(value) && target.kind === "map") return toMap(value, target);
  return isMapping(value) && target.kind === "object"
    ? toObject(value, target)
    : mismatch(value, target);
}

/** `keyAt` says where an item stands, for the error. */
function convertEach(
  items: Iterable<Value>,
  target: Type,
  keyAt?: (position: number) => string | number | undefined,
): Value[] | ErrorValue {
  const converted: Value[] = [];
  for (const item of items) {
    const result = convert(item, target);
    if (result.kind === "error") return underKey(result, keyAt?.(converted.length));
    converted.push(result);
  }
  return converted;
}

/** Where the element type has `any` in it, the elements settle it between them. */
function convertElements(
  source: Sequence | Mapping,
  kind: CollectionType["kind"],
  target: Type,
): Elements | ErrorValue {
  const items = isSequence(source)
    ? convertEach(source.items, target, (position) => position)
    : convertEach(source.entries.values(), target, (at) => [...source.entries.keys()][at]);
  if (!Array.isArray(items)) return items;
  if (items.length === 0 || !hasAny(target))
    return { element: target.kind === "any" ? source.element : withoutOptional(target), items };
  const unified = unifyElements(source, items, kind, target);
  if (unified) return unified;
  // An opaque part may have just the type that makes it fit.
  return hasDoubtfulType(source) ? { element: ANY, items } : mixedElements();
}

export const mixedElements = (): ErrorValue => error("all elements must have the same type");

function unifyElements(
  source: Sequence | Mapping,
  items: Value[],
  kind: CollectionType["kind"],
  target: Type,
): Elements | undefined {
  const element = target.kind === "any" ? commonType(source, items) : target;
  if (!element) return undefined;
  const converted = element === target ? items : convertEach(items, element);
  if (!Array.isArray(converted)) return undefined;
  const alike = ofOneType(converted);
  if ((alike && !hasAny(element)) || !unifiesAgain(source, kind, element)) return alike;
  const common = unify(converted.map(typeOf));
  const again = common && convertEach(converted, common);
  return Array.isArray(again) ? ofOneType(again) : undefined;
}

/** A tuple in which only some elements lack a type has no common one, unless that is primitive. */
function commonType(source: Sequence | Mapping, items: readonly Value[]): Type | undefined {
  const types = items.map(typeOf);
  const common = unify(types);
  const isPartlyTyped = common?.kind === "any" && types.some((type) => type.kind !== "any");
  return isPartlyTyped && source.kind === "tuple" ? undefined : common;
}

/**
 * Where the element type has `any` in it, each element fills that in its own way. Only some
 * conversions then look for a common type again.
 */
function unifiesAgain(
  source: Sequence | Mapping,
  kind: CollectionType["kind"],
  element: Type,
): boolean {
  if (kind === "map") return isCollectionType(element) || element.kind === "object";
  return kind === "list" && source.kind === "tuple";
}

/** Elements that have no type take that of the others. */
function ofOneType(items: Value[]): Elements | undefined {
  const types = items.map(typeOf);
  const element = types.find((type) => type.kind !== "any") ?? ANY;
  if (!types.every((type) => type.kind === "any" || sameType(type, element))) return undefined;
  return {
    element,
    items: items.map((item, index) =>
      types[index]?.kind === "any" ? convert(item, element) : item,
    ),
  };
}

/**
 * Terraform makes a new null for a set's element or an object's attribute, and so loses its marks.
 */
const plainIfNull = (value: Value): Value =>
  value.kind === "null" ? nullOf(value.type, value.origin) : value;

function toListOrSet(value: Sequence, kind: "list" | "set", target: Type): Value {
  // Terraform leaves the elements' type as it is if it cannot tell how many there are.
  const keepsType = kind === "list" && hasUnknownLength(value) && !hasDoubtfulType(value);
  if (keepsType && convertType(value.element, target))
    return unknownFrom({ kind, element: value.element }, [value]);
  const converted = convertElements(value, kind, target);
  if ("kind" in converted) return converted;
  const { element, items } = converted;
  if (kind === "set") return set(element, items.map(plainIfNull), value.origin);
  if (hasUnknownLength(value)) return unknownFrom({ kind, element }, [value]);
  return hasOpaqueLength(value)
    ? opaqueCall({ kind, element }, "tolist", [value])
    : sequence(kind, element, items, value.origin);
}

function toMap(value: Mapping, target: CollectionType): Value {
  const converted = convertElements(value, "map", target.element);
  if ("kind" in converted) return converted;
  const keys = [...value.entries.keys()];
  return mapping(
    "map",
    converted.element,
    new Map(converted.items.map((item, index) => [keys[index] ?? "", item])),
    value.origin,
  );
}

function toTuple(value: Sequence, target: TupleType): Value {
  if (value.items.length !== target.elements.length) return mismatch(value, target);
  const items = value.items.map((item, index) => convert(item, target.elements[index] ?? ANY));
  const failed = items.find((item) => item.kind === "error");
  return failed ? underKey(failed, items.indexOf(failed)) : tuple(items, value.origin);
}

function toObject(value: Mapping, target: ObjectType): Value {
  const entries = new Map<string, Value>();
  for (const [name, type] of target.attributes) {
    const given = value.entries.get(name);
    if (!given && !target.optional?.has(name))
      return failure({ kind: "missingAttribute", path: [], value, name });
    const converted = given ? convert(given, type) : nullOf(withoutOptional(type));
    if (converted.kind === "error") return underKey(converted, name);
    entries.set(
      name,
      converted.kind === "null" && ownMarks(converted) && !sameType(typeOf(value), target)
        ? plainIfNull(converted)
        : converted,
    );
  }
  return object(entries, value.origin);
}

function convertRefinement({ type, refinement }: Unknown, target: Type): Refinement {
  if (type.kind === target.kind && (type.kind !== "set" || sameType(type, target)))
    return refinement;
  const { notNull, incomplete } = refinement;
  if (!isCollectionType(target) || type.kind === "any") return { notNull, incomplete };
  const exact = isCollectionType(type) ? undefined : innerTypes(type).length;
  const min = exact ?? refinement.min;
  const max = exact ?? refinement.max;
  return {
    notNull,
    incomplete,
    min: target.kind === "set" && min !== undefined ? Math.min(min, 1) : min,
    max,
  };
}
