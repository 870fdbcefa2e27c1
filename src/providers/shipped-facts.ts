// Reads the list facts that ship with the program: one file for each provider, named for it.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { assetPath } from "../support/assets.ts";
import type { FactRow } from "./facts-file.ts";

/** Reads a provider's file when a run first meets that provider. */
export class ShippedFacts {
  readonly #rowsByFile = new Map<string, readonly FactRow[]>();

  /** The rows of the providers with this name, whatever their namespace. */
  rowsFor(address: string): readonly FactRow[] {
    const file = `${basename(address)}.json`;
    const rows = this.#rowsByFile.get(file) ?? readRows(file);
    this.#rowsByFile.set(file, rows);
    return rows;
  }
}

function readRows(file: string): readonly FactRow[] {
  // The name comes from a pull request, so it only picks among the files that are there.
  if (!readdirSync(assetPath("facts")).includes(file)) return [];
  const text = readFileSync(assetPath(`facts/${file}`), "utf8");
  // The tests hold these files to the rules of a team's file, so a run need not.
  return (JSON.parse(text) as { lists: FactRow[] }).lists;
}
