/** Lists the symlinks and submodules that may hold configuration, and that could not be read. */
import { posix } from "node:path";
import { isConfigFile, isVariableFile } from "../config/file-names.ts";
import type { Skipped } from "../findings/finding.ts";
import type { Session } from "./session.ts";

export function unreadPaths({ head, base, selection, options }: Session): Skipped[] {
  const changes = base?.changes ?? [];
  const changed = new Set(changes.map(({ path }) => path));
  const folders = new Set([...selection.folders].map(({ path }) => path));
  const isRelevant = (path: string): boolean =>
    !base || changed.has(path) || folders.has(posix.dirname(path));

  // A folder that cannot be read is listed at each module call that leads into it.
  const links = head
    .omissions()
    .filter(({ path }) => (isConfigFile(path) || isVariableFile(path)) && isRelevant(path))
    .map(({ path, what }) => ({ file: path, line: 1, reason: `the file is ${what}` }));
  const submodules = changes
    .filter(({ isSubmodule }) => isSubmodule)
    .map(({ path }) => ({
      file: path,
      line: 1,
      reason: "this git submodule changed, and its commits are not at hand to be compared",
    }));
  return [...links, ...submodules].filter(({ file }) => !options.settings.ignores(file));
}
