import { contains, withoutSpaces, type Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Attribute, Body, Call, Expression, For } from "./ast.ts";

/**
 * Tries the test on each direct child in order, until one passes. Whole repositories go through
 * here, so it makes no arrays.
 */
function someChild(expression: Expression, test: (child: Expression) => boolean): boolean {
  switch (expression.kind) {
    case "literal":
    case "longNumber":
    case "variable":
    case "splatItem":
      return false;
    case "template":
      return expression.parts.some(test);
    case "templateLoop":
      return test(expression.loop);
    case "wrapped":
      return test(expression.inner);
    case "tuple":
      return expression.items.some(test);
    case "object":
      return expression.entries.some(({ key, value }) => test(key) || test(value));
    case "attribute":
      return test(expression.source);
    case "index":
      return test(expression.source) || test(expression.key);
    case "splat":
      return test(expression.source) || test(expression.each);
    case "call":
      return expression.args.some(test);
    case "unary":
      return test(expression.operand);
    case "binary":
      return test(expression.left) || test(expression.right);
    case "conditional":
      return test(expression.condition) || test(expression.whenTrue) || test(expression.whenFalse);
    case "for":
      return someChildOfFor(expression, test);
  }
}

function someChildOfFor(loop: For, test: (child: Expression) => boolean): boolean {
  if (test(loop.collection)) return true;
  if (loop.key && test(loop.key)) return true;
  if (test(loop.value)) return true;
  return loop.filter !== undefined && test(loop.filter);
}

export function childrenOf(expression: Expression): readonly Expression[] {
  const children: Expression[] = [];
  someChild(expression, (child) => {
    children.push(child);
    return false;
  });
  return children;
}

export function someExpression(
  expression: Expression,
  test: (expression: Expression) => boolean,
): boolean {
  const within = (node: Expression): boolean => test(node) || someChild(node, within);
  return within(expression);
}

/** Visits an expression and all inside it, parents first. */
export function walk(expression: Expression, visit: (expression: Expression) => void): void {
  someExpression(expression, (node) => {
    visit(node);
    return false;
  });
}

/** The attributes of a body and of its blocks, at any depth. */
export function allAttributes(body: Body): readonly Attribute[] {
  return body.blocks.length === 0
    ? body.attributes
    : [...body.attributes, ...body.blocks.flatMap(allAttributes)];
}

/** The attribute of a body, or of one of its blocks at any depth, that holds a span. */
export function attributeAround(body: Body, span: Span): Attribute | undefined {
  for (const attribute of body.attributes) if (contains(attribute, span)) return attribute;
  for (const block of body.blocks) {
    const attribute = attributeAround(block, span);
    if (attribute) return attribute;
  }
  return undefined;
}

/** A module call can have hundreds of arguments, and is asked for each. */
const MOST_SEARCHED = 24;
const indexes = new WeakMap<readonly Attribute[], ReadonlyMap<string, Attribute>>();

export function attributeNamed({ attributes }: Body, name: string): Attribute | undefined {
  if (attributes.length <= MOST_SEARCHED) return attributes.find((it) => it.name === name);
  return memo(indexes, attributes, () => indexByName(attributes)).get(name);
}

/** Of two attributes with one name, the first is kept. */
function indexByName(attributes: readonly Attribute[]): Map<string, Attribute> {
  return new Map(attributes.toReversed().map((it) => [it.name, it]));
}

export function unwrap(expression: Expression): Expression {
  return expression.kind === "wrapped" ? unwrap(expression.inner) : expression;
}

export function literalString(expression: Expression | undefined): string | undefined {
  const inner = expression && unwrap(expression);
  return inner?.kind === "literal" && typeof inner.value === "string" ? inner.value : undefined;
}

/** The value under a key of an object that was decoded from JSON or YAML. */
export function fieldOf(node: Expression | undefined, key: string): Expression | undefined {
  if (node?.kind !== "object") return undefined;
  return node.entries.findLast((entry) => scalarText(entry.key) === key)?.value;
}

/** A decoded string, number or boolean as text. */
export function scalarText(node: Expression | undefined): string | undefined {
  return node?.kind === "literal" && node.value !== null ? String(node.value) : undefined;
}

export function usesName(expression: Expression | undefined, name: string | undefined): boolean {
  return (
    expression !== undefined &&
    someExpression(expression, (node) => node.kind === "variable" && node.name === name)
  );
}

export const isCallOf = (node: Expression | undefined, ...names: readonly string[]): node is Call =>
  node?.kind === "call" && names.includes(node.name);

/** An expression's text without white space, to tell whether two are written alike. */
export const compactText = (node: Expression): string => withoutSpaces(unwrap(node));
