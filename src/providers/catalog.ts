import { assetPath } from "../support/assets.ts";
import { memo } from "../support/memo.ts";
import { canonicalAddress, shortAddress } from "./address.ts";
import { derivedFacts } from "./derived-facts.ts";
import type { FactRow, FactsFile } from "./facts-file.ts";
import type { IdentityFact } from "./identity-fact.ts";
import { IndexFolder } from "./index-folder.ts";
import type { ListFact } from "./list-fact.ts";
import { unpack, type DeclaredTraits, type PackedResource } from "./packed.ts";
import { plannedValue } from "./planned.ts";
import type { IndexHeader } from "./provider-index.ts";
import { holdsFor, isNear, majorOf, releaseInUse } from "./release.ts";
import { replacingArguments } from "./replacement.ts";
import { isLegacySdk, type ResourceProfile } from "./resource-profile.ts";
import type { BlockSchema, ProviderUse, ResourceSchema, SchemaMode } from "./schema.ts";
import type { SuppliedProvider } from "./schema-file.ts";
import { ShippedFacts } from "./shipped-facts.ts";

/** What users' files say. In each list, earlier entries outrank later ones. */
export interface Supplied extends FactsFile {
  readonly providers: readonly SuppliedProvider[];
}

const NOTHING_SUPPLIED: Supplied = { providers: [], lists: [], identities: [] };

/** A resource type's schema, and how far it can be trusted for the release in use. */
interface ChosenSchema extends Pick<
  ResourceProfile,
  "otherRelease" | "isApproximate" | "isFarOlder"
> {
  readonly packed: PackedResource;
}

interface ShippedResource {
  readonly packed: PackedResource;
  readonly header: IndexHeader;
}

/** What has been worked out for one way of requiring a provider, by resource type. */
interface ProviderCache {
  readonly release: string;
  readonly schemas: Readonly<Record<SchemaMode, Map<string, ResourceSchema | undefined>>>;
  readonly lists: Map<string, readonly ListFact[]>;
  readonly identities: Map<string, readonly IdentityFact[]>;
}

/** All that is known about resource types. Users' files outrank what is shipped. */
export class ProviderCatalog {
  readonly #shippedIndexes = new IndexFolder(assetPath("schemas"));
  readonly #shippedFacts = new ShippedFacts("facts");
  readonly #shippedIdentities = new ShippedFacts("identities");
  readonly #blocks = new WeakMap<PackedResource, BlockSchema>();
  readonly #answers = new Map<string, ProviderCache>();
  /** The same entries as `#answers`, so that most look-ups need not build a key. */
  readonly #answersByUse = new WeakMap<ProviderUse, ProviderCache>();

  constructor(private readonly supplied = NOTHING_SUPPLIED) {}

  resource(provider: ProviderUse, mode: SchemaMode, type: string): ResourceSchema | undefined {
    return memo(this.#answersFor(provider).schemas[mode], type, () => {
      const profile = this.#profile(provider, mode, type);
      return profile && resourceSchema(profile, mode);
    });
  }

  /** What emptying each collection of a managed resource does, most trusted first. */
  listFacts(provider: ProviderUse, type: string): readonly ListFact[] {
    const { lists, release } = this.#answersFor(provider);
    return memo(lists, type, () => {
      const shippedRows = this.#shippedFacts.fileFor(canonicalAddress(provider.source)).lists;
      const profile = this.#profile(provider, "managed", type);
      return [
        ...factsInRows(this.supplied.lists, "team", provider, release, type),
        ...factsInRows(shippedRows, "table", provider, release, type),
        ...(profile ? factsInIndex(profile) : []),
      ];
    });
  }

  /** How a managed resource is named. A team's rows about a type replace the shipped ones. */
  identityFacts(provider: ProviderUse, type: string): readonly IdentityFact[] {
    return memo(this.#answersFor(provider).identities, type, () => {
      const applies = (row: IdentityFact): boolean =>
        row.resources.includes(type) && isAbout(row, provider);
      const supplied = this.supplied.identities.filter(applies);
      if (supplied.length > 0) return supplied;
      const shipped = this.#shippedIdentities.fileFor(canonicalAddress(provider.source));
      return shipped.identities.filter(applies);
    });
  }

  #answersFor(provider: ProviderUse): ProviderCache {
    return memo(this.#answersByUse, provider, () => {
      const key = [provider.source, provider.version, provider.constraint].join("\n");
      return memo(this.#answers, key, () => ({
        release: releaseInUse(provider),
        schemas: { managed: new Map(), data: new Map() },
        lists: new Map(),
        identities: new Map(),
      }));
    });
  }

  #profile(provider: ProviderUse, mode: SchemaMode, type: string): ResourceProfile | undefined {
    const { release } = this.#answersFor(provider);
    const shipped = this.#shipped(provider, mode, type);
    const chosen =
      this.#suppliedSchema(provider, mode, type) ?? (shipped && shippedSchema(shipped, release));
    if (!chosen) return undefined;
    return {
      address: canonicalAddress(provider.source),
      release,
      type,
      block: memo(this.#blocks, chosen.packed, () => unpack(chosen.packed)),
      otherRelease: chosen.otherRelease,
      isApproximate: chosen.isApproximate,
      isFarOlder: chosen.isFarOlder,
      // A user's schema of a shipped provider says nothing of plans, so the measurements still
      // serve.
      measured: shipped?.packed.measured ?? {},
      measuredOnOtherRelease: isOtherRelease(release, shipped?.header.measuredOn),
      declared: declaredFor(release, shipped),
    };
  }

  /** A type that the nearest index lacks may be in the index of another major version. */
  #shipped(provider: ProviderUse, mode: SchemaMode, type: string): ShippedResource | undefined {
    const address = canonicalAddress(provider.source);
    const { release } = this.#answersFor(provider);
    for (const index of this.#shippedIndexes.indexesOf(address, release)) {
      const packed = index.resource(mode, type);
      if (packed) return { packed, header: index.header };
    }
    return undefined;
  }

  #suppliedSchema(provider: ProviderUse, mode: SchemaMode, type: string): ChosenSchema | undefined {
    const { release } = this.#answersFor(provider);
    const candidates = this.supplied.providers.filter(
      ({ source }) => shortAddress(source) === shortAddress(provider.source),
    );
    const near = candidates.find((it) => !isOtherRelease(release, it.release));
    const packed = (near ?? candidates[0])?.resource(mode, type);
    return packed && { packed, otherRelease: !near, isApproximate: !near };
  }
}

