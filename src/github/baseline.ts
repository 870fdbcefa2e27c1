// Finds the commit that a run compares the head with.
import { UserError } from "../source/errors.ts";
import { ApiFailure, ignoring } from "./api.ts";
import { fetchCommits, fetchMergeBase } from "./fetch.ts";
import type { WorkflowJob } from "./job.ts";
import { getPullRequest, type PullRequest } from "./pull-request.ts";
import { log } from "./runner.ts";
import type { CheckTarget } from "./target.ts";

export interface Baseline {
  /** Undefined if there is nothing to compare with, so that every finding is reported. */
  readonly commit: string | undefined;
}

/**
 * The result is undefined if the base already holds the head and nothing tells where the head
 * branched off. A comparison of the head with itself would take every finding for fixed.
 */
export async function findBaseline(
  job: WorkflowJob,
  { head, base }: CheckTarget,
): Promise<Baseline | undefined> {
  switch (base.kind) {
    case "none":
      return { commit: undefined };
    case "commit":
      return { commit: base.commit };
    case "beforePush": {
      const mergeBase = await findMergeBase(job, { commit: base.commit }, head);
      // A push that winds the branch back can undo a fix.
      return { commit: mergeBase === head ? base.commit : mergeBase };
    }
    case "branch": {
      const mergeBase = await findMergeBase(job, { branch: base.branch }, head);
      return mergeBase === head ? undefined : { commit: mergeBase };
    }
    case "pullRequest":
      return pullRequestBaseline(job, base.pull);
  }
}

/**
 * A queued run or a re-run gets the original event, so `pull` may say "open" long after the merge.
 * By then the base branch may hold the head, or be deleted.
 */
async function pullRequestBaseline(
  job: WorkflowJob,
  pull: PullRequest,
): Promise<Baseline | undefined> {
  const head = pull.head.sha;
  const withBranch = await findMergeBase(job, { branch: pull.base.ref }, head);
  if (withBranch !== undefined && withBranch !== head) return { commit: withBranch };

  // `base.sha` is the last resort, since it can be older than what the head has merged in.
  const earlierTip = (await tipBeforeMerge(job, pull.number)) ?? pull.base.sha;
  const withEarlierTip = await findMergeBase(job, { commit: earlierTip }, head);
  if (withEarlierTip !== undefined && withEarlierTip !== head) return { commit: withEarlierTip };

  if (withBranch === undefined && withEarlierTip === undefined)
    throw new UserError("the pull request shares no history with its base branch");
  return undefined;
}

/** Gives the first parent of the pull request's merge commit, if it was merged with one. */
async function tipBeforeMerge(job: WorkflowJob, pullNumber: number): Promise<string | undefined> {
  const pull = await getPullRequest(job.api, pullNumber).catch(ignoring("denied", "missing"));
  if (!pull?.merged_at || !pull.merge_commit_sha) return undefined;
  await fetchCommits(job, [pull.merge_commit_sha]);
  const [firstParent, secondParent] = job.clone.describe(pull.merge_commit_sha).parents;
  return secondParent === pull.head.sha ? firstParent : undefined;
}

/**
 * Asks the API first, since git has to fetch every commit's record. The result is undefined if
 * the base is gone or shares no history with the head.
 */
async function findMergeBase(
  job: WorkflowJob,
  base: { readonly branch: string } | { readonly commit: string },
  head: string,
): Promise<string | undefined> {
  const name = "branch" in base ? base.branch : base.commit;
  try {
    const comparison = await job.api.rest(
      { to: "find the merge base", needs: "contents: read", once: true },
      (rest, repository) =>
        rest.repos.compareCommitsWithBasehead({
          ...repository,
          basehead: `${name}...${head}`,
          per_page: 1,
        }),
    );
    return comparison.merge_base_commit.sha;
  } catch (error) {
    if (!(error instanceof ApiFailure) || error.kind === "denied") throw error;
    if (error.kind === "missing") return undefined;
    // The call builds the whole diff, and gives up on a large one however often it is repeated.
    log(job.runner, `Asking git instead, as the API ${error.message}`);
    return fetchMergeBase(job, "branch" in base ? `refs/heads/${name}` : name, head);
  }
}
