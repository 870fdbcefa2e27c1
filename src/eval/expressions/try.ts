// Evaluates `try` and `can`, which catch the errors of their arguments.
import type { Call, Expression } from "../../syntax/ast.ts";
import { childrenOf, unwrap } from "../../syntax/walk.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, BOOL, listOf, type Type } from "../../value/type.ts";
import { causeOf, unknown } from "../../value/unknown.ts";
import {
  bool,
  error,
  failure,
  hasOpaque,
  hasUnknown,
  kindOf,
  type ErrorValue,
  type Value,
} from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluateWithoutEvents } from "./evaluate.ts";

export function evaluateTry(node: Call, context: Context): Value {
  const { candidates, lastError } = possibleResults(node, context);
  const [first] = candidates;
  if (!first)
    return lastError
      ? failure({ kind: "everyAttempt", inner: lastError })
      : error("there are too few arguments");
  if (hasUnknown(first)) return unknown(ANY, causeOf([first]));
  if (first.kind !== "opaque") return first;
  return opaqueCall(sharedType(first.type, candidates), "try", candidates);
}

export function evaluateCan(node: Call, context: Context): Value {
  const [first] = possibleResults(node, context).candidates;
  if (!first) return bool(false);
  if (hasUnknown(first)) return unknown(BOOL, causeOf([first]));
  return hasOpaque(first) ? opaqueCall(BOOL, "can", [first]) : bool(true);
}

/** The values of the arguments that may be the first to succeed. */
function possibleResults(
  node: Call,
  context: Context,
): { candidates: Value[]; lastError: ErrorValue | undefined } {
  const { configuration, certainOnly } = context.scope.plan.inputs;
  const { refines } = configuration.tool;
  const candidates: Value[] = [];
  let lastError: ErrorValue | undefined;
  for (const argument of node.args) {
    const referred = refines ? undefined : unknownReferredTo(argument, context);
    const value = referred ?? evaluateWithoutEvents(argument, context);
    if (value.kind === "error") {
      lastError = value;
      continue;
    }
    const candidate =
      certainOnly && mayHideError(argument, value) ? opaqueCall(ANY, "try", [value]) : value;
    candidates.push(candidate);
    // An opaque value may really be an error, and then the next argument is tried.
    if (candidate.kind !== "opaque") break;
  }
  return { candidates, lastError };
}

/** Whether the argument itself works out an opaque part of a known value, which may fail. */
function mayHideError(argument: Expression, value: Value): boolean {
  const isRead = ["variable", "attribute", "index"].includes(unwrap(argument).kind);
  return !isRead && value.kind !== "opaque" && hasOpaque(value) && !hasUnknown(value);
}

/** As much of the first candidate's type as holds for them all. */
function sharedType(first: Type, candidates: readonly Value[]): Type {
  const areAlike = candidates.every((it) => kindOf(it) === first.kind && !hasUnknown(it));
  if (!areAlike || first.kind === "object") return ANY;
  return first.kind === "tuple" ? listOf(ANY) : first;
}

const isPlainReference = (node: Expression): boolean =>
  node.kind === "variable" ||
  ((node.kind === "attribute" || (node.kind === "index" && node.key.kind === "literal")) &&
    isPlainReference(node.source));

/**
 * Before refinements, `try` and `can` gave up on an argument that so much as referred to an
 * unknown.
 */
function unknownReferredTo(node: Expression, context: Context): Value | undefined {
  if (!isPlainReference(node))
    return childrenOf(node)
      .map((child) => unknownReferredTo(child, context))
      .find((value) => value !== undefined);
  const value = evaluateWithoutEvents(node, context);
  return hasUnknown(value) ? value : undefined;
}
