// Finds the folders that a change, or a path on the command line, concerns.
import { posix } from "node:path";
import type { FileChange, Revision } from "../source/revision.ts";
import { isConfigFile, isVariableFile, isWithin, LOCK_FILE } from "./file-names.ts";
import { closure, isRoot, ownerOf, type Folder, type Layout } from "./layout.ts";

export function changedPaths(changes: readonly FileChange[]): Set<string> {
  return new Set(
    changes.flatMap(({ path, previousPath }) =>
      previousPath === undefined ? [path] : [path, previousPath],
    ),
  );
}

const inputsOf = (folder: Folder): string[] => [
  ...folder.files,
  ...folder.variableFiles,
  ...folder.terragruntFiles,
];

/** The folders whose own files changed, and the roots that may read a changed data file. */
export function foldersChanged(
  layout: Layout,
  revision: Revision,
  changed: ReadonlySet<string>,
): Set<Folder> {
  const folders = new Set(
    [...layout.values()].filter((folder) =>
      inputsOf(folder).some((path) => changed.has(path) || changed.has(revision.realPath(path))),
    ),
  );
  const dataFiles: string[] = [];
  for (const path of changed) {
    const isInput =
      isConfigFile(path) || isVariableFile(path) || posix.basename(path) === LOCK_FILE;
    // A removed file is in no folder's list.
    const owner = isVariableFile(path) ? ownerOf(path, layout) : layout.get(posix.dirname(path));
    if (!isInput) dataFiles.push(path);
    else if (owner) folders.add(owner);
  }
  if (dataFiles.length === 0) return folders;
  for (const root of [...layout.values()].filter(isRoot)) {
    const tree = [...closure([root], "callees")];
    if (
      tree.some((folder) => folder.readsFiles) &&
      tree.some((folder) => dataFiles.some((path) => mayName(folder, path)))
    )
      folders.add(root);
  }
  return folders;
}

export function mayName(folder: Folder, path: string): boolean {
  return (
    isWithin(path, folder.path) || [...folder.exits].some((exit) => `/${path}`.includes(`/${exit}`))
  );
}

/** The folders that hold one of the paths, or lie inside one. */
export function foldersAt(layout: Layout, paths: readonly string[]): Set<Folder> {
  const owners = new Set(
    paths.map((path) =>
      isConfigFile(path) || layout.has(path) ? undefined : ownerOf(path, layout),
    ),
  );
  const isNamed = (file: string): boolean => paths.some((path) => isWithin(file, path));
  return new Set(
    [...layout.values()].filter(
      (folder) => inputsOf(folder).some(isNamed) || (owners.has(folder) && folder.readsFiles),
    ),
  );
}

/** Where a folder was at the base: itself, unless it is new and its files were renamed from one that is gone. */
export function folderAtBase(
  folder: Folder,
  changes: readonly FileChange[],
  base: Revision,
  head: Layout,
): string {
  if (base.list(folder.path).some(({ name }) => isConfigFile(name))) return folder.path;
  const own = new Set([...folder.files, ...folder.variableFiles]);
  const former = changes.flatMap(({ path, previousPath }) =>
    previousPath !== undefined && own.has(path) && posix.dirname(path) === folder.path
      ? [posix.dirname(previousPath)]
      : [],
  );
  const gone = former.filter((path) => !head.has(path));
  const votes = (path: string): number => gone.filter((other) => other === path).length;
  return [...new Set(gone)].sort((a, b) => votes(b) - votes(a))[0] ?? folder.path;
}
