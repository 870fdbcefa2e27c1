import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { code } from "../support/wording.ts";
import { Unavailable } from "./unavailable.ts";

const MINUTE = 60_000;

/** How long an answer holds, in milliseconds: of a branch or a list of versions, of a tag or a version, and of a commit. */
export const LIFETIMES = {
  moving: 10 * MINUTE,
  released: 24 * 60 * MINUTE,
  fixed: Number.MAX_SAFE_INTEGER,
} as const;

const PARALLEL_REQUESTS = 8;
const MOST_REQUESTS = 2000;
const LOCK_ABANDONED_AFTER = 15_000;

export interface Answer {
  readonly value: string;
  readonly lifetime: number;
  /** The value is a commit, whose repository is in the cache. */
  readonly isCommit?: true;
}

type Outcome = Answer | { readonly failure: string };

/**
 * What servers have answered, and the commits fetched from them, shared by threads and processes.
 * Everything arrives by an atomic rename and a commit never changes, so the locks only save work.
 */
export class Cache {
  readonly #answers = new Map<string, Promise<string>>();
  readonly #inTurn = pLimit(PARALLEL_REQUESTS);
  readonly #folder: string;

  /** A failure since `started` is one of this run, and is not tried again. */
  constructor(
    folder: string,
    private readonly started: number,
  ) {
    this.#folder = resolve(folder);
  }

  /** One run always gets the same answer to a question, so that its base and head agree. */
  answer(question: string, ask: () => Promise<Answer>): Promise<string> {
    let answer = this.#answers.get(question);
    if (!answer) {
      if (this.#answers.size >= MOST_REQUESTS)
        throw new Unavailable(`the limit of ${MOST_REQUESTS} requests for modules is reached`);
      this.#answers.set(question, (answer = this.#inTurn(() => this.lookUp(question, ask))));
    }
    return answer;
  }

  repositoryOf(commit: string): string {
    return join(this.#folder, `commit-${commit}`);
  }

  /** Keeps the repository that `fill` makes in an empty folder, under the commit that it returns. */
  addRepository(fill: (folder: string) => Promise<Answer>): Promise<Answer> {
    return this.inScratch(async (scratch) => {
      const answer = await fill(scratch);
      // Another name for the commit may have brought it here already.
      await rename(scratch, this.repositoryOf(answer.value)).catch(() =>
        stat(this.repositoryOf(answer.value)),
      );
      return { ...answer, isCommit: true };
    });
  }

  private async lookUp(question: string, ask: () => Promise<Answer>): Promise<string> {
    const file = join(this.#folder, `${createHash("sha256").update(question).digest("hex")}.json`);
    let outcome: Outcome;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      outcome =
        (await this.recall(file)) ??
        (await locked(
          `${file}.lock`,
          async () => (await this.recall(file)) ?? this.record(file, ask),
        ));
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code;
      throw cause === undefined
        ? error
        : new Unavailable(`the cache folder ${code(this.#folder)} cannot be written (${cause})`);
    }
    if ("failure" in outcome) throw new Unavailable(outcome.failure);
    return outcome.value;
  }

  private async recall(file: string): Promise<Outcome | undefined> {
    const saved = await readFile(file, "utf8")
      .then((text) => JSON.parse(text) as Outcome & { time: number })
      .catch(() => undefined);
    if (!saved) return undefined;
    if ("failure" in saved) return saved.time > this.started ? saved : undefined;
    const isGone = saved.isCommit && !existsSync(this.repositoryOf(saved.value));
    return !isGone && Date.now() - saved.time < saved.lifetime ? saved : undefined;
  }

  private async record(file: string, ask: () => Promise<Answer>): Promise<Outcome> {
    const outcome = await ask().catch((error: unknown) => {
      if (error instanceof Unavailable) return { failure: error.message };
      throw error;
    });
    const text = JSON.stringify({ ...outcome, time: Date.now() });
    await this.inScratch(async (scratch) => {
      await writeFile(join(scratch, "outcome"), text);
      await rename(join(scratch, "outcome"), file);
    });
    return outcome;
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

/** The holder keeps touching its lock, so that one left by a killed process is soon taken over. */
async function locked<Result>(lock: string, work: () => Promise<Result>): Promise<Result> {
  const release = (): Promise<void> => rm(lock, { force: true });
  while (!(await acquire(lock))) {
    const age = await stat(lock).then(
      ({ mtimeMs }) => Math.abs(Date.now() - mtimeMs),
      () => 0,
    );
    await (age > LOCK_ABANDONED_AFTER ? release() : sleep(50));
  }
  const heartbeat = setInterval(
    () => void utimes(lock, new Date(), new Date()).catch(() => undefined),
    1000,
  );
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await release();
  }
}

async function acquire(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, "", { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
