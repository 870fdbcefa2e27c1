import { memo } from "../support/memo.ts";
import type { Expression, ObjectExpression } from "../syntax/ast.ts";
import { literalString, unwrap } from "../syntax/walk.ts";
import { convert } from "../value/convert.ts";
import { ANY, BOOL, listOf, mapOf, NUMBER, STRING, tupleOf, type Type } from "../value/type.ts";
import { refined } from "../value/unknown.ts";
import {
  isMapping,
  isSequence,
  mapping,
  ownMarks,
  sequence,
  withMarks,
  type Unknown,
  type Value,
} from "../value/value.ts";
import type { Context } from "./context.ts";
import { evaluate } from "./expressions/evaluate.ts";

/**
 * A variable's type, with the defaults that `optional()` gives at each depth. It is plain data: it
 * lives as long as the syntax, and a closure would keep the first plan that read it alive too.
 */
export interface Constraint {
  readonly type: Type;
  readonly defaults?: ReadonlyMap<string, Value>;
  /** The constraint of a collection's elements. It is missing if they have no default. */
  readonly element?: Constraint;
  /** The constraints inside, by attribute or position; missing if none of them has a default. */
  readonly members?: ReadonlyMap<string, Constraint>;
}

const KEYWORDS = new Map<string, Type>([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["list", listOf(ANY)],
  ["map", mapOf(ANY)],
]);
const constraints = new WeakMap<Expression, Constraint>();

/**
 * Also reads the quoted and bare `list` and `map` of Terraform 0.11. What is no type counts as
 * `any`.
 */
export function constraintOf(expression: Expression, context: Context): Constraint {
  return memo(constraints, expression, () => read(unwrap(expression), context));
}

function read(node: Expression, context: Context): Constraint {
  if (node.kind !== "call") return readKeyword(node);
  const [argument] = node.args;
  if (!argument) return { type: ANY };
  if (node.name === "list" || node.name === "set" || node.name === "map") {
    const element = read(argument, context);
    const type: Type = { kind: node.name, element: element.type };
    return mayAddDefaults(element) ? { type, element } : { type };
  }
  if (node.name === "tuple" && argument.kind === "tuple") {
    const elements = argument.items.map((item) => read(item, context));
    return {
      type: tupleOf(elements.map(({ type }) => type)),
      members: new Map(elements.map((element, position) => [String(position), element])),
    };
  }
  return node.name === "object" && argument.kind === "object"
    ? readObject(argument, context)
    : { type: ANY };
}

function mayAddDefaults({ element, members }: Constraint): boolean {
  return element !== undefined || members !== undefined;
}

function readKeyword(node: Expression): Constraint {
  const keyword = node.kind === "variable" ? node.name : literalString(node);
  return { type: KEYWORDS.get(keyword ?? "") ?? ANY };
}

function readObject(argument: ObjectExpression, context: Context): Constraint {
  const attributes = new Map<string, Constraint>();
  const defaults = new Map<string, Value>();
  const optional = new Set<string>();
  for (const { key, value } of argument.entries) {
    const name = literalString(key) ?? "";
    const [type = value, fallback] =
      value.kind === "call" && value.name === "optional" ? value.args : [];
    const constraint = read(type, context);
    attributes.set(name, constraint);
    if (type !== value) optional.add(name);
    const converted = fallback && convert(evaluate(fallback, context), constraint.type);
    if (converted && converted.kind !== "error") defaults.set(name, converted);
  }
  const type: Type = {
    kind: "object",
    attributes: new Map([...attributes].map(([name, inner]) => [name, inner.type])),
    optional,
  };
  const hasDefaults = defaults.size > 0 || [...attributes.values()].some(mayAddDefaults);
  return hasDefaults ? { type, defaults, members: attributes } : { type };
}

function notNull(value: Unknown): Value {
  return withMarks(
    refined(value.type, value.cause, { ...value.refinement, notNull: true }),
    ownMarks(value),
  );
}

export function applyDefaults(value: Value, constraint: Constraint | undefined): Value {
  if (!constraint || !mayAddDefaults(constraint)) return value;
  const inner = (key: string | number): Constraint | undefined =>
    constraint.element ?? constraint.members?.get(String(key));
  if (isSequence(value)) {
    const items = value.items.map((item, position) => applyDefaults(item, inner(position)));
    return withMarks(sequence(value.kind, value.element, items, value.origin), ownMarks(value));
  }
  if (!isMapping(value)) return value;
  const entries = new Map(value.entries);
  for (const [name, fallback] of constraint.defaults ?? []) {
    const given = entries.get(name);
    if (!given || given.kind === "null") entries.set(name, fallback);
    else if (given.kind === "unknown" && fallback.kind !== "null")
      entries.set(name, notNull(given));
  }
  for (const [name, item] of entries) entries.set(name, applyDefaults(item, inner(name)));
  return withMarks(
    { ...mapping("object", ANY, entries, value.origin), collisions: value.collisions },
    ownMarks(value),
  );
}
