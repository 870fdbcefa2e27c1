// Finds everything in a module that depends on the keys of one `for_each`.

import { readersOf } from "../../../analysis/reach/declarations.ts";
import type { Module } from "../../../config/module.ts";
import { referenceAt } from "../../../config/references.ts";
import { repeaters } from "../../../eval/dependencies.ts";
import type { Scope } from "../../../eval/scope.ts";
import { blockAddress } from "../../../rules/places.ts";
import { contains } from "../../../source/source-file.ts";
import { memo } from "../../../support/memo.ts";
import type { Attribute, Block, Expression } from "../../../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../../../syntax/walk.ts";
import {
  argumentsOfCall,
  descendantsOf,
  isCall,
  isKind,
  loopOf,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { blockAt } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import { cursorsInModule, destroyProvisionersIn, holdsAddresses } from "../../edit/references.ts";

/** Everything in a module that rests on the keys of one `for_each`. */
export interface KeyUses {
  /** The blocks that have the same `for_each` expression, and the argument in each. */
  readonly sameForEach: ReadonlyMap<Block, Attribute>;
  /** Each block whose `for_each` is another of these blocks, and that other block. */
  readonly chained: ReadonlyMap<Block, Block>;
  /** Each `each.key` that does more than pick an instance of one of these blocks. */
  readonly keys: readonly Cursor[];
  /** Each `each.value` in the blocks that have the same `for_each`. */
  readonly values: readonly Cursor[];
  /** References from elsewhere that look up or pass on the keys. */
  readonly lookups: readonly Cursor[];
  /** Something makes a list of the instances, in the order of their keys. */
  readonly isListed: boolean;
}

/** A `for_each` value's text without what makes no difference to its keys. */
function normalised(expression: Expression): string {
  const [list] = argumentsOfCall(unwrap(expression), "toset");
  return list ? normalised(list) : print(expression).replace(/\s+/g, " ");
}

/** A block's `for_each`, with its text as it is printed and as it is normalised. */
interface ForEach {
  readonly block: Block;
  readonly attribute: Attribute;
  readonly text: string;
  readonly keys: string;
}

const forEachesByModule = new WeakMap<Module, ForEach[]>();

function forEachesIn(module: Module): readonly ForEach[] {
  return memo(forEachesByModule, module, () =>
    module.blocks.flatMap((block) => {
      const attribute = attributeNamed(block, "for_each");
      if (!attribute) return [];
      return [
        { block, attribute, text: print(attribute.value), keys: normalised(attribute.value) },
      ];
    }),
  );
}

/** The blocks that have the keys of a `for_each`. */
function blocksSharingKeys(
  module: Module,
  forEach: Attribute,
): Pick<KeyUses, "sameForEach" | "chained"> {
  const repeated = forEachesIn(module);
  const wanted = normalised(forEach.value);
  const sameForEach = new Map(
    repeated.filter(({ keys }) => keys === wanted).map((it) => [it.block, it.attribute]),
  );
  const family = new Set(sameForEach.keys());
  const chained = new Map<Block, Block>();
  for (const parent of family) {
    const address = blockAddress(parent);
    for (const { block } of repeated.filter(({ text }) => text === address)) {
      family.add(block);
      chained.set(block, parent);
    }
  }
  return { sameForEach, chained };
}

export function keyUsesOf(scope: Scope, forEach: Attribute): KeyUses {
  const { sameForEach, chained } = blocksSharingKeys(scope.module, forEach);
  const family = new Set([...sameForEach.keys(), ...chained.keys()]);
  const addresses = new Set([...family].map(blockAddress));
  const readers = [...addresses].flatMap((address) => readersOf(address, scope.module));
  const concerned = new Set([...family, ...readers.map(({ declaration }) => declaration.written)]);
  // The index of readers leaves out the blocks that hold addresses.
  const blocks = scope.module.blocks.filter((it) => concerned.has(it) || holdsAddresses(it));
  const cursors = cursorsInModule(scope, blocks).filter(
    ({ attribute, block }) => !(chained.has(block) && repeaters(block).includes(attribute)),
  );
  const inFamily = (address: string): Cursor[] =>
    cursors.filter(({ node, block }) => family.has(block) && referenceAt(node) === address);
  const references = cursors.filter(
    (cursor) => addresses.has(referenceAt(cursor.node) ?? "") && blockAt(cursor),
  );
  // One block of the family reads its counterpart in another as `other[each.key]`, whatever the
  // keys are.
  const ownKeyIn = ({ block, parent }: Cursor): Expression | undefined => {
    if (!family.has(block) || !isKind(parent, "index")) return undefined;
    const key = unwrap(parent.node.key);
    // In a set the value is the key.
    const isValueAsKey =
      referenceAt(key) === "each.value" && sameForEach.has(block) && isSet(forEach, scope);
    return referenceAt(key) === "each.key" || isValueAsKey ? key : undefined;
  };
  const ownKeys = new Set(references.map(ownKeyIn));
  return {
    sameForEach,
    chained,
    keys: inFamily("each.key").filter(({ node }) => !ownKeys.has(node)),
    values: inFamily("each.value").filter(({ block }) => sameForEach.has(block)),
    isListed: references.some(needsOrder),
    lookups: references.filter((cursor) => !ownKeyIn(cursor) && needsKeys(cursor)),
  };
}

export function isSet({ value }: Attribute, scope: Scope): boolean {
  const result = scope.inspect(value);
  return result.kind === "set" || (result.kind === "unknown" && result.type.kind === "set");
}

/** The places where a loop over the reference uses its key, if there is such a loop. */
export function keysInLoop(reference: Cursor): Cursor[] | undefined {
  const { node, parent } = withParens(reference);
  if (!isKind(parent, "for") || parent.node.collection !== node) return undefined;
  const loop = parent.node;
  const namesKey = (it: Cursor): boolean => isKind(it, "variable") && it.node.name === loop.keyName;
  return descendantsOf(parent).filter((it) => namesKey(it) && loopOf(it)?.node === loop);
}

function needsKeys(reference: Cursor): boolean {
  if (isCall(withParens(reference).parent, "values", "length")) return false;
  const keyUses = keysInLoop(reference);
  return keyUses === undefined || keyUses.length > 0;
}

function needsOrder(reference: Cursor): boolean {
  const { parent } = withParens(reference);
  return isCall(parent, "values") || (isKind(parent, "for") && !parent.node.key);
}

/** The key in `block["key"]`. */
export const literalKeyOf = ({ parent }: Cursor): string | undefined =>
  isKind(parent, "index") ? literalString(parent.node.key) : undefined;

export const isInDestroyProvisioner = ({ node, block }: Cursor): boolean =>
  destroyProvisionersIn(block).some((it) => contains(it, node));
