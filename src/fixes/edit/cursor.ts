// A cursor is an expression together with its surroundings, so that a fix can evaluate it and move
// from it to its parts or to the expression around it.

import { bind, SPLAT_ITEM, type Context } from "../../eval/context.ts";
import { pairsOf, symbolicPair } from "../../eval/expressions/elements.ts";
import { bindElement } from "../../eval/expressions/for.ts";
import type { Scope } from "../../eval/scope.ts";
import type { Attribute, Block, Conditional, Expression, For } from "../../syntax/ast.ts";
import { attributeAround, attributeNamed, childrenOf, someExpression } from "../../syntax/walk.ts";
import type { Type } from "../../value/type.ts";
import { hasUnknown, typeOf, type Value } from "../../value/value.ts";
import { MOST_INSTANCES, MOST_NESTED_INSTANCES } from "./limits.ts";
import { parsed } from "./text-edits.ts";

/** An expression, in one of the contexts in which it is evaluated. */
export interface Cursor<Node extends Expression = Expression> {
  readonly node: Node;
  readonly context: Context;
  /** The expression around it. It is undefined for the whole value of an attribute. */
  readonly parent: Cursor | undefined;
  readonly attribute: Attribute;
  readonly block: Block;
}

/** A cursor on the whole value of an attribute. */
export function cursorOn(attribute: Attribute, block: Block, context: Context): Cursor {
  return { node: attribute.value, context, parent: undefined, attribute, block };
}

export function isKind<Kind extends Expression["kind"]>(
  cursor: Cursor | undefined,
  kind: Kind,
): cursor is Cursor<Expression & { kind: Kind }> {
  return cursor?.node.kind === kind;
}

/** Unlike `isCallOf`, this refuses a call whose last argument is expanded with `...`. */
export function isCall(cursor: Cursor | undefined, ...names: readonly string[]): boolean {
  return isKind(cursor, "call") && names.includes(cursor.node.name) && !cursor.node.spread;
}

/** The arguments of a call of one of these functions, and none for any other node. */
export function argumentsOfCall(
  node: Expression | undefined,
  ...names: readonly string[]
): readonly Expression[] {
  return node?.kind === "call" && names.includes(node.name) ? node.args : [];
}

export const valueAt = ({ node, context }: Cursor): Value => context.scope.inspect(node, context);

/** The value that other text would have in a cursor's place, unless it would fail. */
export function valueOfText(text: string, cursor: Cursor): Value | undefined {
  const node = parsed(`[${text}]`);
  const value = node && valueAt({ ...cursor, node });
  return value?.kind === "tuple" ? value.items[0] : undefined;
}

/** Moves to a part that sees the same names as its parent. */
export function childAt<Node extends Expression>(parent: Cursor, node: Node): Cursor<Node> {
  return { ...parent, node, parent };
}

export const argumentsAt = (cursor: Cursor): Cursor[] =>
  isKind(cursor, "call") ? cursor.node.args.map((node) => childAt(cursor, node)) : [];

/** The first argument, if the cursor is a call of one of these functions. */
export const firstArgument = (
  cursor: Cursor | undefined,
  ...names: readonly string[]
): Cursor | undefined => (cursor && isCall(cursor, ...names) ? argumentsAt(cursor)[0] : undefined);

export const branchesAt = (cursor: Cursor<Conditional>): [Cursor, Cursor] => [
  childAt(cursor, cursor.node.whenTrue),
  childAt(cursor, cursor.node.whenFalse),
];

export const collectionAt = (loop: Cursor<For>): Cursor => childAt(loop, loop.node.collection);

export const typeAt = (cursor: Cursor): Type => typeOf(valueAt(cursor));

export const holdsUnknown = (cursor: Cursor): boolean => hasUnknown(valueAt(cursor));

/** Moves to a part, once for each iteration if the parent is a `for` or a splat that repeats it. */
export function iterationsOf(parent: Cursor, node: Expression): Cursor[] {
  const { node: loop, context } = parent;
  const child = childAt(parent, node);
  if (loop.kind !== "for" && loop.kind !== "splat") return [child];
  const source = loop.kind === "for" ? loop.collection : loop.source;
  if (source === node) return [child];
  const collection = valueAt(childAt(parent, source));
  const pairs =
    collection.kind === "opaque"
      ? [symbolicPair(collection, true)]
      : pairsOf(collection).slice(0, MOST_INSTANCES);
  return pairs.map((pair) => ({
    ...child,
    context:
      loop.kind === "for" ? bindElement(loop, context, pair) : bind(context, SPLAT_ITEM, pair[1]),
  }));
}

/** An expression of a module instance, in each context that evaluates it. */
export function cursorsAt(scope: Scope, target: Expression): Cursor[] {
  for (const block of scope.module.blocks) {
    const attribute = attributeAround(block, target);
    if (!attribute) continue;
    const tops = contextsOf(attribute, block, scope).map((it) => cursorOn(attribute, block, it));
    return descend(tops, target);
  }
  return [];
}

/**
 * An attribute is evaluated once for each instance of its block, unless it decides the instances.
 */
function contextsOf(attribute: Attribute, block: Block, scope: Scope): Context[] {
  const isRepeater = ["count", "for_each"].some(
    (name) => attributeNamed(block, name) === attribute,
  );
  if (block.type === "locals" || isRepeater) return [scope.context];
  const { instances, repetition } = scope.expansion(block);
  if (repetition?.mode === "enabled") return [scope.context];
  return instances.slice(0, MOST_INSTANCES).map((instance) => ({ ...scope.context, instance }));
}

function descend(cursors: Cursor[], target: Expression): Cursor[] {
  const node = cursors[0]?.node;
  if (!node || node === target) return cursors;
  const next = childrenOf(node).find((child) => someExpression(child, (it) => it === target));
  if (!next) return [];
  const children = cursors.flatMap((cursor) => iterationsOf(cursor, next));
  return descend(children.slice(0, MOST_NESTED_INSTANCES), target);
}

export const withoutParens = (cursor: Cursor): Cursor =>
  isKind(cursor, "wrapped") ? withoutParens(childAt(cursor, cursor.node.inner)) : cursor;

export const withParens = (cursor: Cursor): Cursor =>
  isKind(cursor.parent, "wrapped") ? withParens(cursor.parent) : cursor;

/** The expression around a cursor, parentheses aside. */
export const outerNode = (cursor: Cursor): Expression | undefined =>
  withParens(cursor).parent?.node;

/** The `for` expressions in whose iterations a cursor is evaluated, outermost first. */
export function enclosingLoops({ node, parent }: Cursor): Cursor<For>[] {
  if (!parent) return [];
  const outer = enclosingLoops(parent);
  return isKind(parent, "for") && node !== parent.node.collection ? [...outer, parent] : outer;
}

/** The `for` expression that gives a name its value. */
export function loopOf(cursor: Cursor): Cursor<For> | undefined {
  if (!isKind(cursor, "variable")) return undefined;
  const { name } = cursor.node;
  return enclosingLoops(cursor).findLast(
    ({ node }) => node.keyName === name || node.valueName === name,
  );
}

/**
 * A cursor and all inside it, parents first. Variables of the loops on the way are given no values,
 * so these cursors serve to read the text only.
 */
export function descendantsOf(cursor: Cursor): Cursor[] {
  return [
    cursor,
    ...childrenOf(cursor.node).flatMap((child) => descendantsOf(childAt(cursor, child))),
  ];
}
