// Finds the value of an input variable: from the module call, the deployment or the default.
import type { Block } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parse.ts";
import { attributeNamed, unwrap } from "../syntax/walk.ts";
import { convert } from "../value/convert.ts";
import { nullUsed } from "../value/fault.ts";
import { opaque } from "../value/opaque.ts";
import { ANY, isPrimitiveType } from "../value/type.ts";
import { passedThrough } from "../value/unknown.ts";
import {
  elementsOf,
  EPHEMERAL,
  isConcrete,
  isMapping,
  isSequence,
  normalized,
  object,
  SENSITIVE,
  withMarks,
  type ErrorValue,
  type Value,
} from "../value/value.ts";
import { checksIn, errorOfCheck } from "./conditions.ts";
import { bind } from "./context.ts";
import { asLiteralText, asParsedText } from "./environment-value.ts";
import { evaluate } from "./expressions/evaluate.ts";
import type { OpenObject } from "./expressions/traversal.ts";
import { assignmentOf, type Assignment } from "./root-inputs.ts";
import type { Caller, Scope } from "./scope.ts";
import { applyDefaults, constraintOf, type Constraint } from "./type-constraint.ts";
import { validationValue } from "./validation-values.ts";

const UNCONSTRAINED: Constraint = { type: ANY };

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

function constraintOn(block: Block, scope: Scope): Constraint {
  const type = attributeNamed(block, "type");
  return type ? constraintOf(type.value, scope.context) : UNCONSTRAINED;
}

/** A default, a variable file or a constant argument gives every plan the very same value. */
const lastConversions = new WeakMap<Constraint, { given: Value; result: Value }>();

function conformed(given: Value, constraint: Constraint): Value {
  const last = lastConversions.get(constraint);
  if (last?.given === given) return last.result;
  const result = convert(applyDefaults(given, constraint), constraint.type);
  // A scalar is quick to convert, and a value that is not concrete belongs to one plan.
  if (isConcrete(given) && given.weight > 1) lastConversions.set(constraint, { given, result });
  return result;
}

/** A value that the variable refuses is opaque, as Terraform evaluates nothing from it. */
export function variableValue(scope: Scope, name: string, block: Block): Value {
  const { isValidation } = scope.plan.inputs;
  const constraint = constraintOn(block, scope);
  const marks = declaredMarks(block);
  const given =
    isValidation && !scope.caller ? undefined : givenValue(scope, name, block, constraint);
  const error = errorOfVariable(scope, name, block, given);
  if (error) scope.errors.set(block, error);
  if (given && !error && !isValidation) return withMarks(given, marks);
  // A constant has its value before validation.
  const missing =
    isValidation && flag(block, "const") !== true
      ? validationValue(ANY, `var.${name}`, block, scope)
      : opaque(ANY, `${scope.prefix}var.${name}`);
  return withMarks(convert(missing, constraint.type), marks);
}

/** Only the search for errors looks further than whether the value can be converted. */
function errorOfVariable(
  scope: Scope,
  name: string,
  block: Block,
  given: Value | undefined,
): ErrorValue | undefined {
  const refusal = given?.kind === "error" ? given : undefined;
  if (!scope.plan.inputs.certainOnly) return refusal;
  const error = errorOfDefault(block, scope) ?? refusal;
  if (error || !given) return error;
  return errorOfValidations(scope, name, block, withMarks(given, declaredMarks(block)));
}

const fittingDefaults = new WeakSet<Block>();

/** Terraform converts a default when it loads the module, even if the variable gets a value. */
export function errorOfDefault(block: Block, scope: Scope): ErrorValue | undefined {
  if (fittingDefaults.has(block)) return undefined;
  const written = attributeNamed(block, "default");
  const value = written && conformed(scope.inspect(written.value), constraintOn(block, scope));
  if (value?.kind === "error") return value;
  fittingDefaults.add(block);
  return undefined;
}

function errorOfValidations(
  scope: Scope,
  name: string,
  block: Block,
  value: Value,
): ErrorValue | undefined {
  const checks = checksIn(block, "validation");
  if (checks.length === 0) return undefined;
  // The variable itself is still being evaluated, so its conditions get it from a binding.
  const variables: OpenObject = {
    ...object(new Map([[name, value]])),
    absent: (other) => scope.variable(other),
  };
  const context = bind(scope.context, "var", variables);
  for (const check of checks) {
    const error = errorOfCheck(check, context);
    if (error) return error;
  }
  return undefined;
}

/** The converted argument, assignment or default. Undefined if we cannot tell which it gets. */
function givenValue(
  scope: Scope,
  name: string,
  block: Block,
  constraint: Constraint,
): Value | undefined {
  const written = attributeNamed(block, "default");
  const conform = (value: Value): Value => conformed(value, constraint);
  const fallback = (): Value | undefined =>
    written && conform(evaluate(written.value, scope.context));
  const { deployment } = scope.plan.inputs;
  const assignment = scope.caller ? undefined : assignmentOf(deployment, name);

  let value = scope.caller
    ? argumentOf(scope.caller, name, conform)
    : assignedValue(assignment, takesLiteralText(block, constraint), scope, conform);
  if (value?.kind === "null" && flag(block, "nullable") === false)
    value = fallback() ?? nullUsed("input", value);
  if (!value && !assignment) {
    value = fallback();
    if (value && isTakenAsOpaque(scope, value)) value = undefined;
  }
  return value;
}

/** A plan may leave a root variable's default opaque, since a pipeline can set another value. */
function isTakenAsOpaque({ caller, plan }: Scope, fallback: Value): boolean {
  const { opaqueInputs } = plan.inputs;
  return (
    !caller &&
    (opaqueInputs === "defaults" || (opaqueInputs === "blankDefaults" && isBlank(fallback)))
  );
}

/** A default that only holds a place, for a pipeline to fill. */
export function isBlank(value: Value): boolean {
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

/** Text is parsed as HCL for any other variable, even one of type `any`. */
function takesLiteralText(block: Block, { type }: Constraint): boolean {
  return !attributeNamed(block, "type") || isPrimitiveType(type);
}

function assignedValue(
  assignment: Assignment | "unreadable" | undefined,
  isLiteral: boolean,
  scope: Scope,
  conform: (value: Value) => Value,
): Value | undefined {
  if (assignment === undefined || assignment === "unreadable") return undefined;
  if (scope.plan.inputs.opaqueInputs === "variables") return undefined;
  if (assignment.kind === "value") return conform(assignment.value);
  if (assignment.kind === "environment") {
    const { value } = assignment;
    return conform(isLiteral ? asLiteralText(value) : asParsedText(value, scope));
  }
  if (assignment.kind === "attribute")
    return conform(evaluate(assignment.attribute.value, scope.context));
  if (isLiteral) return conform(normalized(assignment.text.text));
  const expression = parseExpression(assignment.text);
  return expression && conform(evaluate(expression, scope.context));
}
