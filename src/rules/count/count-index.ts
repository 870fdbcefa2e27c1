// Reads from syntax what a `count` measures, and what `count.index` looks up.
import { isReferenceTo, referenceAt } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";

/** How many locals and conditionals are followed from a `count` to its `length`. */
const MOST_STEPS = 10;

/** `collection[count.index]`, or `element(collection, count.index)`, which wraps round. */
export interface IndexedRead {
  readonly node: Expression;
  readonly collection: Expression;
  readonly wraps: boolean;
}

export function indexedRead(node: Expression): IndexedRead | undefined {
  if (node.kind === "index" && isReferenceTo(node.key, "count.index"))
    return { node, collection: node.source, wraps: false };
  if (node.kind !== "call" || node.name !== "element") return undefined;
  const [collection, key] = node.args;
  if (!collection || !key || !isReferenceTo(key, "count.index")) return undefined;
  return { node, collection, wraps: true };
}

/** The collection whose length a count is, seeing through locals and an on-off switch. */
export function measuredBy(count: Expression, scope: Scope, depth = 0): Expression | undefined {
  const node = unwrap(count);
  if (node.kind === "call") return node.name === "length" ? node.args[0] : undefined;
  const next = countBehind(node, scope);
  return next && depth < MOST_STEPS ? measuredBy(next, scope, depth + 1) : undefined;
}

/** The value of a local, or the branch of a conditional whose other branch is 0. */
function countBehind(node: Expression, { module }: Scope): Expression | undefined {
  if (node.kind !== "conditional")
    return module.locals.get(referenceAt(node)?.replace(/^local\./, "") ?? "")?.value;
  if (isZero(node.whenFalse)) return node.whenTrue;
  return isZero(node.whenTrue) ? node.whenFalse : undefined;
}

const isZero = (node: Expression): boolean => textOf(unwrap(node)) === "0";
