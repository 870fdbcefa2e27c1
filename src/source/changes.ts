import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { UNTRACKED_FILES } from "./directory-store.ts";
import { askGit, git, type GitOptions, records } from "./git.ts";
import type { FileChange, RevisionAddress } from "./revision.ts";

const DIFF = [
  "diff",
  "--name-status",
  "-z",
  "--find-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty",
];

/** From a commit to another commit of its repository, or to its working tree with the untracked files. Sorted by path. */
export function changesBetween(base: RevisionAddress, head: RevisionAddress): FileChange[] {
  if (base.kind !== "git") throw new Error("The base of a comparison must be a commit");
  const changes =
    head.kind === "git"
      ? diff(base.repository, [base.commit, head.commit], { env: base.env })
      : workingTreeChanges(head.top, base.commit, {
          env: base.env,
          config: withoutFilters(head.top),
        });
  return changes.sort((one, other) => (one.path < other.path ? -1 : 1));
}

function workingTreeChanges(top: string, commit: string, options: GitOptions): FileChange[] {
  const tracked = diff(top, [commit], options);
  // A name that ends in "/" is another repository.
  const untracked = records(git(top, UNTRACKED_FILES)).filter((path) => !path.endsWith("/"));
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
  const scratch = mkdtempSync(join(tmpdir(), "planahead-"));
  try {
    const env = { ...options.env, GIT_INDEX_FILE: join(scratch, "index") };
    const [index = "", id = ""] = git(top, ["rev-parse", "--git-path", "index", "--verify"], {
      operands: [commit],
    })
      .toString()
      .split("\n");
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

/** A `.gitattributes` file could have git run any configured filter on the working tree, and no one switch stops that. */
function withoutFilters(top: string): Record<string, string> {
  const keys = records(
    askGit(top, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]) ?? "",
  );
  return Object.fromEntries(keys.map((key) => [key, ""]));
}

function diff(folder: string, commits: readonly string[], options: GitOptions): FileChange[] {
  const fields = records(git(folder, DIFF, { ...options, operands: [...commits, "--"] })).reverse();
  const changes: FileChange[] = [];
  for (let letter = fields.pop(); letter !== undefined; letter = fields.pop()) {
    const path = fields.pop() ?? "";
    if (letter.startsWith("R"))
      changes.push({ status: "renamed", path: fields.pop() ?? "", previousPath: path });
    else
      changes.push({
        status: letter === "A" ? "added" : letter === "D" ? "removed" : "modified",
        path,
      });
  }
  return changes;
}
