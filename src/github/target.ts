// Decides from the event which commit a run checks, and against what.
import type { Api } from "./api.ts";
import type { EventPayload, WorkflowRun } from "./event.ts";
import type { WorkflowJob } from "./job.ts";
import { getPullRequest, type PullRequest } from "./pull-request.ts";

export interface CheckTarget {
  readonly head: string;
  readonly ref: string;
  readonly base: TargetBase;
  /**
   * Joins the check run's name outside a pull request or a merge queue, so that this check cannot
   * satisfy a required check on the same commit.
   */
  readonly eventLabel?: string;
}

/** What the event says the head is to be compared with. `baseline.ts` turns it into a commit. */
export type TargetBase =
  | { readonly kind: "none" }
  | { readonly kind: "commit"; readonly commit: string }
  | { readonly kind: "beforePush"; readonly commit: string }
  | { readonly kind: "branch"; readonly branch: string }
  | { readonly kind: "pullRequest"; readonly pull: PullRequest };

/** A string says why there is nothing to check. */
export async function findTarget(
  { api, inputs, runner }: WorkflowJob,
  event: string,
  payload: EventPayload,
): Promise<CheckTarget | string> {
  if (inputs.pullRequest !== undefined)
    return targetOf(await getPullRequest(api, inputs.pullRequest));
  if (payload.pull_request) return targetOf(payload.pull_request);
  if (payload.workflow_run) return targetOfWorkflowRun(api, payload.workflow_run);

  const { GITHUB_SHA: head = "", GITHUB_REF: ref = "" } = runner.env;
  if (payload.merge_group) {
    const { head_sha: queued, base_sha: ahead } = payload.merge_group;
    return { head: queued, ref, base: { kind: "commit", commit: ahead } };
  }
  if (payload.deleted) return "This push deletes its branch or tag.";

  const base: TargetBase = event === "push" ? baseOfPush(ref, payload) : { kind: "none" };
  return { head, ref, base, eventLabel: event };
}

export function targetOf(pull: PullRequest): CheckTarget {
  return {
    head: pull.head.sha,
    ref: `refs/pull/${pull.number}/head`,
    base: { kind: "pullRequest", pull },
  };
}

export function pullRequestOf({ base }: CheckTarget): PullRequest | undefined {
  return base.kind === "pullRequest" ? base.pull : undefined;
}

function baseOfPush(ref: string, { repository, before }: EventPayload): TargetBase {
  if (!repository || !ref.startsWith("refs/heads/")) return { kind: "none" };
  const branch = repository.default_branch;
  if (ref !== `refs/heads/${branch}`) return { kind: "branch", branch };

  const createsBranch = before === undefined || /^0+$/.test(before);
  return createsBranch ? { kind: "none" } : { kind: "beforePush", commit: before };
}

/**
 * Finds the pull request by its head commit. The event lists none for a fork, and an artifact of
 * the earlier run could name any.
 */
async function targetOfWorkflowRun(api: Api, run: WorkflowRun): Promise<CheckTarget | string> {
  const { event, head_sha: sha, head_branch: branch, head_repository: source } = run;
  if (!event.startsWith("pull_request") || !source || branch === null)
    return "The run that started this one was not for a pull request.";
  const pulls = await api.rest(
    { to: "find the pull request", needs: "pull-requests: read" },
    (rest, repository) =>
      rest.pulls.list({
        ...repository,
        state: "open",
        head: `${source.owner.login}:${branch}`,
        per_page: 100,
      }),
  );
  const pull = pulls.find(
    ({ head }: PullRequest) => head.sha === sha && head.repo?.full_name === source.full_name,
  );
  return pull ? targetOf(pull) : "No open pull request has this head any more.";
}
