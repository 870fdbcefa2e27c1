// Reads a file given as `--provider-schema`, which is an index or a schema dump.
import * as z from "zod/mini";
import { checked } from "./checked.ts";
import type { PackedMember, PackedResource } from "./packed.ts";
import { INDEX_FORMAT, SCHEMA_MODES } from "./provider-index.ts";
import type { SchemaMode } from "./schema.ts";
import { jsonTypeShape, readSchemaDump } from "./schema-dump.ts";
import { parseJson, refuse, refuseDeepNesting, type UserFile } from "./user-file.ts";

/** An index shares equal blocks, so a short one could stand for a schema of any size. */
const MOST_MEMBERS = 1_000_000;
const MOST_NESTED_BLOCKS = 60;

const STARTS_AS_INDEX = /^\uFEFF?\{"format":/;

export interface SuppliedProvider {
  readonly source: string;
  /** A dump does not say which release it is from. */
  readonly release?: string;
  resource(mode: SchemaMode, type: string): PackedResource | undefined;
}

export function readSchemaFile(file: UserFile): SuppliedProvider[] {
  return STARTS_AS_INDEX.test(file.text) ? [readIndex(file)] : readSchemaDump(file);
}

function blocksShape(): z.ZodMiniType<PackedResource> {
  const nesting = z.enum(["single", "list", "set", "map"]);
  const member = z.union([
    z.string(),
    z.tuple([z.string(), jsonTypeShape]),
    z.tuple([z.string(), nesting, z.int()]),
    z.tuple([nesting, z.int(), z.int(), z.int()]),
  ]);
  return z.object({ blocks: z.array(z.record(z.string(), member)).check(z.minLength(1)) });
}

function readIndex(file: UserFile): SuppliedProvider {
  const [header, ...lines] = file.text
    .trimEnd()
    .split("\n")
    .map((text, index) => parseJson({ name: `${file.name}:${index + 1}`, text }));
  const { provider, release } = checked(
    z.object({ format: z.literal(INDEX_FORMAT), provider: z.string(), release: z.string() }),
    header,
    file,
    "not an index that this release of planahead can read",
  );
  const entryShape = z.tuple([z.enum(SCHEMA_MODES), z.string(), z.unknown()]);
  const entries = checked(z.array(entryShape), lines, file, "entries");
  const resources = new Map(entries.map(([mode, type, json]) => [`${mode} ${type}`, json]));
  const shape = blocksShape();
  return {
    source: provider,
    release,
    resource(mode, type) {
      const json = resources.get(`${mode} ${type}`);
      if (json === undefined) return undefined;
      refuseDeepNesting(json, file, type);
      const resource = checked(shape, json, file, type);
      const fault = faultInBlocks(resource);
      return fault ? refuse(file, `${type}: ${fault}`) : resource;
    },
  };
}

function innerPosition(member: PackedMember): number | undefined {
  if (typeof member === "string" || member.length === 2) return undefined;
  return member.length === 3 ? member[2] : member[1];
}

/** Says why the blocks cannot be unpacked, if they cannot. */
function faultInBlocks({ blocks }: PackedResource): string | undefined {
  const sizes: { members: number; depth: number }[] = [];
  for (const block of blocks) {
    const size = { members: Object.keys(block).length, depth: 0 };
    for (const position of Object.values(block).map(innerPosition)) {
      if (position === undefined) continue;
      const inner = sizes[position];
      if (!inner) return `there is no block ${position}`;
      size.members += inner.members;
      size.depth = Math.max(size.depth, inner.depth + 1);
    }
    if (size.members > MOST_MEMBERS) return `over ${MOST_MEMBERS} attributes and blocks`;
    if (size.depth > MOST_NESTED_BLOCKS) return `nested over ${MOST_NESTED_BLOCKS} blocks deep`;
    sizes.push(size);
  }
  return undefined;
}
