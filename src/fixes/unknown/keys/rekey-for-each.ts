import { referenceAt } from "../../../config/references.ts";
import { META_ARGUMENTS } from "../../../eval/resources/body.ts";
import { blockAddress } from "../../../rules/places.ts";
import { contains } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Block } from "../../../syntax/ast.ts";
import { blockAt, cursorsAt, fieldAt, isKind, withParens, type Cursor } from "../../edit/cursor.ts";
import { freeName, type TextEdit } from "../../edit/text-edits.ts";
import { servesOtherRoots } from "../../engine/fix-context.ts";
import { validationOptionsByPosition } from "../certificate.ts";
import { allOf } from "../origins.ts";
import { grouped, replaceAt, written } from "../text.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import {
  isAtDestroy,
  isSet,
  keysInLoop,
  keyUsesOf,
  literalKeyOf,
  type KeyUses,
} from "./key-uses.ts";
import { rekeyMap } from "./rekey-map.ts";
import { rekeySet } from "./rekey-set.ts";
import { BY_POSITION, split, type Rekeyed } from "./rekeying.ts";
import { movesFor, renamedKeys } from "./renamed-keys.ts";

const REKEYABLE = new Set(["resource", "data", "ephemeral", "module"]);

/**
 * Gives a `for_each` keys that are known, moves the computed data into its values, and rewrites what used the old keys.
 * Unless `inPlace`, the locals and variables that it reads stay as they are.
 */
export function rekeyForEach(trace: UnknownTrace, inPlace: boolean): PartialFix | undefined {
  const {
    scope,
    repetition: { mode, attribute },
  } = trace;
  const [cursor] = cursorsAt(scope, attribute.value);
  const users = mode === "for_each" ? keyUsesOf(scope, attribute) : undefined;
  if (!cursor || !users || users.keys.some(isAtDestroy)) return undefined;
  const blocks = [...users.twins.keys(), ...users.chained.keys()];
  const result = blocks.every(({ type }) => REKEYABLE.has(type))
    ? rekeyed(cursor, users, trace, inPlace)
    : undefined;
  if (!result) return undefined;
  const renamed = renamedKeys(result.renamings, trace);
  if (!renamed) return undefined;
  const { text } = split(attribute.value, result.changes);
  const followers = followingChanges(
    users,
    result,
    text,
    (key) => [...renamed.values()].every((keys) => !keys.has(key)),
    isSet(attribute, scope),
  );
  if (!followers) return undefined;
  const copies = [...users.twins.values()]
    .filter((it) => it !== attribute)
    .map(({ value }) => ({ span: value, text }));
  const moves = movesFor(renamed, blocks);
  const isShared =
    servesOtherRoots(trace.found, trace.fixContext) &&
    result.renamings.some(({ node }) => trace.moduleOf(node) !== trace.scope.plan.root.module);
  const effect = [
    `The keys of ${code(blockAddress(trace.block))} change.`,
    moves?.length ? `Adds ${code("moved")} blocks for the old keys that are known.` : "",
    `Any ${moves?.length ? "other " : ""}instance under a changed key is replaced, unless you add a ${code("moved")} block with its old key from the state.`,
    isSet(attribute, scope) ? "Equal values under different keys are no longer merged." : "",
    isShared ? "No moves are worked out for the other roots that use this module." : "",
    users.isListed ? "Lists made from the instances follow the order of the new keys." : "",
    ...new Set(result.notes),
  ];
  return {
    changesKeys: true,
    title: `${result.notes.includes(BY_POSITION) ? "Key by position" : "Use known keys"}, and keep the computed data in the values`,
    effect: effect.filter(Boolean).join(" "),
    changes: [...result.changes, ...copies, ...followers, ...(moves ?? [])],
  };
}

interface Outcome extends Rekeyed {
  readonly wraps?: boolean;
}

