// Spreads the analysis of roots over worker threads.
import { Worker } from "node:worker_threads";
import type { RootJob } from "../analysis/job.ts";
import type { Layout } from "../config/layout.ts";
import { assetPath } from "../support/assets.ts";
import { UserError } from "../source/errors.ts";
import type { FileChange } from "../source/revision.ts";
import type { Request } from "./request.ts";
import type { JobResult, Session } from "./session.ts";

export interface WorkerInput {
  readonly request: Request;
  readonly changes: readonly FileChange[];
  readonly layout: Layout;
  readonly jobs: readonly RootJob[];
  /** The index of the next job that nobody has taken. */
  readonly next: Int32Array;
}

export type WorkerMessage =
  { readonly index: number; readonly result: JobResult } | { readonly userError: string };

export async function takeJobs(
  session: Session,
  { jobs, next }: WorkerInput,
  done: (index: number, result: JobResult) => void,
): Promise<void> {
  for (;;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    done(index, await session.run(job));
  }
}

/**
 * With every core busy, V8's optimiser competes with the work, so it is kept to the hottest code.
 * Each heap is kept small too. docs/measurements.md has what this saves.
 */
async function tuneForThreads(): Promise<void> {
  const later = process.versions.node.startsWith("20.")
    ? "--interrupt-budget=600000"
    : "--invocation-count-for-turbofan=12000";
  (await import("node:v8")).setFlagsFromString(
    `--no-turbo-inlining ${later} --max-semi-space-size=16 --heap-growing-percent=60`,
  );
}

/**
 * Runs the jobs on this thread and on `threads - 1` others. The results are in the order of the
 * jobs.
 */
export async function runJobs(
  session: Session,
  jobs: readonly RootJob[],
  threads: number,
  progress: () => void,
): Promise<JobResult[]> {
  const { request, base } = session;
  const { layout } = session.analyser.inventory.repository;
  const input = {
    request,
    changes: base?.changes ?? [],
    layout,
    jobs,
    next: new Int32Array(new SharedArrayBuffer(4)),
  };
  if (threads > 1 && jobs.length > 1) await tuneForThreads();
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) - 1 },
    () => new Worker(assetPath("worker.js"), { workerData: input }),
  );
  const results: JobResult[] = [];
  let left = jobs.length;
  try {
    await new Promise<void>((resolve, reject) => {
      const done = (index: number, result: JobResult): void => {
        results[index] = result;
        progress();
        if (--left === 0) resolve();
      };
      for (const worker of workers) {
        worker.on("error", reject);
        worker.on("message", (message: WorkerMessage) =>
          "userError" in message
            ? reject(new UserError(message.userError))
            : done(message.index, message.result),
        );
      }
      if (left === 0) resolve();
      takeJobs(session, input, done).catch(reject);
    });
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  return results;
}
