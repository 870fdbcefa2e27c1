import type { Api } from "./api.ts";
import type { Runner } from "./runner.ts";

/** These events run a fork's own workflow file, so GitHub gives them a read-only token. */
const EVENTS_RUN_FROM_MERGE_REF = [
  "pull_request",
  "pull_request_review",
  "pull_request_review_comment",
];

/** The fields that an event's payload and the REST API both give. */
export interface PullRequest {
  readonly number: number;
  readonly state: string;
  readonly merged_at?: string | null;
  /** Until the merge, this is only GitHub's test merge. */
  readonly merge_commit_sha?: string | null;
  readonly head: PullRequestBranch;
  readonly base: PullRequestBranch;
}

interface PullRequestBranch {
  readonly sha: string;
  readonly ref: string;
  /** Null once a fork is deleted. */
  readonly repo: { readonly full_name: string } | null;
}

export function getPullRequest(api: Api, number: number): Promise<PullRequest> {
  const purpose = { to: "read the pull request", needs: "pull-requests: read" } as const;
  return api.rest(purpose, (rest, repository) =>
    rest.pulls.get({ ...repository, pull_number: number }),
  );
}

export function isFromFork({ head, base }: PullRequest): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}

/** Tells whether the token is read-only whatever the workflow's `permissions` ask for. */
export function hasForkToken({ env }: Runner, pull: PullRequest | undefined): boolean {
  if (!pull || !isFromFork(pull)) return false;
  return EVENTS_RUN_FROM_MERGE_REF.includes(env.GITHUB_EVENT_NAME ?? "");
}
