import { referenceAt } from "../../config/references.ts";
import { META_ARGUMENTS } from "../../eval/resources/body.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Block } from "../../syntax/ast.ts";
import { servesOtherRoots } from "../edit/moved-blocks.ts";
import type { Change } from "../engine/proposal.ts";
import { freeName } from "../edit/text-edits.ts";
import { validationOptionsByPosition } from "./certificate.ts";
import type { Fault, Repair } from "./fault.ts";
import { keyedMap } from "./keyed-map.ts";
import { keyedSet } from "./keyed-set.ts";
import { BY_POSITION, split, type Rekeyed } from "./keying.ts";
import { movesFor, renamedKeys } from "./moves.ts";
import { allOf } from "./origins.ts";
import { blockAt, fieldAt, is, pointsAt, whole, type Point } from "../edit/expression-cursor.ts";
import { grouped, inPlaceOf, written } from "./text.ts";
import {
  isAtDestroy,
  isSet,
  keysInLoop,
  literalKeyOf,
  usersOfKeys,
  type Users,
} from "./key-users.ts";

const REKEYABLE = new Set(["resource", "data", "ephemeral", "module"]);

/**
 * Gives a `for_each` keys that are known, moves the computed data into its values, and rewrites what used the old keys.
 * Unless `inPlace`, the locals and variables that it reads stay as they are.
 */
export function knownKeys(fault: Fault, inPlace: boolean): Repair | undefined {
  const {
    scope,
    repetition: { mode, attribute },
  } = fault;
  const [point] = pointsAt(scope, attribute.value);
  const users = mode === "for_each" ? usersOfKeys(scope, attribute) : undefined;
  if (!point || !users || users.keys.some(isAtDestroy)) return undefined;
  const blocks = [...users.twins.keys(), ...users.chained.keys()];
  const result = blocks.every(({ type }) => REKEYABLE.has(type))
    ? rekeyed(point, users, fault, inPlace)
    : undefined;
  if (!result) return undefined;
  const renamed = renamedKeys(result.renamings, fault);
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
    servesOtherRoots(fault.found, fault.workshop) &&
    result.renamings.some(({ node }) => fault.moduleOf(node) !== fault.scope.plan.root.module);
  const effect = [
    `The keys of ${code(blockAddress(fault.block))} change.`,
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
  point: Point,
  { twins, keys, values, lookups }: Users,
  fault: Fault,
  inPlace: boolean,
): Outcome | undefined {
  const keying = { fault, owned: [...twins.values()], inPlace };
  if (isSet(fault.repetition.attribute, fault.scope)) {
    const result = keyedSet(point, keying);
    return result && { ...result, oldKey: (value) => value };
  }
  const usesWhole = values.some((it) => !whole(it).parent || !fieldAt(whole(it).parent ?? it));
  const plain =
    validationOptionsByPosition(point) ?? keyedMap(point, { ...keying, usesWhole, wraps: false });
  if (!plain || plain.oldKey || keys.length + lookups.length === 0) return plain;
  const wrapped = keyedMap(point, { ...keying, usesWhole, wraps: true });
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
  users: Users,
  { oldKey, wraps }: Outcome,
  map: string,
  isKept: (key: string) => boolean,
  wasSet: boolean,
): Change[] | undefined {
  const { twins, chained } = users;
  const keys = users.keys.map((point) => {
    const parent = chained.get(point.block);
    const carrier = parent && carrierIn(parent, wasSet && twins.has(parent));
    const text =
      carrier !== undefined
        ? `each.value.${carrier}`
        : oldKey?.(parent ? `${grouped(map)}[each.key]` : "each.value");
    return text === undefined ? undefined : inPlaceOf(point, text);
  });
  const values = users.values.flatMap(({ node, parent }): Change[] => {
    const picksInstance =
      wasSet &&
      is(parent, "index") &&
      parent.node.key === node &&
      isMember(blockAt({ ...parent, node: parent.node.source }), users);
    return picksInstance
      ? [{ span: node, text: "each.key" }]
      : wraps
        ? [{ span: node, text: "each.value.value" }]
        : [];
  });
  const lookups = users.lookups
    .filter((point) => literalKeyOf(point) === undefined || !isKept(literalKeyOf(point) ?? ""))
    .flatMap((point) => {
      const [block, address] = [blockAt(point), referenceAt(point.node) ?? ""];
      const isAddress =
        ["moved", "import", "removed"].includes(point.block.type) ||
        point.block.blocks.some((it) => it.type === "lifecycle" && contains(it, point.node));
      if (!block || isAddress || !oldKey) return undefined;
      const carrier = carrierIn(block, wasSet && twins.has(block));
      const loop = whole(point).parent;
      const uses = keysInLoop(point);
      if (uses && is(loop, "for")) {
        return uses.map((use) =>
          inPlaceOf(
            use,
            carrier !== undefined
              ? `${loop.node.valueName}.${carrier}`
              : oldKey(`${grouped(map)}[${written(use.node)}]`),
          ),
        );
      }
      const [key, item] = [freeName("key", point.node), freeName("item", point.node)];
      return inPlaceOf(
        point,
        carrier !== undefined
          ? `{ for ${item} in ${address} : ${item}.${carrier} => ${item} }`
          : `{ for ${key}, ${item} in ${map} : ${oldKey(item)} => ${address}[${key}] }`,
      );
    });
  return allOf([...keys, ...values, ...lookups]);
}

const isMember = (block: Block | undefined, { twins, chained }: Users): boolean =>
  block !== undefined && (twins.has(block) || chained.has(block));
