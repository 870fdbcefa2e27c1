import type { Scope } from "../../eval/scope.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains } from "../../source/source-file.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { attributeNamed, isCallOf, usesName } from "../../syntax/walk.ts";
import { outerNode, type Cursor } from "../edit/cursor.ts";
import { findNode, usesIn, usesOf } from "../edit/references.ts";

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
  return isCallOf(outer, "values", "length");
}

/** Follows a map through the locals that only name it. */
function finalUses(use: Cursor, seen: readonly string[] = []): Cursor[] {
  const { name } = use.attribute;
  if (use.block.type !== "locals" || outerNode(use) || seen.includes(name)) return [use];
  return usesOf(use.context.scope, `local.${name}`).flatMap((next) =>
    finalUses(next, [...seen, name]),
  );
}

/**
 * The resources and calls whose `for_each` a map is. There are none if anything in the module
 * depends on what its keys are.
 */
export function blocksKeyedBy(map: Expression, scope: Scope): Block[] {
  const cursor = findNode(map, scope);
  const uses = cursor ? finalUses(cursor) : [];
  const repeated = uses.filter(isForEach).map(({ block }) => block);
  if (repeated.some((block) => usesIn(block, scope, "each.key").length > 0)) return [];
  // The instances of a repeated block have the map's keys.
  const others = [
    ...uses.filter((use) => !isForEach(use)),
    ...repeated.flatMap((block) => usesOf(scope, blockAddress(block))),
  ];
  return others.every((use) => isOutput(use) || ignoresKeys(use)) ? repeated : [];
}
