import { referenceAt } from "../../config/references.ts";
import { repeaters } from "../../eval/dependencies.ts";
import type { Scope } from "../../eval/scope.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains } from "../../source/source-file.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../../syntax/walk.ts";
import { destroyersIn } from "../edit/references.ts";
import {
  blockAt,
  is,
  isCall,
  loopOf,
  pointsIn,
  pointsInModule,
  whole,
  type Point,
} from "../edit/expression-cursor.ts";
import { written } from "./text.ts";

/** Everything in a module that rests on the keys of one `for_each`. */
export interface Users {
  /** The blocks with that `for_each`, and its argument in each. */
  readonly twins: ReadonlyMap<Block, Attribute>;
  /** Blocks whose `for_each` is one of these, with that one. */
  readonly chained: ReadonlyMap<Block, Block>;
  /** Each `each.key` that does more than pick an instance of one of these blocks, and each `each.value`. */
  readonly keys: readonly Point[];
  readonly values: readonly Point[];
  /** References from elsewhere that look up or pass on the keys. */
  readonly lookups: readonly Point[];
  /** Something makes a list of the instances, in the order of their keys. */
  readonly isListed: boolean;
}

function essenceOf(expression: Expression): string {
  const node = unwrap(expression);
  const [inside] = node.kind === "call" && node.name === "toset" ? node.args : [];
  return inside ? essenceOf(inside) : written(node).replace(/\s+/g, " ");
}

export function usersOfKeys(scope: Scope, forEach: Attribute): Users {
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
  const points = pointsInModule(scope).filter(
    ({ node, block }) => !(chained.has(block) && repeaters(block).some((it) => contains(it, node))),
  );
  const named = (address: string): Point[] =>
    points.filter(({ node, block }) => family.has(block) && referenceAt(node) === address);
  const references = points.filter(
    (point) => addresses.has(referenceAt(point.node) ?? "") && blockAt(point),
  );
  const picks = new Map(
    references.flatMap((point) => {
      const key =
        family.has(point.block) && is(point.parent, "index")
          ? unwrap(point.parent.node.key)
          : undefined;
      // In a set the value is the key.
      const isOwnKey =
        key &&
        (referenceAt(key) === "each.key" ||
          (referenceAt(key) === "each.value" && twins.has(point.block) && isSet(forEach, scope)));
      return isOwnKey ? [[point, key] as const] : [];
    }),
  );
  const picked = new Set(picks.values());
  return {
    twins,
    chained,
    keys: named("each.key").filter(({ node }) => !picked.has(node)),
    values: named("each.value").filter(({ block }) => twins.has(block)),
    isListed: references.some(needsOrder),
    lookups: references.filter((point) => !picks.has(point) && needsKeys(point)),
  };
}

export function isSet({ value }: Attribute, scope: Scope): boolean {
  const result = scope.inspect(value);
  return result.kind === "set" || (result.kind === "unknown" && result.type.kind === "set");
}

/** Where a loop over the reference uses its key. Undefined if the reference is not looped over. */
export function keysInLoop(reference: Point): Point[] | undefined {
  const { node, parent } = whole(reference);
  if (!is(parent, "for") || parent.node.collection !== node) return undefined;
  return pointsIn(parent).filter(
    (it) =>
      is(it, "variable") &&
      it.node.name === parent.node.keyName &&
      loopOf(it)?.node === parent.node,
  );
}

const needsKeys = (reference: Point): boolean =>
  !isCall(whole(reference).parent, "values", "length") && keysInLoop(reference)?.length !== 0;

function needsOrder(reference: Point): boolean {
  const { parent } = whole(reference);
  return isCall(parent, "values") || (is(parent, "for") && !parent.node.key);
}

/** The key in `block["key"]`. */
export const literalKeyOf = ({ parent }: Point): string | undefined =>
  is(parent, "index") ? literalString(parent.node.key) : undefined;

export const isAtDestroy = ({ node, block }: Point): boolean =>
  destroyersIn(block).some((it) => contains(it, node));
