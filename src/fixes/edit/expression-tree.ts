// The expressions that fixes build, and the printer that puts in the parentheses that they need.

import { textOf } from "../../source/source-file.ts";
import type { BinaryOperator, Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import type { Cursor } from "./cursor.ts";
import { parsed, replace, spliced, type TextEdit } from "./text-edits.ts";

/**
 * An expression from the user's source, one that a fix builds, or a string. A string must be a term
 * that no operator can split: a name, a literal or something in brackets.
 */
export type ExpressionTree = Expression | BuiltExpression | string;

type BuiltExpression =
  | { readonly kind: "call"; readonly name: string; readonly args: readonly ExpressionTree[] }
  | { readonly kind: "unary"; readonly operator: "!"; readonly operand: ExpressionTree }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: ExpressionTree;
      readonly right: ExpressionTree;
    }
  | {
      readonly kind: "conditional";
      readonly condition: ExpressionTree;
      readonly whenTrue: ExpressionTree;
      readonly whenFalse: ExpressionTree;
    }
  | { readonly kind: "edited"; readonly text: string; readonly precedence: Precedence };

export const callOf = (name: string, ...args: ExpressionTree[]): ExpressionTree => ({
  kind: "call",
  name,
  args,
});

export const binary = (
  left: ExpressionTree,
  operator: BinaryOperator,
  right: ExpressionTree,
): ExpressionTree => ({ kind: "binary", operator, left, right });

export const conditional = (
  condition: ExpressionTree,
  whenTrue: ExpressionTree,
  whenFalse: ExpressionTree,
): ExpressionTree => ({ kind: "conditional", condition, whenTrue, whenFalse });

/** The user's expression after edits inside it. Its layout and comments stay. */
export function edited(node: Expression, changes: readonly TextEdit[]): ExpressionTree {
  const text = spliced(node, changes);
  // An edit may have replaced the outermost operator.
  const result = parsed(`(${text})`);
  const precedence = result?.kind === "wrapped" ? precedenceOf(result.inner) : "term";
  return { kind: "edited", text, precedence };
}

/** The loosest comes first. A splat counts as `unary`, since an index after it would join it. */
const PRECEDENCES = [
  "conditional",
  "||",
  "&&",
  "comparison",
  "arithmetic",
  "unary",
  "term",
] as const;

type Precedence = (typeof PRECEDENCES)[number];

function precedenceOf(tree: ExpressionTree): Precedence {
  if (typeof tree === "string") return "term";
  if (tree.kind === "edited") return tree.precedence;
  if (tree.kind === "conditional") return "conditional";
  if (tree.kind === "unary" || tree.kind === "splat") return "unary";
  if (tree.kind !== "binary") return "term";
  if (tree.operator === "||" || tree.operator === "&&") return tree.operator;
  return "+-*/%".includes(tree.operator) ? "arithmetic" : "comparison";
}

/** The least precedence that an operand of a binary operator may have without parentheses. */
function operandPrecedence(operator: BinaryOperator): Precedence {
  if (operator === "||" || operator === "&&") return operator;
  return "+-*/%".includes(operator) ? "unary" : "arithmetic";
}

/** Leaves out the parentheses, or the `"${...}"` of Terraform 0.11, around source text. */
export const unwrapTree = (tree: ExpressionTree): ExpressionTree =>
  typeof tree !== "string" && "file" in tree ? unwrap(tree) : tree;

export function print(tree: ExpressionTree): string {
  if (typeof tree === "string") return tree;
  if ("file" in tree) return textOf(unwrap(tree)).replaceAll("\r\n", "\n");
  switch (tree.kind) {
    case "edited":
      return tree.text;
    case "call":
      return `${tree.name}(${tree.args.map(print).join(", ")})`;
    case "unary":
      return `!${printAs(tree.operand, "unary")}`;
    case "binary": {
      const least = operandPrecedence(tree.operator);
      return `${printAs(tree.left, least)} ${tree.operator} ${printAs(tree.right, least)}`;
    }
    case "conditional": {
      const part = (inner: ExpressionTree): string => printAs(inner, "||");
      return `${part(tree.condition)} ? ${part(tree.whenTrue)} : ${part(tree.whenFalse)}`;
    }
  }
}

/** Prints a tree, in parentheses if it binds more loosely than `least`. */
export function printAs(tree: ExpressionTree, least: Precedence): string {
  const isLooser = PRECEDENCES.indexOf(precedenceOf(unwrapTree(tree))) < PRECEDENCES.indexOf(least);
  return isLooser ? `(${print(tree)})` : print(tree);
}

/** Prints a tree so that any operator, index or attribute may stand next to it. */
export const operand = (tree: ExpressionTree): string => printAs(tree, "term");

/** Puts a tree in a cursor's place, in parentheses if the expression around it would split it. */
export function replaceAt({ node, parent }: Cursor, tree: ExpressionTree): TextEdit {
  return replace(node, printAs(tree, precedenceWithin(parent?.node, node)));
}

function precedenceWithin(parent: Expression | undefined, node: Expression): Precedence {
  if (parent?.kind === "conditional") return "||";
  if (parent?.kind === "unary") return "unary";
  if (parent?.kind === "binary") return isLogical(parent.operator) ? parent.operator : "unary";
  return parent && "source" in parent && parent.source === node ? "term" : "conditional";
}

export const isLogical = (operator: BinaryOperator): operator is "&&" | "||" =>
  operator === "&&" || operator === "||";

/** The inside of a list or a call that has each item on a line of its own. */
export const onePerLine = (items: readonly ExpressionTree[]): string =>
  `\n${items.map((item) => `${print(item)},\n`).join("")}`;
