/**
 * The hook for pre-commit, which does not say how it was started. A range of commits shows in its
 * variables; otherwise the files that it names tell a commit from `--all-files` or `--files`.
 */
import { statSync } from "node:fs";
import { posix } from "node:path";
import { git, records } from "../source/git.ts";
import { commitOf, mergeBase } from "../source/repository.ts";
import type { CommitAddress } from "../source/revision.ts";
import type { Options } from "./arguments.ts";
import { checkRequest } from "./check.ts";
import { requestFor } from "./request.ts";

/** Returns the exit status. */
export function preCommit(
  operands: readonly string[],
  options: Options,
  version: string,
): Promise<number> {
  // pre-commit names only files, so a folder comes from the hook's `args`.
  const folders = operands.filter((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  const files = operands.filter((path) => !folders.includes(path));
  const ref =
    options.base ?? process.env.PRE_COMMIT_FROM_REF ?? (isCommit(files) ? "HEAD" : undefined);
  const paths = ref === undefined && folders.length === 0 ? foldersOf(files) : folders;

  const local = requestFor(paths, { ...options, base: undefined });
  const { top } = local;
  const otherHead = rangeEndElsewhere(top);
  const head = otherHead ?? ({ kind: "directory", top, hidesUntracked: true } as const);
  const base =
    ref === undefined ? undefined : commitIn(top, mergeBase(top, ref, otherHead?.commit));
  return checkRequest({ ...local, request: { ...local.request, head, base } }, options, version);
}

/** Whether the run is for a commit that has a parent to be compared with. */
function isCommit(files: readonly string[]): boolean {
  if (commitOf(".", "HEAD") === undefined) return false;
  // In a merge, pre-commit names the files that had conflicts, which may not differ from HEAD.
  if (commitOf(".", "MERGE_HEAD") !== undefined) return true;
  // `git commit --all` stages in an index of its own.
  const { GIT_INDEX_FILE } = process.env;
  const env = GIT_INDEX_FILE === undefined ? undefined : { GIT_INDEX_FILE };
  const staged = new Set(records(git(".", ["diff", "--cached", "--name-only", "-z"], { env })));
  return files.every((file) => staged.has(file));
}

function foldersOf(files: readonly string[]): string[] {
  return [...new Set(files.map((file) => posix.dirname(file)))];
}

/** The end of the range, if it is not what is checked out, as when another branch is pushed. */
function rangeEndElsewhere(top: string): CommitAddress | undefined {
  const ref = process.env.PRE_COMMIT_TO_REF;
  const commit = ref === undefined ? undefined : commitOf(top, ref);
  if (commit === undefined || commit === commitOf(top, "HEAD")) return undefined;
  return commitIn(top, commit);
}

function commitIn(repository: string, commit: string): CommitAddress {
  return { kind: "git", repository, commit };
}
