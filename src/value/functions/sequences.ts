import { convert, mixedElements } from "../convert.ts";
import { identityOf } from "../identity.ts";
import { lengthOf } from "../length.ts";
import { checkWeight } from "../limits.ts";
import { isExact, isFractional } from "../number.ts";
import { possiblyUnknown, opaqueCall } from "../opaque.ts";
import { hasOpaqueLength, hasUnknownLength } from "../set.ts";
import {
  ANY,
  elementType,
  hasAny,
  isSequenceType,
  listOf,
  NUMBER,
  STRING,
  tupleOf,
  type Type,
} from "../type.ts";
import { unify } from "../unify.ts";
import { unknownFrom } from "../unknown.ts";
import {
  compareStrings,
  elementsOf,
  error,
  hasOpaque,
  hasUnknown,
  isSequence,
  kindOf,
  list,
  nullOf,
  number,
  ownMarks,
  sequence,
  tuple,
  typeOf,
  withMarks,
  type CaseSplit,
  type Value,
} from "../value.ts";
import {
  A_NUMBER,
  A_SEQUENCE,
  ABSENT,
  AN_INTEGER,
  ANYTHING,
  splitOnElements,
  hasMixedTypes,
  holdsNull,
  mayBeSequence,
  numberOf,
  STRINGS,
  textOf,
  unsettled,
  type FunctionTable,
} from "./arguments.ts";
import type { Parameter } from "./call.ts";

const LONGEST_RANGE = 1024;
const PASSED_THROUGH: Parameter = { ...A_SEQUENCE, shallowMarks: true };
const SOME_LIST = listOf(ANY);

const isOrdered = (type: Type): boolean => type.kind === "list" || type.kind === "tuple";
const isUntypedOpaque = (value: Value): boolean =>
  value.kind === "opaque" && value.type.kind === "any";
const notOrdered = (): Value => error("a list or a tuple is required");

function commonListType(args: readonly Value[]): Type | undefined {
  return args.every((arg) => typeOf(arg).kind === "list") ? unify(args.map(typeOf)) : undefined;
}

function concatType(args: readonly Value[]): Type | undefined {
  // Terraform checks the types only as far as the first unknown list.
  const firstUnknown = args.findIndex((arg) => arg.kind === "unknown" && arg.type.kind === "list");
  const checked = firstUnknown < 0 ? args : args.slice(0, firstUnknown);
  if (!checked.every((arg) => isOrdered(typeOf(arg)) || isUntypedOpaque(arg))) return undefined;
  const common = commonListType(args);
  if (common) return common;
  const parts = args.map((arg) =>
    arg.kind === "list" ? tupleOf(arg.items.map(typeOf)) : typeOf(arg),
  );
  if (parts.every((part) => part.kind === "tuple"))
    return tupleOf(parts.flatMap((part) => part.elements));
  return args.some((arg) => arg.kind === "unknown") && !args.some(isUntypedOpaque)
    ? ANY
    : SOME_LIST;
}

function concat(args: readonly Value[]): Value {
  if (!args.every((arg) => arg.kind === "list" || arg.kind === "tuple")) return notOrdered();
  checkWeight(args.reduce((weight, arg) => weight + arg.weight, 0));
  const common = commonListType(args);
  if (!common) return tuple(args.flatMap(elementsOf));
  const converted = args.map((arg) => convert(arg, common));
  const failed = converted.find((arg) => arg.kind === "error");
  if (failed) return failed;
  const items = converted.flatMap(elementsOf);
  const isMixed = hasAny(common) && hasMixedTypes(items.filter((it) => kindOf(it) !== "any"));
  return isMixed ? mixedElements() : list(elementType(common), items);
}

function flatten(args: readonly Value[]): Value {
  const [root = ABSENT] = args;
  // Terraform does not check the type of what is partly unknown.
  if (!isSequence(root) && hasUnknown(root)) return unknownFrom(ANY, args);
  if (!isSequence(root)) return error("only lists, sets and tuples can be flattened");
  const leaves: Value[] = [];
  const unknowns: Value[] = [];
  const undecided: Value[] = [];
  let split: CaseSplit | undefined;
  let marks = 0;
  const visit = (value: Value): void => {
    // Terraform does not recognise an unknown of no type once it is marked, and takes it for a
    // leaf.
    const isMarkedUntyped =
      value.kind === "unknown" && value.type.kind === "any" && ownMarks(value) !== 0;
    if (isMarkedUntyped || !(isSequence(value) || mayBeSequence(value))) {
      leaves.push(value);
      return;
    }
    marks |= ownMarks(value);
    // An unknown with an incomplete refinement may have a type in Terraform, and be a leaf.
    if (value.kind === "unknown")
      (value.type.kind === "any" && value.refinement.incomplete ? undecided : unknowns).push(value);
    else if (hasUnknownLength(value)) unknowns.push(value);
    else if (value.kind === "opaque" || hasOpaqueLength(value)) undecided.push(value);
    else elementsOf(value).forEach(visit);
    if (value.kind === "opaque") split ??= splitOnElements(value, false);
  };
  visit(root);
  if (unknowns.length > 0) return withMarks(unknownFrom(ANY, unknowns), marks);
  if (undecided.length === 0) return withMarks(tuple(leaves), marks);
  const result = opaqueCall(SOME_LIST, "flatten", args, split);
  return withMarks(hasUnknown(root) ? possiblyUnknown(result) : result, marks);
}

