// Validation seldom adds an error where the plan itself evaluates a block. It does where elements
// need a common type and one has no type yet, and the syntax shows where that can happen.
import type { Module } from "../config/module.ts";
import { withLocals } from "../config/references.ts";
import { memo } from "../support/memo.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { allAttributes, attributeNamed, someExpression, usesName } from "../syntax/walk.ts";
import { constantOf } from "./expressions/literal.ts";
import type { Scope } from "./scope.ts";

/** The functions that convert a tuple or an object to a collection of any one type. */
const UNIFYING_FUNCTIONS = new Set([
  "chunklist",
  "distinct",
  "matchkeys",
  "setintersection",
  "setproduct",
  "setsubtract",
  "setunion",
  "tolist",
  "tomap",
  "toset",
]);

const verdicts = new WeakMap<Attribute | Block, boolean>();

/** Whether validation may refuse a block that passes with the plan's own values. */
export function mayFailOnlyInValidation(block: Block, { module, caller, plan }: Scope): boolean {
  if (!plan.inputs.configuration.tool.hasModelledValidation) return false;
  if (block.type !== "variable")
    return memo(verdicts, block, () =>
      allAttributes(block).some(({ value }) => unifiesByCall(value, module)),
    );
  const argument = caller && attributeNamed(caller.call.block, block.labels[0] ?? "");
  if (!argument) return false;
  const callerModule = caller.scope.module;
  return memo(verdicts, argument, () =>
    leavesElementTypeOpen(block)
      ? mayHoldUntypedElement(argument.value, callerModule)
      : unifiesByCall(argument.value, callerModule),
  );
}

function leavesElementTypeOpen(variable: Block): boolean {
  const type = attributeNamed(variable, "type")?.value;
  return type?.kind === "call" && usesName(type, "any");
}

function unifiesByCall(expression: Expression, module: Module): boolean {
  return someExpression(
    expression,
    (node) =>
      node.kind === "call" &&
      UNIFYING_FUNCTIONS.has(node.name) &&
      mayHoldUntypedElement(node, module),
  );
}

function mayHoldUntypedElement(expression: Expression, module: Module): boolean {
  return withLocals(expression, module).some((part) => someExpression(part, isComputedCollection));
}

function isComputedCollection(node: Expression): boolean {
  return (node.kind === "tuple" || node.kind === "object") && !constantOf(node);
}
