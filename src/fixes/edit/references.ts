// Finds the places that use something. Loop variables and `each` have no values in the cursors that
// it gives.

import { referenceAt } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import type { Block, Expression, For } from "../../syntax/ast.ts";
import { allAttributes, childrenOf, usesName } from "../../syntax/walk.ts";
import { childAt, cursorOn, descendantsOf, type Cursor } from "./cursor.ts";

const attributeCursors = (block: Block, scope: Scope): Cursor[] =>
  allAttributes(block).map((attribute) => cursorOn(attribute, block, scope.context));

/** The outermost expressions of a block that pass a test. */
export function findIn(
  block: Block,
  scope: Scope,
  isWanted: (node: Expression) => boolean,
): Cursor[] {
  const search = (cursor: Cursor): Cursor[] =>
    isWanted(cursor.node)
      ? [cursor]
      : childrenOf(cursor.node).flatMap((child) => search(childAt(cursor, child)));
  return attributeCursors(block, scope).flatMap(search);
}

/** Where a node stands in a module. */
export function findNode(span: Span, scope: Scope): Cursor | undefined {
  return scope.module.blocks
    .flatMap((block) => attributeCursors(block, scope))
    .filter(({ attribute }) => contains(attribute, span))
    .flatMap(descendantsOf)
    .find(({ node }) => node === span);
}

export const usesIn = (block: Block, scope: Scope, address: string): Cursor[] =>
  findIn(block, scope, (node) => referenceAt(node) === address);

export function usesOf(scope: Scope, address: string): Cursor[] {
  const mayUse = (block: Block): boolean =>
    allAttributes(block).some((attribute) => textOf(attribute).includes(address));
  return scope.module.blocks.filter(mayUse).flatMap((block) => usesIn(block, scope, address));
}

/** Every expression of these blocks that has a value, which those in `depends_on` do not. */
export function cursorsInModule(scope: Scope, blocks = scope.module.blocks): Cursor[] {
  return blocks
    .flatMap((block) => attributeCursors(block, scope))
    .filter(({ attribute }) => attribute.name !== "depends_on")
    .flatMap(descendantsOf);
}

export const usesLoopVariable = (expression: Expression, loops: readonly For[]): boolean =>
  loops.some(
    ({ keyName, valueName }) => usesName(expression, keyName) || usesName(expression, valueName),
  );

/** Whether the references in a block are addresses in the state, and not values. */
export const holdsAddresses = ({ type }: Block): boolean =>
  ["moved", "import", "removed"].includes(type);

/**
 * The provisioners that run at destroy time. They may use `each.key`, but not `each.value`, a
 * variable or a local.
 */
export function destroyProvisionersIn({ blocks }: Block): Block[] {
  return blocks.filter(({ attributes }) =>
    attributes.some(({ name, value }) => name === "when" && textOf(value).includes("destroy")),
  );
}
