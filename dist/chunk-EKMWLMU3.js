import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  assetPath
} from "./chunk-APSXQKAO.js";
import {
  UserError
} from "./chunk-EX7LBTYG.js";

// src/run/pool.ts
import { Worker } from "node:worker_threads";
async function takeJobs(session, { jobs, next }, done) {
  for (; ; ) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    done(index, await session.run(job));
  }
}
async function tuneForThreads() {
  const later = process.versions.node.startsWith("20.") ? "--interrupt-budget=600000" : "--invocation-count-for-turbofan=12000";
  (await import("node:v8")).setFlagsFromString(
    `--no-turbo-inlining ${later} --max-semi-space-size=16 --heap-growing-percent=60`
  );
}
async function runJobs(session, jobs, threads, progress) {
  const { request, base } = session;
  const { layout } = session.analyser.inventory.repository;
  const input = {
    request,
    changes: base?.changes ?? [],
    layout,
    jobs,
    next: new Int32Array(new SharedArrayBuffer(4))
  };
  if (threads > 1 && jobs.length > 1) await tuneForThreads();
  const workers = Array.from(
    { length: Math.min(threads, jobs.length) - 1 },
    () => new Worker(assetPath("worker.js"), { workerData: input })
  );
  const results = [];
  let left = jobs.length;
  try {
    await new Promise((resolve, reject) => {
      const done = (index, result) => {
        results[index] = result;
        progress();
        if (--left === 0) resolve();
      };
      for (const worker of workers) {
        worker.on("error", reject);
        worker.on(
          "message",
          (message) => "userError" in message ? reject(new UserError(message.userError)) : done(message.index, message.result)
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

export {
  takeJobs,
  runJobs
};
