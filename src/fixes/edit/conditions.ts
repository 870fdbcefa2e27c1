// Builds and replaces conditions, and simplifies them as a person would.

import { textOf } from "../../source/source-file.ts";
import type { BinaryOperator, Conditional } from "../../syntax/ast.ts";
import { isKind, withParens, type Cursor } from "./cursor.ts";
import {
  binary,
  isLogical,
  print,
  printAs,
  replaceAt,
  unwrapTree,
  type ExpressionTree,
} from "./expression-tree.ts";
import { replace, spliced, type TextEdit } from "./text-edits.ts";

const OPPOSITES: Partial<Record<BinaryOperator, BinaryOperator>> = {
  "==": "!=",
  "!=": "==",
  ">": "<=",
};

export const isTrue = (condition: ExpressionTree): boolean => print(condition) === "true";

export const isFalse = (condition: ExpressionTree): boolean => print(condition) === "false";

export function not(condition: ExpressionTree): ExpressionTree {
  if (isTrue(condition)) return "false";
  if (isFalse(condition)) return "true";
  const tree = unwrapTree(condition);
  const negated: ExpressionTree = { kind: "unary", operator: "!", operand: tree };
  if (typeof tree === "string") return negated;
  if (tree.kind === "unary") return tree.operand;
  if (tree.kind !== "binary") return negated;
  const { left, operator, right } = tree;
  if (operator === ">" && print(left).startsWith("length(") && print(right) === "0")
    return binary(left, "==", right);
  const opposite = OPPOSITES[operator];
  return opposite ? binary(left, opposite, right) : negated;
}

/** `left && right` or `left || right`, without a side that makes no difference. */
export function logical(
  left: ExpressionTree,
  operator: "&&" | "||",
  right: ExpressionTree,
): ExpressionTree {
  const isDecisive = operator === "||" ? isTrue : isFalse;
  const isNeutral = operator === "||" ? isFalse : isTrue;
  if (isDecisive(left) || isNeutral(right) || print(left) === print(right)) return left;
  if (isDecisive(right) || isNeutral(left)) return right;
  return binary(left, operator, right);
}

/**
 * Replaces a condition. A constant takes with it the operator, conditional or filter that it
 * settles.
 */
export function replaceCondition(old: Cursor, condition: ExpressionTree): TextEdit {
  const cursor = withParens(old);
  if (isTrue(condition) || isFalse(condition)) return replaceWithConstant(cursor, condition);
  const choice = conditionalOn(cursor)?.node;
  // `x ? 0 : 1` is easier to read than `!(x) ? 1 : 0`.
  if (
    choice?.whenTrue.kind === "literal" &&
    choice.whenFalse.kind === "literal" &&
    /^!(coalesce)?\(/.test(print(condition))
  ) {
    const swaps = [
      replace(cursor.node, printAs(not(condition), "||")),
      replace(choice.whenTrue, print(choice.whenFalse)),
      replace(choice.whenFalse, print(choice.whenTrue)),
    ];
    return replace(choice, spliced(choice, swaps));
  }
  return replaceAt(old, condition);
}

/** The conditional whose condition the cursor is. A template's `if` directive does not count. */
function conditionalOn({ node, parent }: Cursor): Cursor<Conditional> | undefined {
  if (!isKind(parent, "conditional") || parent.node.condition !== node) return undefined;
  return textOf(parent.node).startsWith("%{") ? undefined : parent;
}

function replaceWithConstant(cursor: Cursor, constant: ExpressionTree): TextEdit {
  const { parent, node } = cursor;
  if (isKind(parent, "unary")) return replaceCondition(parent, not(constant));
  if (isKind(parent, "binary") && isLogical(parent.node.operator)) {
    const { left, right, operator } = parent.node;
    return replaceCondition(parent, logical(constant, operator, left === node ? right : left));
  }
  const choice = conditionalOn(cursor);
  if (choice) {
    const { whenTrue, whenFalse } = choice.node;
    return replaceAt(withParens(choice), isTrue(constant) ? whenTrue : whenFalse);
  }
  if (isKind(parent, "for") && parent.node.filter === node && isTrue(constant)) {
    const keyword = /\s*if\s*$/.exec(node.file.text.slice(parent.node.value.end, node.start));
    if (keyword) return replace({ ...node, start: node.start - keyword[0].length }, "");
  }
  return replaceAt(cursor, constant);
}
