import { referenceAt } from "../../config/references.ts";
import { bind, boundValue, SPLAT_ITEM, type Context } from "../../eval/context.ts";
import { pairsOf, symbolicPair } from "../../eval/expressions/elements.ts";
import { bindElement } from "../../eval/expressions/for.ts";
import type { Scope } from "../../eval/scope.ts";
import { contains } from "../../source/source-file.ts";
import type { Block, Expression, For } from "../../syntax/ast.ts";
import {
  allAttributes,
  attributeNamed,
  childrenOf,
  literalString,
  someExpression,
} from "../../syntax/walk.ts";
import type { Value } from "../../value/value.ts";
import { parsed } from "./text-edits.ts";

/** An expression, in one of the contexts in which it is evaluated. */
export interface Cursor<Node extends Expression = Expression> {
  readonly node: Node;
  readonly context: Context;
  /** The expression around it, within the same attribute. */
  readonly parent: Cursor | undefined;
  readonly block: Block;
}

/** Of a loop's iterations or a block's instances. The proof looks at all of them. */
const MOST_CONTEXTS = 64;

export function isKind<Kind extends Expression["kind"]>(
  cursor: Cursor | undefined,
  kind: Kind,
): cursor is Cursor<Expression & { kind: Kind }> {
  return cursor?.node.kind === kind;
}

export function isCall(cursor: Cursor | undefined, ...names: readonly string[]): boolean {
  return isKind(cursor, "call") && names.includes(cursor.node.name) && !cursor.node.spread;
}

export const valueAt = ({ node, context }: Cursor): Value => context.scope.inspect(node, context);

/** The value that other text would have in the place of a cursor; undefined if it would fail. */
export function valueOfText(text: string, cursor: Cursor): Value | undefined {
  const node = parsed(`[${text}]`);
  const value = node && valueAt({ ...cursor, node });
  return value?.kind === "tuple" ? value.items[0] : undefined;
}

/** For a part that sees the same names as its parent. */
export function childAt<Node extends Expression>(parent: Cursor, node: Node): Cursor<Node> {
  return { node, context: parent.context, parent, block: parent.block };
}

export const argumentsAt = (cursor: Cursor): Cursor[] =>
  isKind(cursor, "call") ? cursor.node.args.map((node) => childAt(cursor, node)) : [];

/** A part, once for each iteration of the loop or splat that it belongs to. */
export function iterationsOf(parent: Cursor, node: Expression): Cursor[] {
  const { node: around, context } = parent;
  const source =
    around.kind === "for" ? around.collection : around.kind === "splat" ? around.source : node;
  if (source === node) return [childAt(parent, node)];
  const collection = valueAt(childAt(parent, source));
  const pairs =
    collection.kind === "opaque"
      ? [symbolicPair(collection, true)]
      : pairsOf(collection).slice(0, MOST_CONTEXTS);
  const enter = (pair: readonly [Value, Value]): Context =>
    around.kind === "for" ? bindElement(around, context, pair) : bind(context, SPLAT_ITEM, pair[1]);
  return pairs.map((pair) => ({ ...childAt(parent, node), context: enter(pair) }));
}

/** An expression of a module instance, in each context that evaluates it. */
export function cursorsAt(scope: Scope, target: Expression): Cursor[] {
  for (const block of scope.module.blocks) {
    const attribute = allAttributes(block).find((it) => contains(it, target));
    if (!attribute) continue;
    const isOutside =
      block.type === "locals" ||
      attribute === attributeNamed(block, "count") ||
      attribute === attributeNamed(block, "for_each");
    const { instances, repetition } = isOutside
      ? { instances: [undefined], repetition: undefined }
      : scope.expansion(block);
    const each = repetition?.mode === "enabled" ? [undefined] : instances.slice(0, MOST_CONTEXTS);
    return descend(
      each.map((instance) => ({
        node: attribute.value,
        context: { scope, instance, bindings: undefined },
        parent: undefined,
        block,
      })),
      target,
    );
  }
  return [];
}

function descend(cursors: Cursor[], target: Expression): Cursor[] {
  const node = cursors[0]?.node;
  if (!node || node === target) return cursors;
  const next = childrenOf(node).find((child) => someExpression(child, (it) => it === target));
  return next
    ? descend(
        cursors.flatMap((cursor) => iterationsOf(cursor, next)).slice(0, MOST_CONTEXTS * 4),
        target,
      )
    : [];
}

export const withoutParens = (cursor: Cursor): Cursor =>
  isKind(cursor, "wrapped") ? withoutParens(childAt(cursor, cursor.node.inner)) : cursor;

/** The cursor with the parentheses around it. */
export const withParens = (cursor: Cursor): Cursor =>
  isKind(cursor.parent, "wrapped") ? withParens(cursor.parent) : cursor;

