/**
 * Keeps what servers have answered, and the packages fetched from them, for all threads and
 * processes. Everything arrives by an atomic rename and a package never changes, so the locks only
 * save work.
 */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { memo } from "../support/memo.ts";
import { code } from "../support/wording.ts";
import { withLock } from "./lock.ts";
import { Unavailable } from "./unavailable.ts";

const MINUTE = 60_000;

/** How long an answer holds, in milliseconds. */
export const LIFETIMES = {
  /** A branch or a list of versions can change at any time. */
  moving: 10 * MINUTE,
  /** A tag or a version seldom changes. */
  released: 24 * 60 * MINUTE,
  /** A commit never changes. */
  fixed: Number.MAX_SAFE_INTEGER,
} as const;

const PARALLEL_REQUESTS = 8;
const MOST_REQUESTS = 2000;

export interface CacheableAnswer<Value> {
  /** It is saved as JSON. */
  readonly value: Value;
  readonly lifetime: number;
  /** The cache entry without which the answer is of no use. */
  readonly entry?: string | undefined;
}

type AskServer = () => Promise<CacheableAnswer<unknown>>;
type SavedAnswer = (CacheableAnswer<unknown> | { readonly failure: string }) & {
  readonly time: number;
};

export class Cache {
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #limitConcurrency = pLimit(PARALLEL_REQUESTS);
  readonly #folder: string;

  constructor(
    folder: string,
    /** A failure after this time is one of this run, and is not tried again. */
    private readonly started: number,
    /** Runs share answers only with equal credentials, so none reads what it could not fetch. */
    private readonly credentials: string,
  ) {
    this.#folder = resolve(folder);
  }

  /** One run always gets the same answer to a question, so that its base and head agree. */
  answer<Value>(question: string, ask: () => Promise<CacheableAnswer<Value>>): Promise<Value> {
    return memo(this.#answers, question, () => {
      if (this.#answers.size >= MOST_REQUESTS)
        throw new Unavailable(`the limit of ${MOST_REQUESTS} requests for modules is reached`);
      return this.#limitConcurrency(() => this.lookUp(question, ask));
    }) as Promise<Value>;
  }

  pathOf(entry: string): string {
    return join(this.#folder, entry);
  }

  /** Keeps what `fill` puts in an empty folder, and returns a name that the content decides. */
  addEntry(fill: (folder: string) => Promise<string>): Promise<string> {
    return this.inScratch(async (scratch) => {
      const entry = await fill(scratch);
      try {
        await rename(scratch, this.pathOf(entry));
      } catch (error) {
        // Another name for the same content may have brought it here already.
        if (!existsSync(this.pathOf(entry))) throw error;
      }
      return entry;
    });
  }

  private async lookUp(question: string, ask: AskServer): Promise<unknown> {
    const digest = createHash("sha256").update(`${this.credentials}\n${question}`).digest("hex");
    const file = this.pathOf(`${digest}.json`);
    const recallOrAsk = async (): Promise<SavedAnswer> =>
      (await this.recall(file)) ?? this.record(file, ask);
    let saved: SavedAnswer;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      saved = (await this.recall(file)) ?? (await withLock(`${file}.lock`, recallOrAsk));
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code;
      if (cause === undefined) throw error;
      throw new Unavailable(`the cache folder ${code(this.#folder)} cannot be written (${cause})`);
    }
    if ("failure" in saved) throw new Unavailable(saved.failure);
    return saved.value;
  }

  private async recall(file: string): Promise<SavedAnswer | undefined> {
    const saved = await readFile(file, "utf8")
      .then((text) => JSON.parse(text) as SavedAnswer)
      .catch(() => undefined);
    if (!saved) return undefined;
    if ("failure" in saved) return saved.time > this.started ? saved : undefined;
    if (saved.entry !== undefined && !existsSync(this.pathOf(saved.entry))) return undefined;
    return Date.now() - saved.time < saved.lifetime ? saved : undefined;
  }

  private async record(file: string, ask: AskServer): Promise<SavedAnswer> {
    const answer = await ask().catch((error: unknown) => {
      if (error instanceof Unavailable) return { failure: error.message };
      throw error;
    });
    const saved = { ...answer, time: Date.now() };
    await this.inScratch(async (scratch) => {
      await writeFile(join(scratch, "answer"), JSON.stringify(saved));
      await rename(join(scratch, "answer"), file);
    });
    return saved;
  }

  private async inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const scratch = await mkdtemp(join(this.#folder, "scratch-"));
    try {
      return await work(scratch);
    } finally {
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}
