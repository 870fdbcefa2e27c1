// Finds everything in a module that depends on the keys of one `for_each`.

import type { Module } from "../../../config/module.ts";
import { referenceAt } from "../../../config/references.ts";
import { repeaters } from "../../../eval/dependencies.ts";
import type { Scope } from "../../../eval/scope.ts";
import { blockAddress } from "../../../rules/places.ts";
import { contains } from "../../../source/source-file.ts";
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
import { cursorsInModule, destroyProvisionersIn } from "../../edit/references.ts";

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

/** The blocks that have the keys of a `for_each`. */
function blocksSharingKeys(
  { blocks }: Module,
  forEach: Attribute,
): Pick<KeyUses, "sameForEach" | "chained"> {
  const repeated = new Map<Block, Attribute>();
  for (const block of blocks) {
    const attribute = attributeNamed(block, "for_each");
    if (attribute) repeated.set(block, attribute);
  }
  const wanted = normalised(forEach.value);
  const sameForEach = new Map(
    [...repeated].filter(([, { value }]) => normalised(value) === wanted),
  );
  const family = new Set(sameForEach.keys());
  const chained = new Map<Block, Block>();
  for (const parent of family) {
    for (const [block, { value }] of repeated) {
      if (print(value) !== blockAddress(parent)) continue;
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
  const cursors = cursorsInModule(scope).filter(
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