function isOtherRelease(release: string, seenOn: string | undefined): boolean {
  return seenOn !== undefined && !isNear(release, seenOn);
}

function shippedSchema({ packed, header }: ShippedResource, release: string): ChosenSchema {
  const otherRelease = isOtherRelease(release, header.release);
  // The measured providers keep their attributes from one major version to the next. Others rewrite
  // them.
  const mayBeRewritten = otherRelease && header.measuredOn === undefined;
  const isApproximate = mayBeRewritten || header.origin === "docs";
  const isFarOlder = majorOf(header.release) - majorOf(release) >= 2;
  return { packed, otherRelease, isApproximate, isFarOlder };
}

/** Of what another major version declares, only a reason for silence is kept. */
function declaredFor(release: string, shipped: ShippedResource | undefined): DeclaredTraits {
  const declared = shipped?.packed.declared ?? {};
  const isOther = isOtherRelease(release, shipped?.header.release);
  return isOther ? { mayReset: declared.mayReset } : declared;
}

function resourceSchema(profile: ResourceProfile, mode: SchemaMode): ResourceSchema {
  const { block, measured, declared, otherRelease, isApproximate } = profile;
  return {
    ...block,
    legacySdk: !isApproximate && isLegacySdk(profile),
    otherRelease,
    isApproximate,
    mayConfuseSets: isApproximate || profile.isFarOlder === true,
    replacedBy: replacingArguments(profile),
    likelyReplacedBy: measured.likelyReplacedBy ?? [],
    // Terraform itself plans a deferred data source, and leaves every computed attribute unknown.
    planned: (path) => (mode === "managed" ? plannedValue(profile, path) : undefined),
    computedBlocks: new Set(declared.computedBlocks ?? measured.computedBlocks),
  };
}

function factsInRows(
  rows: readonly FactRow[],
  origin: "team" | "table",
  provider: ProviderUse,
  release: string,
  type: string,
): ListFact[] {
  return rows
    .filter(
      (row) => row.resources.includes(type) && isAbout(row, provider) && holdsFor(release, row),
    )
    .flatMap((row) => {
      const otherRelease = row.versions === undefined && isOtherRelease(release, row.seenOn);
      return row.paths.map((path) => ({ ...row, path, origin, otherRelease }));
    });
}

function factsInIndex(profile: ResourceProfile): ListFact[] {
  return derivedFacts(profile).map((fact) => ({
    ...fact,
    otherRelease: fact.origin === "plan" ? profile.measuredOnOtherRelease : profile.otherRelease,
  }));
}

function isAbout(row: FactRow | IdentityFact, { source }: ProviderUse): boolean {
  if (canonicalAddress(row.provider) === canonicalAddress(source)) return true;
  // A module with no `required_providers` entry implies `hashicorp`, whoever publishes the
  // provider.
  return shortAddress(source) === shortAddress(row.provider).replace(/^[^/]+/, "hashicorp");
}
