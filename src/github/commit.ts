import type { FixResult } from "../run/fix.ts";
import { UserError } from "../source/errors.ts";
import { plural } from "../support/wording.ts";
import { ApiFailure } from "./api.ts";
import type { Job } from "./job.ts";
import { getPullRequest, isFromFork, type PullRequest } from "./target.ts";

const TRAILER = "Fixed-by: planahead";
const POLLS_FOR_NEW_HEAD = 5;
const HEAD_MOVED = "the branch has moved since its fixes were worked out";

/** Why nothing can be committed to this pull request, if so. A fork's branch name would point into this repository. */
export function commitObstacle(pull: PullRequest): string | undefined {
  if (pull.state === "closed") return "the pull request is closed";
  return isFromFork(pull)
    ? "the branch is in a fork; apply the suggestions, or run `planahead fix` on it"
    : undefined;
}

export function isFixCommit({ clone }: Job, commit: string): boolean {
  return clone.describe(commit).message.trimEnd().endsWith(`\n${TRAILER}`);
}

/** Adds one commit on top of the head that was analysed, and gives the pull request as it is then. */
export async function commitFixes(
  job: Job,
  pull: PullRequest,
  { files, applied }: FixResult,
): Promise<PullRequest> {
  const { api, clone, runner } = job;
  const parent = pull.head.sha;
  const purpose = { to: "commit the fixes", needs: "contents: write" } as const;
  const modes = clone.modesOf(parent, [...files.keys()]);
  const entries = [...files].map(
    ([path, content]) =>
      ({
        path,
        content,
        type: "blob",
        mode: modes.get(path) === "100755" ? "100755" : "100644",
      }) as const,
  );
  const tree = await api.rest(purpose, (rest, repository) =>
    rest.git.createTree({ ...repository, base_tree: clone.describe(parent).tree, tree: entries }),
  );

  // Rule names only: text from the pull request could close issues or mention people from a commit message.
  const rules = [...new Set(applied.map(({ finding }) => finding.rule))].sort();
  const message = `Fix ${plural(applied.length, "planahead finding")}\n\nRules: ${rules.join(", ")}\n\n${TRAILER}\n`;
  const { sha } = await api.rest(purpose, (rest, repository) =>
    rest.git.createCommit({ ...repository, message, tree: tree.sha, parents: [parent] }),
  );

  // A fast-forward alone would not notice a branch that was wound back to an ancestor.
  const hasMoved = async (): Promise<boolean> =>
    (await getPullRequest(api, pull.number)).head.sha !== parent;
  if (await hasMoved()) throw new UserError(HEAD_MOVED);
  try {
    await api.rest(purpose, (rest, repository) =>
      rest.git.updateRef({ ...repository, ref: `heads/${pull.head.ref}`, sha, force: false }),
    );
  } catch (error) {
    throw error instanceof ApiFailure && /fast.forward/i.test(error.message)
      ? new UserError(HEAD_MOVED)
      : error;
  }

  // The pull request follows its branch a moment later.
  for (let poll = 1; poll <= POLLS_FOR_NEW_HEAD && !(await hasMoved().catch(() => true)); poll++)
    await runner.sleep(poll);
  return { ...pull, head: { ...pull.head, sha } };
}
