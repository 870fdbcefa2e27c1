import { posix } from "node:path";
import { memo } from "../support/memo.ts";
import { Blobs } from "./blobs.ts";
import type { CommitAddress } from "./revision.ts";
import {
  childOf,
  type EntryKind,
  FILE_SIZE_LIMIT,
  type FileStore,
  splitPath,
  tooLarge,
} from "./store.ts";
import { hasCommit, submoduleCheckout } from "./submodules.ts";
import { listTree } from "./tree.ts";

const LONGEST_LINK = 4096;
const READ_AHEAD_GROWTH = 4;

interface TreeEntry {
  readonly kind: EntryKind;
  readonly id: string;
  /** The contents of the repository that has the entry, which may be a submodule. */
  readonly blobs: Blobs;
}

const stores = new WeakMap<CommitAddress, CommitStore>();

/** The files of a commit, and of those of its submodules that are at hand. */
export class CommitStore implements FileStore {
  readonly #entries = new Map<string, TreeEntry>();
  readonly #names = new Map<string, string[]>([[".", []]]);
  readonly #unopenedSubmodules = new Map<string, string>();
  readonly #candidates: readonly string[];
  /** How often a file was read that had not been prefetched, by its extension. */
  readonly #misses = new Map<string, number>();
  #unloadedLinks: TreeEntry[] = [];

  /** A commit never changes, so all who open one address share what is loaded for it. */
  static at(address: CommitAddress): CommitStore {
    return memo(stores, address, () => new CommitStore(address));
  }

  private constructor(private readonly address: CommitAddress) {
    this.addTree(address, ".");
    // As in a checkout, what is in a submodule can be read but is not searched.
    this.#candidates = [...this.#entries.keys()].filter(
      (path) => !this.#names.has(path) || this.#unopenedSubmodules.has(path),
    );
  }

  candidates(): readonly string[] {
    return this.#candidates;
  }

  /** The blobs of its symlinks, and of the files that are wanted. */
  blobIds(isWanted: (file: string) => boolean): string[] {
    return this.#candidates.flatMap((path) => {
      const { kind, id } = this.entryAt(path);
      return kind === "link" || (kind === "file" && isWanted(path)) ? [id] : [];
    });
  }

  kindOf(path: string): EntryKind | undefined {
    if (this.#unopenedSubmodules.size > 0) this.openSubmodule(splitPath(path)[0]);
    return this.#entries.get(path)?.kind;
  }

  namesIn(folder: string): readonly string[] {
    this.openSubmodule(folder);
    return this.#names.get(folder) ?? [];
  }

  targetOf(link: string): string | undefined {
    loadInBatches(this.#unloadedLinks, LONGEST_LINK);
    this.#unloadedLinks = [];
    const { blobs, id } = this.entryAt(link);
    return blobs.read(id, LONGEST_LINK)?.toString();
  }

  read(file: string, sizeLimit: number): Uint8Array {
    const { blobs, id } = this.entryAt(file);
    if (!blobs.isAtHand(id)) this.prefetch([file, ...this.likelyAfter(file)]);
    const bytes = blobs.read(id, sizeLimit);
    if (!bytes) throw tooLarge(sizeLimit);
    return bytes;
  }

  prefetch(files: readonly string[]): void {
    loadInBatches(
      files.map((file) => this.entryAt(file)),
      FILE_SIZE_LIMIT,
    );
  }

  /**
   * Where one file was not foreseen, more of its kind tend to follow, and each would be a request.
   * These are the nearest with its extension: none the first time, and more each further time.
   */
  private likelyAfter(file: string): string[] {
    const extension = posix.extname(file);
    const misses = this.#misses.get(extension) ?? 0;
    this.#misses.set(extension, misses + 1);
    const wanted = READ_AHEAD_GROWTH ** misses - 1;
    if (wanted === 0) return [];
    return this.#candidates
      .filter((path) => path !== file && posix.extname(path) === extension)
      .filter((path) => this.isUnloadedFile(path))
      .map((path) => ({ path, nearness: sharedLength(path, file) }))
      .sort((a, b) => b.nearness - a.nearness)
      .slice(0, wanted)
      .map(({ path }) => path);
  }

  private isUnloadedFile(path: string): boolean {
    const { kind, blobs, id } = this.entryAt(path);
    return kind === "file" && !blobs.isAtHand(id);
  }

  private addTree(address: CommitAddress, top: string): void {
    const blobs = new Blobs(address);
    for (const { kind, id, isSubmodule, path: inner } of listTree(address)) {
      const entry = { kind, id, blobs };
      const path = childOf(top, inner);
      const [folder, name] = splitPath(path);
      this.#entries.set(path, entry);
      this.#names.get(folder)?.push(name);
      if (kind === "folder") this.#names.set(path, []);
      if (kind === "link") this.#unloadedLinks.push(entry);
      if (isSubmodule) this.#unopenedSubmodules.set(path, id);
    }
  }

  /** A submodule stays empty unless its checkout has the commit. */
  private openSubmodule(path: string): void {
    const commit = this.#unopenedSubmodules.get(path);
    if (commit === undefined) return;
    this.#unopenedSubmodules.delete(path);
    const repository = submoduleCheckout(this.address.repository, path);
    if (repository !== undefined && hasCommit(repository, commit))
      this.addTree({ kind: "git", repository, commit }, path);
  }

  private entryAt(path: string): TreeEntry {
    const entry = this.#entries.get(path);
    if (!entry) throw new Error(`${path} is not in the commit`);
    return entry;
  }
}

/** How many characters two paths start with alike. */
function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function loadInBatches(entries: readonly TreeEntry[], sizeLimit: number): void {
  for (const blobs of new Set(entries.map((entry) => entry.blobs))) {
    const ids = entries.filter((entry) => entry.blobs === blobs).map(({ id }) => id);
    blobs.load(ids, sizeLimit);
  }
}
