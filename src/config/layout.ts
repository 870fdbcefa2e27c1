// The repository's folders of configuration, and which call which, from a quick scan of their text.
import { posix } from "node:path";
import type { Revision } from "../source/revision.ts";
import { memo } from "../support/memo.ts";
import { isConfigFile, isVariableFile, resolvePath } from "./file-names.ts";
import { scanFile, type FileScan } from "./scan.ts";

/** A folder of configuration, as far as a scan of its text can tell. */
export interface Folder {
  readonly path: string;
  /** Its configuration files. */
  readonly files: string[];
  /** Its own and those of sub-folders that hold no configuration. */
  readonly variableFiles: string[];
  /** The scan of each of those files, by path. */
  readonly scans: Map<string, FileScan>;
  /** The paths that its module calls name, whether or not anything is there. */
  readonly sources: Set<string>;
  /** The folders that it seems to call. A call in a comment counts too. */
  readonly callees: Set<Folder>;
  readonly callers: Set<Folder>;
  /** Other folders link to each of its files, so it may be no module by itself. */
  isLinkedFrom?: boolean;
}

export type Layout = ReadonlyMap<string, Folder>;

/** Another revision's layout, whose scans serve for all files but those that `differ`. */
export interface SharedLayout {
  readonly layout: Layout;
  readonly differ: (path: string) => boolean;
}

/** Finds the modules and their callers without parsing, so that a small change stays cheap. */
export function scanLayout(
  revision: Revision,
  paths: readonly string[],
  shares?: SharedLayout,
): Layout {
  const folders = new Map<string, Folder>();
  const folderAt = (path: string): Folder => memo(folders, path, () => emptyFolder(path));
  const configFiles = paths.filter(isConfigFile);
  const variableFiles = paths.filter(isVariableFile);
  for (const path of configFiles) folderAt(posix.dirname(path)).files.push(path);
  markLinked(folders, revision, shares?.layout);
  for (const path of variableFiles)
    (ownerOf(path, folders) ?? folderAt(posix.dirname(path))).variableFiles.push(path);

  const isUnscanned = (path: string): boolean => shares?.differ(path) ?? true;
  revision.prefetch([...configFiles, ...variableFiles].filter(isUnscanned));
  // The loop also visits the folders that `link` adds.
  for (const folder of folders.values()) {
    const shared = shares?.layout.get(folder.path)?.scans;
    for (const path of [...folder.files, ...folder.variableFiles]) {
      const known = isUnscanned(path) ? undefined : shared?.get(path);
      folder.scans.set(path, known ?? scanFile(revision, path));
    }
    link(folder, folders, revision);
  }
  return folders;
}

/** A base takes the head's word for it, which spares it a search of its own for symlinks. */
function markLinked(folders: Layout, revision: Revision, head: Layout | undefined): void {
  const links = head ? [] : revision.links();
  const targets = new Set(links.map((link) => revision.realPath(link)));
  for (const folder of folders.values()) {
    folder.isLinkedFrom =
      head?.get(folder.path)?.isLinkedFrom ?? folder.files.every((path) => targets.has(path));
  }
}

/** Whether a folder only keeps files for others to link to, and is never planned. */
export function isFragment(folder: Folder): boolean {
  if (!folder.isLinkedFrom || folder.callers.size > 0) return false;
  const hasOwnValues = folder.variableFiles.some((path) => posix.dirname(path) === folder.path);
  return !hasOwnValues && !anyScan(folder, ({ hasBackend }) => hasBackend);
}

export function emptyFolder(path: string): Folder {
  return {
    path,
    files: [],
    variableFiles: [],
    scans: new Map(),
    sources: new Set(),
    callees: new Set(),
    callers: new Set(),
  };
}

export function configFilesIn(revision: Revision, folder: string): string[] {
  return revision
    .list(folder)
    .filter(({ name, isFolder }) => !isFolder && isConfigFile(name))
    .map(({ name }) => posix.join(folder, name));
}

/** Ties a folder to those that it calls. One that is not searched, as in a submodule, is added. */
function link(folder: Folder, folders: Map<string, Folder>, revision: Revision): void {
  for (const source of [...folder.scans.values()].flatMap(({ sources }) => sources)) {
    const written = resolvePath(folder.path, source);
    if (written === undefined || folder.sources.has(written)) continue;
    folder.sources.add(written);
    const path = folders.has(written) ? written : revision.realPath(written);
    if (!folders.has(path) && !path.includes(".terraform/")) {
      const files = configFilesIn(revision, path);
      if (files.length > 0) folders.set(path, { ...emptyFolder(path), files });
    }
    const callee = folders.get(path);
    if (!callee || callee === folder) continue;
    folder.callees.add(callee);
    callee.callers.add(folder);
  }
}

export function anyScan(folder: Folder, test: (scan: FileScan) => boolean): boolean {
  return [...folder.scans.values()].some(test);
}

/** A folder and those above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  return folder === "." ? [folder] : [folder, ...ancestorsOf(posix.dirname(folder))];
}

/** The nearest folder of configuration at or above a file. */
export function ownerOf(path: string, layout: Layout): Folder | undefined {
  return ancestorsOf(posix.dirname(path))
    .map((folder) => layout.get(folder))
    .find((folder) => folder !== undefined && folder.files.length > 0);
}

/** The folders, and all that they lead to through calls in one direction. */
export function closure(start: Iterable<Folder>, direction: "callers" | "callees"): Set<Folder> {
  const reached = new Set(start);
  for (const folder of reached) for (const next of folder[direction]) reached.add(next);
  return reached;
}
