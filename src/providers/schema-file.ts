import * as z from "zod/mini";
import type { JsonType, PackedMember, PackedResource } from "./packed.ts";
import type { Mode, Nesting } from "./schema.ts";
import { checked, parseJson, refuse, type UserFile } from "./user-file.ts";

interface JsonBlock {
  attributes?: Record<string, JsonAttribute>;
  block_types?: Record<
    string,
    { nesting_mode: JsonNesting; block: JsonBlock; min_items?: number; max_items?: number }
  >;
}

type JsonNesting = Nesting | "group";
type JsonAttribute = Partial<Record<(typeof FLAGS)[number], boolean>> & {
  type?: JsonType;
  nested_type?: JsonBlock & { nesting_mode: JsonNesting };
};

const FLAGS = ["required", "optional", "computed", "sensitive"] as const;
/** Levels of JSON in one resource. Reading is recursive, and real schemas stay under 60. */
const DEEPEST = 200;

function isDeeperThan(json: unknown, levels: number): boolean {
  return (
    typeof json === "object" &&
    json !== null &&
    (levels === 0 || Object.values(json).some((inner) => isDeeperThan(inner, levels - 1)))
  );
}

const named = <T extends z.ZodMiniType>(
  shape: T,
): z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString, T>> =>
  z.optional(z.record(z.string(), shape));

function resourceShape(): z.ZodMiniType<{ block: JsonBlock }> {
  const [flag, count] = [z.optional(z.boolean()), z.optional(z.number())];
  const nesting_mode = z.enum(["single", "group", "list", "set", "map"]);
  const type: z.ZodMiniType<JsonType> = z.lazy(() =>
    z.union(
      [
        z.enum(["string", "number", "bool", "dynamic"]),
        z.tuple([z.enum(["list", "set", "map"]), type]),
        z.tuple([z.literal("tuple"), z.array(type)]),
        z.tuple([z.literal("object"), z.record(z.string(), type), z.optional(z.array(z.string()))]),
      ],
      "not a Terraform type",
    ),
  );
  const attribute: z.ZodMiniType<JsonAttribute> = z.lazy(() =>
    z.object({
      required: flag,
      optional: flag,
      computed: flag,
      sensitive: flag,
      type: z.optional(type),
      nested_type: z.optional(z.object({ nesting_mode, attributes: named(attribute) })),
    }),
  );
  const block: z.ZodMiniType<JsonBlock> = z.lazy(() =>
    z.object({
      attributes: named(attribute),
      block_types: named(z.object({ nesting_mode, block, min_items: count, max_items: count })),
    }),
  );
  return z.object({ block });
}

function pack(top: JsonBlock): PackedResource {
  const blocks: Record<string, PackedMember>[] = [];
  const positions = new Map<string, number>();
  const nesting = (mode: JsonNesting): Nesting => (mode === "group" ? "single" : mode);
  const packAttribute = ({
    type = "dynamic",
    nested_type: nested,
    ...rest
  }: JsonAttribute): PackedMember => {
    const flags = FLAGS.filter((flag) => rest[flag])
      .map((flag) => flag[0])
      .join("");
    if (nested) return [flags, nesting(nested.nesting_mode), add(nested)];
    return type === "string" ? flags : [flags, type];
  };
  function add({ attributes = {}, block_types: nested = {} }: JsonBlock): number {
    const members = Object.fromEntries([
      ...Object.entries(attributes).map(
        ([name, attribute]) => [name, packAttribute(attribute)] as const,
      ),
      ...Object.entries(nested).map(
        ([name, { nesting_mode: mode, block, min_items: least = 0, max_items: most = 0 }]) =>
          [name, [nesting(mode), add(block), least, most] satisfies PackedMember] as const,
      ),
    ]);
    const key = JSON.stringify(members);
    const position = positions.get(key) ?? blocks.push(members) - 1;
    positions.set(key, position);
    return position;
  }
  add(top);
  return { blocks };
}

/** One provider of a schema file. Such files run to tens of megabytes, so a resource is checked when it is first used. */
export interface ProviderSchemas {
  readonly source: string;
  types(mode: Mode): string[];
  resource(mode: Mode, type: string): PackedResource | undefined;
}

/** Reads the output of `terraform providers schema -json`. */
export function readSchemaFile(file: UserFile): ProviderSchemas[] {
  const provider = z.object({
    resource_schemas: named(z.unknown()),
    data_source_schemas: named(z.unknown()),
  });
  const whole = z.object({ provider_schemas: z.record(z.string(), provider) });
  const { provider_schemas: providers } = checked(
    whole,
    parseJson(file),
    file,
    "not the output of `terraform providers schema -json`",
  );
  const shape = resourceShape();
  return Object.entries(providers).map(
    ([source, { resource_schemas: managed = {}, data_source_schemas: data = {} }]) => {
      const schemas = { managed, data };
      return {
        source,
        types: (mode) => Object.keys(schemas[mode]),
        resource(mode, type) {
          if (!Object.hasOwn(schemas[mode], type)) return undefined;
          if (isDeeperThan(schemas[mode][type], DEEPEST))
            refuse(file, `${type}: nested too deeply (over ${DEEPEST} levels of JSON)`);
          return pack(checked(shape, schemas[mode][type], file, type).block);
        },
      };
    },
  );
}
