import type { DeclaredTraits, Measured } from "./packed.ts";
import type { BlockSchema } from "./schema.ts";

/** All that the indexes say of one resource type, for the provider release that a root uses. */
export interface ResourceProfile {
  /** The provider's canonical address. */
  readonly address: string;
  readonly release: string;
  readonly type: string;
  readonly block: BlockSchema;
  readonly measured: Measured;
  readonly declared: DeclaredTraits;
  /** The schema is from another major version than the one in use. */
  readonly otherRelease: boolean;
  /** The measurements are from another major version than the one in use. */
  readonly measuredOnOtherRelease: boolean;
  /** See `ResourceSchema.isApproximate`. */
  readonly isApproximate: boolean;
  /** The release in use is at least two major versions older than the schema. */
  readonly isFarOlder?: boolean;
}

export function isLegacySdk({ block, measured, declared }: ResourceProfile): boolean {
  const framework = declared.framework ?? measured.framework;
  return framework === undefined ? looksLikeLegacySdk(block) : !framework;
}

/** Tells the plugin SDK from the plugin framework by the marks that each leaves on a schema. */
export function looksLikeLegacySdk({ attributes, blocks }: BlockSchema): boolean {
  // Only the framework has nested attributes, and only the SDK shows limits on blocks.
  if ([...attributes.values()].some(({ nested }) => nested)) return false;
  if ([...blocks.values()].some(({ minItems, maxItems }) => minItems + maxItems > 0)) return true;
  // The SDK adds an `id` that is optional and computed, unless the resource declares its own.
  const id = attributes.get("id");
  return id !== undefined && id.optional && id.computed;
}
