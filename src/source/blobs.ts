import { UserError } from "./errors.ts";
import { askGit, git, type GitOptions } from "./git.ts";
import type { CommitAddress } from "./revision.ts";
import { MEGABYTE } from "./store.ts";

/** What does not fit in a batch is loaded when it is read. */
const BATCH_SIZE_LIMIT = 128 * MEGABYTE;

/** Prints those of the objects on its input that the repository has, and fetches none. */
const LIST_PRESENT = [
  "rev-list",
  "--objects",
  "--no-object-names",
  "--ignore-missing",
  "--missing=allow-any",
  "--stdin",
];

export const FETCH_BLOBS = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--filter=blob:none",
  "--stdin",
];

const asInput = (ids: readonly string[]): string => `${ids.join("\n")}\n`;

/** The options with which `FETCH_BLOBS` asks a remote for these blobs. */
export function blobRequest(
  remote: string,
  ids: readonly string[],
  { config, env }: GitOptions,
): GitOptions {
  return {
    operands: [remote],
    config: { ...config, "fetch.negotiationAlgorithm": "noop" },
    input: asInput(ids),
    env,
  };
}

/** The contents of one commit's files, loaded in batches. */
export class Blobs {
  /** The size is NaN for an object that the repository lacks, which matters only if it is read. */
  readonly #sizes = new Map<string, number>();
  readonly #contents = new Map<string, Buffer>();
  readonly #promisor: string | undefined;

  constructor(private readonly address: CommitAddress) {
    const setting = askGit(
      address.repository,
      ["config", "--bool", "--get-regexp", "^remote\\..*\\.promisor$"],
      { env: address.env },
    );
    this.#promisor = /^remote\.(.*)\.promisor true$/m.exec(setting ?? "")?.[1];
  }

  /** Whether the blob was in a batch, even if it proved too large to load. */
  isAtHand(id: string): boolean {
    return this.#sizes.has(id);
  }

  /** Returns undefined if the blob is larger than the limit. */
  read(id: string, sizeLimit: number): Buffer | undefined {
    this.load([id], sizeLimit);
    const size = this.#sizes.get(id) ?? 0;
    if (Number.isNaN(size))
      throw new UserError(`the git object ${id} is missing from the repository`);
    return size > sizeLimit ? undefined : this.#contents.get(id);
  }

  load(ids: readonly string[], sizeLimit: number): void {
    const wanted = [...new Set(ids)].filter((id) => !this.#contents.has(id));
    this.measure(wanted.filter((id) => !this.#sizes.has(id)));
    const batch = this.firstBatch(wanted, sizeLimit);
    if (batch.length === 0) return;
    const output = this.catFile("--batch", batch);
    let end = -1;
    for (const id of batch) {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + (this.#sizes.get(id) ?? 0);
      this.#contents.set(id, output.subarray(start, end));
    }
  }

  private firstBatch(ids: readonly string[], sizeLimit: number): string[] {
    const batch: string[] = [];
    let room = Math.max(BATCH_SIZE_LIMIT, sizeLimit);
    for (const id of ids) {
      const size = this.#sizes.get(id) ?? 0;
      if (Number.isNaN(size) || size > sizeLimit) continue;
      if (size > room) break;
      room -= size;
      batch.push(id);
    }
    return batch;
  }

  private measure(ids: readonly string[]): void {
    if (ids.length === 0) return;
    this.fetchMissing(ids);
    const sizes = this.catFile("--batch-check=%(objectsize)", ids).toString().split("\n");
    ids.forEach((id, position) => this.#sizes.set(id, Number(sizes[position])));
  }

  /** Left to itself, git would make one request for each blob that a partial clone lacks. */
  private fetchMissing(ids: readonly string[]): void {
    if (this.#promisor === undefined) return;
    const { repository, env } = this.address;
    // Git is asked each time, because the other revision or another thread may have fetched some.
    const listing = git(repository, LIST_PRESENT, { input: asInput(ids), env });
    const present = new Set(listing.toString().split("\n"));
    const missing = ids.filter((id) => !present.has(id));
    if (missing.length > 0)
      git(repository, FETCH_BLOBS, blobRequest(this.#promisor, missing, { env }));
  }

  private catFile(mode: string, ids: readonly string[]): Buffer {
    const { repository, env } = this.address;
    return git(repository, ["cat-file", "--buffer", mode], {
      input: asInput(ids),
      env,
      outputLimit: Infinity,
    });
  }
}
