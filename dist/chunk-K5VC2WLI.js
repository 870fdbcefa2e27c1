import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/terminal/progress.ts
var QUIET_FOR_MS = 500;
var CLEAR_LINE = "\r\x1B[K";
async function withProgress(work) {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work();
  const started = Date.now();
  try {
    return await work((done, total) => {
      if (Date.now() - started > QUIET_FOR_MS)
        process.stderr.write(`${CLEAR_LINE}Checked ${done} of ${total} root modules`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

export {
  withProgress
};
