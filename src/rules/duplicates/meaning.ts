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
const COMMUTATIVE = new Set(["==", "!=", "&&", "||", "+", "*"]);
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
  return value?.kind === "literal" || value?.kind === "attribute" ? value : undefined;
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

/**
 * Equal for expressions that differ only in layout, comments, quoting, the order of entries,
 * conversions and other names for one value. `module` is the one whose locals they can read.
 */
export function meaningOf(expression: Expression, scope: Scope, module?: Module): string {
  const node = simplified(expression, module);
  const constant = constantValue(node, scope);
  if (constant) return convertedIdentity(constant);
  const of = (child: Expression): string => meaningOf(child, scope, module);
  if (node.kind === "object") {
    const entries = node.entries.map(
      ({ key, value }) => `${JSON.stringify(writtenKey(key))}=${of(value)}`,
    );
    return `{${entries.sort().join()}}`;
  }
  if (node.kind === "tuple") return `[${node.items.map(of).join()}]`;
  if (
    node.kind === "conditional" &&
    isLiteral(node.whenTrue, false) &&
    isLiteral(node.whenFalse, true)
  )
    return `unary !(${of(node.condition)})`;
  const operands = childrenOf(node).map(of);
  if (operands.length === 0) return textOf(node);
  if (node.kind === "binary" && COMMUTATIVE.has(node.operator)) operands.sort();
  return `${node.kind} ${detailOf(node)}(${operands.join()})`;
}

/** All that an expression says besides its children. */
function detailOf(node: Expression): string {
  if (node.kind === "for")
    return [node.keyName, node.valueName, node.grouped, node.key !== undefined].join();
  if (node.kind === "call") return node.name + (node.spread ? "..." : "");
  if ("name" in node) return node.name;
  return "operator" in node ? node.operator : "";
}
