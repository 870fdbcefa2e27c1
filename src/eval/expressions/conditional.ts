import type { Conditional, Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { nullUsed } from "../../value/fault.ts";
import { identityOf } from "../../value/identity.ts";
import { opaque, opaqueDerived, opaqueFrom } from "../../value/opaque.ts";
import { hasOpaqueLength, hasUnknownLength } from "../../value/set.ts";
import {
  ANY,
  BOOL,
  hasAny,
  isCollectionType,
  NUMBER,
  sameType,
  STRING,
  type Type,
} from "../../value/type.ts";
import { unify } from "../../value/unify.ts";
import { hasDoubtfulType, refined } from "../../value/unknown.ts";
import {
  elementsOf,
  failure,
  isConcrete,
  isMapping,
  isSequence,
  looselyTyped,
  LOOSELY_TYPED,
  MARKS,
  nullOf,
  ownMarks,
  tuple,
  typeOf,
  withMarks,
  withoutMarks,
  type BoolValue,
  type CaseSplit,
  type Opaque,
  type Refinement,
  type Unknown,
  type Value,
} from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluate, evaluateWithoutEvents } from "./evaluate.ts";

export function evaluateConditional(node: Conditional, context: Context): Value {
  const given = evaluate(node.condition, context);
  const condition = given.kind === "unknown" ? given : convert(given, BOOL);
  if (condition.kind === "opaque") return withOpaqueCondition(node, condition, context);
  if (condition.kind === "unknown")
    return withUnknownCondition(
      condition,
      evaluateForType(node.whenTrue, context),
      evaluateForType(node.whenFalse, context),
    );
  if (condition.kind === "bool") return withKnownCondition(node, condition, context);
  return condition.kind === "error" ? condition : nullUsed("condition", condition, node.condition);
}

/** The branch that is not taken still has a part in the result's type. */
function withKnownCondition(node: Conditional, condition: BoolValue, context: Context): Value {
  const chosen = evaluate(condition.value ? node.whenTrue : node.whenFalse, context);
  if (chosen.kind === "error") return chosen;
  const other = evaluateForType(condition.value ? node.whenFalse : node.whenTrue, context);
  const { marksBothBranches } = context.scope.plan.inputs.configuration.tool;
  const marks = ownMarks(condition) | (marksBothBranches ? ownMarks(other) : 0);
  return withMarks(convertBranch(chosen, resultType(chosen, other)), marks);
}

function convertBranch(chosen: Value, type: Type | undefined): Value {
  if (!type) {
    const mayChangeShape = isSequence(chosen) || isMapping(chosen) || chosen.kind === "opaque";
    return mayChangeShape ? looselyTyped(chosen) : chosen;
  }
  const converted = sameType(type, typeOf(chosen)) ? chosen : convert(chosen, type);
  return converted.kind === "error" ? chosen : converted;
}

/** A branch's error is dropped, but Terraform still has a placeholder for it, whose type counts. */
function evaluateForType(expression: Expression, context: Context): Value {
  const value = evaluateWithoutEvents(expression, context);
  if (value.kind !== "error") return value;
  const node = unwrap(expression);
  switch (node.kind) {
    case "tuple":
      return tuple(node.items.map((item) => evaluateForType(item, context)));
    case "template":
      return opaque(STRING, "failed");
    case "unary":
    case "binary":
      return opaque("+-*/%".includes(node.operator) ? NUMBER : BOOL, "failed");
    default:
      return withoutMarks(value, MARKS);
  }
}

/**
 * The type that both branches convert to. Undefined if it rests on the type of something opaque.
 */
function resultType(a: Value, b: Value): Type | undefined {
  const first = typeOf(a);
  const second = typeOf(b);
  const isUnsure = (value: Value, other: Type): boolean =>
    (value.flags & LOOSELY_TYPED) !== 0 ||
    (value.kind === "unknown" &&
      value.type.kind === "any" &&
      value.refinement.incomplete === true) ||
    // An opaque list may really be a tuple, which gives way to a set where a list would not.
    (value.kind === "opaque" &&
      (value.type.kind === "any" ||
        (other.kind === "set" && value.type.kind === "list" && hasAny(value.type))));
  if (isUnsure(a, second) || isUnsure(b, first)) return undefined;
  if (a.kind === "null" && first.kind === "any") return second;
  if (b.kind === "null" && second.kind === "any") return first;
  return first.kind === "any" || second.kind === "any" ? ANY : (unify([first, second]) ?? ANY);
}

