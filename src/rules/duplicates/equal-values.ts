// Tells whether two written values say the same, so that losing one of them loses nothing.
import type { Module } from "../../config/module.ts";
import { referenceAt } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Conditional, Expression } from "../../syntax/ast.ts";
import { childrenOf, someExpression, unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { identityOf } from "../../value/identity.ts";
import { STRING } from "../../value/type.ts";
import { isMapping, isSequence, sortedEntries, type Value } from "../../value/value.ts";
import { writtenKey } from "./repeated-entries.ts";

const CONVERSIONS = new Set(["tostring", "tonumber", "tobool", "tolist", "tomap"]);
/** How many locals that only rename a value are followed. */
const MOST_ALIASES = 10;

const CONSTANT = new Set<Expression["kind"]>([
  "literal",
  "tuple",
  "object",
  "wrapped",
  "template",
  "unary",
]);

export function constantValue(expression: Expression, scope: Scope): Value | undefined {
  return someExpression(expression, ({ kind }) => !CONSTANT.has(kind))
    ? undefined
    : scope.inspect(expression);
}

/** Equal for values that Terraform converts into each other, such as `900` and `"900"`. */
export function convertedIdentity(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(convertedIdentity).join()}]`;
  if (isMapping(value)) {
    const entries = sortedEntries(value).map(
      ([key, it]) => `${JSON.stringify(key)}=${convertedIdentity(it)}`,
    );
    return `{${entries.join()}}`;
  }
  const isConvertible = value.kind === "number" || value.kind === "bool";
  return identityOf(isConvertible ? convert(value, STRING) : value);
}

/** The local's value, if the expression is a local that is a constant or another name. */
function aliasedBy(node: Expression, module: Module | undefined): Expression | undefined {
  const name = /^local\.(.+)/.exec(referenceAt(node) ?? "")?.[1];
  const local = name === undefined ? undefined : module?.locals.get(name);
  const value = local && unwrap(local.value);
  if (!value) return undefined;
  return value.kind === "literal" || referenceAt(value) !== undefined ? value : undefined;
}

const isLiteral = (node: Expression, value: boolean): boolean => {
  const inner = unwrap(node);
  return inner.kind === "literal" && String(inner.value) === String(value);
};

const isBareCondition = ({ whenTrue, whenFalse }: Conditional): boolean =>
  isLiteral(whenTrue, true) && isLiteral(whenFalse, false);

/** The operand that an expression only restates, as `c ? true : false` does `c`. */
function restatedBy(node: Expression): Expression | undefined {
  if (node.kind === "conditional" && isBareCondition(node)) return node.condition;
  if (node.kind === "call" && CONVERSIONS.has(node.name)) return node.args[0];
  if (node.kind === "binary" && node.operator === "==" && isLiteral(node.right, true))
    return node.left;
  return undefined;
}

function simplified(expression: Expression, module: Module | undefined): Expression {
  let node = unwrap(expression);
  for (let steps = 0; steps < MOST_ALIASES; steps++) {
    const next = restatedBy(node) ?? aliasedBy(node, module);
    if (!next) break;
    node = unwrap(next);
  }
  return node;
}

/** How loosely two expressions are compared. */
interface Leniency {
  readonly simplify: (expression: Expression) => Expression;
  readonly identify: (constant: Value) => string;
}

function formOf(expression: Expression, scope: Scope, comparison: Leniency): string {
  const node = comparison.simplify(expression);
  const constant = constantValue(node, scope);
  if (constant) return comparison.identify(constant);
  const of = (child: Expression): string => formOf(child, scope, comparison);
  if (node.kind === "object") {
    const entries = node.entries.map(({ key, value }) => `${writtenKey(key) ?? ""}=${of(value)}`);
    return `{${entries.sort().join()}}`;
  }
  const children = childrenOf(node);
  if (children.length === 0) return textOf(node);
  return `${node.kind} ${detailOf(node)}(${children.map(of).join()})`;
}

/**
 * Equal for expressions that differ only in layout, comments, quoting and the order of entries.
 * Fingerprints are made from it, so its form must not change.
 */
export function meaningOf(expression: Expression, scope: Scope): string {
  return formOf(expression, scope, { simplify: unwrap, identify: identityOf });
}

/** Also sees through conversions, and through the locals of `module` that only rename a value. */
export function saysTheSame(
  first: Expression,
  second: Expression,
  scope: Scope,
  module: Module | undefined,
): boolean {
  const comparison = {
    simplify: (expression: Expression): Expression => simplified(expression, module),
    identify: convertedIdentity,
  };
  return formOf(first, scope, comparison) === formOf(second, scope, comparison);
}

/** All that an expression says besides its children. */
function detailOf(node: Expression): string {
  if (node.kind === "for")
    return [node.keyName, node.valueName, node.grouped, node.key !== undefined].join();
  if (node.kind === "call") return node.name + (node.spread ? "..." : "");
  if ("name" in node) return node.name;
  return "operator" in node ? node.operator : "";
}
