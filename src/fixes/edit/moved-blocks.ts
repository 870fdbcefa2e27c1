import type { Move } from "../../eval/resources/moves.ts";
import type { Scope } from "../../eval/scope.ts";
import { blockAddress } from "../../rules/places.ts";
import type { Block } from "../../syntax/ast.ts";
import { quoted } from "./quoting.ts";
import { insertBelow, type TextEdit } from "./text-edits.ts";

/** An instance's old and new key. A number is a `count` index. */
export interface KeyMove {
  readonly from: string | number;
  readonly to: string | number;
}

/** Whether a block's instances are kept in the state, so that they can be moved. */
export const isMovable = ({ type }: Block): boolean => type === "resource" || type === "module";

/**
 * Writes one `moved` block for each move of a block's instances. Without a scope they stand below
 * the block, and hold for every instance of its module. With one they hold for that module instance
 * alone, and stand in the root module, below the call that leads to it.
 */
export function movedBlocks(block: Block, moves: readonly KeyMove[], scope?: Scope): TextEdit[] {
  if (moves.length === 0 || !isMovable(block)) return [];
  const address = (scope?.prefix ?? "") + blockAddress(block);
  const instance = (key: string | number): string =>
    `${address}[${typeof key === "number" ? key : quoted(key)}]`;
  const addresses = moves.map(({ from, to }) => ({ from: instance(from), to: instance(to) }));
  return [movedBlocksBelow(scope?.calls[0]?.block ?? block, addresses)];
}

/** Writes `moved` blocks whose addresses are relative to the module that holds `block`. */
export function movedBlocksBelow(block: Block, moves: readonly Move[]): TextEdit {
  const blocks = moves.map(({ from, to }) => `\nmoved {\nfrom = ${from}\nto = ${to}\n}`);
  return insertBelow(block, blocks.join("\n"));
}
