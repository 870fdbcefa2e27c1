// Moves what a schema does not show, such as measured plans, from an old index into a new one.
import { isDeepStrictEqual } from "node:util";
import { unpack, type DeclaredTraits, type Measured, type PackedResource } from "./packed.ts";
import type { IndexEntry, ProviderIndex } from "./provider-index.ts";
import { looksLikeLegacySdk } from "./resource-profile.ts";
import { memberAt, type BlockSchema } from "./schema.ts";

/** Each field but `framework` lists paths, or gives each path the arguments that it needs. */
type Observation = boolean | string[] | Record<string, string[]>;

export interface CarriedOver {
  readonly entries: readonly IndexEntry[];
  /** Each `type.path` whose observations no longer apply, or the bare type if none of its do. */
  readonly dropped: readonly string[];
}

/** What must stay the same of an attribute or block, for an observation about it to hold. */
function signatureAt(block: BlockSchema, path: string): unknown {
  const member = memberAt(block, path);
  if (!member) return undefined;
  if ("block" in member) return [member.nesting, member.minItems, member.maxItems];
  return [member.type.kind, member.required, member.optional, member.computed];
}

function keepValid(observation: Observation, isValid: (path: string) => boolean): Observation {
  if (typeof observation === "boolean") return observation;
  if (Array.isArray(observation)) return observation.filter(isValid);
  return Object.fromEntries(Object.entries(observation).filter(([path]) => isValid(path)));
}

function carryResource(
  type: string,
  old: PackedResource,
  fresh: PackedResource,
  dropped: Set<string>,
): PackedResource {
  const oldBlock = unpack(old);
  const freshBlock = unpack(fresh);
  // A resource that moved to the plugin framework was written anew.
  const isFramework = fresh.declared?.framework ?? !looksLikeLegacySdk(freshBlock);
  const wasFramework = old.declared?.framework ?? old.measured?.framework;
  if (isFramework && !wasFramework && looksLikeLegacySdk(oldBlock)) {
    dropped.add(type);
    return fresh;
  }

  function isValid(path: string): boolean {
    const signature = signatureAt(freshBlock, path);
    if (isDeepStrictEqual(signature, signatureAt(oldBlock, path))) return true;
    // Nothing is lost with an attribute that no longer exists.
    if (signature) dropped.add(`${type}.${path}`);
    return false;
  }

  function carry(
    observations?: Measured | DeclaredTraits,
  ): (Measured & DeclaredTraits) | undefined {
    if (!observations) return undefined;
    const fields = Object.entries(observations) as [string, Observation][];
    return Object.fromEntries(fields.map(([name, it]) => [name, keepValid(it, isValid)]));
  }

  return {
    ...fresh,
    measured: carry(old.measured),
    declared: fresh.declared ?? carry(old.declared),
  };
}

export function carryOver(entries: readonly IndexEntry[], previous: ProviderIndex): CarriedOver {
  const dropped = new Set<string>();
  const carried = entries.map(([mode, type, fresh]): IndexEntry => {
    const old = previous.resource(mode, type);
    if (!old?.measured && !old?.declared) return [mode, type, fresh];
    return [mode, type, carryResource(type, old, fresh, dropped)];
  });
  return { entries: carried, dropped: [...dropped] };
}
