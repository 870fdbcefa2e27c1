import { nearestName } from "../../support/spelling.ts";
import { code } from "../../support/wording.ts";
import type { Call } from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { mayBeSequence, splitOnElements } from "../../value/functions/arguments.ts";
import { callFunction } from "../../value/functions/call.ts";
import { builtinFunction, builtinNames } from "../../value/functions/index.ts";
import { identityOf } from "../../value/identity.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, listOf, mapOf, STRING, type Type } from "../../value/type.ts";
import { NOT_NULL, passedThrough, unknown, unknownFrom } from "../../value/unknown.ts";
import {
  allMarks,
  elementsOf,
  error,
  failure,
  isMapping,
  isSequence,
  ownMarks,
  string,
  withMarks,
  type Collision,
  type Value,
} from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluate, firstError } from "./evaluate.ts";
import { FILE_FUNCTIONS } from "./file-functions.ts";
import { applyDefaults, constraintOf } from "../type-constraint.ts";
import { PARSING_FUNCTIONS } from "./parsing-functions.ts";
import { evaluateCan, evaluateTry } from "./try.ts";

export const IMPURE: ReadonlySet<string> = new Set(["timestamp", "uuid", "bcrypt"]);
const CORE = "core::";
const SPREAD_RESULTS = new Map<string, Type>([
  ["merge", mapOf(ANY)],
  ["concat", listOf(ANY)],
]);

export function evaluateCall(node: Call, context: Context): Value {
  const name = node.name.startsWith(CORE) ? node.name.slice(CORE.length) : node.name;
  const result = callByName(name, node, context);
  // A string's being unknown surprises nobody; a collection's or a test's may.
  return result.kind === "unknown" && result.type.kind !== "string"
    ? passedThrough(result, "call", node, name)
    : result;
}

/** Three functions take expressions. All others take values. */
function callByName(name: string, node: Call, context: Context): Value {
  if (name === "try") return evaluateTry(node, context);
  if (name === "can") return evaluateCan(node, context);
  if (name === "convert") return convertToWrittenType(node, context);
  const args = node.args.map((argument) => evaluate(argument, context));
  // Terraform evaluates no other argument if the one that is spread is unknown.
  const isSpreadUnknown = node.spread && args.at(-1)?.kind === "unknown";
  const failed = isSpreadUnknown ? undefined : firstError(args);
  if (failed) return failed;
  if (IMPURE.has(name) && !context.scope.dialect) {
    const source = {
      kind: "impure",
      span: node,
      subject: `${name}()`,
      attribute: "",
      module: context.scope.path,
    } as const;
    return withMarks(unknown(STRING, source, NOT_NULL), allMarks(args));
  }
  const spread = node.spread ? args.pop() : undefined;
  if (!spread) return callWithValues(name, node, args, context);
  if (!isSequence(spread)) return undecidedSpread(name, args, spread);
  const items = spread.items.map((item) => withMarks(item, ownMarks(spread)));
  const result = callWithValues(name, node, args.concat(items), context);
  return name === "merge" ? withCollisions(result, lostInSpread(spread.items, node)) : result;
}

/** The result of a call whose last argument, followed by `...`, is not a known list. */
function undecidedSpread(name: string, args: readonly Value[], spread: Value): Value {
  if (spread.kind === "unknown" && mayBeSequence(spread)) return unknownFrom(ANY, [spread]);
  if (spread.kind !== "opaque") return error("only a list can be spread");
  return opaqueCall(
    SPREAD_RESULTS.get(name) ?? ANY,
    `${name}...`,
    [...args, spread],
    splitOnElements(spread, false),
  );
}

function callWithValues(name: string, node: Call, args: readonly Value[], context: Context): Value {
  const { plan } = context.scope;
  const result = runFunction(name, node, args, context);
  plan.inputs.budget.spend(stepsToMake(result));
  if (result.kind === "error" && name.endsWith("decode") && args[0]?.origin?.start === 0) {
    const reason = `${code(args[0].origin.file.path)} is not in the form that ${code(name)} reads`;
    plan.pendingEvents.push({ kind: "unread", node, reason });
  }
  if (plan.inputs.recordsCall(node)) plan.pendingEvents.push({ kind: "call", node, args });
  if (result.kind === "error" && result.fault.kind === "refused")
    return failure({ ...result.fault, args });
  if (name === "zipmap" && isMapping(result)) noteZipmapCollisions(node, args, context);
  return name === "merge" ? withCollisions(result, args.flatMap(collisionsOf)) : result;
}

function runFunction(name: string, node: Call, args: readonly Value[], context: Context): Value {
  const inDialect = context.scope.dialect?.call(node, args, context);
  if (inDialect) return inDialect;
  const builtin = builtinFunction(name);
  if (builtin)
    return callFunction(name, builtin, args, context.scope.plan.inputs.configuration.tool);
  const withContext = FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name);
  if (withContext) return callFunction(name, withContext, args, { context, node });
  const nearest = context.scope.plan.inputs.certainOnly ? misspeltFunction(name) : undefined;
  if (nearest) return failure({ kind: "unknownFunction", nearest });
  return withMarks(opaqueCall(ANY, name, args), allMarks(args));
}

/** A name that is like none that we know may belong to a provider, or to a newer release. */
function misspeltFunction(name: string): string | undefined {
  if (name.includes("::")) return undefined;
  const others = [...FILE_FUNCTIONS.keys(), ...PARSING_FUNCTIONS.keys(), ...IMPURE];
  return nearestName(name, [...builtinNames(), ...others]);
}

function collisionsOf(value: Value): readonly Collision[] {
  return (isMapping(value) ? value.collisions : undefined) ?? [];
}

function withCollisions(merged: Value, added: readonly Collision[]): Value {
  if (!isMapping(merged) || added.length === 0) return merged;
  return { ...merged, collisions: [...collisionsOf(merged), ...added] };
}

function convertToWrittenType({ args: [given, type] }: Call, context: Context): Value {
  if (!given || !type) return error("there are too few arguments");
  const constraint = constraintOf(type, context);
  return convert(applyDefaults(evaluate(given, context), constraint), constraint.type);
}

/** Making four elements costs about as much as evaluating one expression. */
function stepsToMake(value: Value): number {
  if (isSequence(value)) return value.items.length >> 2;
  return (isMapping(value) ? value.entries.size : value.weight) >> 2;
}

function noteZipmapCollisions(
  node: Call,
  [keys, values]: readonly Value[],
  context: Context,
): void {
  const seen = new Map<string, Value>();
  if (!keys || !values) return;
  const items = elementsOf(values);
  for (const [position, given] of elementsOf(keys).entries()) {
    const key = withMarks(convert(given, STRING), ownMarks(keys));
    const later = items[position];
    if (key.kind !== "string" || !later) continue;
    const earlier = seen.get(key.value);
    if (earlier)
      context.scope.plan.pendingEvents.push({
        kind: "zipmap",
        node,
        collision: { key, earlier, later },
      });
    seen.set(key.value, later);
  }
}

/** The entries of `merge(maps...)` that a later map replaces with another value. */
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
