import type { Tool } from "../../config/tool.ts";
import { memo } from "../../support/memo.ts";
import { convert } from "../convert.ts";
import { missingKey } from "../fault.ts";
import { checkWeight } from "../limits.ts";
import { opaqueCall } from "../opaque.ts";
import {
  ANY,
  elementType,
  isMappingType,
  listOf,
  mapOf,
  objectOf,
  sameType,
  STRING,
  tupleOf,
  type ObjectType,
  type Type,
} from "../type.ts";
import { derivedUnknown, hasDoubtfulType, NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  compareStrings,
  deepMarks,
  elementsOf,
  error,
  hasOpaque,
  hasUnknown,
  isConcrete,
  isMapping,
  list,
  map,
  mapping,
  object,
  ownMarks,
  sequence,
  sortedEntries,
  string,
  tuple,
  typeOf,
  withMarks,
  type Value,
} from "../value.ts";
import {
  A_SEQUENCE,
  ABSENT,
  ANYTHING,
  splitOnElements,
  holdsNull,
  STRINGS,
  textOf,
  type FunctionTable,
} from "./arguments.ts";
import type { Parameter } from "./call.ts";

const A_MAPPING: Parameter = {
  type: ANY,
  takes: "shape",
  collection: "mapping",
  shallowMarks: true,
};

const notMapping = (): Value => error("a map or an object is required");
const mayBeMapping = (type: Type): boolean => isMappingType(type) || type.kind === "any";
const namesOf = (type: ObjectType): string[] => [...type.attributes.keys()].sort(compareStrings);

function keys(args: readonly Value[]): Value {
  const [source = ABSENT] = args;
  if (isMapping(source)) {
    const names = sortedEntries(source).map(([name]) => string(name));
    return source.kind === "map" ? list(STRING, names) : tuple(names);
  }
  const type = typeOf(source);
  if (!mayBeMapping(type)) return notMapping();
  if (source.kind === "opaque")
    return opaqueCall(STRINGS, "keys", args, splitOnElements(source, true));
  if (type.kind === "object") return tuple(namesOf(type).map((name) => string(name)));
  return type.kind === "map" ? unknownFrom(STRINGS, args, NOT_NULL) : derivedUnknown(ANY, args);
}

function lookup(args: readonly Value[], tool: Tool): Value {
  const [source = ABSENT, key = ABSENT, given] = args;
  const sourceType = typeOf(source);
  if (args.length > 3) return error("there are too many arguments");
  if (!mayBeMapping(sourceType)) return notMapping();
  const fallback = given && sourceType.kind === "map" ? convert(given, sourceType.element) : given;
  if (fallback?.kind === "error") return fallback;
  const marks = ownMarks(source) | ownMarks(key);
  const missing = fallback ?? missingKey(source, key);
  if (isMapping(source) && key.kind === "string")
    return withMarks(source.entries.get(key.value) ?? missing, marks);
  const type = lookupType(sourceType, key, fallback);
  return type ? undecidedLookup(type, args, marks, tool) : missing;
}

function lookupType(source: Type, key: Value, fallback: Value | undefined): Type | undefined {
  if (source.kind !== "object" || key.kind !== "string") return elementType(source);
  return source.attributes.get(key.value) ?? (fallback && typeOf(fallback));
}

/** The result of `lookup` where the map or the key is unknown or opaque. */
function undecidedLookup(type: Type, args: readonly Value[], marks: number, tool: Tool): Value {
  const [source = ABSENT, key = ABSENT] = args;
  const unknowns = [source, key].filter((arg) => arg.kind === "unknown");
  if (unknowns.length > 0) {
    const incomplete = type.kind === "any" && hasDoubtfulType(source);
    return withMarks(
      unknownFrom(type, unknowns, { incomplete }),
      tool.name === "terraform" ? marks : 0,
    );
  }
  if (!isMapping(source) || key.kind !== "opaque")
    return withMarks(opaqueCall(type, "lookup", args), marks);
  return withMarks(
    opaqueCall(type, "lookup", args, { kind: "key", subject: key, keys: source }),
    marks,
  );
}

/** Arguments of one type give that type. Otherwise the result is an object. */
function mergedType(args: readonly Value[]): Type {
  const types = args.map(typeOf);
  const [first = ANY] = types;
  if (types.every((type) => sameType(first, type))) return first;
  const attributes = new Map<string, Type>();
  for (const arg of args) {
    const type = typeOf(arg);
    if (type.kind === "any" || (type.kind === "map" && !isMapping(arg) && arg.kind !== "null"))
      return ANY;
    if (isMapping(arg)) for (const [name, item] of arg.entries) attributes.set(name, typeOf(item));
    else if (type.kind === "object" && arg.kind !== "null")
      for (const [name, inner] of type.attributes) attributes.set(name, inner);
  }
  return objectOf(attributes);
}

