import type { Progress } from "../run/analyse.ts";

const QUIET_FOR_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

/** Shows how far a long run has come, on a terminal only. */
export async function withProgress<Result>(
  work: (progress?: Progress) => Promise<Result>,
): Promise<Result> {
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
