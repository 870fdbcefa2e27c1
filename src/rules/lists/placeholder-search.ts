// Searches a block for lists that hold placeholders, evaluating only what its syntax makes likely.
import { nestedType } from "../../config/overrides.ts";
import { META_ARGUMENTS, META_BLOCKS, type BodyInstance } from "../../eval/resources/body.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { isMapping, isSequence, type Value } from "../../value/value.ts";
import type { Ancestors } from "../../eval/resources/members.ts";
import { mayHoldPlaceholder } from "./placeholder-syntax.ts";
import { placeholdersIn, type Placeholder } from "./placeholders.ts";
import { memo } from "../../support/memo.ts";

/** A list with placeholders in it. */
export interface PlaceholderList {
  readonly path: string;
  readonly ancestors: Ancestors;
  readonly attribute: Attribute;
  readonly list: Value;
  readonly placeholders: readonly Placeholder[];
  /** False inside a `dynamic` block over an opaque collection. */
  readonly isCertain: boolean;
}

/** The parts of a block that are worth evaluating. */
interface SearchedParts {
  readonly attributes: readonly Attribute[];
  readonly blockTypes: readonly string[];
}

const searchedParts = new WeakMap<Block, SearchedParts>();

function searchedPartsOf(block: Block): SearchedParts {
  return memo(searchedParts, block, () => selectParts(block));
}

function selectParts(block: Block): SearchedParts {
  const attributes = block.attributes.filter(
    ({ name, value }) =>
      !META_ARGUMENTS.has(name) && name !== "providers" && mayHoldPlaceholder(name, value),
  );
  const blocks = block.blocks.filter(
    (inner) => !META_BLOCKS.has(nestedType(inner)) && isWorthSearching(inner),
  );
  return { attributes, blockTypes: [...new Set(blocks.map(nestedType))] };
}

export function isWorthSearching(block: Block): boolean {
  const { attributes, blockTypes } = searchedPartsOf(block);
  return attributes.length > 0 || blockTypes.length > 0;
}

/** No provider's schema nests objects deeper than this in one argument. */
const DEEPEST_OBJECT = 8;

function placeholderListsInValue(
  list: Value,
  place: Omit<PlaceholderList, "list" | "placeholders">,
): PlaceholderList[] {
  const placeholders = placeholdersIn(list);
  const items = isSequence(list) ? list.items : [list];
  const objects = place.ancestors.length > DEEPEST_OBJECT ? [] : items.filter(isMapping);
  const deeper = objects.flatMap((object) =>
    [...object.entries].flatMap(([name, value]) =>
      isSequence(value) || isMapping(value) || value.kind === "opaque"
        ? placeholderListsInValue(value, {
            ...place,
            path: `${place.path}.${name}`,
            ancestors: [...place.ancestors, { object, attribute: place.attribute }],
          })
        : [],
    ),
  );
  return placeholders.length > 0 ? [{ ...place, list, placeholders }, ...deeper] : deeper;
}

export function placeholderListsIn(
  body: BodyInstance,
  prefix = "",
  outer: Ancestors = [],
  isCertain = true,
): PlaceholderList[] {
  const { attributes, blockTypes } = searchedPartsOf(body.block);
  const ancestors = [...outer, body];
  return [
    ...attributes.flatMap((attribute) =>
      placeholderListsInValue(body.valueOf(attribute), {
        path: prefix + attribute.name,
        ancestors,
        attribute,
        isCertain,
      }),
    ),
    ...blockTypes.flatMap((type) => {
      const { bodies, possible } = body.blocks(type);
      return [...bodies, ...possible].flatMap((inner, at) =>
        placeholderListsIn(inner, `${prefix}${type}.`, ancestors, isCertain && at < bodies.length),
      );
    }),
  ];
}

export const isOnlyPlaceholders = ({ list, placeholders }: PlaceholderList): boolean =>
  isSequence(list) && list.items.length === placeholders.length;
