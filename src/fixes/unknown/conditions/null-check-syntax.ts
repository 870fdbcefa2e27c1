// Recognises the ways of asking whether a value is set, such as `x != null` and `length(x) > 0`.

import type { Binary } from "../../../syntax/ast.ts";
import { unwrap } from "../../../syntax/walk.ts";
import { isPrimitiveType } from "../../../value/type.ts";
import {
  argumentsAt,
  childAt,
  firstArgument,
  isCall,
  isKind,
  typeAt,
  withoutParens,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import {
  binary,
  callOf,
  isLogical,
  print,
  type ExpressionTree,
} from "../../edit/expression-tree.ts";
import { plainTest, type Blanks } from "./presence.ts";

/** An expression that asks whether a value is set. */
export interface NullCheck {
  readonly cursor: Cursor;
  readonly subject: Cursor;
  readonly blanks: Blanks;
  /** What it gives when the value is set. A check that serves as a `count` gives 1. */
  readonly whenSet: boolean | 1;
  /** The same question, as a condition that holds when the value is set. */
  readonly condition: ExpressionTree;
}

/** What each comparison of a string's length gives when the string is not empty. */
const WHEN_NOT_EMPTY = new Map([
  ["> 0", true],
  ["!= 0", true],
  [">= 1", true],
  ["== 0", false],
  ["< 1", false],
  ["<= 0", false],
]);

function checkAt(start: Cursor): NullCheck | undefined {
  const cursor = withoutParens(start);
  if (isKind(cursor, "binary"))
    return isLogical(cursor.node.operator) ? combinedCheck(cursor) : comparisonCheck(cursor);
  const args = argumentsAt(cursor);
  if (isCall(cursor, "signum")) return lengthCheck(cursor, args[0], 1);
  if (isCall(cursor, "min") && args.length === 2) {
    const [measure, ...others] = args.filter(({ node }) => print(node) !== "1");
    return others.length === 0 ? lengthCheck(cursor, measure, 1) : undefined;
  }
  // `length(x[*])` is 0 for null, and 1 for any other single value.
  const [splat] = isCall(cursor, "length") ? args.map(withoutParens) : [];
  if (!isKind(splat, "splat") || splat.node.each.kind !== "splatItem") return undefined;
  const subject = childAt(splat, splat.node.source);
  return isPrimitiveType(typeAt(subject)) ? blankCheck(cursor, subject, null, 1) : undefined;
}

function blankCheck(
  cursor: Cursor,
  subject: Cursor,
  blank: null | "",
  whenSet: NullCheck["whenSet"],
): NullCheck {
  return { cursor, subject, blanks: [blank], whenSet, condition: plainTest(subject.node, [blank]) };
}

/** A test that rests on `measure`, if that is the length of a string. */
function lengthCheck(
  cursor: Cursor,
  measure: Cursor | undefined,
  whenSet: NullCheck["whenSet"] | undefined,
): NullCheck | undefined {
  const subject = measure && firstArgument(withoutParens(measure), "length");
  if (!subject || whenSet === undefined || typeAt(subject).kind !== "string") return undefined;
  const condition = binary(callOf("length", subject.node), ">", "0");
  return { cursor, subject, blanks: [""], whenSet, condition };
}

/** Recognises `x != null`, `x == ""`, `length(x) > 0` and their like. */
function comparisonCheck(cursor: Cursor<Binary>): NullCheck | undefined {
  const { left, operator, right } = cursor.node;
  const isReversed = unwrap(left).kind === "literal";
  const other = unwrap(isReversed ? left : right);
  const literal = other.kind === "literal" ? other.value : undefined;
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && (literal === null || literal === "")) {
    const subject = childAt(cursor, isReversed ? right : left);
    return blankCheck(cursor, subject, literal, operator === "!=");
  }
  const whenSet = WHEN_NOT_EMPTY.get(`${operator} ${print(right)}`);
  return lengthCheck(cursor, childAt(cursor, left), whenSet);
}

/** `x != null && x != ""` is one test, and so is `x == null || x == ""`. */
function combinedCheck(cursor: Cursor<Binary>): NullCheck | undefined {
  const left = checkAt(childAt(cursor, cursor.node.left));
  const right = checkAt(childAt(cursor, cursor.node.right));
  const whenSet = cursor.node.operator === "&&";
  if (left?.whenSet !== whenSet || right?.whenSet !== whenSet) return undefined;
  if (print(left.subject.node) !== print(right.subject.node)) return undefined;
  const condition = binary(left.condition, "&&", right.condition);
  return { ...left, cursor, blanks: [...left.blanks, ...right.blanks], condition };
}

/** The test at a cursor, or the combined test of which it is a part. */
export function widestCheckAt(cursor: Cursor): NullCheck | undefined {
  const test = checkAt(cursor);
  const { parent } = withParens(cursor);
  if (!test || !isKind(parent, "binary") || !isLogical(parent.node.operator)) return test;
  return widestCheckAt(parent) ?? test;
}
