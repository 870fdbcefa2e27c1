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
 * Flags are the initials of required, optional, computed and sensitive, and stand alone for a string attribute.
 * A number before the limits is a position in `PackedResource.blocks`.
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
}

/** What the real provider answered when asked for plans. Lists hold dotted paths. */
export interface Measured {
  framework?: boolean;
  /** Unset computed attributes that a create plan knows, each with the arguments that it needs. */
  planned?: Record<string, string[]>;
  /** Computed attributes that a create plan knows only when one of these optional arguments is set. */
  plannedIfSet?: Record<string, string[]>;
  /** Nested blocks that a create plan leaves unknown when none is written. */
  computedBlocks?: string[];
  /** Optional and computed attributes of a framework resource that a create plan leaves unknown. */
  unknown?: string[];
  replacedBy?: string[];
  /** Collections that stay when they leave the configuration, although the schema does not call them computed. */
  kept?: string[];
  /** Collections that go when they leave the configuration, although the schema calls them computed. */
  cleared?: string[];
  /** Collections that stay even when they are set to `[]` or `{}`. */
  keptWhenEmpty?: string[];
  /** Arguments that removal may keep, and for which `[]` or `{}` plans an update to empty, or a replacement. */
  clearedWhenEmpty?: string[];
  replacedWhenEmpty?: string[];
  /** Those of them for which validation refuses a second element. */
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

function nestedType(nesting: Nesting, block: BlockSchema): Type {
  const object = objectOf(Array.from(block.attributes, ([name, { type }]) => [name, type]));
  return nesting === "single" ? object : COLLECTIONS[nesting](object);
}

function attribute(flags: string, type: Type): AttributeSchema {
  const [required, optional, computed, sensitive] = [
    flags.includes("r"),
    flags.includes("o"),
    flags.includes("c"),
    flags.includes("s"),
  ];
  return { type, required, optional, computed, sensitive };
}

export function unpack(resource: PackedResource): BlockSchema {
  const done: BlockSchema[] = [];
  const blockAt = (position: number): BlockSchema => {
    const block = done.at(position);
    if (!block) throw new Error("The schema index is damaged.");
    return block;
  };
  for (const members of resource.blocks) {
    const [attributes, blocks] = [
      new Map<string, AttributeSchema>(),
      new Map<string, NestedBlockSchema>(),
    ];
    for (const [name, member] of Object.entries(members)) {
      if (typeof member === "string") attributes.set(name, attribute(member, STRING));
      else if (member.length === 2) attributes.set(name, attribute(member[0], typeFrom(member[1])));
      else if (member.length === 4) {
        const [nesting, position, minItems, maxItems] = member;
        blocks.set(name, { nesting, block: blockAt(position), minItems, maxItems });
      } else {
        const nested = { nesting: member[1], block: blockAt(member[2]) };
        attributes.set(name, {
          ...attribute(member[0], nestedType(nested.nesting, nested.block)),
          nested,
        });
      }
    }
    done.push({ attributes, blocks });
  }
  return blockAt(-1);
}
