/** Finds the git submodules that are checked out in a repository. None is ever fetched. */
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { askGit, git, records } from "./git.ts";

export const SUBMODULE_MODE = "160000";

/** The folder of a submodule's own checkout, if there is one that no symlink leads to. */
export function submoduleCheckout(top: string, path: string): string | undefined {
  if (path.split("/").includes("..") || !existsSync(join(top, path, ".git"))) return undefined;
  const folder = join(realpathSync(top), path);
  return realpathSync(folder) === folder ? folder : undefined;
}

export function hasCommit(repository: string, commit: string): boolean {
  return askGit(repository, ["cat-file", "-e"], { operands: [commit] }) !== undefined;
}

/** The paths of the submodules in a checkout's index. */
export function submodulePaths(top: string): string[] {
  if (!existsSync(join(top, ".gitmodules"))) return [];
  return records(git(top, ["ls-files", "-z", "--stage"]))
    .filter((record) => record.startsWith(SUBMODULE_MODE))
    .map((record) => record.slice(record.indexOf("\t") + 1));
}

/** The commit that a submodule is pinned to, or undefined if the path is no submodule there. */
export function pinnedCommit(top: string, commit: string, path: string): string | undefined {
  const record = git(top, ["ls-tree", "-z"], { operands: [commit, path] }).toString();
  return /^160000 commit (\w+)/.exec(record)?.[1];
}