function rekeyed(
  cursor: Cursor,
  { twins, keys, values, lookups }: KeyUses,
  trace: UnknownTrace,
  inPlace: boolean,
): Outcome | undefined {
  const options = { trace, owned: [...twins.values()], inPlace };
  if (isSet(trace.repetition.attribute, trace.scope)) {
    const result = rekeySet(cursor, options);
    return result && { ...result, oldKey: (value) => value };
  }
  const usesWhole = values.some(
    (it) => !withParens(it).parent || !fieldAt(withParens(it).parent ?? it),
  );
  const plain =
    validationOptionsByPosition(cursor) ??
    rekeyMap(cursor, { ...options, usesWhole, wraps: false });
  if (!plain || plain.oldKey || keys.length + lookups.length === 0) return plain;
  const wrapped = rekeyMap(cursor, { ...options, usesWhole, wraps: true });
  return wrapped && { ...wrapped, wraps: true, oldKey: (value) => `${value}.key` };
}

/** An argument that holds the old key, and so can be read back from an instance. */
function carrierIn(block: Block, wasSet: boolean): string | undefined {
  const holders = wasSet ? ["each.key", "each.value"] : ["each.key"];
  return block.type === "module"
    ? undefined
    : block.attributes.find(
        ({ name, value }) => !META_ARGUMENTS.has(name) && holders.includes(written(value)),
      )?.name;
}

function followingChanges(
  users: KeyUses,
  { oldKey, wraps }: Outcome,
  map: string,
  isKept: (key: string) => boolean,
  wasSet: boolean,
): TextEdit[] | undefined {
  const { twins, chained } = users;
  const keys = users.keys.map((cursor) => {
    const parent = chained.get(cursor.block);
    const carrier = parent && carrierIn(parent, wasSet && twins.has(parent));
    const text =
      carrier !== undefined
        ? `each.value.${carrier}`
        : oldKey?.(parent ? `${grouped(map)}[each.key]` : "each.value");
    return text === undefined ? undefined : replaceAt(cursor, text);
  });
  const values = users.values.flatMap(({ node, parent }): TextEdit[] => {
    const picksInstance =
      wasSet &&
      isKind(parent, "index") &&
      parent.node.key === node &&
      isMember(blockAt({ ...parent, node: parent.node.source }), users);
    return picksInstance
      ? [{ span: node, text: "each.key" }]
      : wraps
        ? [{ span: node, text: "each.value.value" }]
        : [];
  });
  const lookups = users.lookups
    .filter((cursor) => literalKeyOf(cursor) === undefined || !isKept(literalKeyOf(cursor) ?? ""))
    .flatMap((cursor) => {
      const [block, address] = [blockAt(cursor), referenceAt(cursor.node) ?? ""];
      const isAddress =
        ["moved", "import", "removed"].includes(cursor.block.type) ||
        cursor.block.blocks.some((it) => it.type === "lifecycle" && contains(it, cursor.node));
      if (!block || isAddress || !oldKey) return undefined;
      const carrier = carrierIn(block, wasSet && twins.has(block));
      const loop = withParens(cursor).parent;
      const uses = keysInLoop(cursor);
      if (uses && isKind(loop, "for")) {
        return uses.map((use) =>
          replaceAt(
            use,
            carrier !== undefined
              ? `${loop.node.valueName}.${carrier}`
              : oldKey(`${grouped(map)}[${written(use.node)}]`),
          ),
        );
      }
      const [key, item] = [freeName("key", cursor.node), freeName("item", cursor.node)];
      return replaceAt(
        cursor,
        carrier !== undefined
          ? `{ for ${item} in ${address} : ${item}.${carrier} => ${item} }`
          : `{ for ${key}, ${item} in ${map} : ${oldKey(item)} => ${address}[${key}] }`,
      );
    });
  return allOf([...keys, ...values, ...lookups]);
}

const isMember = (block: Block | undefined, { twins, chained }: KeyUses): boolean =>
  block !== undefined && (twins.has(block) || chained.has(block));
