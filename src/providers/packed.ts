// The compact form in which an index stores a resource type, and the way back from it.
import {
  listOf,
  mapOf,
  objectOf,
  setOf,
  tupleOf,
  ANY,
  BOOL,
  NUMBER,
  STRING,
  type Type,
} from "../value/type.ts";
import type { AttributeSchema, BlockSchema, NestedBlockSchema, Nesting } from "./schema.ts";

/** A type as Terraform writes it in JSON. */
export type JsonType =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | ["list" | "set" | "map", JsonType]
  | ["tuple", JsonType[]]
  | ["object", Record<string, JsonType>, string[]?];

/**
 * Flags are the initials of required, optional, computed and sensitive, and stand alone for a
 * string attribute. A number before the limits is a position in `PackedResource.blocks`.
 */
export type PackedMember =
  | string
  | [flags: string, type: JsonType]
  | [flags: string, nesting: Nesting, block: number]
  | [nesting: Nesting, block: number, minItems: number, maxItems: number];

export interface PackedResource {
  /** Each distinct block once, inner ones first; the last is the resource's own. */
  readonly blocks: readonly Record<string, PackedMember>[];
  readonly measured?: Measured;
  readonly declared?: DeclaredTraits;
}

/** What the provider's source or docs say of a resource type, and a schema does not show. */
export interface DeclaredTraits {
  /** The resource is built on the plugin framework, and not on the plugin SDK. */
  framework?: boolean;
  /** The dotted paths of nested blocks that are optional and computed. */
  computedBlocks?: string[];
  /** Optional and computed collections that a default or a plan modifier may reset if unset. */
  mayReset?: string[];
}

/** What the real provider answered when asked for plans. Lists hold dotted paths. */
export interface Measured {
  /** Whether the plugin framework made the plans. It is absent if the resource would not plan. */
  framework?: boolean;
  /** Unset computed attributes that a create plan knows, each with the arguments that it needs. */
  planned?: Record<string, string[]>;
  /** Computed attributes that a create plan knows only if one of these arguments is set. */
  plannedIfSet?: Record<string, string[]>;
  /** Nested blocks that a create plan leaves unknown when none is written. */
  computedBlocks?: string[];
  /** Optional and computed attributes of a framework resource that a create plan leaves unknown. */
  unknown?: string[];
  replacedBy?: string[];
  /** See `ResourceSchema.likelyReplacedBy`. */
  likelyReplacedBy?: string[];
  /** Collections that stay when they are left out, although they are not computed. */
  kept?: string[];
  /** Collections that go when they are left out, although they are computed. */
  cleared?: string[];
  /** Collections that stay even when they are set to `[]` or `{}`. */
  keptWhenEmpty?: string[];
  /**
   * Arguments that removal may keep, and for which `[]` or `{}` plans an update to empty, or a
   * replacement.
   */
  clearedWhenEmpty?: string[];
  replacedWhenEmpty?: string[];
  /** Of those arguments, the ones for which validation refuses a second element. */
  holdsOne?: string[];
  /** Lists and sets of strings for which validation refuses `[]`, or `[""]`. */
  refusesEmpty?: string[];
  refusesBlank?: string[];
}

const PRIMITIVES = { string: STRING, number: NUMBER, bool: BOOL, dynamic: ANY };
const COLLECTIONS = { list: listOf, set: setOf, map: mapOf };

function typeFrom(json: JsonType): Type {
  if (typeof json === "string") return PRIMITIVES[json];
  if (json[0] === "tuple") return tupleOf(json[1].map(typeFrom));
  if (json[0] === "object")
    return objectOf(Object.entries(json[1]).map(([name, type]) => [name, typeFrom(type)]));
  return COLLECTIONS[json[0]](typeFrom(json[1]));
}

function typeOfNested(nesting: Nesting, block: BlockSchema): Type {
  const object = objectOf(Array.from(block.attributes, ([name, { type }]) => [name, type]));
  return nesting === "single" ? object : COLLECTIONS[nesting](object);
}

function attribute(flags: string, type: Type): AttributeSchema {
  return {
    type,
    required: flags.includes("r"),
    optional: flags.includes("o"),
    computed: flags.includes("c"),
    sensitive: flags.includes("s"),
  };
}

function blockAt(blocks: readonly BlockSchema[], position: number): BlockSchema {
  const block = blocks.at(position);
  if (!block) throw new Error("The schema index is damaged.");
  return block;
}

function unpackMember(
  member: PackedMember,
  earlier: readonly BlockSchema[],
): AttributeSchema | NestedBlockSchema {
  if (typeof member === "string") return attribute(member, STRING);
  if (member.length === 2) return attribute(member[0], typeFrom(member[1]));
  if (member.length === 3) {
    const [flags, nesting, position] = member;
    const block = blockAt(earlier, position);
    return { ...attribute(flags, typeOfNested(nesting, block)), nested: { nesting, block } };
  }
  const [nesting, position, minItems, maxItems] = member;
  return { nesting, block: blockAt(earlier, position), minItems, maxItems };
}

export function unpack(resource: PackedResource): BlockSchema {
  const unpacked: BlockSchema[] = [];
  for (const members of resource.blocks) {
    const attributes = new Map<string, AttributeSchema>();
    const blocks = new Map<string, NestedBlockSchema>();
    for (const [name, packed] of Object.entries(members)) {
      const member = unpackMember(packed, unpacked);
      if ("block" in member) blocks.set(name, member);
      else attributes.set(name, member);
    }
    unpacked.push({ attributes, blocks });
  }
  return blockAt(unpacked, -1);
}
