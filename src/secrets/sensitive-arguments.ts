// Finds the arguments that a provider's schema marks sensitive.
import { nestedType } from "../config/overrides.ts";
import { schemaOf } from "../eval/resources/resource-instance.ts";
import type { Scope } from "../eval/scope.ts";
import { innerBlock, type BlockSchema } from "../providers/schema.ts";
import type { Block } from "../syntax/ast.ts";
import type { Definition } from "./definitions.ts";
import { ANY_ELEMENT, inside, POSSIBLY_PUBLIC, type Demand } from "./demand.ts";
import { insideBlock, topOf, type Place } from "./places.ts";

export function sensitiveArguments(scope: Scope): Definition[] {
  const place = topOf(scope.module);
  return [...scope.module.resources.values()].flatMap((resource) =>
    inBlock(resource.block, place, schemaOf(resource, scope)),
  );
}

function inBlock(block: Block, outer: Place, schema: BlockSchema | undefined): Definition[] {
  if (!schema) return [];
  const place = insideBlock(outer, block);
  const own = block.attributes.flatMap(({ name, value: node }) =>
    sensitiveParts(name, schema).map((demand) => ({ node, place, demand })),
  );
  const nested = block.blocks.flatMap((inner) => {
    const type = nestedType(inner);
    return inBlock(inner, place, type === "content" ? schema : schema.blocks.get(type)?.block);
  });
  return [...own, ...nested];
}

/** What a provider declares sensitive in one of a block's arguments. */
function sensitiveParts(name: string, schema: BlockSchema): Demand[] {
  const attribute = schema.attributes.get(name);
  if (attribute?.sensitive) return [POSSIBLY_PUBLIC];
  const nested = attribute && innerBlock(attribute);
  if (!nested) return [];
  const steps = attribute.nested?.nesting === "single" ? [] : ([ANY_ELEMENT] as const);
  return [...nested.attributes.keys()].flatMap((inner) =>
    sensitiveParts(inner, nested).map((demand) => inside(demand, ...steps, inner)),
  );
}
