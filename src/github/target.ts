import { ignoring, type Api } from "./api.ts";
import type { Job } from "./job.ts";

/** The fields that an event's payload and the REST API both give. */
export interface PullRequest {
  readonly number: number;
  readonly state: string;
  readonly merged_at?: string | null;
  readonly head: Branch;
  readonly base: Branch;
}

interface Branch {
  readonly sha: string;
  readonly ref: string;
  /** Null once a fork is deleted. */
  readonly repo: { readonly full_name: string } | null;
}

export interface Payload {
  readonly action?: string;
  readonly pull_request?: PullRequest;
  readonly issue?: { readonly number: number; readonly pull_request?: object };
  readonly comment?: {
    readonly id: number;
    readonly body: string;
    readonly in_reply_to_id?: number;
    readonly user: { readonly login: string; readonly type: string };
  };
  readonly workflow_run?: {
    readonly event: string;
    readonly head_sha: string;
    readonly head_branch: string | null;
    readonly head_repository: {
      readonly full_name: string;
      readonly owner: { readonly login: string };
    } | null;
  };
  readonly merge_group?: { readonly head_sha: string; readonly base_sha: string };
  readonly repository?: { readonly default_branch: string };
  readonly before?: string;
  readonly deleted?: boolean;
}

/** What a run judges. */
export interface Target {
  readonly head: string;
  readonly ref: string;
  /** The branch or commit whose merge base with the head is the baseline. Without one, everything is reported. */
  readonly against?: string;
  readonly pull?: PullRequest;
  /** Set where the verdict is not a merge's, so that its check cannot stand in for one on the same commit. */
  readonly occasion?: string;
}

/** A string says why there is nothing to do. */
export async function findTarget(
  { api, inputs, runner }: Job,
  event: string,
  payload: Payload,
): Promise<Target | string> {
  if (inputs.pullRequest !== undefined)
    return targetOf(await getPullRequest(api, inputs.pullRequest));
  if (payload.pull_request) return targetOf(payload.pull_request);
  if (payload.workflow_run) return pullRequestOfRun(api, payload.workflow_run);

  const { GITHUB_SHA: head = "", GITHUB_REF: ref = "" } = runner.env;
  if (payload.merge_group)
    return { head: payload.merge_group.head_sha, against: payload.merge_group.base_sha, ref };
  if (payload.deleted) return "This push deletes its branch or tag.";

  const whole = { head, ref, occasion: event };
  if (event !== "push" || !ref.startsWith("refs/heads/")) return whole;
  const defaultBranch = payload.repository?.default_branch;
  const against = ref === `refs/heads/${defaultBranch ?? ""}` ? payload.before : defaultBranch;
  return against === undefined || /^0+$/.test(against) ? whole : { ...whole, against };
}

export function targetOf(pull: PullRequest): Target {
  // `base.sha` may be stale, but the branch itself holds the head once it is merged.
  return {
    head: pull.head.sha,
    ref: `refs/pull/${pull.number}/head`,
    against: pull.merged_at ? pull.base.sha : pull.base.ref,
    pull,
  };
}

export function isFromFork({ head, base }: PullRequest): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}

export function getPullRequest(api: Api, number: number): Promise<PullRequest> {
  const purpose = { to: "read the pull request", needs: "pull-requests: read" } as const;
  return api.rest(purpose, (rest, repository) =>
    rest.pulls.get({ ...repository, pull_number: number }),
  );
}

export async function findMergeBase(
  api: Api,
  { head, against, pull, occasion }: Target,
): Promise<string | undefined> {
  if (against === undefined) return undefined;
  if (!pull && occasion === undefined) return against;
  const comparing = api.rest(
    { to: "find the merge base", needs: "contents: read" },
    (rest, repository) =>
      rest.repos.compareCommitsWithBasehead({
        ...repository,
        basehead: `${against}...${head}`,
        per_page: 1,
      }),
  );
  // A push may share no history with what came before it.
  return (await (pull ? comparing : comparing.catch(ignoring("missing"))))?.merge_base_commit.sha;
}

/** The event lists no pull requests for a fork, and an artifact could name any, so the head commit decides. */
async function pullRequestOfRun(
  api: Api,
  run: NonNullable<Payload["workflow_run"]>,
): Promise<Target | string> {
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
