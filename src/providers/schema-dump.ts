// Reads the output of `terraform providers schema -json`, and packs its resource types.
import * as z from "zod/mini";
import { checked } from "./checked.ts";
import type { JsonType, PackedMember, PackedResource } from "./packed.ts";
import type { Nesting, SchemaMode } from "./schema.ts";
import { parseJson, refuseDeepNesting, type UserFile } from "./user-file.ts";

const FLAGS = ["required", "optional", "computed", "sensitive"] as const;

type JsonNesting = Nesting | "group";

interface JsonBlock {
  attributes?: Record<string, JsonAttribute>;
  block_types?: Record<string, JsonNestedBlock>;
}

interface JsonNestedBlock {
  nesting_mode: JsonNesting;
  block: JsonBlock;
  min_items?: number;
  max_items?: number;
}

interface JsonAttribute extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  type?: JsonType;
  nested_type?: JsonBlock & { nesting_mode: JsonNesting };
}

export const jsonTypeShape: z.ZodMiniType<JsonType> = z.lazy(() =>
  z.union(
    [
      z.enum(["string", "number", "bool", "dynamic"]),
      z.tuple([z.enum(["list", "set", "map"]), jsonTypeShape]),
      z.tuple([z.literal("tuple"), z.array(jsonTypeShape)]),
      z.tuple([
        z.literal("object"),
        z.record(z.string(), jsonTypeShape),
        z.optional(z.array(z.string())),
      ]),
    ],
    "not a Terraform type",
  ),
);

function byName<T extends z.ZodMiniType>(
  shape: T,
): z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString, T>> {
  return z.optional(z.record(z.string(), shape));
}

function resourceShape(): z.ZodMiniType<{ block: JsonBlock }> {
  const flag = z.optional(z.boolean());
  const count = z.optional(z.number());
  const nesting_mode = z.enum(["single", "group", "list", "set", "map"]);
  const attribute: z.ZodMiniType<JsonAttribute> = z.lazy(() =>
    z.object({
      required: flag,
      optional: flag,
      computed: flag,
      sensitive: flag,
      type: z.optional(jsonTypeShape),
      nested_type: z.optional(z.object({ nesting_mode, attributes: byName(attribute) })),
    }),
  );
  const block: z.ZodMiniType<JsonBlock> = z.lazy(() =>
    z.object({
      attributes: byName(attribute),
      block_types: byName(z.object({ nesting_mode, block, min_items: count, max_items: count })),
    }),
  );
  return z.object({ block });
}

/** A group is a single block that is never null. */
function nestingOf(mode: JsonNesting): Nesting {
  return mode === "group" ? "single" : mode;
}

function pack(top: JsonBlock): PackedResource {
  const blocks: Record<string, PackedMember>[] = [];
  const positions = new Map<string, number>();

  function packAttribute(attribute: JsonAttribute): PackedMember {
    const { type = "dynamic", nested_type: nested } = attribute;
    const flags = FLAGS.map((flag) => (attribute[flag] ? flag.charAt(0) : "")).join("");
    if (nested) return [flags, nestingOf(nested.nesting_mode), addBlock(nested)];
    return type === "string" ? flags : [flags, type];
  }

  function packNestedBlock(nested: JsonNestedBlock): PackedMember {
    const { nesting_mode, block, min_items = 0, max_items = 0 } = nested;
    return [nestingOf(nesting_mode), addBlock(block), min_items, max_items];
  }

  /** Returns the block's position, which it shares with any equal block. */
  function addBlock({ attributes = {}, block_types = {} }: JsonBlock): number {
    const members = Object.fromEntries([
      ...Object.entries(attributes).map(([name, it]) => [name, packAttribute(it)] as const),
      ...Object.entries(block_types).map(([name, it]) => [name, packNestedBlock(it)] as const),
    ]);
    const key = JSON.stringify(members);
    const position = positions.get(key) ?? blocks.push(members) - 1;
    positions.set(key, position);
    return position;
  }

  addBlock(top);
  return { blocks };
}

/** One provider of a dump. Dumps are huge, so each resource is checked on first use. */
export interface DumpedProvider {
  readonly source: string;
  types(mode: SchemaMode): string[];
  resource(mode: SchemaMode, type: string): PackedResource | undefined;
}

export function readSchemaDump(file: UserFile): DumpedProvider[] {
  const providerShape = z.object({
    resource_schemas: byName(z.unknown()),
    data_source_schemas: byName(z.unknown()),
  });
  const dump = checked(
    z.object({ provider_schemas: z.record(z.string(), providerShape) }),
    parseJson(file),
    file,
    "not the output of `terraform providers schema -json`",
  );
  const shape = resourceShape();
  return Object.entries(dump.provider_schemas).map(([source, provider]) => {
    const schemas = {
      managed: provider.resource_schemas ?? {},
      data: provider.data_source_schemas ?? {},
    };
    return {
      source,
      types: (mode) => Object.keys(schemas[mode]),
      resource(mode, type) {
        if (!Object.hasOwn(schemas[mode], type)) return undefined;
        refuseDeepNesting(schemas[mode][type], file, type);
        return pack(checked(shape, schemas[mode][type], file, type).block);
      },
    };
  });
}