/** The name in `var.name` or `local.name`. */
export function nameIn(
  { node, context }: Cursor,
  prefix: "var" | "local" | "module",
): string | undefined {
  const address = referenceAt(node);
  return address?.startsWith(`${prefix}.`) && !boundValue(context, prefix)
    ? address.slice(prefix.length + 1)
    : undefined;
}

export function localAt(cursor: Cursor): Cursor | undefined {
  const { scope } = cursor.context;
  const attribute = scope.module.locals.get(nameIn(cursor, "local") ?? "");
  return attribute && cursorsAt(scope, attribute.value)[0];
}

/** The cursor that a chain of locals and parentheses stands for. */
export function throughLocals(cursor: Cursor): Cursor {
  const seen = new Set<Expression>();
  let current = withoutParens(cursor);
  for (let local = localAt(current); local && !seen.has(local.node); local = localAt(current)) {
    seen.add(local.node);
    current = withoutParens(local);
  }
  return current;
}

/** What a module instance's caller gives for a variable. */
export function argumentFor({ caller }: Scope, name: string): Cursor | undefined {
  const attribute = caller && attributeNamed(caller.call.block, name);
  if (!attribute) return undefined;
  return {
    node: attribute.value,
    context: { scope: caller.scope, instance: caller.instance, bindings: undefined },
    parent: undefined,
    block: caller.call.block,
  };
}

/**
 * The output that `module.name.output` or `module.name[key].output` reads, in each instance of the
 * module.
 */
export function outputsAt(cursor: Cursor): Cursor[] {
  if (!isKind(cursor, "attribute")) return [];
  const { source, name } = cursor.node;
  const { scope } = cursor.context;
  const call = scope.module.calls.get(
    nameIn(childAt(cursor, source.kind === "index" ? source.source : source), "module") ?? "",
  );
  return (call ? scope.children(call) : []).slice(0, MOST_CONTEXTS).flatMap((child) => {
    const output = child.module.outputs.get(name);
    const attribute = output && attributeNamed(output, "value");
    return attribute ? cursorsAt(child, attribute.value) : [];
  });
}

/** The loop that gives a name its value. */
export function loopOf(cursor: Cursor): Cursor<For> | undefined {
  if (!isKind(cursor, "variable")) return undefined;
  for (let child: Cursor = cursor; child.parent; child = child.parent) {
    const { parent } = child;
    const { name } = cursor.node;
    if (
      isKind(parent, "for") &&
      child.node !== parent.node.collection &&
      [parent.node.keyName, parent.node.valueName].includes(name)
    )
      return parent;
  }
  return undefined;
}

/** The collection of which a loop's value or `each.value` is an element. */
export function collectionOf(cursor: Cursor): Cursor | undefined {
  const loop = loopOf(cursor);
  if (loop)
    return isKind(cursor, "variable") && cursor.node.name === loop.node.valueName
      ? childAt(loop, loop.node.collection)
      : undefined;
  const forEach =
    referenceAt(cursor.node) === "each.value"
      ? attributeNamed(cursor.block, "for_each")
      : undefined;
  return forEach && cursorsAt(cursor.context.scope, forEach.value)[0];
}

export interface FieldAccess {
  readonly holder: Cursor;
  readonly name: string;
}

/** `source.name` or `source["name"]`. */
export function fieldAt(cursor: Cursor): FieldAccess | undefined {
  const { node } = cursor;
  if (referenceAt(node) !== undefined && !loopOf(childAt(cursor, rootOf(node)))) return undefined;
  const name =
    node.kind === "attribute"
      ? node.name
      : node.kind === "index"
        ? literalString(node.key)
        : undefined;
  return name !== undefined && (node.kind === "attribute" || node.kind === "index")
    ? { holder: childAt(cursor, node.source), name }
    : undefined;
}

export const rootOf = (node: Expression): Expression =>
  node.kind === "attribute" || node.kind === "index" ? rootOf(node.source) : node;

/** The resource or module call that a cursor names. */
export function blockAt(cursor: Cursor): Block | undefined {
  const { module } = cursor.context.scope;
  const address = loopOf(childAt(cursor, rootOf(cursor.node)))
    ? undefined
    : referenceAt(cursor.node);
  return (module.resources.get(address ?? "") ?? module.calls.get(nameIn(cursor, "module") ?? ""))
    ?.block;
}

/**
 * A cursor and all inside it, parents first. Their loops' variables have no values, so they are for
 * reading only.
 */
export function descendantsOf(cursor: Cursor): Cursor[] {
  return [
    cursor,
    ...childrenOf(cursor.node).flatMap((child) => descendantsOf(childAt(cursor, child))),
  ];
}

/** Every expression of a module that has a value, to be read in the same way. */
export function cursorsInModule({ module, context }: Scope): Cursor[] {
  return module.blocks.flatMap((block) =>
    allAttributes(block)
      .filter(({ name }) => name !== "depends_on")
      .flatMap(({ value }) => descendantsOf({ node: value, context, parent: undefined, block })),
  );
}