/** A negative index counts from the end. */
const wrapped = (index: number, length: number): number => ((index % length) + length) % length;

function elementTypeAt([source = ABSENT, index]: readonly Value[]): Type | undefined {
  const type = typeOf(source);
  if (type.kind === "tuple")
    return index?.kind === "number"
      ? type.elements[wrapped(index.value, type.elements.length)]
      : ANY;
  return type.kind === "list" || type.kind === "any" ? elementType(type) : undefined;
}

/** Whether the bounds of a slice could be valid. A bound that is not known could be anything. */
function mayBeInRange(source: Value, start: Value | undefined, end: Value | undefined): boolean {
  const from = start?.kind === "number" ? start.value : 0;
  const to = end?.kind === "number" ? end.value : Infinity;
  const type = typeOf(source);
  let length = Infinity;
  if (type.kind === "tuple") length = type.elements.length;
  if (source.kind === "list") length = source.items.length;
  if ([start, end].some((bound) => bound && isFractional(bound))) return false;
  return from >= 0 && from <= Math.min(to, length) && (to <= length || to === Infinity);
}

function sliceType([source = ABSENT, start = ABSENT, end = ABSENT]: readonly Value[]):
  Type | undefined {
  if (!mayBeInRange(source, start, end)) return undefined;
  const type = typeOf(source);
  if (type.kind === "list") return type;
  if (type.kind === "any") return SOME_LIST;
  if (type.kind !== "tuple") return undefined;
  if (start.kind === "number" && end.kind === "number")
    return tupleOf(type.elements.slice(start.value, end.value));
  return start.kind === "unknown" || end.kind === "unknown" ? ANY : SOME_LIST;
}

function range(args: readonly Value[]): Value | undefined {
  const numbers = args.map(numberOf);
  if (numbers.length > 3) return error("range takes at most three arguments");
  const [start = 0, end = 0, step = end < start ? -1 : 1] =
    numbers.length === 1 ? [0, ...numbers] : numbers;
  if (![start, end, step].every(isExact)) return undefined;
  if (step < 0 ? end > start : end < start) return error("the step leads away from the end");
  const length = start === end ? 0 : Math.ceil((end - start) / step);
  if (length > LONGEST_RANGE) return error(`more than ${LONGEST_RANGE} values were generated`);
  return list(
    NUMBER,
    Array.from({ length }, (_, index) => number(start + index * step)),
  );
}

function sort([source = ABSENT]: readonly Value[]): Value | undefined {
  if (source.kind === "unknown")
    return unknownFrom(STRINGS, [source], { ...source.refinement, notNull: true });
  if (source.kind === "opaque")
    return opaqueCall(STRINGS, "sort", [source], splitOnElements(source, false));
  const items = elementsOf(source);
  if (hasUnknown(source))
    return unknownFrom(STRINGS, [source], { notNull: true, min: items.length, max: items.length });
  if (holdsNull(source)) return error("a null string cannot be sorted");
  if (!hasOpaque(source) || items.length === 1)
    return list(
      STRING,
      items.toSorted((a, b) => compareStrings(textOf(a), textOf(b))),
    );
  return list(
    STRING,
    items.map((_, index) => opaqueCall(STRING, "sort", [source, number(index)])),
  );
}

function one(args: readonly Value[]): Value {
  const [source = ABSENT] = args;
  if (!isSequence(source)) return error("a list, a set or a tuple is required");
  const length = lengthOf(source);
  if (length.kind !== "number")
    return length.kind === "opaque"
      ? unsettled(source.element, "one", args, length)
      : unknownFrom(source.element, [source]);
  return length.value > 1
    ? error("there is more than one element")
    : (source.items[0] ?? nullOf(source.element));
}

