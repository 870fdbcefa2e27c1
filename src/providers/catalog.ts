import { canonicalAddress, shortAddress } from "./address.ts";
import { derivedFacts } from "./derived-facts.ts";
import { readFactsFile, type FactRow } from "./facts-file.ts";
import type { ListFact } from "./list-fact.ts";
import { unpack, type PackedResource } from "./packed.ts";
import { isLegacySdk, plannedValue, type Subject } from "./planned.ts";
import { holdsFor, isNear, releaseInUse } from "./release.ts";
import { replacingArguments } from "./replacement.ts";
import type { BlockSchema, Mode, ProviderUse, ResourceSchema } from "./schema.ts";
import { readSchemaFile, type ProviderSchemas } from "./schema-file.ts";
import { ShippedIndex, shippedRelease } from "./shipped.ts";
import { ShippedFacts } from "./shipped-facts.ts";
import type { UserFile } from "./user-file.ts";

export interface CatalogOptions {
  /** Outputs of `terraform providers schema -json`. */
  readonly schemas?: readonly UserFile[];
  readonly facts?: readonly UserFile[];
}

function cached<T>(
  cache: Map<string, T>,
  { source, version, constraint }: ProviderUse,
  subject: string,
  make: () => T,
): T {
  const key = [source, version, constraint, subject].join("\n");
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as T;
}

/** All that is known about resource types. Users' files outrank what is shipped, and later files outrank earlier ones. */
export class ProviderCatalog {
  readonly #shipped = new ShippedIndex();
  readonly #shippedFacts = new ShippedFacts();
  readonly #suppliedSchemas: readonly ProviderSchemas[];
  readonly #suppliedRows: readonly FactRow[];
  readonly #resources = new Map<string, ResourceSchema | undefined>();
  readonly #blocks = new WeakMap<PackedResource, BlockSchema>();
  readonly #facts = new Map<string, readonly ListFact[]>();

  constructor({ schemas = [], facts = [] }: CatalogOptions = {}) {
    this.#suppliedSchemas = schemas.toReversed().flatMap(readSchemaFile);
    this.#suppliedRows = facts.toReversed().flatMap(readFactsFile);
  }

  resource(provider: ProviderUse, mode: Mode, type: string): ResourceSchema | undefined {
    return cached(this.#resources, provider, `${mode} ${type}`, () => {
      const subject = this.#subject(provider, mode, type);
      const shipped = subject?.supplied
        ? undefined
        : shippedRelease(canonicalAddress(provider.source));
      return (
        subject && {
          ...subject.block,
          legacySdk: isLegacySdk(subject),
          otherRelease: shipped !== undefined && !isNear(subject.release, shipped),
          replacedBy: replacingArguments(subject),
          // Terraform, not the provider, plans a deferred data source, and leaves every computed attribute unknown.
          planned: (path) => (mode === "managed" ? plannedValue(subject, path) : undefined),
          computedBlocks: new Set(subject.measured.computedBlocks),
        }
      );
    });
  }

  /** What emptying each collection of a managed resource does, most trusted first. */
  listFacts(provider: ProviderUse, type: string): readonly ListFact[] {
    return cached(this.#facts, provider, type, () => {
      const [address, release] = [canonicalAddress(provider.source), releaseInUse(provider)];
      const isOther = (seenOn: string | undefined): boolean =>
        seenOn !== undefined && !isNear(release, seenOn);
      const factsIn = (rows: readonly FactRow[], origin: "team" | "table"): ListFact[] =>
        rows
          .filter(
            (row) =>
              row.resources.includes(type) && isAbout(row, address) && holdsFor(release, row),
          )
          .flatMap((row) =>
            row.paths.map((path) => ({
              ...row,
              path,
              origin,
              otherRelease: row.versions === undefined && isOther(row.seenOn),
            })),
          );
      const subject = this.#subject(provider, "managed", type);
      const derived = (subject ? derivedFacts(subject) : []).map((fact) => ({
        ...fact,
        otherRelease:
          isOther(shippedRelease(address)) && !(fact.origin === "schema" && subject?.supplied),
      }));
      return [
        ...factsIn(this.#suppliedRows, "team"),
        ...factsIn(this.#shippedFacts.rowsFor(address), "table"),
        ...derived,
      ];
    });
  }

  #subject(
    provider: ProviderUse,
    mode: Mode,
    type: string,
  ): (Subject & { supplied: boolean }) | undefined {
    const address = canonicalAddress(provider.source);
    const supplied = this.#suppliedSchemas
      .find(({ source }) => shortAddress(source) === shortAddress(provider.source))
      ?.resource(mode, type);
    const shipped = this.#shipped.resource(address, mode, type);
    const packed = supplied ?? shipped;
    // A user's schema of a shipped provider says nothing of plans, so the measurements still serve.
    const measured = shipped?.measured ?? {};
    if (!packed) return undefined;
    const block = this.#blocks.get(packed) ?? unpack(packed);
    this.#blocks.set(packed, block);
    return {
      address,
      release: releaseInUse(provider),
      type,
      block,
      measured,
      supplied: supplied !== undefined,
    };
  }
}

/** A module with no `required_providers` entry implies the `hashicorp` namespace, whoever publishes the provider. */
function isAbout(row: FactRow, address: string): boolean {
  const own = canonicalAddress(row.provider);
  return address === own || address === own.replace(/^[^/]+/, "hashicorp");
}
