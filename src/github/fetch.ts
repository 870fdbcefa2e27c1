// Retries git's transfers from the server, and words their failures.
import { isReadFirst } from "../run/prefetch.ts";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import type { WorkflowJob } from "./job.ts";
import { log, type Runner } from "./runner.ts";

const ATTEMPTS = 3;
/**
 * How git reports a 401, 403 or 404. GitHub answers 404 for a repository that a token cannot see.
 */
const ACCESS_REFUSED =
  /error: 40[134]\b|repository .*not found|authentication failed|could not read username/i;

export function fetchCommits(
  { clone, runner }: WorkflowJob,
  commits: readonly string[],
): Promise<void> {
  return withRetries(runner, () => clone.fetch(commits));
}

/** Spares the analysis a request for each kind of file that it reads first, in each commit. */
export function fetchConfiguration(
  { clone, runner }: WorkflowJob,
  commits: readonly string[],
): Promise<void> {
  return withRetries(runner, () => clone.fetchFiles(commits, isReadFirst));
}

export function fetchMergeBase(
  { clone, runner }: WorkflowJob,
  base: string,
  head: string,
): Promise<string | undefined> {
  return withRetries(runner, () => clone.mergeBase(base, head));
}

async function withRetries<T>(runner: Runner, transfer: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transfer();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (attempt === ATTEMPTS) throw new UserError(describeFailure(error));
      log(runner, `Trying again: ${error.message}`);
      await runner.sleep(attempt ** 2);
    }
  }
}

function describeFailure({ message }: UserError): string {
  const hint = ACCESS_REFUSED.test(message) ? ", for which the token needs `contents: read`" : "";
  return `could not fetch the commits${hint}: ${code(message, 300)}`;
}
