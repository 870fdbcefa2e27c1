// Reads the facts that ship with the program: in each folder, one file for each provider.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { assetPath } from "../support/assets.ts";
import { memo } from "../support/memo.ts";
import type { FactsFile } from "./facts-file.ts";

/** Reads a provider's file when a run first meets that provider. */
export class ShippedFacts {
  readonly #files = new Map<string, FactsFile>();

  constructor(private readonly folder: "facts" | "identities") {}

  /** The file about the providers with this name, whatever their namespace. */
  fileFor(address: string): FactsFile {
    const name = `${basename(address)}.json`;
    return memo(this.#files, name, () => this.#read(name));
  }

  #read(name: string): FactsFile {
    const empty = { lists: [], identities: [] };
    // The name comes from a pull request, so it only picks among the files that are there.
    if (!readdirSync(assetPath(this.folder)).includes(name)) return empty;
    const text = readFileSync(assetPath(`${this.folder}/${name}`), "utf8");
    // The tests validate these files, so a run need not.
    return { ...empty, ...(JSON.parse(text) as Partial<FactsFile>) };
  }
}
