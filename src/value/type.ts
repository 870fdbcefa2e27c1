import { memo } from "../support/memo.ts";

export type Type = PrimitiveType | CollectionType | TupleType | ObjectType;

export interface PrimitiveType {
  readonly kind: "any" | "string" | "number" | "bool";
}

export interface CollectionType {
  readonly kind: "list" | "set" | "map";
  readonly element: Type;
}

export interface TupleType {
  readonly kind: "tuple";
  readonly elements: readonly Type[];
}

export interface ObjectType {
  readonly kind: "object";
  readonly attributes: ReadonlyMap<string, Type>;
  /** Attributes that a value may leave out. Only type constraints have them. */
  readonly optional?: ReadonlySet<string>;
}

export const ANY: Type = { kind: "any" };
export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const BOOL: Type = { kind: "bool" };

export const listOf = (element: Type): CollectionType => ({ kind: "list", element });
export const setOf = (element: Type): CollectionType => ({ kind: "set", element });
export const mapOf = (element: Type): CollectionType => ({ kind: "map", element });
export const tupleOf = (elements: readonly Type[]): TupleType => ({ kind: "tuple", elements });
export const objectOf = (attributes: Iterable<readonly [string, Type]>): ObjectType => ({
  kind: "object",
  attributes: new Map(attributes),
});

export function isCollectionType(type: Type): type is CollectionType {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}

export function isPrimitiveType(type: Pick<Type, "kind">): boolean {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}

export function isSequenceType(type: Pick<Type, "kind">): boolean {
  return type.kind === "list" || type.kind === "set" || type.kind === "tuple";
}

export function isMappingType(type: Pick<Type, "kind">): boolean {
  return type.kind === "map" || type.kind === "object";
}

/** The types directly inside a type. */
export function innerTypes(type: Type): readonly Type[] {
  if (isCollectionType(type)) return [type.element];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [];
}

const objectsWithAny = new WeakMap<ObjectType, boolean>();

export function hasAny(type: Type): boolean {
  if (isCollectionType(type)) return hasAny(type.element);
  if (type.kind === "tuple") return type.elements.some(hasAny);
  if (type.kind !== "object") return type.kind === "any";
  // A variable's type can have thousands of attributes, and is asked about at each conversion.
  return memo(objectsWithAny, type, () => innerTypes(type).some(hasAny));
}

const requiredObjects = new WeakMap<ObjectType, ObjectType>();

/** The type of a value that was converted to a constraint. It has all its attributes. */
export function withoutOptional(type: Type): Type {
  if (isCollectionType(type)) {
    const element = withoutOptional(type.element);
    return element === type.element ? type : { kind: type.kind, element };
  }
  if (type.kind === "tuple") return tupleOf(type.elements.map(withoutOptional));
  if (type.kind !== "object" || !type.optional) return type;
  return memo(requiredObjects, type, () =>
    objectOf([...type.attributes].map(([name, inner]) => [name, withoutOptional(inner)])),
  );
}

function matches(a: Type, b: Type | undefined, anyFits: boolean): boolean {
  if (a === b || (anyFits && b?.kind === "any")) return true;
  if (a.kind !== b?.kind) return false;
  if (isCollectionType(a)) return matches(a.element, (b as CollectionType).element, anyFits);
  if (a.kind === "tuple") {
    const { elements } = b as TupleType;
    return (
      a.elements.length === elements.length &&
      a.elements.every((element, index) => matches(element, elements[index], anyFits))
    );
  }
  if (a.kind !== "object") return true;
  const { attributes } = b as ObjectType;
  if (a.attributes.size !== attributes.size) return false;
  for (const [name, type] of a.attributes)
    if (!matches(type, attributes.get(name), anyFits)) return false;
  return true;
}

export const sameType = (a: Type, b: Type | undefined): boolean => matches(a, b, false);
/** The same, except where the pattern has `any`. */
export const conforms = (type: Type, pattern: Type): boolean => matches(type, pattern, true);

export function describeType(type: Type): string {
  if (!isCollectionType(type) || type.element.kind === "any") return type.kind;
  return `${type.kind} of ${type.element.kind}s`;
}

/** `any` for what is not a list, a set or a map. */
export function elementType(type: Type): Type {
  return isCollectionType(type) ? type.element : ANY;
}
