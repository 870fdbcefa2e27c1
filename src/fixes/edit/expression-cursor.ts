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
export interface Point<Node extends Expression = Expression> {
  readonly node: Node;
  readonly context: Context;
  /** The expression around it, within the same attribute. */
  readonly parent: Point | undefined;
  readonly block: Block;
}

/** Of a loop's rounds or a block's instances. The proof looks at all of them. */
const MOST_CONTEXTS = 64;

export function is<Kind extends Expression["kind"]>(
  point: Point | undefined,
  kind: Kind,
): point is Point<Expression & { kind: Kind }> {
  return point?.node.kind === kind;
}

export function isCall(point: Point | undefined, ...names: readonly string[]): boolean {
  return is(point, "call") && names.includes(point.node.name) && !point.node.spread;
}

export const valueAt = ({ node, context }: Point): Value => context.scope.inspect(node, context);

/** The value that other text would have in the place of a point; undefined if it would fail. */
export function valueOfText(text: string, point: Point): Value | undefined {
  const node = parsed(`[${text}]`);
  const value = node && valueAt({ ...point, node });
  return value?.kind === "tuple" ? value.items[0] : undefined;
}

/** For a part that sees the same names as its parent. */
export function inner<Node extends Expression>(parent: Point, node: Node): Point<Node> {
  return { node, context: parent.context, parent, block: parent.block };
}

export const argumentsAt = (point: Point): Point[] =>
  is(point, "call") ? point.node.args.map((node) => inner(point, node)) : [];

/** A part, once for each round of the loop or splat that it belongs to. */
export function rounds(parent: Point, node: Expression): Point[] {
  const { node: around, context } = parent;
  const source =
    around.kind === "for" ? around.collection : around.kind === "splat" ? around.source : node;
  if (source === node) return [inner(parent, node)];
  const collection = valueAt(inner(parent, source));
  const pairs =
    collection.kind === "opaque"
      ? [symbolicPair(collection, true)]
      : pairsOf(collection).slice(0, MOST_CONTEXTS);
  const enter = (pair: readonly [Value, Value]): Context =>
    around.kind === "for" ? bindElement(around, context, pair) : bind(context, SPLAT_ITEM, pair[1]);
  return pairs.map((pair) => ({ ...inner(parent, node), context: enter(pair) }));
}

/** An expression of a module instance, in each context that evaluates it. */
export function pointsAt(scope: Scope, target: Expression): Point[] {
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

function descend(points: Point[], target: Expression): Point[] {
  const node = points[0]?.node;
  if (!node || node === target) return points;
  const next = childrenOf(node).find((child) => someExpression(child, (it) => it === target));
  return next
    ? descend(points.flatMap((point) => rounds(point, next)).slice(0, MOST_CONTEXTS * 4), target)
    : [];
}

export const bare = (point: Point): Point =>
  is(point, "wrapped") ? bare(inner(point, point.node.inner)) : point;

/** The point with the parentheses around it. */
export const whole = (point: Point): Point =>
  is(point.parent, "wrapped") ? whole(point.parent) : point;

/** The name in `var.name` or `local.name`. */
export function nameIn(
  { node, context }: Point,
  prefix: "var" | "local" | "module",
): string | undefined {
  const address = referenceAt(node);
  return address?.startsWith(`${prefix}.`) && !boundValue(context, prefix)
    ? address.slice(prefix.length + 1)
    : undefined;
}

export function localAt(point: Point): Point | undefined {
  const { scope } = point.context;
  const attribute = scope.module.locals.get(nameIn(point, "local") ?? "");
  return attribute && pointsAt(scope, attribute.value)[0];
}

/** The point that a chain of locals and parentheses stands for. */
export function throughLocals(point: Point): Point {
  const seen = new Set<Expression>();
  let current = bare(point);
  for (let local = localAt(current); local && !seen.has(local.node); local = localAt(current)) {
    seen.add(local.node);
    current = bare(local);
  }
  return current;
}

/** What a module instance's caller gives for a variable. */
export function argumentFor({ caller }: Scope, name: string): Point | undefined {
  const attribute = caller && attributeNamed(caller.call.block, name);
  if (!attribute) return undefined;
  return {
    node: attribute.value,
    context: { scope: caller.scope, instance: caller.instance, bindings: undefined },
    parent: undefined,
    block: caller.call.block,
  };
}

/** The output that `module.name.output` or `module.name[key].output` reads, in each instance of the module. */
export function outputsAt(point: Point): Point[] {
  if (!is(point, "attribute")) return [];
  const { source, name } = point.node;
  const { scope } = point.context;
  const call = scope.module.calls.get(
    nameIn(inner(point, source.kind === "index" ? source.source : source), "module") ?? "",
  );
  return (call ? scope.children(call) : []).slice(0, MOST_CONTEXTS).flatMap((child) => {
    const output = child.module.outputs.get(name);
    const attribute = output && attributeNamed(output, "value");
    return attribute ? pointsAt(child, attribute.value) : [];
  });
}

/** The loop that gives a name its value. */
export function loopOf(point: Point): Point<For> | undefined {
  if (!is(point, "variable")) return undefined;
  for (let child: Point = point; child.parent; child = child.parent) {
    const { parent } = child;
    const { name } = point.node;
    if (
      is(parent, "for") &&
      child.node !== parent.node.collection &&
      [parent.node.keyName, parent.node.valueName].includes(name)
    )
      return parent;
  }
  return undefined;
}

/** The collection of which a loop's value or `each.value` is an element. */
export function collectionOf(point: Point): Point | undefined {
  const loop = loopOf(point);
  if (loop)
    return is(point, "variable") && point.node.name === loop.node.valueName
      ? inner(loop, loop.node.collection)
      : undefined;
  const forEach =
    referenceAt(point.node) === "each.value" ? attributeNamed(point.block, "for_each") : undefined;
  return forEach && pointsAt(point.context.scope, forEach.value)[0];
}

export interface Field {
  readonly holder: Point;
  readonly name: string;
}

/** `source.name` or `source["name"]`. */
export function fieldAt(point: Point): Field | undefined {
  const { node } = point;
  if (referenceAt(node) !== undefined && !loopOf(inner(point, rootOf(node)))) return undefined;
  const name =
    node.kind === "attribute"
      ? node.name
      : node.kind === "index"
        ? literalString(node.key)
        : undefined;
  return name !== undefined && (node.kind === "attribute" || node.kind === "index")
    ? { holder: inner(point, node.source), name }
    : undefined;
}

export const rootOf = (node: Expression): Expression =>
  node.kind === "attribute" || node.kind === "index" ? rootOf(node.source) : node;

/** The resource or module call that a point names. */
export function blockAt(point: Point): Block | undefined {
  const { module } = point.context.scope;
  const address = loopOf(inner(point, rootOf(point.node))) ? undefined : referenceAt(point.node);
  return (module.resources.get(address ?? "") ?? module.calls.get(nameIn(point, "module") ?? ""))
    ?.block;
}

/** A point and all inside it, parents first. Their loops' variables have no values, so they are for reading only. */
export function pointsIn(point: Point): Point[] {
  return [point, ...childrenOf(point.node).flatMap((child) => pointsIn(inner(point, child)))];
}

/** Every expression of a module that has a value, to be read in the same way. */
export function pointsInModule({ module, context }: Scope): Point[] {
  return module.blocks.flatMap((block) =>
    allAttributes(block)
      .filter(({ name }) => name !== "depends_on")
      .flatMap(({ value }) => pointsIn({ node: value, context, parent: undefined, block })),
  );
}
