// After a `for_each` has new keys, gives everything that read the old keys the same values as
// before.

import { referenceAt } from "../../../config/references.ts";
import { META_ARGUMENTS } from "../../../eval/resources/body.ts";
import { contains } from "../../../source/source-file.ts";
import type { Block } from "../../../syntax/ast.ts";
import { allOf } from "../../edit/all-of.ts";
import { isKind, outerNode, type Cursor } from "../../edit/cursor.ts";
import { blockAt, withoutIndex } from "../../edit/definitions.ts";
import { operand, print, replaceAt, type ExpressionTree } from "../../edit/expression-tree.ts";
import { holdsAddresses } from "../../edit/references.ts";
import { freeName, replace, type TextEdit } from "../../edit/text-edits.ts";
import { keysInLoop, literalKeyOf, type KeyUses } from "./key-uses.ts";
import type { Rekeyed } from "./rekeying.ts";

export interface KeyChange extends Pick<Rekeyed, "oldKey"> {
  readonly uses: KeyUses;
  /** The new value of the `for_each`. */
  readonly map: ExpressionTree;
  readonly wasSet: boolean;
  /** Each value has become `{ key, value }`. */
  readonly wraps?: boolean;
  readonly isRenamed: (key: string) => boolean;
}

export function updateKeyUses(change: KeyChange): TextEdit[] | undefined {
  const { keys, values, lookups } = change.uses;
  return allOf([
    ...keys.map((use) => updateEachKey(use, change)),
    ...values.map((use) => updateEachValue(use, change)),
    ...lookups.map((use) => updateLookup(use, change)),
  ])?.flat();
}

/** An argument that holds the old key, which can then be read back from an instance. */
function argumentWithOldKey(block: Block, { uses, wasSet }: KeyChange): string | undefined {
  if (block.type === "module") return undefined;
  const holders = wasSet && uses.twins.has(block) ? ["each.key", "each.value"] : ["each.key"];
  return block.attributes.find(
    ({ name, value }) => !META_ARGUMENTS.has(name) && holders.includes(print(value)),
  )?.name;
}

function updateEachKey(use: Cursor, change: KeyChange): TextEdit[] | undefined {
  const { uses, map, oldKey } = change;
  const parent = uses.chained.get(use.block);
  const argument = parent && argumentWithOldKey(parent, change);
  if (argument !== undefined) return [replaceAt(use, `each.value.${argument}`)];
  return oldKey && [replaceAt(use, oldKey(parent ? `${operand(map)}[each.key]` : "each.value"))];
}

function updateEachValue({ node, parent }: Cursor, { uses, wasSet, wraps }: KeyChange): TextEdit[] {
  if (wasSet && isKind(parent, "index") && parent.node.key === node) {
    const block = blockAt(withoutIndex(parent));
    if (block && (uses.twins.has(block) || uses.chained.has(block)))
      return [replace(node, "each.key")];
  }
  return wraps ? [replace(node, "each.value.value")] : [];
}

/** Updates a reference to the instances from elsewhere in the module. */
function updateLookup(reference: Cursor, change: KeyChange): TextEdit[] | undefined {
  const { map, oldKey, isRenamed } = change;
  const { node } = reference;
  const literalKey = literalKeyOf(reference);
  if (literalKey !== undefined && !isRenamed(literalKey)) return [];
  const block = blockAt(reference);
  if (!block || !oldKey || mustBeAddress(reference)) return undefined;
  const argument = argumentWithOldKey(block, change);

  const loop = outerNode(reference);
  const keyUses = keysInLoop(reference);
  if (keyUses && loop?.kind === "for") {
    return keyUses.map((use) =>
      replaceAt(
        use,
        argument === undefined
          ? oldKey(`${operand(map)}[${print(use.node)}]`)
          : `${loop.valueName}.${argument}`,
      ),
    );
  }
  const key = freeName("key", node);
  const item = freeName("item", node);
  const address = referenceAt(node) ?? "";
  const byOldKey =
    argument === undefined
      ? `{ for ${key}, ${item} in ${print(map)} : ${print(oldKey(item))} => ${address}[${key}] }`
      : `{ for ${item} in ${address} : ${item}.${argument} => ${item} }`;
  return [replaceAt(reference, byOldKey)];
}

const mustBeAddress = ({ node, block }: Cursor): boolean =>
  holdsAddresses(block) || block.blocks.some((it) => it.type === "lifecycle" && contains(it, node));
