// A folder of indexes, such as the shipped one. It has a file for each major version of a provider.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { memo } from "../support/memo.ts";
import { shortAddress } from "./address.ts";
import { ProviderIndex, type IndexHeader } from "./provider-index.ts";
import { majorOf } from "./release.ts";

const FILE_NAME = /^([^.]+)\.([^.]+)\.(\d+)\.jsonl$/;

interface IndexFile {
  readonly name: string;
  readonly address: string;
  readonly major: number;
}

export function indexFileName({ provider, release }: IndexHeader): string {
  return `${shortAddress(provider).replace("/", ".")}.${majorOf(release)}.jsonl`;
}

function listFiles(folder: string): IndexFile[] {
  return readdirSync(folder).flatMap((name) => {
    const [, namespace, type, major] = FILE_NAME.exec(name) ?? [];
    return namespace && type
      ? [{ name, address: `${namespace}/${type}`, major: Number(major) }]
      : [];
  });
}

export function readIndexFile(path: string): ProviderIndex {
  return new ProviderIndex({ name: path, text: readFileSync(path, "utf8") });
}

/** Reads a file only when a look-up needs it. */
export class IndexFolder {
  readonly #indexes = new Map<string, ProviderIndex>();
  #files: readonly IndexFile[] | undefined;

  constructor(readonly path: string) {}

  /** The `namespace/name` of each provider in the folder. */
  addresses(): string[] {
    return [...new Set(this.#list().map(({ address }) => address))].sort();
  }

  /** A provider's indexes, nearest to the release first. With no release, the newest is first. */
  *indexesOf(address: string, release?: string): Generator<ProviderIndex, undefined> {
    const distance = ({ major }: IndexFile): number =>
      release === undefined ? -major : Math.abs(major - majorOf(release));
    const files = this.#list().filter((file) => file.address === address);
    for (const { name } of files.sort((a, b) => distance(a) - distance(b))) {
      yield memo(this.#indexes, name, () => readIndexFile(join(this.path, name)));
    }
  }

  #list(): readonly IndexFile[] {
    return (this.#files ??= listFiles(this.path));
  }
}
