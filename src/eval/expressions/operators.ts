import { textOf } from "../../source/source-file.ts";
import type { Binary, BinaryOperator, Expression, Unary } from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { equals } from "../../value/equality.ts";
import { nullUsed } from "../../value/fault.ts";
import { numberIfExact } from "../../value/number.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { BOOL, NUMBER, type Type } from "../../value/type.ts";
import { NOT_NULL, passedThrough, unknownFrom } from "../../value/unknown.ts";
import { allMarks, bool, number, withMarks, type Value } from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluate, evaluateWithoutEvents, firstError } from "./evaluate.ts";

const ARITHMETIC: Partial<Record<BinaryOperator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => (b === 0 ? a : a % b),
};

function operand(expression: Expression, type: Type, context: Context): Value {
  const value = convert(evaluate(expression, context), type);
  return value.kind === "null" ? nullUsed("operand", value, expression) : value;
}

export function evaluateUnary(node: Unary, context: Context): Value {
  const value = operand(node.operand, node.operator === "!" ? BOOL : NUMBER, context);
  const result = node.operator === "!" ? not(value) : negate(value);
  return result.kind === "unknown" ? result : withMarks(result, allMarks([value]));
}

export function evaluateBinary(node: Binary, context: Context): Value {
  const { operator } = node;
  if (operator === "&&" || operator === "||") return evaluateLogical(node, context);
  const isEquality = operator === "==" || operator === "!=";
  const left = isEquality ? evaluate(node.left, context) : operand(node.left, NUMBER, context);
  const right = isEquality ? evaluate(node.right, context) : operand(node.right, NUMBER, context);
  const failure = firstError([left, right]);
  if (failure) return failure;
  const marks = allMarks([left, right]);
  if (operator in ARITHMETIC) return withMarks(calculate(operator, left, right), marks);
  const result = isEquality ? equals(left, right) : compare(operator, left, right);
  const traced =
    result.kind === "unknown" ? passedThrough(result, "test", node, textOf(node)) : result;
  return withMarks(operator === "!=" ? not(traced) : traced, marks);
}

function negate(value: Value): Value {
  return value.kind === "number" ? number(0 - value.value) : calculate("-", number(0), value);
}

function not(value: Value): Value {
  if (value.kind === "bool") return bool(!value.value);
  if (value.kind === "opaque")
    return opaqueFrom(BOOL, { kind: "not", operand: value }, { kind: "truth", subject: value });
  return value.kind === "unknown" ? unknownFrom(BOOL, [value], NOT_NULL) : value;
}

function evaluateLogical(node: Binary, context: Context): Value {
  const { operator } = node;
  const { shortCircuits } = context.scope.plan.inputs.configuration.tool;
  const settles = (value: Value): boolean => shortCircuits && isDecisive(operator, value);
  const left = convert(evaluate(node.left, context), BOOL);
  // What happens on the right counts only if the result certainly needs it.
  const evaluateRight = left.kind === "bool" && !settles(left) ? evaluate : evaluateWithoutEvents;
  const right = convert(evaluateRight(node.right, context), BOOL);
  const result =
    settles(left) || settles(right)
      ? bool(operator === "||")
      : combineLogical(operator, left, right, shortCircuits);
  return result.kind === "error" ? result : withMarks(result, allMarks([left, right]));
}

/** Whether one operand gives the result, whatever the other is. A null is false enough for `&&`. */
function isDecisive(operator: BinaryOperator, value: Value): boolean {
  if (value.kind === "null") return operator === "&&";
  return value.kind === "bool" && value.value === (operator === "||");
}

/** The result of `&&` or `||` where it did not short-circuit. */
function combineLogical(
  operator: BinaryOperator,
  left: Value,
  right: Value,
  shortCircuits: boolean,
): Value {
  const operands = [left, right];
  const subject = operands.find((value) => value.kind === "opaque");
  const isUnknown = operands.some((value) => value.kind === "unknown");
  if (subject && (shortCircuits || !isUnknown))
    return opaqueFrom(BOOL, { kind: "binary", operator, left, right }, { kind: "truth", subject });
  const nullOperand = operands.find((value) => value.kind === "null");
  const failure = firstError(operands) ?? (nullOperand && nullUsed("operand", nullOperand));
  // An unknown on the left may yet settle it, so what is wrong on the right does not count.
  const mayYetSettle = shortCircuits && isUnknown && left.kind !== "error";
  if (failure && !mayYetSettle) return failure;
  if (isUnknown) return unknownFrom(BOOL, operands, NOT_NULL);
  const isTrue = (value: Value): boolean => value.kind === "bool" && value.value;
  return bool(operator === "||" ? operands.some(isTrue) : operands.every(isTrue));
}

function calculate(operator: BinaryOperator, a: Value, b: Value): Value {
  if (a.kind === "error" || b.kind === "error") return a.kind === "error" ? a : b;
  if (a.kind === "unknown" || b.kind === "unknown") return unknownFrom(NUMBER, [a, b], NOT_NULL);
  const operation = { kind: "binary", operator, left: a, right: b } as const;
  const compute = ARITHMETIC[operator];
  if (!compute || a.kind !== "number" || b.kind !== "number") return opaqueFrom(NUMBER, operation);
  // Adding zero turns -0 into 0.
  return numberIfExact(compute(a.value, b.value) + 0, operation);
}

function compare(operator: BinaryOperator, left: Value, right: Value): Value {
  const [low, high] = operator.startsWith("<") ? [left, right] : [right, left];
  if (low.kind === "number" && high.kind === "number")
    return bool(low.value < high.value || (operator.endsWith("=") && low.value === high.value));
  const a = rangeOf(low);
  const b = rangeOf(high);
  if (a.max < b.min) return bool(true);
  if (a.min > b.max) return bool(false);
  const unknowns = [left, right].filter((value) => value.kind === "unknown");
  const isBounded = unknowns.some(
    ({ refinement }) => refinement.min !== undefined || refinement.max !== undefined,
  );
  const mayBeSettled =
    unknowns.some(({ refinement }) => refinement.incomplete) ||
    (isBounded && (left.kind === "opaque" || right.kind === "opaque"));
  return unknowns.length > 0 && !mayBeSettled
    ? unknownFrom(BOOL, unknowns, NOT_NULL)
    : opaqueFrom(BOOL, { kind: "binary", operator, left, right });
}

function rangeOf(value: Value): { min: number; max: number } {
  if (value.kind === "number") return { min: value.value, max: value.value };
  const { min = -Infinity, max = Infinity } = value.kind === "unknown" ? value.refinement : {};
  return { min, max };
}
