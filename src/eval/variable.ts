// Finds the value of an input variable: from the module call, the environment or the default.
import type { Assignment } from "../config/environments.ts";
import type { Block } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parse.ts";
import { attributeNamed, unwrap } from "../syntax/walk.ts";
import { convert } from "../value/convert.ts";
import { opaque } from "../value/opaque.ts";
import { ANY, isPrimitiveType } from "../value/type.ts";
import { passedThrough } from "../value/unknown.ts";
import {
  elementsOf,
  EPHEMERAL,
  isMapping,
  isSequence,
  normalized,
  SENSITIVE,
  withMarks,
  type Value,
} from "../value/value.ts";
import { evaluate } from "./expressions/evaluate.ts";
import type { Caller, Scope } from "./scope.ts";
import { applyDefaults, constraintOf, type Constraint } from "./type-constraint.ts";

function flag(block: Block, name: string): unknown {
  const attribute = attributeNamed(block, name);
  const value = attribute && unwrap(attribute.value);
  return value?.kind === "literal" ? value.value : undefined;
}

export function declaredMarks(block: Block): number {
  return (
    (flag(block, "sensitive") === true ? SENSITIVE : 0) |
    (flag(block, "ephemeral") === true ? EPHEMERAL : 0)
  );
}

export function variableValue(scope: Scope, name: string, block: Block): Value {
  const type = attributeNamed(block, "type");
  const written = attributeNamed(block, "default");
  const constraint = type ? constraintOf(type.value, scope.context) : { type: ANY };
  const conform = (value: Value): Value =>
    convert(applyDefaults(value, constraint), constraint.type);
  const fallback = (): Value | undefined =>
    written && conform(evaluate(written.value, scope.context));
  const { environment } = scope.plan.inputs;
  const assignment = scope.caller ? undefined : environment.assignments.get(name);

  let value = scope.caller
    ? argumentOf(scope.caller, name, conform)
    : assignedValue(assignment, constraint, scope, conform);
  if (value?.kind === "null" && flag(block, "nullable") === false) value = fallback();
  if (!value && !assignment) {
    value = fallback();
    if (value && mayBeOverridden(scope, name, value)) value = undefined;
  }
  if (value?.kind === "error") scope.failures.push(block);
  if (!value || value.kind === "error")
    value = convert(opaque(ANY, `${scope.prefix}var.${name}`), constraint.type);
  return withMarks(value, declaredMarks(block));
}

/**
 * Whether something outside the repository probably sets a root variable, in place of its default.
 */
function mayBeOverridden(scope: Scope, name: string, fallback: Value): boolean {
  if (scope.caller) return false;
  const { environment, cautious } = scope.plan.inputs;
  const isDoubtful = environment.doubtful.has(name);
  return cautious ? isDoubtful || isBlank(fallback) : isDoubtful && isBlank(fallback);
}

/** A default that only holds a place, for a pipeline to fill. */
function isBlank(value: Value): boolean {
  if (isSequence(value)) return value.items.every(isBlank);
  return (
    value.kind === "null" ||
    (value.kind === "string" && value.value.trim() === "") ||
    (isMapping(value) && elementsOf(value).every(isBlank))
  );
}

function argumentOf(
  { scope, call, instance }: Caller,
  name: string,
  conform: (value: Value) => Value,
): Value | undefined {
  const attribute = attributeNamed(call.block, name);
  if (!attribute) return undefined;
  const { pendingEvents } = scope.plan;
  const before = pendingEvents.length;
  const value = evaluate(attribute.value, { scope, instance, bindings: undefined });
  scope.adopt(pendingEvents.splice(before));
  return passedThrough(conform(value), "argument", attribute, `${call.address}.${name}`);
}

function assignedValue(
  assignment: Assignment | undefined,
  { type }: Constraint,
  scope: Scope,
  conform: (value: Value) => Value,
): Value | undefined {
  if (assignment === undefined || assignment === "unreadable") return undefined;
  if ("attribute" in assignment)
    return conform(evaluate(assignment.attribute.value, scope.context));
  if (isPrimitiveType(type) || type.kind === "any")
    return conform(normalized(assignment.text.text));
  const expression = parseExpression(assignment.text);
  return expression && conform(evaluate(expression, scope.context));
}
