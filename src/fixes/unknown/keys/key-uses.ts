import { referenceAt } from "../../../config/references.ts";
import { repeaters } from "../../../eval/dependencies.ts";
import type { Scope } from "../../../eval/scope.ts";
import { blockAddress } from "../../../rules/places.ts";
import { contains } from "../../../source/source-file.ts";
import type { Attribute, Block, Expression } from "../../../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../../../syntax/walk.ts";
import {
  blockAt,
  cursorsInModule,
  descendantsOf,
  isCall,
  isKind,
  loopOf,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { destroyProvisionersIn } from "../../edit/references.ts";
import { written } from "../text.ts";

/** Everything in a module that rests on the keys of one `for_each`. */
export interface KeyUses {
  /** The blocks with that `for_each`, and its argument in each. */
  readonly twins: ReadonlyMap<Block, Attribute>;
  /** Blocks whose `for_each` is one of these, with that one. */
  readonly chained: ReadonlyMap<Block, Block>;
  /**
   * Each `each.key` that does more than pick an instance of one of these blocks, and each
   * `each.value`.
   */
  readonly keys: readonly Cursor[];
  readonly values: readonly Cursor[];
  /** References from elsewhere that look up or pass on the keys. */
  readonly lookups: readonly Cursor[];
  /** Something makes a list of the instances, in the order of their keys. */
  readonly isListed: boolean;
}

function essenceOf(expression: Expression): string {
  const node = unwrap(expression);
  const [inside] = node.kind === "call" && node.name === "toset" ? node.args : [];
  return inside ? essenceOf(inside) : written(node).replace(/\s+/g, " ");
}

export function keyUsesOf(scope: Scope, forEach: Attribute): KeyUses {
  const { blocks } = scope.module;
  const repeated = blocks.flatMap((block) => {
    const attribute = attributeNamed(block, "for_each");
    return attribute ? [[block, attribute] as const] : [];
  });
  const twins = new Map(
    repeated.filter(([, { value }]) => essenceOf(value) === essenceOf(forEach.value)),
  );
  const family = new Set(twins.keys());
  const chained = new Map<Block, Block>();
  for (const parent of family) {
    for (const [block] of repeated.filter(
      ([, { value }]) => written(value) === blockAddress(parent),
    )) {
      family.add(block);
      chained.set(block, parent);
    }
  }
  const addresses = new Set([...family].map(blockAddress));
  const cursors = cursorsInModule(scope).filter(
    ({ node, block }) => !(chained.has(block) && repeaters(block).some((it) => contains(it, node))),
  );
  const named = (address: string): Cursor[] =>
    cursors.filter(({ node, block }) => family.has(block) && referenceAt(node) === address);
  const references = cursors.filter(
    (cursor) => addresses.has(referenceAt(cursor.node) ?? "") && blockAt(cursor),
  );
  const picks = new Map(
    references.flatMap((cursor) => {
      const key =
        family.has(cursor.block) && isKind(cursor.parent, "index")
          ? unwrap(cursor.parent.node.key)
          : undefined;
      // In a set the value is the key.
      const isOwnKey =
        key &&
        (referenceAt(key) === "each.key" ||
          (referenceAt(key) === "each.value" && twins.has(cursor.block) && isSet(forEach, scope)));
      return isOwnKey ? [[cursor, key] as const] : [];
    }),
  );
  const picked = new Set(picks.values());
  return {
    twins,
    chained,
    keys: named("each.key").filter(({ node }) => !picked.has(node)),
    values: named("each.value").filter(({ block }) => twins.has(block)),
    isListed: references.some(needsOrder),
    lookups: references.filter((cursor) => !picks.has(cursor) && needsKeys(cursor)),
  };
}

export function isSet({ value }: Attribute, scope: Scope): boolean {
  const result = scope.inspect(value);
  return result.kind === "set" || (result.kind === "unknown" && result.type.kind === "set");
}

/** Where a loop over the reference uses its key. Undefined if the reference is not looped over. */
export function keysInLoop(reference: Cursor): Cursor[] | undefined {
  const { node, parent } = withParens(reference);
  if (!isKind(parent, "for") || parent.node.collection !== node) return undefined;
  return descendantsOf(parent).filter(
    (it) =>
      isKind(it, "variable") &&
      it.node.name === parent.node.keyName &&
      loopOf(it)?.node === parent.node,
  );
}

const needsKeys = (reference: Cursor): boolean =>
  !isCall(withParens(reference).parent, "values", "length") && keysInLoop(reference)?.length !== 0;

function needsOrder(reference: Cursor): boolean {
  const { parent } = withParens(reference);
  return isCall(parent, "values") || (isKind(parent, "for") && !parent.node.key);
}

/** The key in `block["key"]`. */
export const literalKeyOf = ({ parent }: Cursor): string | undefined =>
  isKind(parent, "index") ? literalString(parent.node.key) : undefined;

export const isAtDestroy = ({ node, block }: Cursor): boolean =>
  destroyProvisionersIn(block).some((it) => contains(it, node));
