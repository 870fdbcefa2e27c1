/** Parses HCL expressions by recursive descent, with one function for each production. */

import type { BinaryOperator, Expression, For, ObjectEntry } from "../ast.ts";
import { trimmed } from "../body-builder.ts";
import { literal, normalised, numberLiteral } from "../literals.ts";
import type { TokenType } from "./lexer.ts";
import { forClause, heredoc, quotedTemplate } from "./template-parser.ts";
import type { TokenStream } from "./token-stream.ts";

/** An operator binds tighter than those on the lines above it. */
const OPERATORS: readonly (readonly BinaryOperator[])[] = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const PRECEDENCE = new Map<TokenType, number>(
  OPERATORS.flatMap((operators, level) => operators.map((operator) => [operator, level] as const)),
);

export function expression(tokens: TokenStream): Expression {
  tokens.descend();
  const first = binary(tokens, 0);
  const result = tokens.accept("?") ? conditional(tokens, first) : first;
  tokens.ascend();
  return result;
}

function conditional(tokens: TokenStream, condition: Expression): Expression {
  const whenTrue = expression(tokens);
  tokens.expect(":");
  const whenFalse = expression(tokens);
  const { file, start } = condition;
  return { kind: "conditional", file, start, end: whenFalse.end, condition, whenTrue, whenFalse };
}

/** Takes the operators whose precedence is at least `lowest`. */
function binary(tokens: TokenStream, lowest: number): Expression {
  let left = unary(tokens);
  for (;;) {
    const precedence = PRECEDENCE.get(tokens.type);
    if (precedence === undefined || precedence < lowest) return left;
    const operator = tokens.type as BinaryOperator;
    tokens.advance();
    const right = binary(tokens, precedence + 1);
    const { file, start } = left;
    left = { kind: "binary", file, start, end: right.end, operator, left, right };
  }
}

function unary(tokens: TokenStream): Expression {
  const { file, start, type: operator } = tokens;
  if (operator !== "!" && operator !== "-") return traversal(tokens, term(tokens));
  tokens.advance();
  tokens.descend();
  const operand = unary(tokens);
  tokens.ascend();
  return { kind: "unary", file, start, end: operand.end, operator, operand };
}

/** Applies to `source` the attributes, indexes and splats that follow it. */
function traversal(tokens: TokenStream, source: Expression): Expression {
  for (;;) {
    const { start } = tokens;
    if (tokens.is("[")) {
      tokens.openBracket();
      source = tokens.accept("*") ? fullSplat(tokens, source, start) : index(tokens, source);
    } else if (tokens.accept(".")) {
      source = tokens.accept("*") ? attributeSplat(tokens, source, start) : dotStep(tokens, source);
    } else {
      return source;
    }
  }
}

function index(tokens: TokenStream, source: Expression): Expression {
  const key = expression(tokens);
  tokens.closeBracket("]");
  const { file, start } = source;
  return { kind: "index", file, start, end: tokens.previousEnd, source, key };
}

/** The name in `a.b`, or the legacy index in `a.0`. */
function dotStep(tokens: TokenStream, source: Expression): Expression {
  const { file, start } = source;
  const { end } = tokens;
  if (!tokens.is("number")) {
    return { kind: "attribute", file, start, end, source, name: tokens.expectName() };
  }
  // HCL takes the `0.1` of `list.0.1` for one number, and refuses it.
  if (tokens.text.includes(".")) throw tokens.error("Legacy indexes cannot be chained.");
  return { kind: "index", file, start, end, source, key: number(tokens) };
}

/** `[*]` applies every later step to each item. */
function fullSplat(tokens: TokenStream, source: Expression, markerStart: number): Expression {
  tokens.closeBracket("]");
  tokens.descend();
  const each = traversal(tokens, { kind: "splatItem", ...tokens.spanFrom(markerStart) });
  tokens.ascend();
  return { kind: "splat", file: source.file, start: source.start, end: each.end, source, each };
}

/** `.*` applies only the steps that are written with a dot. */
function attributeSplat(tokens: TokenStream, source: Expression, markerStart: number): Expression {
  let each: Expression = { kind: "splatItem", ...tokens.spanFrom(markerStart) };
  while (tokens.accept(".")) each = dotStep(tokens, each);
  return { kind: "splat", file: source.file, start: source.start, end: each.end, source, each };
}

