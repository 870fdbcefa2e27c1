// Commits fixes to a pull request's branch, through the Git data API.
import type { FixResult } from "../run/fix.ts";
import { UserError } from "../source/errors.ts";
import { plural } from "../support/wording.ts";
import { ApiFailure } from "./api.ts";
import type { WorkflowJob } from "./job.ts";
import { getPullRequest, isFromFork, type PullRequest } from "./pull-request.ts";

/** GitHub holds back the runs for a commit that was made with the workflow's own token. */
export const HOW_TO_START_CHECKS =
  "If the new commit's checks are waiting, press **Approve workflows to run** in the merge box.";

const TRAILER = "Fixed-by: planahead";
const POLLS_FOR_NEW_HEAD = 5;
const HEAD_MOVED = "the branch has moved since its fixes were worked out";
const COMMITTING = { to: "commit the fixes", needs: "contents: write" } as const;

/** Says why nothing can be committed to this pull request, if that is so. */
export function commitObstacle(pull: PullRequest): string | undefined {
  if (pull.state === "closed") return "the pull request is closed";
  // The name of a fork's branch would be taken for a branch of this repository.
  if (isFromFork(pull))
    return "the branch is in a fork; apply the suggestions, or run `planahead fix` on it";
  return undefined;
}

export function isFixCommit({ clone }: WorkflowJob, commit: string): boolean {
  return clone.describe(commit).message.trimEnd().endsWith(`\n${TRAILER}`);
}

/** Adds one commit on top of the analysed head, and gives the pull request as it is then. */
export async function commitFixes(
  job: WorkflowJob,
  pull: PullRequest,
  fixes: FixResult,
): Promise<PullRequest> {
  const sha = await createCommit(job, pull.head.sha, fixes);
  await advanceBranch(job, pull, sha);
  await waitForNewHead(job, pull);
  return { ...pull, head: { ...pull.head, sha } };
}

async function createCommit(
  { api, clone }: WorkflowJob,
  parent: string,
  { files, applied }: FixResult,
): Promise<string> {
  const modes = clone.modesOf(parent, [...files.keys()]);
  const entries = [...files].map(([path, content]) => {
    const mode = modes.get(path) === "100755" ? "100755" : "100644";
    return { path, content, type: "blob", mode } as const;
  });
  const tree = await api.rest(COMMITTING, (rest, repository) =>
    rest.git.createTree({ ...repository, base_tree: clone.describe(parent).tree, tree: entries }),
  );

  // The message names only rules: a pull request's text could close issues or mention people.
  const rules = [...new Set(applied.map(({ finding }) => finding.rule))].sort();
  const subject = `Fix ${plural(applied.length, "planahead finding")}`;
  const message = `${subject}\n\nRules: ${rules.join(", ")}\n\n${TRAILER}\n`;
  const { sha } = await api.rest(COMMITTING, (rest, repository) =>
    rest.git.createCommit({ ...repository, message, tree: tree.sha, parents: [parent] }),
  );
  return sha;
}

async function advanceBranch({ api }: WorkflowJob, pull: PullRequest, sha: string): Promise<void> {
  // A fast-forward would succeed on a merged pull request, or on a branch that was wound back.
  const current = await getPullRequest(api, pull.number);
  const obstacle = commitObstacle(current);
  if (obstacle !== undefined) throw new UserError(obstacle);
  if (current.head.sha !== pull.head.sha) throw new UserError(HEAD_MOVED);

  try {
    await api.rest(COMMITTING, (rest, repository) =>
      rest.git.updateRef({ ...repository, ref: `heads/${pull.head.ref}`, sha, force: false }),
    );
  } catch (error) {
    if (error instanceof ApiFailure && /fast.forward/i.test(error.message))
      throw new UserError(HEAD_MOVED);
    throw error;
  }
}

/** A pull request follows its branch only a moment later. */
async function waitForNewHead({ api, runner }: WorkflowJob, pull: PullRequest): Promise<void> {
  for (let poll = 1; poll <= POLLS_FOR_NEW_HEAD; poll++) {
    const current = await getPullRequest(api, pull.number).catch(() => undefined);
    if (current?.head.sha !== pull.head.sha) return;
    await runner.sleep(poll);
  }
}
