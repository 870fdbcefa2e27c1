import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Expression } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY, NUMBER } from "../../value/type.ts";
import { bool, nullOf, number, object, string, tuple, type Value } from "../../value/value.ts";

/** A list or an object that is made of literals alone. */
export interface Constant {
  readonly value: Value;
  /** How many expressions are inside it. */
  readonly steps: number;
}

const constants = new WeakMap<Expression, Constant | undefined>();

/** All plans share a constant's value, and so also its type and its hash. */
export function constantOf(node: Expression): Constant | undefined {
  return memo(constants, node, () => {
    const steps = stepsInside(node);
    return steps === undefined ? undefined : { value: dataValue(node), steps };
  });
}

/** Undefined unless the expression is a literal or a constant. */
function stepsInside(node: Expression): number | undefined {
  if (node.kind === "literal") return 0;
  const parts = valuesInside(node);
  if (!parts) return undefined;
  let steps = parts.length;
  for (const part of parts) {
    const inner = stepsInside(part);
    if (inner === undefined) return undefined;
    steps += inner;
  }
  return steps;
}

/** Undefined unless the expression is a tuple, or an object whose keys are all written out. */
export function valuesInside(node: Expression): readonly Expression[] | undefined {
  if (node.kind === "tuple") return node.items;
  if (node.kind !== "object") return undefined;
  const hasPlainKeys = node.entries.every(
    ({ key }) => key.kind === "literal" && typeof key.value === "string",
  );
  return hasPlainKeys ? node.entries.map(({ value }) => value) : undefined;
}

/** The value of a literal, or of a tree of JSON or YAML, in which nothing needs a scope. */
export function dataValue(node: Expression): Value {
  if (node.kind === "tuple") return tuple(node.items.map(dataValue), node);
  if (node.kind === "object")
    return object(
      new Map(
        node.entries.map(({ key, value }) => [literalString(key) ?? textOf(key), dataValue(value)]),
      ),
      node,
    );
  if (node.kind !== "literal") return opaque(NUMBER, textOf(node));
  const { value } = node;
  if (typeof value === "string") return string(value, node);
  if (typeof value === "number") return number(value, node);
  return value === null ? nullOf(ANY, node) : bool(value, node);
}
