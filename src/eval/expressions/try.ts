// Evaluates `try` and `can`, which catch the errors of their arguments.
import type { Call, Expression } from "../../syntax/ast.ts";
import { childrenOf } from "../../syntax/walk.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, BOOL, listOf, type Type } from "../../value/type.ts";
import { causeOf, unknown } from "../../value/unknown.ts";
import { bool, error, hasOpaque, hasUnknown, kindOf, type Value } from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluateWithoutEvents } from "./evaluate.ts";

export function evaluateTry(node: Call, context: Context): Value {
  const candidates = possibleResults(node, context);
  const [first] = candidates;
  if (!first) return error("no argument of try succeeded");
  if (hasUnknown(first)) return unknown(ANY, causeOf([first]));
  if (first.kind !== "opaque") return first;
  return opaqueCall(sharedType(first.type, candidates), "try", candidates);
}

export function evaluateCan(node: Call, context: Context): Value {
  const [first] = possibleResults(node, context);
  if (!first) return bool(false);
  if (hasUnknown(first)) return unknown(BOOL, causeOf([first]));
  return hasOpaque(first) ? opaqueCall(BOOL, "can", [first]) : bool(true);
}

/** The values of the arguments that may be the first to succeed. */
function possibleResults(node: Call, context: Context): Value[] {
  const { refines } = context.scope.plan.inputs.configuration.tool;
  const candidates: Value[] = [];
  for (const argument of node.args) {
    const referred = refines ? undefined : unknownReferredTo(argument, context);
    const value = referred ?? evaluateWithoutEvents(argument, context);
    if (value.kind === "error") continue;
    candidates.push(value);
    // An opaque value may really be an error, and then the next argument is tried.
    if (value.kind !== "opaque") break;
  }
  return candidates;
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
