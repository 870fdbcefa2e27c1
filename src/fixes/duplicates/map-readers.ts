import type { Scope } from "../../eval/scope.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains } from "../../source/source-file.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { isCallNode, outerNode, type Cursor } from "../edit/cursor.ts";
import { findNode, usesName, usesOf } from "../edit/references.ts";

/** All that reads a map, where that can be told. */
export interface MapReaders {
  /** The resources and calls whose `for_each` it is. */
  readonly repeated: readonly Block[];
  /** Whether anything else depends on what its keys are, or on what its values are. */
  readonly readsKeys: boolean;
  readonly readsValues: boolean;
  /** It, or what it makes, is an output of the module. */
  readonly isOutput: boolean;
}

const isArgumentOf = (use: Cursor, ...names: string[]): boolean =>
  isCallNode(outerNode(use), ...names);

const isOutput = (use: Cursor): boolean => use.block.type === "output" && !outerNode(use);

function isForEach(use: Cursor): boolean {
  const { block, attribute } = use;
  if (outerNode(use) || attribute !== attributeNamed(block, "for_each")) return false;
  return ["resource", "data", "module"].includes(block.type);
}

function ignoresKeys(use: Cursor): boolean {
  const outer = outerNode(use);
  if (outer?.kind === "for" && contains(outer.collection, use.node))
    return ![outer.key, outer.value, outer.filter].some((part) => usesName(part, outer.keyName));
  if (use.attribute.name === "depends_on" && outer?.kind === "tuple") return true;
  return isArgumentOf(use, "values", "length");
}

/** Follows a map through the locals that only name it. */
function finalUses(use: Cursor, seen: readonly string[] = []): Cursor[] {
  const { name } = use.attribute;
  if (use.block.type !== "locals" || outerNode(use) || seen.includes(name)) return [use];
  return usesOf(use.context.scope, `local.${name}`).flatMap((next) =>
    finalUses(next, [...seen, name]),
  );
}

export function readersOf(map: Expression, scope: Scope): MapReaders {
  const cursor = findNode(map, scope);
  if (!cursor) return { repeated: [], readsKeys: true, readsValues: true, isOutput: false };
  const uses = finalUses(cursor);
  const repeated = uses.filter(isForEach).map(({ block }) => block);
  const others = uses.filter((use) => !isForEach(use));
  // The instances of a repeated block have the map's keys.
  const withKeys = [...others, ...repeated.flatMap((block) => usesOf(scope, blockAddress(block)))];
  return {
    repeated,
    readsKeys: withKeys.some((use) => !isOutput(use) && !ignoresKeys(use)),
    readsValues: others.some((use) => !isOutput(use) && !isArgumentOf(use, "keys", "length")),
    isOutput: withKeys.some(isOutput),
  };
}
