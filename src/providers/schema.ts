// The schema of a resource type, in the form that the evaluator and the rules use.
import { ANY, elementType, isSequenceType, type Type } from "../value/type.ts";

export type SchemaMode = "managed" | "data";
export type Nesting = "single" | "list" | "set" | "map";

/** The provider of a resource, as a root asks for it. */
export interface ProviderUse {
  /** As written in `required_providers`, or `hashicorp/NAME` when implied. */
  readonly source: string;
  /** From `.terraform.lock.hcl`. */
  readonly version?: string;
  readonly constraint?: string;
}

export interface BlockSchema {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, NestedBlockSchema>;
}

export interface AttributeSchema {
  readonly type: Type;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
  readonly nested?: { readonly nesting: Nesting; readonly block: BlockSchema };
}

export interface NestedBlockSchema {
  readonly nesting: Nesting;
  readonly minItems: number;
  /** 0 means no limit. */
  readonly maxItems: number;
  readonly block: BlockSchema;
}

/** A computed value that is known once the arguments in `from` are wholly known. */
export interface PlannedValue {
  readonly from: readonly string[];
  /** Those arguments must also be set. */
  readonly needsSet?: boolean;
}

export interface ResourceSchema extends BlockSchema {
  /** The resource is built on the plugin SDK, which fills in defaults that no schema shows. */
  readonly legacySdk: boolean;
  /** The root uses another major version than the one that this schema is from. */
  readonly otherRelease: boolean;
  /**
   * The provider in use may differ on which optional attributes it fills in, and on which
   * collections are sets. No finding may rest on either.
   */
  readonly isApproximate: boolean;
  /** What is a list here may be a set in the provider in use, and the other way round. */
  readonly mayConfuseSets: boolean;
  /**
   * Whether a computed attribute that the configuration leaves unset is known in the plan that
   * creates the resource. The path has no indexes: `region`, `metadata.namespace`. Undefined means
   * unknown until apply.
   */
  planned(path: string): PlannedValue | undefined;
  /**
   * Arguments whose change from one value to another replaces the resource. Setting one for the
   * first time may not.
   */
  readonly replacedBy: ReadonlySet<string>;
  /**
   * The dotted paths of further such arguments, for types that hold data. Some replace only under
   * certain settings, so they are a reason for silence and never for a finding.
   */
  readonly likelyReplacedBy: readonly string[];
  /**
   * Paths of nested blocks that the provider fills in when none is written: unknown on create, and
   * kept on update.
   */
  readonly computedBlocks: ReadonlySet<string>;
}

/** The attribute or nested block at a dotted path. */
export function memberAt(
  block: BlockSchema,
  path: string,
): AttributeSchema | NestedBlockSchema | undefined {
  let inside: BlockSchema | undefined = block;
  let member: AttributeSchema | NestedBlockSchema | undefined;
  for (const name of path.split(".")) {
    member = inside?.attributes.get(name) ?? inside?.blocks.get(name);
    inside = member && innerBlock(member);
  }
  return member;
}

/**
 * The type of the argument at a path, also inside one that holds objects: `any` within a map or a
 * free-form value.
 */
export function typeAt(block: BlockSchema, path: string): Type | undefined {
  const member = memberAt(block, path);
  if (member) return "type" in member ? member.type : undefined;
  const dot = path.lastIndexOf(".");
  if (dot < 0) return undefined;
  const outer = typeAt(block, path.slice(0, dot));
  if (!outer) return undefined;
  const holder = isSequenceType(outer) ? elementType(outer) : outer;
  return holder.kind === "object" ? holder.attributes.get(path.slice(dot + 1)) : ANY;
}

export function innerBlock(member: AttributeSchema | NestedBlockSchema): BlockSchema | undefined {
  return "block" in member ? member.block : member.nested?.block;
}