function coalesceList(args: readonly Value[]): Value {
  const types = args.map(typeOf);
  const firstUnknown = args.findIndex((arg) => arg.kind === "unknown");
  // Terraform checks the types only as far as the first unknown.
  const checked = firstUnknown < 0 ? args : args.slice(0, firstUnknown);
  if (!checked.every((arg) => isOrdered(typeOf(arg)) || isUntypedOpaque(arg))) return notOrdered();
  for (const arg of args) {
    if (arg.kind === "unknown") return unknownFrom(ANY, [arg]);
    if (arg.kind === "opaque") {
      return opaqueCall(
        types.every((type) => type.kind === "list") ? (unify(types) ?? SOME_LIST) : SOME_LIST,
        "coalescelist",
        args,
        splitOnElements(arg, false),
      );
    }
    if (elementsOf(arg).length > 0) return arg;
  }
  return error("every list is empty");
}

export const sequenceFunctions = (): FunctionTable => ({
  chunklist: {
    params: [{ ...PASSED_THROUGH, type: SOME_LIST }, AN_INTEGER],
    returns: ([source = ABSENT]) => listOf(typeOf(source)),
    run: ([source = ABSENT, size]) => {
      const items = elementsOf(source);
      const type = typeOf(source);
      if (numberOf(size) < 0) return error("the size is negative");
      const step = numberOf(size) || items.length;
      const length = items.length && Math.ceil(items.length / step);
      return list(
        type,
        Array.from({ length }, (_, index) =>
          list(elementType(type), items.slice(index * step, (index + 1) * step)),
        ),
      );
    },
  },
  coalescelist: { params: [ANYTHING], variadic: ANYTHING, returns: SOME_LIST, run: coalesceList },
  compact: {
    params: [{ type: STRINGS }],
    returns: STRINGS,
    run: ([source = ABSENT]) =>
      list(
        STRING,
        elementsOf(source).filter((item) => textOf(item) !== ""),
      ),
  },
  concat: { params: [PASSED_THROUGH], variadic: PASSED_THROUGH, returns: concatType, run: concat },
  distinct: {
    params: [{ type: SOME_LIST }],
    returns: ([source = ABSENT]) => typeOf(source),
    run: ([source = ABSENT]) => {
      const seen = new Set<string>();
      return list(
        elementType(typeOf(source)),
        elementsOf(source).filter((item) => seen.size < seen.add(identityOf(item)).size),
      );
    },
  },
  element: {
    params: [PASSED_THROUGH, AN_INTEGER],
    returns: elementTypeAt,
    mayReturnNull: true,
    run: ([source = ABSENT, index]) => {
      if (source.kind !== "list" && source.kind !== "tuple") return notOrdered();
      return (
        source.items[wrapped(numberOf(index), source.items.length)] ?? error("the list is empty")
      );
    },
  },
  flatten: {
    params: [PASSED_THROUGH],
    returns: ([source]) => (source?.kind === "opaque" ? SOME_LIST : ANY),
    run: flatten,
  },
  list: {
    params: [],
    variadic: { ...ANYTHING, shallowMarks: true },
    returns: SOME_LIST,
    run: (args) => tuple(args),
  },
  one: {
    params: [A_SEQUENCE],
    mayReturnNull: true,
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "tuple")
        return type.elements.length > 1 ? undefined : (type.elements[0] ?? ANY);
      return isSequenceType(type) || type.kind === "any" ? elementType(type) : undefined;
    },
    run: one,
  },
  range: { params: [A_NUMBER], variadic: A_NUMBER, returns: listOf(NUMBER), run: range },
  reverse: {
    params: [PASSED_THROUGH],
    returns: ([source = ABSENT]) => {
      const type = typeOf(source);
      if (type.kind === "tuple") return tupleOf(type.elements.toReversed());
      return isSequenceType(type) || type.kind === "any" ? listOf(elementType(type)) : undefined;
    },
    run: ([source = ABSENT]) => {
      if (!isSequence(source)) return notOrdered();
      return hasOpaqueLength(source)
        ? undefined
        : sequence(
            source.kind === "tuple" ? "tuple" : "list",
            source.element,
            source.items.toReversed(),
          );
    },
  },
  slice: {
    params: [PASSED_THROUGH, AN_INTEGER, AN_INTEGER],
    returns: sliceType,
    run: ([source = ABSENT, ...bounds]) => {
      if (source.kind !== "list" && source.kind !== "tuple") return notOrdered();
      const [start = 0, end = 0] = bounds.map(numberOf);
      if (start < 0 || start > end || end > source.items.length)
        return error("the slice is out of range");
      return sequence(source.kind, source.element, source.items.slice(start, end));
    },
  },
  sort: { params: [{ type: STRINGS, takes: "anything" }], returns: STRINGS, run: sort },
});
