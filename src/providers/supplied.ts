// Reads what users supply about providers. Most runs have none, and do not load this code.
import type { Supplied } from "./catalog.ts";
import { readFactsFile } from "./facts-file.ts";
import { readSchemaFile } from "./schema-file.ts";
import type { UserFile } from "./user-file.ts";

export interface SuppliedFiles {
  /** Each is an index, or the output of `terraform providers schema -json`. */
  readonly schemas?: readonly UserFile[];
  readonly facts?: readonly UserFile[];
}

/** Later files outrank earlier ones. */
export function readSupplied({ schemas = [], facts = [] }: SuppliedFiles): Supplied {
  const providers = schemas.toReversed().flatMap(readSchemaFile);
  const files = facts.toReversed().map(readFactsFile);
  return {
    providers,
    lists: files.flatMap(({ lists }) => lists),
    identities: files.flatMap(({ identities }) => identities),
  };
}
