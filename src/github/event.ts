// The parts of GitHub's event payloads that the Action reads.
import type { PullRequest } from "./pull-request.ts";

export interface EventPayload {
  readonly action?: string;
  readonly pull_request?: PullRequest;
  readonly issue?: { readonly number: number; readonly pull_request?: object };
  readonly comment?: {
    readonly id: number;
    readonly body: string;
    readonly in_reply_to_id?: number;
    readonly user: { readonly login: string; readonly type: string };
  };
  readonly workflow_run?: WorkflowRun;
  readonly merge_group?: { readonly head_sha: string; readonly base_sha: string };
  readonly repository?: { readonly default_branch: string };
  readonly before?: string;
  readonly deleted?: boolean;
}

export interface WorkflowRun {
  readonly event: string;
  readonly head_sha: string;
  readonly head_branch: string | null;
  readonly head_repository: {
    readonly full_name: string;
    readonly owner: { readonly login: string };
  } | null;
}