function typeOfMerge(args: readonly Value[]): Type | undefined {
  const firstOther = args.map(typeOf).find((type) => !isMappingType(type));
  if (firstOther && firstOther.kind !== "any") return undefined;
  const type = mergedType(args);
  // An opaque object may be null, and so add no attributes.
  return type.kind === "map" || args.every((arg) => arg.kind !== "opaque") ? type : mapOf(ANY);
}

function merge(args: readonly Value[]): Value {
  const isMergeable = (arg: Value): boolean =>
    isMapping(arg) || (arg.kind === "null" && mayBeMapping(arg.type));
  if (!args.every(isMergeable)) return notMapping();
  const entries = new Map<string, Value>();
  for (const arg of args)
    if (isMapping(arg)) for (const [name, item] of arg.entries) entries.set(name, item);
  const type =
    args.length > 0 && args.every((arg) => arg.kind !== "object" && typeOf(arg).kind === "map")
      ? mergedType(args)
      : ANY;
  return type.kind === "map" ? map(type.element, entries) : object(entries);
}

function zip(
  names: readonly Value[],
  items: readonly Value[],
  kind: "map" | "object",
  element: Type,
): Value {
  if (names.length !== items.length) return error("there must be as many keys as values");
  if (names.some((name) => name.kind !== "string")) return error("every key must be a string");
  return mapping(kind, element, new Map(items.map((item, index) => [textOf(names[index]), item])));
}

function zipType([names = ABSENT, items = ABSENT]: readonly Value[]): Type | undefined {
  const type = typeOf(items);
  if (type.kind === "list") return mapOf(type.element);
  if (type.kind !== "tuple" && type.kind !== "any") return undefined;
  if (type.kind === "tuple" && isConcrete(names))
    return objectOf(
      elementsOf(names).map((name, index) => [textOf(name), type.elements[index] ?? ANY]),
    );
  return items.kind === "unknown" ||
    names.kind === "unknown" ||
    elementsOf(names).some((name) => name.kind === "unknown")
    ? ANY
    : mapOf(ANY);
}

function transpose([source = ABSENT]: readonly Value[]): Value {
  const owners = new Map<string, Value[]>();
  for (const [name, items] of isMapping(source) ? sortedEntries(source) : []) {
    if (items.kind === "null" || holdsNull(items)) return error("a list or a string is null");
    checkWeight(elementsOf(items).length * (name.length >> 4));
    for (const item of elementsOf(items).map(textOf))
      memo(owners, item, () => []).push(string(name));
  }
  return map(STRINGS, new Map([...owners].map(([item, names]) => [item, list(STRING, names)])));
}

export const mappingFunctions = (): FunctionTable => ({
  keys: { params: [{ ...A_MAPPING, takes: "anything" }], returns: STRINGS, run: keys },
  lookup: {
    params: [
      { type: ANY, takes: "anything" },
      { type: STRING, takes: "anything" },
    ],
    variadic: ANYTHING,
    returns: ANY,
    ownMarks: true,
    run: lookup,
  },
  map: {
    params: [],
    variadic: ANYTHING,
    returns: mapOf(ANY),
    run: (args) => {
      const names = args.filter((_, index) => index % 2 === 0);
      if (names.some((name) => name.kind === "unknown"))
        return unknownFrom(mapOf(ANY), names, NOT_NULL);
      return names.every(isConcrete)
        ? zip(
            names.map((name) => convert(name, STRING)),
            args.filter((_, index) => index % 2 === 1),
            "object",
            ANY,
          )
        : undefined;
    },
  },
  merge: {
    params: [],
    variadic: { ...A_MAPPING, nullable: true },
    returns: typeOfMerge,
    run: merge,
  },
  transpose: { params: [{ type: mapOf(STRINGS) }], returns: mapOf(STRINGS), run: transpose },
  values: {
    params: [A_MAPPING],
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "object")
        return tupleOf(namesOf(type).map((name) => type.attributes.get(name) ?? ANY));
      return type.kind === "map" || type.kind === "any" ? listOf(elementType(type)) : undefined;
    },
    run: ([source = ABSENT]) => {
      if (!isMapping(source)) return notMapping();
      return sequence(
        source.kind === "map" ? "list" : "tuple",
        source.element,
        sortedEntries(source).map(([, item]) => item),
      );
    },
  },
  zipmap: {
    params: [
      { type: STRINGS, takes: "shape", shallowMarks: true },
      { ...A_SEQUENCE, shallowMarks: true },
    ],
    returns: zipType,
    run: (args) => {
      const [names = ABSENT, items = ABSENT] = args;
      if (items.kind !== "list" && items.kind !== "tuple")
        return error("the values must be a list or a tuple");
      if (hasUnknown(names)) return unknownFrom(zipType(args) ?? ANY, [names], NOT_NULL);
      if (hasOpaque(names)) return undefined;
      return withMarks(
        zip(
          elementsOf(names),
          items.items,
          items.kind === "list" ? "map" : "object",
          items.element,
        ),
        deepMarks(names),
      );
    },
  },
});
