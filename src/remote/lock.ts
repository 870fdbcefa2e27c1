/** A lock file that threads and processes share. */
import { rm, stat, utimes, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const ABANDONED_AFTER_MS = 15_000;
const HEARTBEAT_MS = 1000;
const RETRY_MS = 50;

/** The holder keeps touching its lock, so that one left by a killed process is soon taken over. */
export async function withLock<Result>(lock: string, work: () => Promise<Result>): Promise<Result> {
  while (!(await acquire(lock))) {
    if (await isAbandoned(lock)) await rm(lock, { force: true });
    else await sleep(RETRY_MS);
  }
  const heartbeat = setInterval(() => {
    utimes(lock, new Date(), new Date()).catch(() => undefined);
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(lock, { force: true });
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

async function isAbandoned(lock: string): Promise<boolean> {
  const status = await stat(lock).catch(() => undefined);
  return status !== undefined && Math.abs(Date.now() - status.mtimeMs) > ABANDONED_AFTER_MS;
}
