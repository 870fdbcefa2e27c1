/** Lists the files that differ between two revisions. */
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { printable } from "../support/wording.ts";
import { UserError } from "./errors.ts";
import { askGit, git, type GitOptions, records } from "./git.ts";
import type { DirectoryAddress, FileChange, RevisionAddress } from "./revision.ts";
import {
  hasCommit,
  pinnedCommit,
  SUBMODULE_MODE,
  submoduleCheckout,
  submodulePaths,
} from "./submodules.ts";
import { workingTreeAt } from "./working-tree.ts";

const DIFF = [
  "diff",
  "--raw",
  "-z",
  "--find-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty",
];

const STATUSES: Readonly<Record<string, FileChange["status"]>> = {
  A: "added",
  D: "removed",
  R: "renamed",
};

/**
 * The base must be a commit. The head is another commit of its repository, or its working tree.
 * Sorted by path.
 */
export function changesBetween(base: RevisionAddress, head: RevisionAddress): FileChange[] {
  if (base.kind !== "git") throw new Error("The base of a comparison must be a commit");
  const changes =
    head.kind === "git"
      ? diff(base.repository, [base.commit, head.commit], { env: base.env })
      : changesWithSubmodules(head, base.commit, base.env);
  return changes.sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** A submodule that can be compared is replaced by the changes to the files in it. */
function changesWithSubmodules(
  head: DirectoryAddress,
  commit: string,
  env?: GitOptions["env"],
): FileChange[] {
  let changes = workingTreeChanges(head, commit, { env, config: withoutFilters(head.top) });
  for (const path of submodulePaths(head.top)) {
    const ownChange = changes.find((change) => change.path === path && change.isSubmodule);
    const inside = changesInSubmodule(head, commit, path, ownChange?.previousPath ?? path);
    if (inside) changes = [...changes.filter((change) => change !== ownChange), ...inside];
  }
  return changes;
}

/** Undefined if the submodule is not checked out, or lacks the commit that the base pins. */
function changesInSubmodule(
  head: DirectoryAddress,
  baseCommit: string,
  path: string,
  basePath: string,
): FileChange[] | undefined {
  const top = submoduleCheckout(head.top, path);
  if (top === undefined) return undefined;
  const pinned = pinnedCommit(head.top, baseCommit, basePath);
  if (pinned !== undefined && !hasCommit(top, pinned)) return undefined;
  const changes = changesWithSubmodules({ ...head, top }, pinned ?? emptyTree(top));
  return changes.map((change) => ({
    ...change,
    path: `${path}/${change.path}`,
    ...(change.previousPath && { previousPath: `${basePath}/${change.previousPath}` }),
  }));
}

function emptyTree(repository: string): string {
  return git(repository, ["hash-object", "-t", "tree", "--stdin"], { input: "" }).toString().trim();
}

function workingTreeChanges(
  head: DirectoryAddress,
  commit: string,
  options: GitOptions,
): FileChange[] {
  const { top, hidesUntracked } = head;
  const tracked = diff(top, [commit], options);
  if (hidesUntracked) return tracked;
  const untracked = workingTreeAt(head).untracked.filter((path) => !path.endsWith("/"));
  if (untracked.length > 0 && tracked.some(({ status }) => status === "removed"))
    return diffAsIfAdded(top, commit, untracked, options);
  return [...tracked, ...untracked.map((path) => ({ status: "added" as const, path }))];
}

/** Git sees a move only if the new name is in the index, so the names go into a copy of it. */
function diffAsIfAdded(
  top: string,
  commit: string,
  paths: readonly string[],
  options: GitOptions,
): FileChange[] {
  const scratch = makeTemporaryFolder();
  try {
    const env = { ...options.env, GIT_INDEX_FILE: join(scratch, "index") };
    const answers = git(top, ["rev-parse", "--git-path", "index", "--verify"], {
      operands: [commit],
    });
    const [index = "", id = ""] = answers.toString().split("\n");
    if (existsSync(resolve(top, index)))
      cpSync(resolve(top, index), env.GIT_INDEX_FILE, { preserveTimestamps: true });
    // Any id will do: an entry with no timestamps counts as edited, so git reads the file itself.
    const input = paths.map((path) => `100644 ${id}\t${path}\0`).join("");
    git(top, ["update-index", "--no-split-index", "-z", "--index-info"], {
      ...options,
      env,
      input,
    });
    return diff(top, [commit], { ...options, env });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function makeTemporaryFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "planahead-"));
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? "unknown cause";
    throw new UserError(`the temporary folder "${printable(tmpdir())}" cannot be used (${cause})`);
  }
}

/**
 * A `.gitattributes` file could have git run any configured filter on the working tree, and no one
 * switch stops that.
 */
function withoutFilters(top: string): Record<string, string> {
  const keys = askGit(top, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  return Object.fromEntries(records(keys ?? "").map((key) => [key, ""]));
}

function diff(folder: string, commits: readonly string[], options: GitOptions): FileChange[] {
  const fields = records(git(folder, DIFF, { ...options, operands: [...commits, "--"] })).reverse();
  const changes: FileChange[] = [];
  // Each change is ":<old mode> <new mode> <old id> <new id> <status>", then one path, or two for a
  // rename.
  for (let header = fields.pop(); header !== undefined; header = fields.pop()) {
    const [, newMode, , , letters = ""] = header.split(" ");
    const status = STATUSES[letters.charAt(0)] ?? "modified";
    const previousPath = status === "renamed" ? fields.pop() : undefined;
    changes.push({
      status,
      path: fields.pop() ?? "",
      ...(previousPath !== undefined && { previousPath }),
      ...(newMode === SUBMODULE_MODE && { isSubmodule: true }),
    });
  }
  return changes;
}
