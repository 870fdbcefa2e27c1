import type { Module } from "../../config/module.ts";
import { referenceAt } from "../../config/references.ts";
import { textOf } from "../../source/source-file.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, childrenOf, someExpression } from "../../syntax/walk.ts";

/** One place that refers to something. */
export interface Use {
  readonly block: Block;
  readonly attribute: Attribute;
  readonly node: Expression;
  /**
   * The expression around it, parentheses aside. Undefined if it is the attribute's whole value.
   */
  readonly parent: Expression | undefined;
}

export function placesIn(block: Block, isWanted: (node: Expression) => boolean): Use[] {
  const search = (attribute: Attribute, node: Expression, parent: Expression | undefined): Use[] =>
    isWanted(node)
      ? [{ block, attribute, node, parent }]
      : childrenOf(node).flatMap((child) =>
          search(attribute, child, node.kind === "wrapped" ? parent : node),
        );
  return allAttributes(block).flatMap((attribute) => search(attribute, attribute.value, undefined));
}

export const usesIn = (block: Block, address: string): Use[] =>
  placesIn(block, (node) => referenceAt(node) === address);

export function usesOf(module: Module, address: string): Use[] {
  const mayUse = (block: Block): boolean =>
    allAttributes(block).some((attribute) => textOf(attribute).includes(address));
  return module.blocks.filter(mayUse).flatMap((block) => usesIn(block, address));
}

export function usesName(expression: Expression | undefined, name: string | undefined): boolean {
  return (
    expression !== undefined &&
    someExpression(expression, (node) => node.kind === "variable" && node.name === name)
  );
}

export const usesEach = (block: Block): boolean =>
  allAttributes(block).some(({ value }) => usesName(value, "each"));

/**
 * The provisioners that run at destroy time, which may use `each.key` but not `each.value`, a
 * variable or a local.
 */
export function destroyProvisionersIn({ blocks }: Block): Block[] {
  return blocks.filter(({ attributes }) =>
    attributes.some(({ name, value }) => name === "when" && textOf(value).includes("destroy")),
  );
}
