// The entry point for evaluating an expression. Each kind of expression has a file in this folder.
import type {
  Expression,
  ObjectEntry,
  ObjectExpression,
  TupleExpression,
} from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { bothErrors, isCertain, nullUsed } from "../../value/fault.ts";
import { LimitExceeded } from "../../value/limits.ts";
import { opaque, writtenAs } from "../../value/opaque.ts";
import { ANY, STRING } from "../../value/type.ts";
import {
  object,
  MARKS,
  tuple,
  withoutMarks,
  type ErrorValue,
  type Value,
} from "../../value/value.ts";
import { evaluateTraversal } from "./traversal.ts";
import { DEEPEST_EVALUATION } from "../budget.ts";
import { evaluateCall } from "./call.ts";
import { evaluateConditional } from "./conditional.ts";
import type { Context } from "../context.ts";
import { constantOf, dataValue } from "./literal.ts";
import { KeyCollector } from "./key-collector.ts";
import { evaluateFor } from "./for.ts";
import { evaluateBinary, evaluateUnary } from "./operators.ts";
import { evaluateTemplate, evaluateTemplateLoop } from "./template.ts";

/** Faults in the configuration come back as error values. Only limits throw. */
export function evaluate(expression: Expression, context: Context): Value {
  const { plan } = context.scope;
  const { budget, configuration } = plan.inputs;
  budget.spend(1);
  if (++budget.depth > DEEPEST_EVALUATION)
    throw new LimitExceeded(`it depends on a chain of more than ${DEEPEST_EVALUATION} expressions`);
  const value = evaluateByKind(expression, context);
  budget.depth--;
  plan.observe?.(expression, value, budget.depth);
  if (value.kind === "error") return value.node ? value : placed(value, expression, context);
  if (value.kind === "opaque")
    return plan.resolve(expression.kind === "wrapped" ? value : writtenAs(value, expression));
  return value.kind === "unknown" && !configuration.tool.refines
    ? { ...value, refinement: { incomplete: value.refinement.incomplete } }
    : value;
}

/** Gives a new error its place. One that is not certain must not steer a `try` either. */
function placed(error: ErrorValue, node: Expression, { scope }: Context): Value {
  if (!scope.plan.inputs.certainOnly || isCertain(error)) return { ...error, node };
  return opaque(ANY, `${scope.prefix}${node.file.path}@${node.start}`);
}

/** Evaluates for the value alone: the events on the way do not count. */
export function evaluateWithoutEvents(expression: Expression, context: Context): Value {
  const { pendingEvents } = context.scope.plan;
  const before = pendingEvents.length;
  const value = evaluate(expression, context);
  // Setting the length of an array is slow, and there is seldom anything to drop.
  if (pendingEvents.length > before) pendingEvents.length = before;
  return value;
}

function evaluateByKind(expression: Expression, context: Context): Value {
  switch (expression.kind) {
    case "literal":
    case "longNumber":
      return dataValue(expression);
    case "template":
      return evaluateTemplate(expression, context);
    case "templateLoop":
      return evaluateTemplateLoop(expression, context);
    case "wrapped":
      return evaluate(expression.inner, context);
    case "tuple":
      return constantValue(expression, context) ?? evaluateTuple(expression, context);
    case "object":
      return constantValue(expression, context) ?? evaluateObject(expression, context);
    case "call":
      return evaluateCall(expression, context);
    case "unary":
      return evaluateUnary(expression, context);
    case "binary":
      return evaluateBinary(expression, context);
    case "conditional":
      return evaluateConditional(expression, context);
    case "for":
      return evaluateFor(expression, context);
    default:
      return evaluateTraversal(expression, context);
  }
}

/** The first error among the values, which carries any others. */
export function firstError(values: readonly Value[]): ErrorValue | undefined {
  let first: ErrorValue | undefined;
  for (const value of values) if (value.kind === "error") first = bothErrors(first, value);
  return first;
}

/** Each plan pays for a shared value, so that the order of roots has no part in the findings. */
function constantValue(node: Expression, { scope }: Context): Value | undefined {
  const constant = constantOf(node);
  if (constant) scope.plan.inputs.budget.spend(constant.steps);
  return constant?.value;
}

function evaluateTuple(node: TupleExpression, context: Context): Value {
  const items = node.items.map((item) => evaluate(item, context));
  return firstError(items) ?? tuple(items, node);
}

function evaluateObject(node: ObjectExpression, context: Context): Value {
  const { plan } = context.scope;
  if (node.entries.every(({ key }) => key.kind === "literal"))
    return withLiteralKeys(node, context);
  const collector = new KeyCollector<ObjectEntry>(plan);
  let failure: Value | undefined;
  for (const entry of node.entries) {
    const key = convert(evaluate(entry.key, context), STRING);
    const value = evaluate(entry.value, context);
    failure ??= key.kind === "null" ? nullUsed("key", key, entry.key) : firstError([key, value]);
    if (failure) continue;
    const earlier = collector.add(key, entry.key, value, entry);
    if (earlier && (entry.key.kind !== "literal" || earlier.source.key.kind !== "literal")) {
      plan.pendingEvents.push({
        kind: "objectKey",
        node,
        entries: [earlier.source, entry],
        collision: { key, earlier: earlier.value, later: value },
      });
    }
  }
  const result = failure ?? collector.finish(node);
  // Unlike a `for`, a literal with an unknown key forgets the marks of its keys.
  return result.kind === "unknown" ? withoutMarks(result, MARKS) : result;
}

/** A repeated literal key needs no event, since the syntax alone shows it. */
function withLiteralKeys(node: ObjectExpression, context: Context): Value {
  const entries = new Map<string, Value>();
  let failure: ErrorValue | undefined;
  for (const entry of node.entries) {
    const key = convert(dataValue(entry.key), STRING);
    const value = evaluate(entry.value, context);
    if (value.kind === "error") failure = bothErrors(failure, value);
    else if (key.kind === "string") entries.set(key.value, value);
    else failure ??= nullUsed("key", key, entry.key);
  }
  return failure ?? object(entries, node);
}
