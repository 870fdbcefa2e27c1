import type { Module } from "../../config/module.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains } from "../../source/source-file.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { placesIn, usesName, usesOf, type Use } from "../edit/references.ts";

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

const isCallOf = ({ parent }: Use, ...names: string[]): boolean =>
  parent?.kind === "call" && names.includes(parent.name);
const isOutput = ({ block, parent }: Use): boolean => block.type === "output" && !parent;

function ignoresKeys(use: Use): boolean {
  const { parent, node, attribute } = use;
  if (parent?.kind === "for" && contains(parent.collection, node))
    return ![parent.key, parent.value, parent.filter].some((part) =>
      usesName(part, parent.keyName),
    );
  return (
    isCallOf(use, "values", "length") ||
    (attribute.name === "depends_on" && parent?.kind === "tuple")
  );
}

/** Follows a map through the locals that only name it. */
function placesOf(use: Use, module: Module, seen = new Set<string>()): Use[] {
  const {
    block,
    attribute: { name },
    parent,
  } = use;
  if (block.type !== "locals" || parent || seen.has(name)) return [use];
  return usesOf(module, `local.${name}`).flatMap((next) =>
    placesOf(next, module, new Set([...seen, name])),
  );
}

export function readersOf(map: Expression, module: Module): MapReaders {
  const written = module.blocks
    .filter((block) => contains(block, map))
    .flatMap((block) => placesIn(block, (node) => node === map));
  const places = written.flatMap((use) => placesOf(use, module));
  const isRepeater = ({ block, attribute, parent }: Use): boolean =>
    !parent &&
    attribute.name === "for_each" &&
    block.attributes.includes(attribute) &&
    ["resource", "data", "module"].includes(block.type);
  const repeated = places.filter(isRepeater).map(({ block }) => block);
  const others = places.filter((use) => !isRepeater(use));
  const keyed = [...others, ...repeated.flatMap((block) => usesOf(module, blockAddress(block)))];
  return {
    repeated,
    readsKeys: written.length === 0 || keyed.some((use) => !isOutput(use) && !ignoresKeys(use)),
    readsValues:
      written.length === 0 ||
      others.some((use) => !isOutput(use) && !isCallOf(use, "keys", "length")),
    isOutput: keyed.some(isOutput),
  };
}