function withOpaqueCondition(node: Conditional, condition: Opaque, context: Context): Value {
  const { pendingEvents } = context.scope.plan;
  const branch = (expression: Expression, holds: boolean): Value => {
    const before = pendingEvents.length;
    const value = evaluate(expression, context);
    for (const event of pendingEvents.splice(before))
      pendingEvents.push({ condition: { span: node.condition, holds }, ...event });
    return value;
  };
  const a = branch(node.whenTrue, true);
  const b = branch(node.whenFalse, false);
  if (a.kind === "error" && b.kind === "error") return failure({ kind: "possible" });
  const type = resultType(a, b);
  const isSameEitherWay =
    isConcrete(a) &&
    isConcrete(b) &&
    sameType(typeOf(a), typeOf(b)) &&
    identityOf(a) === identityOf(b);
  const result = isSameEitherWay
    ? a
    : opaqueFrom(
        type ?? ANY,
        { kind: "conditional", condition, whenTrue: a, whenFalse: b },
        { kind: "truth", subject: condition },
      );
  return withMarks(result, ownMarks(condition) | (ownMarks(a) & ownMarks(b)));
}

function withUnknownCondition(condition: Unknown, a: Value, b: Value): Value {
  const type = resultType(a, b);
  const marks = ownMarks(condition) | ownMarks(a) | ownMarks(b);
  if (a.kind === "null" && b.kind === "null") return withMarks(nullOf(type ?? ANY), marks);
  const split = splitOnBounds(a, b) ?? splitOnBounds(b, a);
  if (split)
    return withMarks(opaqueDerived(type ?? ANY, "either", [condition, a, b], split), marks);
  const incomplete = [a, b].some(hasDoubtfulType);
  const notNull = [a, b].every((value) =>
    value.kind === "unknown"
      ? value.refinement.notNull
      : !["null", "error", "opaque"].includes(value.kind),
  );
  const [first, second] = sameType(typeOf(a), typeOf(b)) ? [boundsOf(a), boundsOf(b)] : [];
  const bounds =
    first && second
      ? { min: Math.min(first.min, second.min), max: Math.max(first.max, second.max) }
      : {};
  const refinement: Refinement = { notNull, incomplete, ...bounds };
  return withMarks(refined(type ?? ANY, condition.cause, refinement), marks);
}

/**
 * Equal numbers, or collections of one type and length, make the result known whatever the
 * condition.
 */
function splitOnBounds(subject: Value, other: Value): CaseSplit | undefined {
  const type = typeOf(other);
  if (subject.kind !== "opaque" || other.kind === "unknown" || other.kind === "null")
    return undefined;
  if (subject.type.kind !== "any" && subject.type.kind !== type.kind) return undefined;
  if (type.kind === "number") return { kind: "count", subject };
  if (!isCollectionType(type)) return undefined;
  const mostElements = { list: Infinity, set: 1, map: 0 }[type.kind];
  if (elementsOf(other).length > mostElements) return undefined;
  return { kind: "elements", subject, keyed: type.kind === "map" };
}

/** The bounds of a number, or of a collection's length. */
function boundsOf(value: Value): { min: number; max: number } | undefined {
  const type = typeOf(value);
  if (type.kind !== "number" && !isCollectionType(type)) return undefined;
  if (value.kind === "number") return { min: value.value, max: value.value };
  if (value.kind === "unknown")
    return {
      min: value.refinement.min ?? (type.kind === "number" ? -Infinity : 0),
      max: value.refinement.max ?? Infinity,
    };
  if (value.kind === "null" || value.kind === "opaque") return undefined;
  const { length } = elementsOf(value);
  return hasUnknownLength(value) || hasOpaqueLength(value)
    ? undefined
    : { min: length, max: length };
}
