// Where an expression stands: its module, and what the names in it are bound to.
import { assembleModule, type ConfigFile, type Module } from "../config/module.ts";
import { addressOf } from "../config/references.ts";
import type { Block, Expression, For } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";

/** A name that stands for each key or each element of a collection, or for both as `each` does. */
export interface LoopName {
  readonly role: "key" | "element" | "pair";
  readonly collection: Expression;
  readonly place: Place;
}

export interface Place {
  readonly module: Module;
  readonly names: ReadonlyMap<string, LoopName>;
}

export const topOf = (module: Module): Place => ({ module, names: new Map() });

/** A Terragrunt file has locals of its own. */
export function topOfInputFile(file: ConfigFile, root: Module): Place {
  return topOf(assembleModule(root, [file]));
}

export function withName(
  place: Place,
  name: string,
  role: LoopName["role"],
  collection: Expression,
): Place {
  return { ...place, names: new Map([...place.names, [name, { role, collection, place }]]) };
}

export function insideLoop(place: Place, { keyName, valueName, collection }: For): Place {
  const names = new Map(place.names).set(valueName, { role: "element", collection, place });
  if (keyName !== undefined) names.set(keyName, { role: "key", collection, place });
  return { ...place, names };
}

export function insideBlock(place: Place, block: Block): Place {
  const forEach = attributeNamed(block, "for_each");
  if (!forEach) return place;
  const iterator = attributeNamed(block, "iterator");
  const name = block.type === "dynamic" ? block.labels[0] : "each";
  return withName(
    place,
    (iterator && addressOf(iterator.value)) ?? name ?? "",
    "pair",
    forEach.value,
  );
}
