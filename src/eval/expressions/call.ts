import { code } from "../../support/wording.ts";
import type { Call, Expression } from "../../syntax/ast.ts";
import { childrenOf, unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { mayBeSequence } from "../../value/functions/arguments.ts";
import { callFunction } from "../../value/functions/call.ts";
import { builtinFunction } from "../../value/functions/index.ts";
import { identityOf } from "../../value/identity.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, BOOL, isSequenceType, listOf, mapOf, STRING, type Type } from "../../value/type.ts";
import { NOT_NULL, causeOf, passedThrough, unknown, unknownFrom } from "../../value/unknown.ts";
import {
  allMarks,
  bool,
  elementsOf,
  error,
  hasOpaque,
  hasUnknown,
  isMapping,
  isSequence,
  ownMarks,
  string,
  typeOf,
  withMarks,
  type Collision,
  type Value,
} from "../../value/value.ts";
import { evaluateWithoutEvents } from "./conditional.ts";
import type { Context } from "../context.ts";
import { evaluate, firstError } from "./evaluate.ts";
import { FILE_FUNCTIONS } from "./file-functions.ts";
import { applyDefaults, constraintOf } from "../type-constraint.ts";

export const IMPURE: ReadonlySet<string> = new Set(["timestamp", "uuid", "bcrypt"]);
const SPREAD_RESULTS = new Map<string, Type>([
  ["merge", mapOf(ANY)],
  ["concat", listOf(ANY)],
]);

export function evaluateCall(node: Call, context: Context): Value {
  const name = node.name.replace(/^core::/, "");
  const result =
    name === "try" || name === "can"
      ? attempt(name, node, context)
      : name === "convert"
        ? convertToWrittenType(node, context)
        : apply(name, node, context);
  // A string's being unknown surprises nobody; a collection's or a test's may.
  return result.kind === "unknown" && result.type.kind !== "string"
    ? passedThrough(result, "call", node, name)
    : result;
}

function apply(name: string, node: Call, context: Context): Value {
  const { scope } = context;
  let args = node.args.map((argument) => evaluate(argument, context));
  const failure = firstError(args);
  if (failure) return failure;
  if (IMPURE.has(name)) {
    return withMarks(
      unknown(
        STRING,
        { kind: "impure", span: node, subject: `${name}()`, attribute: "", module: scope.path },
        NOT_NULL,
      ),
      allMarks(args),
    );
  }
  const spread = node.spread ? args.pop() : undefined;
  if (spread?.kind === "unknown" && mayBeSequence(spread)) return unknownFrom(ANY, [spread]);
  if (spread?.kind === "opaque") {
    return opaqueCall(SPREAD_RESULTS.get(name) ?? ANY, `${name}...`, [...args, spread], {
      kind: "elements",
      subject: spread,
      keyed: false,
    });
  }
  if (spread && !isSequence(spread)) return error("only a list can be spread");
  if (spread) args = args.concat(spread.items.map((item) => withMarks(item, ownMarks(spread))));

  const [builtin, onFiles] = [builtinFunction(name), FILE_FUNCTIONS.get(name)];
  const result = builtin
    ? callFunction(name, builtin, args, scope.plan.inputs.configuration.tool)
    : onFiles
      ? callFunction(name, onFiles, args, { context, node })
      : withMarks(opaqueCall(ANY, name, args), allMarks(args));
  scope.plan.inputs.budget.spend(breadthOf(result));
  if (result.kind === "error" && name.endsWith("decode") && args[0]?.origin?.start === 0) {
    scope.plan.pending.push({
      kind: "unread",
      node,
      reason: `${code(args[0].origin.file.path)} is not in the form that ${code(name)} reads`,
    });
  }
  if (name === "length") noteWrappedLength(node, args, context);
  if (name === "zipmap" && isMapping(result)) noteZipmapCollisions(node, args, context);
  if (!isMapping(result) || name !== "merge") return result;
  const collisions = [
    ...args.flatMap((it) => (isMapping(it) ? (it.collisions ?? []) : [])),
    ...(spread ? lostInSpread(spread.items, node) : []),
  ];
  return collisions.length > 0 ? { ...result, collisions } : result;
}

function convertToWrittenType({ args: [given, type] }: Call, context: Context): Value {
  if (!given || !type) return error("not enough arguments for convert");
  const constraint = constraintOf(type, context);
  return convert(applyDefaults(evaluate(given, context), constraint), constraint.type);
}

/** A quarter of the elements that a function had to make, which costs about as much as evaluating an expression. */
function breadthOf(value: Value): number {
  return (
    (isSequence(value)
      ? value.items.length
      : isMapping(value)
        ? value.entries.size
        : value.weight) >> 2
  );
}

const isPlainReference = (node: Expression): boolean =>
  node.kind === "variable" ||
  ((node.kind === "attribute" || (node.kind === "index" && node.key.kind === "literal")) &&
    isPlainReference(node.source));

/** Before refinements, `try` and `can` gave up on an argument that so much as referred to an unknown. */
function unknownReferredTo(node: Expression, context: Context): Value | undefined {
  if (!isPlainReference(node))
    return childrenOf(node)
      .map((child) => unknownReferredTo(child, context))
      .find((value) => value !== undefined);
  const value = evaluateWithoutEvents(node, context);
  return hasUnknown(value) ? value : undefined;
}

function attempt(name: "try" | "can", node: Call, context: Context): Value {
  const candidates: Value[] = [];
  for (const argument of node.args) {
    const spoiler = context.scope.plan.inputs.configuration.tool.refines
      ? undefined
      : unknownReferredTo(argument, context);
    const value = spoiler ?? evaluateWithoutEvents(argument, context);
    if (value.kind === "error") continue;
    candidates.push(value);
    // An opaque result may be an error in disguise, which would pass the turn on.
    if (value.kind !== "opaque") break;
  }
  const [first] = candidates;
  if (!first) return name === "can" ? bool(false) : error("no argument of try succeeded");
  if (hasUnknown(first)) return unknown(name === "can" ? BOOL : ANY, causeOf([first]));
  if (name === "can") return hasOpaque(first) ? opaqueCall(BOOL, name, [first]) : bool(true);
  if (first.kind !== "opaque") return first;
  const type =
    candidates.every(
      (candidate) => typeOf(candidate).kind === first.type.kind && !hasUnknown(candidate),
    ) && first.type.kind !== "object"
      ? first.type
      : ANY;
  return opaqueCall(type.kind === "tuple" ? listOf(ANY) : type, name, candidates);
}

function noteWrappedLength(node: Call, [argument]: readonly Value[], context: Context): void {
  const brackets = node.args[0] && unwrap(node.args[0]);
  const [wrapped] =
    brackets?.kind === "tuple" && brackets.items.length === 1 && !node.spread ? brackets.items : [];
  const [value] = wrapped && argument ? elementsOf(argument) : [];
  if (wrapped && value && isSequenceType(typeOf(value)))
    context.scope.plan.pending.push({ kind: "wrappedLength", node, wrapped, value });
}

function noteZipmapCollisions(
  node: Call,
  [keys, values]: readonly Value[],
  context: Context,
): void {
  const seen = new Map<string, Value>();
  const items = values ? elementsOf(values) : [];
  for (const [position, given] of (keys ? elementsOf(keys) : []).entries()) {
    const [key, later] = [
      withMarks(convert(given, STRING), keys ? ownMarks(keys) : 0),
      items[position],
    ];
    if (key.kind !== "string" || !later) continue;
    const earlier = seen.get(key.value);
    if (earlier)
      context.scope.plan.pending.push({ kind: "zipmap", node, collision: { key, earlier, later } });
    seen.set(key.value, later);
  }
}

function lostInSpread(maps: readonly Value[], merge: Call): Collision[] {
  const seen = new Map<string, Value>();
  const lost: Collision[] = [];
  for (const map of maps.filter(isMapping)) {
    for (const [key, later] of map.entries) {
      const earlier = seen.get(key);
      if (earlier && identityOf(earlier) !== identityOf(later))
        lost.push({ key: withMarks(string(key), ownMarks(map)), earlier, later, merge });
      seen.set(key, later);
    }
  }
  return lost;
}
