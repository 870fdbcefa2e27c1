import { convert } from "../convert.ts";
import { identityOf } from "../identity.ts";
import { lengthOf } from "../length.ts";
import { checkWeight } from "../limits.ts";
import { opaqueCall } from "../opaque.ts";
import { set } from "../set.ts";
import {
  ANY,
  elementType,
  isSequenceType,
  listOf,
  setOf,
  tupleOf,
  type CollectionType,
  type Type,
} from "../type.ts";
import { unify } from "../unify.ts";
import { derivedUnknown, NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  elementsOf,
  error,
  hasOpaque,
  hasUnknown,
  list,
  ownMarks,
  tuple,
  typeOf,
  withMarks,
  type Value,
} from "../value.ts";
import {
  ABSENT,
  hasMixedTypes,
  splitOnElements,
  numberOf,
  type FunctionTable,
} from "./arguments.ts";
import type { FunctionSpec, Parameter } from "./call.ts";

const A_SET: Parameter = { type: setOf(ANY) };
const A_FACTOR: Parameter = { type: ANY, takes: "anything" };
const LONGEST_BOUNDED_FACTOR = 1024;
const LONGEST_BOUNDED_PRODUCT = 2048;

function commonSetType(args: readonly Value[]): Type | undefined {
  const typed = args.filter(
    (arg) => !(arg.kind === "set" && arg.items.length === 0 && arg.element.kind === "any"),
  );
  const element =
    unify(typed.map((arg) => elementType(typeOf(arg)))) ?? (args.some(hasOpaque) ? ANY : undefined);
  return element && setOf(element);
}

function setOperation(
  parameter: Parameter,
  combine: (sets: (readonly Value[])[]) => readonly Value[],
): FunctionSpec {
  return {
    params: [parameter],
    variadic: parameter,
    returns: commonSetType,
    run: (args) => {
      const type = commonSetType(args);
      if (!type) return error("the sets must have the same type of element");
      const sets = args.map((arg) => convert(arg, type));
      const failed = sets.find((item) => item.kind === "error");
      if (failed) return failed;
      if (hasMixedTypes(sets)) return error("the sets must have the same type of element");
      // Removing repeats is the point here, so none is recorded.
      return { ...set(elementType(type), combine(sets.map(elementsOf))), collisions: undefined };
    },
  };
}

function keepWhere(present: boolean): (sets: (readonly Value[])[]) => readonly Value[] {
  return (sets) =>
    sets.reduce((kept, other) => {
      const identities = new Set(other.map(identityOf));
      return kept.filter((item) => identities.has(identityOf(item)) === present);
    });
}

function columnType(factor: Type): Type | undefined {
  if (factor.kind === "tuple") return unify(factor.elements);
  return isSequenceType(factor) || factor.kind === "any" ? elementType(factor) : undefined;
}

function productType(args: readonly Value[]): CollectionType | undefined {
  const types = args.map(typeOf);
  const columns = types.map(columnType);
  if (!columns.every((column) => column !== undefined)) return undefined;
  return (types.some((type) => type.kind === "set") ? setOf : listOf)(tupleOf(columns));
}

function mostElements(factor: Value): number {
  const length = lengthOf(factor);
  return length.kind === "number"
    ? length.value
    : ((factor.kind === "unknown" ? factor.refinement.max : undefined) ?? Infinity);
}

function unknownProduct(type: Type, args: readonly Value[]): Value {
  let max = 1;
  for (const bound of args.map(mostElements)) {
    max *= bound;
    if (bound > LONGEST_BOUNDED_FACTOR || max > LONGEST_BOUNDED_PRODUCT)
      return derivedUnknown(type, args, NOT_NULL);
  }
  return derivedUnknown(type, args, { notNull: true, min: Math.min(max, 1), max });
}

function product(args: readonly Value[]): Value {
  if (args.some((arg) => arg.kind === "unknown" && arg.type.kind === "any"))
    return unknownFrom(ANY, args);
  return withMarks(
    productOfTyped(args),
    args.reduce((marks, arg) => marks | ownMarks(arg), 0),
  );
}

function productOfTyped(args: readonly Value[]): Value {
  const type = productType(args);
  if (type?.element.kind !== "tuple")
    return error("lists or sets are required, each with one type of element");
  const lengths = args.map(lengthOf);
  if (args.some((arg) => arg.kind === "unknown") || lengths.some(hasUnknown))
    return unknownProduct(type, args);
  const opaqueFactor = args.find((arg) => arg.kind === "opaque");
  if (opaqueFactor || lengths.some(hasOpaque))
    return opaqueCall(
      type,
      "setproduct",
      args,
      opaqueFactor && splitOnElements(opaqueFactor, false),
    );
  const total = lengths.reduce((count, length) => count * numberOf(length), 1);
  checkWeight(total * (args.length + 1));
  const columns = type.element.elements.map((column, index) =>
    elementsOf(args[index] ?? ABSENT).map((item) => convert(item, column)),
  );
  const failure = columns.flat().find((item) => item.kind === "error");
  if (failure) return failure;
  if (total > 0 && columns.some(hasMixedTypes)) return error("all rows must have the same type");
  const rows = Array.from({ length: total }, (_, position) => {
    let stride = total;
    return tuple(
      columns.map((column) => {
        stride /= column.length;
        return column[Math.floor(position / stride) % column.length] ?? ABSENT;
      }),
    );
  });
  return type.kind === "set"
    ? { ...set(type.element, rows), collisions: undefined }
    : list(type.element, rows);
}

export const setFunctions = (): FunctionTable => ({
  setintersection: setOperation(A_SET, keepWhere(true)),
  setproduct: {
    params: [A_FACTOR, A_FACTOR],
    variadic: A_FACTOR,
    returns: productType,
    ownMarks: true,
    run: product,
  },
  setsubtract: {
    ...setOperation(A_SET, keepWhere(false)),
    params: [A_SET, A_SET],
    variadic: undefined,
  },
  setunion: setOperation({ ...A_SET, takes: "shape" }, (sets) => sets.flat()),
});
