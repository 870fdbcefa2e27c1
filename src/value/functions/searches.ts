// The functions that test, count or look for the elements of a collection.
import { convert } from "../convert.ts";
import { equals } from "../equality.ts";
import { identityOf } from "../identity.ts";
import { lengthOf } from "../length.ts";
import { checkWeight } from "../limits.ts";
import { isNeverNull, opaqueCall } from "../opaque.ts";
import { ANY, BOOL, elementType, isSequenceType, listOf, NUMBER } from "../type.ts";
import { unify } from "../unify.ts";
import { hasDoubtfulType, NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  bool,
  elementsOf,
  error,
  hasOpaque,
  hasUnknown,
  isConcrete,
  isSequence,
  list,
  looselyTyped,
  nullOf,
  number,
  string,
  typeOf,
  type Opaque,
  type Value,
} from "../value.ts";
import {
  A_SEQUENCE,
  ABSENT,
  ANYTHING,
  textOf,
  unsettled,
  type FunctionTable,
} from "./arguments.ts";
import type { Parameter } from "./call.ts";

const CONDITIONS: Parameter = { type: listOf(BOOL), takes: "shape" };
const SOME_LIST: Parameter = { type: listOf(ANY), takes: "shape" };

const isTrue = (value: Value): boolean => value.kind === "bool" && value.value;

function undecidedBy(answer: Value, name: string, args: readonly Value[]): Value {
  return answer.kind === "opaque"
    ? opaqueCall(BOOL, name, args, answer.split ?? { kind: "truth", subject: answer })
    : unknownFrom(BOOL, [answer], NOT_NULL);
}

/** One true answer settles it, and an opaque answer may be that one. */
function anyOf(answers: readonly Value[], name: string, args: readonly Value[]): Value {
  if (answers.some(isTrue)) return bool(true);
  const opaqueAnswer = answers.find((answer) => answer.kind === "opaque");
  if (opaqueAnswer) return undecidedBy(opaqueAnswer, name, args);
  return answers.some(hasUnknown) ? unknownFrom(BOOL, answers, NOT_NULL) : bool(false);
}

function allTrue(args: readonly Value[]): Value {
  const pending = elementsOf(args[0] ?? ABSENT).filter((item) => !isTrue(item));
  const [first] = pending;
  if (!first) return bool(true);
  const decisive = pending.find((item) => item.kind !== "opaque");
  return decisive && isConcrete(decisive) ? bool(false) : undecidedBy(first, "alltrue", args);
}

/** What an opaque argument would have to be for `coalesce` to pass it over, if it can be. */
function blankOf(value: Opaque): Value | undefined {
  if (!isNeverNull(value)) return nullOf(ANY);
  const { operation } = value;
  return operation.kind === "template" && operation.parts.every((part) => textOf(part) === "")
    ? string("")
    : undefined;
}

const isNullOrEmpty = (value: Value): boolean =>
  value.kind === "null" || (value.kind === "string" && value.value === "");

function coalesce(args: readonly Value[]): Value {
  const type = unify(args.map(typeOf)) ?? (args.some(hasOpaque) ? ANY : undefined);
  if (!type) return error("all arguments must have the same type");
  for (const [index, given] of args.entries()) {
    const arg = convert(given, type);
    // Terraform passes over an argument that it fails to convert.
    if (arg.kind === "error" && !args.some(hasDoubtfulType)) continue;
    if (arg.kind === "unknown")
      return unknownFrom(type, [arg], {
        notNull: true,
        incomplete: type.kind === "any" && args.some(hasDoubtfulType),
      });
    if (arg.kind === "opaque") {
      const blank = index === args.length - 1 ? undefined : blankOf(arg);
      return blank
        ? opaqueCall(type, "coalesce", args, { kind: "equality", subject: arg, other: blank })
        : arg;
    }
    if (!isNullOrEmpty(arg))
      return type.kind === "any" && args.some(hasOpaque) ? looselyTyped(arg) : arg;
  }
  return error("every argument is null or empty");
}

function indexOf(args: readonly Value[]): Value {
  const [source = ABSENT, wanted = ABSENT] = args;
  if (source.kind !== "list" && source.kind !== "tuple")
    return error("a list or a tuple is required");
  for (const [index, item] of source.items.entries()) {
    const same = equals(item, wanted);
    if (same.kind !== "bool") return unsettled(NUMBER, "index", args, same);
    if (same.value) return number(index);
  }
  return error("the item was not found");
}

function matchKeys(args: readonly Value[]): Value | undefined {
  const [values = ABSENT, ...given] = args;
  const type = unify(given.map(typeOf));
  if (!type) return error("the keys and the search set must have the same type");
  const [keys = ABSENT, wanted = ABSENT] = given.map((arg) => convert(arg, type));
  const items = elementsOf(values);
  const names = elementsOf(keys);
  const element = elementType(typeOf(values));
  if (items.length !== names.length) return error("there must be as many keys as values");
  if (elementsOf(wanted).length === 0) return list(element, []);
  if (hasUnknown(values) || hasUnknown(keys))
    return unknownFrom(listOf(element), [values, keys], NOT_NULL);
  if (hasOpaque(keys) || hasOpaque(wanted)) return undefined;
  const sought = [...elementsOf(wanted).entries()];
  const open = sought.filter(([, item]) => hasUnknown(item));
  const positions = new Map(
    sought
      .filter(([, item]) => !hasUnknown(item))
      .map(([at, item]) => [identityOf(item), at] as const)
      .reverse(),
  );
  checkWeight(open.length * names.length);
  const found = names.map((name) => positions.get(identityOf(name)) ?? Infinity);
  // Terraform gives up with an empty list at the first comparison that is unknown.
  const answers = names.flatMap((name, index) =>
    open.filter(([at]) => at < (found[index] ?? 0)).map(([, item]) => equals(name, item)),
  );
  if (answers.some(hasUnknown)) return list(element, []);
  return answers.some(hasOpaque)
    ? undefined
    : list(
        element,
        items.filter((_, index) => found[index] !== Infinity),
      );
}

export const searchFunctions = (): FunctionTable => ({
  alltrue: { params: [CONDITIONS], returns: BOOL, run: allTrue },
  anytrue: {
    params: [CONDITIONS],
    returns: BOOL,
    run: (args) => anyOf(elementsOf(args[0] ?? ABSENT), "anytrue", args),
  },
  coalesce: { params: [ANYTHING], variadic: ANYTHING, returns: ANY, run: coalesce },
  contains: {
    params: [A_SEQUENCE, { type: ANY, takes: "shape" }],
    returns: BOOL,
    run: (args) => {
      const [source = ABSENT, wanted = ABSENT] = args;
      if (!isSequence(source)) return error("a list, a set or a tuple is required");
      return anyOf(
        source.items.map((item) => equals(wanted, item)),
        "contains",
        args,
      );
    },
  },
  index: { params: [A_SEQUENCE, { type: ANY, takes: "shape" }], returns: NUMBER, run: indexOf },
  length: {
    params: [{ type: ANY, takes: "anything", shallowMarks: true }],
    returns: NUMBER,
    run: ([source = ABSENT]) => lengthOf(source),
  },
  matchkeys: {
    params: [SOME_LIST, SOME_LIST, SOME_LIST],
    returns: ([values = ABSENT]) => (isSequenceType(typeOf(values)) ? typeOf(values) : undefined),
    run: matchKeys,
  },
});
