import { Blobs } from "./blobs.ts";
import { git, records } from "./git.ts";
import type { RevisionAddress } from "./revision.ts";
import { type EntryKind, FILE_SIZE_LIMIT, splitPath, type Store, tooLarge } from "./store.ts";

export type CommitAddress = Extract<RevisionAddress, { kind: "git" }>;

const LONGEST_LINK = 4096;

/** By the first digits of the mode. A submodule has no files in this repository, and is left out. */
const KINDS: Readonly<Record<string, EntryKind>> = { "10": "file", "12": "link", "04": "folder" };

export class CommitStore implements Store {
  readonly #entries = new Map<string, { kind: EntryKind; id: string }>();
  readonly #names = new Map<string, string[]>([[".", []]]);
  readonly #blobs: Blobs;
  #unloadedLinks: string[] = [];

  constructor(address: CommitAddress) {
    this.#blobs = new Blobs(address);
    const { repository, commit, env } = address;
    for (const record of records(
      git(repository, ["ls-tree", "-r", "-t", "-z", "--full-tree"], { operands: [commit], env }),
    )) {
      const kind = KINDS[record.slice(0, 2)];
      if (!kind) continue;
      const tab = record.indexOf("\t");
      const [id, path] = [record.slice("100644 blob ".length, tab), record.slice(tab + 1)];
      const [folder, name] = splitPath(path);
      this.#entries.set(path, { kind, id });
      this.#names.get(folder)?.push(name);
      if (kind === "folder") this.#names.set(path, []);
      if (kind === "link") this.#unloadedLinks.push(id);
    }
  }

  candidates(): readonly string[] {
    return [...this.#entries.keys()].filter((path) => !this.#names.has(path));
  }

  kindOf(path: string): EntryKind | undefined {
    return this.#entries.get(path)?.kind;
  }

  namesIn(folder: string): readonly string[] {
    return this.#names.get(folder) ?? [];
  }

  targetOf(link: string): string | undefined {
    this.#blobs.load(this.#unloadedLinks, LONGEST_LINK);
    this.#unloadedLinks = [];
    return this.#blobs.read(this.idOf(link), LONGEST_LINK)?.toString();
  }

  read(file: string, sizeLimit: number): Uint8Array {
    const bytes = this.#blobs.read(this.idOf(file), sizeLimit);
    if (!bytes) throw tooLarge(sizeLimit);
    return bytes;
  }

  prefetch(files: readonly string[]): void {
    this.#blobs.load(
      files.map((file) => this.idOf(file)),
      FILE_SIZE_LIMIT,
    );
  }

  private idOf(path: string): string {
    const entry = this.#entries.get(path);
    if (!entry) throw new Error(`${path} is not in the commit`);
    return entry.id;
  }
}
