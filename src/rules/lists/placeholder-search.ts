import { nestedType } from "../../config/overrides.ts";
import { META_ARGUMENTS, META_BLOCKS, type BodyInstance } from "../../eval/resources/body.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { isMapping, isSequence, type Value } from "../../value/value.ts";
import type { Lineage } from "./members.ts";
import { mayHoldPlaceholder, placeholdersIn, type Placeholder } from "./placeholders.ts";

/** A list with placeholders in it. */
export interface Sighting {
  readonly path: string;
  readonly lineage: Lineage;
  readonly attribute: Attribute;
  readonly list: Value;
  readonly placeholders: readonly Placeholder[];
  /** False inside a `dynamic` block over an opaque collection. */
  readonly isCertain: boolean;
}

/** The parts of a block that are worth evaluating. */
interface Watch {
  readonly attributes: readonly Attribute[];
  readonly blockTypes: readonly string[];
}

const watches = new WeakMap<Block, Watch>();

function watchOf(block: Block): Watch {
  let watch = watches.get(block);
  if (watch) return watch;
  const attributes = block.attributes.filter(
    ({ name, value }) =>
      !META_ARGUMENTS.has(name) && name !== "providers" && mayHoldPlaceholder(name, value),
  );
  const blocks = block.blocks.filter(
    (inner) => !META_BLOCKS.has(nestedType(inner)) && isWorthSearching(inner),
  );
  watches.set(block, (watch = { attributes, blockTypes: [...new Set(blocks.map(nestedType))] }));
  return watch;
}

export function isWorthSearching(block: Block): boolean {
  const { attributes, blockTypes } = watchOf(block);
  return attributes.length > 0 || blockTypes.length > 0;
}

/** No provider nests objects deeper than this in one argument; a document that does is not its schema's business. */
const DEEPEST_OBJECT = 8;

function sightingsInValue(list: Value, place: Omit<Sighting, "list" | "placeholders">): Sighting[] {
  const placeholders = placeholdersIn(list);
  const objects =
    place.lineage.length > DEEPEST_OBJECT
      ? []
      : (isSequence(list) ? list.items : [list]).filter(isMapping);
  const deeper = objects.flatMap((object) =>
    [...object.entries].flatMap(([name, value]) =>
      isSequence(value) || isMapping(value) || value.kind === "opaque"
        ? sightingsInValue(value, {
            ...place,
            path: `${place.path}.${name}`,
            lineage: [...place.lineage, { object, attribute: place.attribute }],
          })
        : [],
    ),
  );
  return placeholders.length > 0 ? [{ ...place, list, placeholders }, ...deeper] : deeper;
}

export function sightingsIn(
  body: BodyInstance,
  prefix = "",
  outer: Lineage = [],
  isCertain = true,
): Sighting[] {
  const { attributes, blockTypes } = watchOf(body.block);
  const lineage = [...outer, body];
  return [
    ...attributes.flatMap((attribute) =>
      sightingsInValue(body.valueOf(attribute), {
        path: prefix + attribute.name,
        lineage,
        attribute,
        isCertain,
      }),
    ),
    ...blockTypes.flatMap((type) => {
      const { bodies, possible } = body.blocks(type);
      return [...bodies, ...possible].flatMap((inner, at) =>
        sightingsIn(inner, `${prefix}${type}.`, lineage, isCertain && at < bodies.length),
      );
    }),
  ];
}
