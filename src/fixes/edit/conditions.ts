import { textOf } from "../../source/source-file.ts";
import { grouped, replaceAt, spliced, written } from "../unknown/text.ts";
import { isKind, withParens, type Cursor } from "./cursor.ts";
import { parsed, type TextEdit } from "./text-edits.ts";

const OPPOSITES = new Map([
  ["==", "!="],
  ["!=", "=="],
  [">", "<="],
]);

export function not(text: string): string {
  if (text === "true" || text === "false") return String(text === "false");
  const node = parsed(text);
  if (node?.kind === "unary") return written(node.operand);
  if (node?.kind !== "binary" || !OPPOSITES.has(node.operator)) return `!${grouped(text)}`;
  const isEmptiness =
    node.operator === ">" && /^length\(/.test(text) && written(node.right) === "0";
  return `${grouped(written(node.left), "+")} ${isEmptiness ? "==" : (OPPOSITES.get(node.operator) ?? "")} ${grouped(written(node.right), "+")}`;
}

export function joined(operator: "&&" | "||", terms: readonly string[]): string {
  const decisive = String(operator === "||");
  const left = [...new Set(terms)].filter((term) => term !== not(decisive));
  if (left.length < 2 || left.includes(decisive))
    return left.includes(decisive) ? decisive : (left[0] ?? not(decisive));
  return left.map((term) => grouped(term, operator)).join(` ${operator} `);
}

/**
 * Replaces a test. A constant takes with it the operator, conditional or filter that it settles.
 */
export function replaceCondition(test: Cursor, text: string): TextEdit {
  const cursor = withParens(test);
  const { parent, node } = cursor;
  const choice =
    isKind(parent, "conditional") &&
    parent.node.condition === node &&
    !textOf(parent.node).startsWith("%{")
      ? parent
      : undefined;
  if (choice && /^!(coalesce)?\(/.test(text)) {
    const { whenTrue, whenFalse } = choice.node;
    const swaps = [
      { span: node, text: grouped(not(text), "||") },
      { span: whenTrue, text: written(whenFalse) },
      { span: whenFalse, text: written(whenTrue) },
    ];
    if ([whenTrue, whenFalse].every(({ kind }) => kind === "literal"))
      return { span: choice.node, text: spliced(choice.node, swaps) };
  }
  if (text !== "true" && text !== "false") return replaceAt(test, text);
  if (isKind(parent, "unary")) return replaceCondition(parent, not(text));
  if (
    isKind(parent, "binary") &&
    (parent.node.operator === "&&" || parent.node.operator === "||")
  ) {
    const { left, right, operator } = parent.node;
    return replaceCondition(
      parent,
      joined(operator, [text, written(left === node ? right : left)]),
    );
  }
  if (choice)
    return replaceAt(
      withParens(choice),
      written(text === "true" ? choice.node.whenTrue : choice.node.whenFalse),
    );
  const isFilter = isKind(parent, "for") && parent.node.filter === node && text === "true";
  const keyword = isFilter
    ? /\s*if\s*$/.exec(node.file.text.slice(parent.node.value.end, node.start))
    : null;
  return keyword
    ? { span: { ...node, start: node.start - keyword[0].length }, text: "" }
    : replaceAt(cursor, text);
}
