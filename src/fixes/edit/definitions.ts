// Moves a cursor from a reference to the place that defines what it names.

import { referenceAt } from "../../config/references.ts";
import { boundValue } from "../../eval/context.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { attributeNamed, literalString } from "../../syntax/walk.ts";
import {
  childAt,
  collectionAt,
  cursorOn,
  cursorsAt,
  isKind,
  loopOf,
  withoutParens,
  type Cursor,
} from "./cursor.ts";
import { MOST_INSTANCES } from "./limits.ts";

/** The name in `var.name`, `local.name` or `module.name`. */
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

/** The expression that a chain of locals and parentheses stands for. */
export function throughLocals(cursor: Cursor): Cursor {
  const seen = new Set<Expression>();
  let current = withoutParens(cursor);
  for (let local = localAt(current); local && !seen.has(local.node); local = localAt(current)) {
    seen.add(local.node);
    current = withoutParens(local);
  }
  return current;
}

/** What the caller of a module instance passes for a variable. */
export function argumentFor({ caller }: Scope, name: string): Cursor | undefined {
  const attribute = caller && attributeNamed(caller.call.block, name);
  if (!attribute) return undefined;
  const context = { ...caller.scope.context, instance: caller.instance };
  return cursorOn(attribute, caller.call.block, context);
}

/** The output that `module.name.output` or `module.name[key].output` reads, in each instance. */
export function outputsAt(cursor: Cursor): Cursor[] {
  if (!isKind(cursor, "attribute")) return [];
  const { source, name } = cursor.node;
  const { scope } = cursor.context;
  const callName = nameIn(withoutIndex(childAt(cursor, source)), "module");
  const call = scope.module.calls.get(callName ?? "");
  if (!call) return [];
  return scope
    .children(call)
    .slice(0, MOST_INSTANCES)
    .flatMap((child) => {
      const output = child.module.outputs.get(name);
      const attribute = output && attributeNamed(output, "value");
      return attribute ? cursorsAt(child, attribute.value) : [];
    });
}

/** `x` for `x[key]`, and otherwise the cursor itself. */
export const withoutIndex = (cursor: Cursor): Cursor =>
  isKind(cursor, "index") ? childAt(cursor, cursor.node.source) : cursor;

/** The collection of which a loop's value or `each.value` is an element. */
export function collectionOf(cursor: Cursor): Cursor | undefined {
  const loop = loopOf(cursor);
  if (loop) return textOf(cursor.node) === loop.node.valueName ? collectionAt(loop) : undefined;
  if (referenceAt(cursor.node) !== "each.value") return undefined;
  const forEach = attributeNamed(cursor.block, "for_each");
  return forEach && cursorsAt(cursor.context.scope, forEach.value)[0];
}

/** `holder.name` or `holder["name"]`. */
export interface FieldAccess {
  readonly holder: Cursor;
  readonly name: string;
}

/** A reference such as `var.name` reads no field. */
export function fieldAt(cursor: Cursor): FieldAccess | undefined {
  const { node } = cursor;
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  if (addressAt(cursor) !== undefined) return undefined;
  const name = node.kind === "attribute" ? node.name : literalString(node.key);
  return name === undefined ? undefined : { holder: childAt(cursor, node.source), name };
}

/** The address that a cursor refers to, unless a loop's variable hides it. */
function addressAt(cursor: Cursor): string | undefined {
  const address = referenceAt(cursor.node);
  return address === undefined || loopOf(childAt(cursor, rootOf(cursor.node)))
    ? undefined
    : address;
}

export const rootOf = (node: Expression): Expression =>
  node.kind === "attribute" || node.kind === "index" ? rootOf(node.source) : node;

/** The resource or module call that a cursor names. */
export function blockAt(cursor: Cursor): Block | undefined {
  const { resources, calls } = cursor.context.scope.module;
  return (resources.get(addressAt(cursor) ?? "") ?? calls.get(nameIn(cursor, "module") ?? ""))
    ?.block;
}
