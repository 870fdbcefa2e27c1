// An index holds the schemas of one release of one provider. Its first line is a header, and each
// other line is one `[mode, type, resource]`, so that a look-up parses only the line that it needs.
import { memo } from "../support/memo.ts";
import type { PackedResource } from "./packed.ts";
import type { SchemaMode } from "./schema.ts";
import { parseJson, type UserFile } from "./user-file.ts";

export const INDEX_FORMAT = 1;
export const SCHEMA_MODES: readonly SchemaMode[] = ["managed", "data"];

/**
 * A schema comes from running the provider, from a dump that someone else made that way, from
 * reading the provider's Go source, or from its generated docs.
 */
type SchemaOrigin = "program" | "dump" | "source" | "docs";

export interface IndexHeader {
  readonly format: typeof INDEX_FORMAT;
  /** The address, as it is written in `required_providers`. */
  readonly provider: string;
  readonly release: string;
  readonly origin: SchemaOrigin;
  /** The public repository that held the dump, the source or the docs. */
  readonly repository?: string;
  /** The release whose plans were measured. If carried over, it is older than `release`. */
  readonly measuredOn?: string;
}

export type IndexEntry = readonly [mode: SchemaMode, type: string, resource: PackedResource];

export function formatIndex(header: IndexHeader, entries: readonly IndexEntry[]): string {
  return [header, ...entries].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** The start of an entry's line, which is enough to find it. */
function keyOf(mode: SchemaMode, type: string): string {
  return JSON.stringify([mode, type]).slice(0, -1);
}

/** Reads an index that we wrote ourselves. `readSchemaFile` checks one that a user supplies. */
export class ProviderIndex {
  readonly header: IndexHeader;
  readonly #name: string;
  readonly #lines = new Map<string, string>();
  readonly #entries = new Map<string, IndexEntry>();

  constructor({ name, text }: UserFile) {
    this.#name = name;
    const [header = "", ...lines] = text.trimEnd().split("\n");
    this.header = parseJson({ name, text: header }) as IndexHeader;
    for (const line of lines) {
      const secondComma = line.indexOf(",", line.indexOf(",") + 1);
      this.#lines.set(line.slice(0, secondComma), line);
    }
  }

  resource(mode: SchemaMode, type: string): PackedResource | undefined {
    const key = keyOf(mode, type);
    const line = this.#lines.get(key);
    if (line === undefined) return undefined;
    const [, , resource] = memo(this.#entries, key, () => this.#parse(line));
    return resource;
  }

  entries(): IndexEntry[] {
    return Array.from(this.#lines.values(), (line) => this.#parse(line));
  }

  #parse(line: string): IndexEntry {
    return parseJson({ name: this.#name, text: line }) as IndexEntry;
  }
}