function term(tokens: TokenStream): Expression {
  switch (tokens.type) {
    case "name":
      return namedTerm(tokens);
    case "number":
      return number(tokens);
    case "quote":
      return quotedTemplate(tokens, expression);
    case "heredoc":
      return heredoc(tokens, expression);
    case "(":
      return parenthesised(tokens);
    case "[":
      return tuple(tokens);
    case "{":
      return object(tokens);
    default:
      throw tokens.error("Expected an expression.");
  }
}

/** A variable, a keyword that stands for a value, or a function call. */
function namedTerm(tokens: TokenStream): Expression {
  const { file, start, end } = tokens;
  const name = tokens.expectName();
  if (tokens.is("(") || tokens.is("::")) return call(tokens, start, name);
  if (name === "null") return literal({ file, start, end }, null);
  if (name === "true" || name === "false") return literal({ file, start, end }, name === "true");
  return { kind: "variable", file, start, end, name };
}

function call(tokens: TokenStream, start: number, firstName: string): Expression {
  let name = firstName;
  while (tokens.accept("::")) name += `::${tokens.expectName()}`;
  if (!tokens.is("(")) throw tokens.error("Only a function has a namespace.");
  tokens.openBracket();
  const args = expressionList(tokens, ")");
  const spread = tokens.accept("...");
  tokens.closeBracket(")");
  return { kind: "call", file: tokens.file, start, end: tokens.previousEnd, name, args, spread };
}

/** Expressions with commas between them, and perhaps after the last. */
function expressionList(tokens: TokenStream, closer: TokenType): readonly Expression[] {
  const items: Expression[] = [];
  while (!tokens.is(closer)) {
    items.push(expression(tokens));
    if (!tokens.accept(",")) break;
  }
  return trimmed(items);
}

function number(tokens: TokenStream): Expression {
  const { start, text } = tokens;
  if (Number.isNaN(Number(text))) throw tokens.error("Invalid number.");
  tokens.advance();
  return numberLiteral(tokens.spanFrom(start), text);
}

function parenthesised(tokens: TokenStream): Expression {
  const { file, start } = tokens;
  tokens.openBracket();
  const inner = expression(tokens);
  tokens.closeBracket(")");
  return { kind: "wrapped", file, start, end: tokens.previousEnd, inner };
}

function tuple(tokens: TokenStream): Expression {
  const { file, start } = tokens;
  tokens.openBracket();
  if (tokens.acceptKeyword("for")) return forExpression(tokens, start, "]");
  const items = expressionList(tokens, "]");
  tokens.closeBracket("]");
  return { kind: "tuple", file, start, end: tokens.previousEnd, items };
}

function object(tokens: TokenStream): Expression {
  const { file, start } = tokens;
  tokens.openBracket();
  if (tokens.acceptKeyword("for")) return forExpression(tokens, start, "}");
  tokens.keepNewlines();
  const entries: ObjectEntry[] = [];
  while (!tokens.is("}")) {
    entries.push(objectEntry(tokens));
    if (!tokens.accept(",") && !tokens.is("newline")) break;
    tokens.skipNewlines();
  }
  tokens.closeBracket("}");
  return { kind: "object", file, start, end: tokens.previousEnd, entries: trimmed(entries) };
}

function objectEntry(tokens: TokenStream): ObjectEntry {
  const key = objectKey(tokens);
  if (!tokens.accept(":")) tokens.expect("=");
  const value = expression(tokens);
  return { file: tokens.file, start: key.start, end: value.end, key, value };
}

/** A name on its own is a string, even if it is `true` or `null`. */
function objectKey(tokens: TokenStream): Expression {
  const { type, end, text } = tokens;
  const key = expression(tokens);
  return type === "name" && key.end === end ? literal(key, normalised(text)) : key;
}

function forExpression(tokens: TokenStream, start: number, closer: "]" | "}"): For {
  const clause = forClause(tokens, expression);
  tokens.expect(":");
  const key = closer === "}" ? expression(tokens) : undefined;
  if (key) tokens.expect("=>");
  const value = expression(tokens);
  const grouped = key !== undefined && tokens.accept("...");
  const filter = tokens.acceptKeyword("if") ? expression(tokens) : undefined;
  tokens.closeBracket(closer);
  return { kind: "for", ...tokens.spanFrom(start), ...clause, key, value, filter, grouped };
}
