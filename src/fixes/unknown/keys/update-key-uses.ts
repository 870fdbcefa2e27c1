// After a `for_each` has new keys, gives everything that read the old keys the same values as
// before.

import { posix } from "node:path";
import { META_ARGUMENTS } from "../../../eval/resources/body.ts";
import { contains } from "../../../source/source-file.ts";
import type { Block, Expression } from "../../../syntax/ast.ts";
import { compactText } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import { isKind, outerNode, type Cursor } from "../../edit/cursor.ts";
import { blockAt, withoutIndex } from "../../edit/definitions.ts";
import { print, replaceAt, type ExpressionTree } from "../../edit/expression-tree.ts";
import { quoted } from "../../edit/quoting.ts";
import { holdsAddresses } from "../../edit/references.ts";
import { replace, type TextEdit } from "../../edit/text-edits.ts";
import { keysInLoop, literalKeyOf, type KeyUses } from "./key-uses.ts";
import type { Rekeyed, Renaming } from "./rekeying.ts";

export interface KeyChange extends Pick<Rekeyed, "oldKey" | "renamings"> {
  readonly uses: KeyUses;
  /** The new value of the `for_each`. */
  readonly map: ExpressionTree;
  readonly wasSet: boolean;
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
  const holders = wasSet && uses.sameForEach.has(block) ? ["each.key", "each.value"] : ["each.key"];
  return block.attributes.find(
    ({ name, value }) => !META_ARGUMENTS.has(name) && holders.includes(print(value)),
  )?.name;
}

/** Reads the old key from the map. Only a variable or a local is short enough to write again. */
function oldKeyAt(newKey: string, { map, oldKey }: KeyChange): ExpressionTree | undefined {
  const isNamed = /^(var|local)\.[\w-]+$/.test(print(map));
  return isNamed ? oldKey?.(`${print(map)}[${newKey}]`) : undefined;
}

function updateEachKey(use: Cursor, change: KeyChange): TextEdit[] | undefined {
  const parent = change.uses.chained.get(use.block);
  const argument = parent && argumentWithOldKey(parent, change);
  if (argument !== undefined) return [replaceAt(use, `each.value.${argument}`)];
  const oldKey = parent ? oldKeyAt("each.key", change) : change.oldKey?.("each.value");
  return oldKey === undefined ? undefined : [replaceAt(use, oldKey)];
}

/** In a set, `other[each.value]` picked the instance with the same key. */
function updateEachValue({ node, parent }: Cursor, { uses, wasSet }: KeyChange): TextEdit[] {
  if (!wasSet || !isKind(parent, "index") || parent.node.key !== node) return [];
  const block = blockAt(withoutIndex(parent));
  const hasSameKeys = block && (uses.sameForEach.has(block) || uses.chained.has(block));
  return hasSameKeys ? [replace(node, "each.key")] : [];
}

/** Updates a reference to the instances from elsewhere in the module. */
function updateLookup(reference: Cursor, change: KeyChange): TextEdit[] | undefined {
  const literalKey = literalKeyOf(reference);
  if (literalKey !== undefined && !change.isRenamed(literalKey)) return [];
  const block = blockAt(reference);
  if (!block || mustBeAddress(reference)) return undefined;
  const outer = outerNode(reference);
  if (outer?.kind === "index") return lookUpByLabel(outer.key, change);

  const keyUses = keysInLoop(reference);
  if (!keyUses || outer?.kind !== "for") return undefined;
  const argument = argumentWithOldKey(block, change);
  return allOf(
    keyUses.map((use) => {
      if (argument !== undefined) return replaceAt(use, `${outer.valueName}.${argument}`);
      const oldKey = oldKeyAt(print(use.node), change);
      return oldKey === undefined ? undefined : replaceAt(use, oldKey);
    }),
  );
}

/** An index that is the very expression that got a label becomes that label. */
function lookUpByLabel(key: Expression, { renamings }: KeyChange): TextEdit[] | undefined {
  const isSame = ({ node }: Renaming): boolean =>
    compactText(node) === compactText(key) &&
    posix.dirname(node.file.path) === posix.dirname(key.file.path);
  const label = renamings.find(isSame)?.label;
  return label === undefined ? undefined : [replace(key, quoted(label))];
}

const mustBeAddress = ({ node, block }: Cursor): boolean =>
  holdsAddresses(block) || block.blocks.some((it) => it.type === "lifecycle" && contains(it, node));
