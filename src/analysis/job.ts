import { folderAtBase } from "../config/affected.ts";
import { isVariableFile } from "../config/file-names.ts";
import { closure, ownerOf, type Folder, type Layout } from "../config/layout.ts";
import type { FileChange, Revision } from "../source/revision.ts";

/** A root module at one revision. */
export interface RootPlace {
  readonly folder: string;
  readonly variableFiles: readonly string[];
  readonly terragruntFiles: readonly string[];
}

/** One root to analyse. Plain data, so that a worker thread can take it. */
export interface RootJob extends RootPlace {
  /** The folders in its tree of calls, itself first. */
  readonly tree: readonly string[];
  readonly atBase: RootPlace | undefined;
}

export interface Base {
  readonly revision: Revision;
  readonly changes: readonly FileChange[];
}

export function pathAtBase(path: string, changes: readonly FileChange[]): string {
  return changes.find((change) => change.path === path)?.previousPath ?? path;
}

/** The changes, with these files modified too. */
export function withModified(
  changes: readonly FileChange[],
  paths: Iterable<string>,
): FileChange[] {
  const unlisted = [...paths].filter((path) => !changes.some((change) => change.path === path));
  return [...changes, ...unlisted.map((path) => ({ status: "modified", path }) as const)];
}

export function jobFor(root: Folder, layout: Layout, base: Base | undefined): RootJob {
  const { path: folder, variableFiles, terragruntFiles } = root;
  const tree = [...closure([root], "callees")].map(({ path }) => path);
  if (!base) return { folder, variableFiles, terragruntFiles, tree, atBase: undefined };
  const former = (paths: readonly string[]): string[] =>
    paths.map((path) => pathAtBase(path, base.changes));
  const removed = base.changes.filter(
    ({ status, path }) =>
      status === "removed" && isVariableFile(path) && ownerOf(path, layout) === root,
  );
  const atBase = {
    folder: folderAtBase(root, base.changes, base.revision, layout),
    variableFiles: [...former(variableFiles), ...removed.map(({ path }) => path)],
    terragruntFiles: former(terragruntFiles),
  };
  return { folder, variableFiles, terragruntFiles, tree, atBase };
}
