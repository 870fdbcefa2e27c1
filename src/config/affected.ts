// Finds the folders whose configuration a change concerns.
import { posix } from "node:path";
import type { FileChange, Revision } from "../source/revision.ts";
import {
  isConfigFile,
  isWithin,
  LOCK_FILE,
  OPENTOFU_VERSION_FILE,
  VENDOR_FILE,
} from "./file-names.ts";
import { closure, configFilesIn, type Folder, type Layout } from "./layout.ts";

export function changedPaths(changes: readonly FileChange[]): Set<string> {
  return new Set(
    changes.flatMap(({ path, previousPath }) =>
      previousPath === undefined ? [path] : [path, previousPath],
    ),
  );
}

/** The paths, and every other name that symlinks give them. */
export function withAliases(paths: Iterable<string>, revision: Revision): Set<string> {
  const given = [...paths];
  const real = [...given, ...given.map((path) => revision.realPath(path))];
  const aliases = revision.links().flatMap((link) => {
    const target = revision.realPath(link);
    return real
      .filter((path) => isWithin(path, target))
      .map((path) => posix.join(link, posix.relative(`/${target}`, `/${path}`)));
  });
  return new Set([...given, ...aliases]);
}

/** The folders that load one of these files as configuration, and all that call them. */
export function foldersLoading(layout: Layout, paths: ReadonlySet<string>): Set<Folder> {
  const isLoaded = (path: string): boolean =>
    isConfigFile(path) || posix.basename(path) === LOCK_FILE;
  const holders = new Set([...paths].filter(isLoaded).map((path) => posix.dirname(path)));
  // Any other path may be a symlink or a submodule on the way to a module, or say what is vendored.
  const others = [...paths].filter((path) => !isLoaded(path));
  const vendoring = others.filter((path) => posix.basename(path) === VENDOR_FILE);
  const leadsThroughChange = (source: string): boolean =>
    holders.has(source) ||
    others.some((path) => isWithin(source, path)) ||
    (!layout.has(source) && vendoring.some((path) => isWithin(source, posix.dirname(path))));
  const versionFiles = others.filter((path) => posix.basename(path) === OPENTOFU_VERSION_FILE);
  const isToolChosenAnew = (folder: string): boolean =>
    versionFiles.some((path) => isWithin(folder, posix.dirname(path)));
  const changed = [...layout.values()].filter(
    ({ path, sources }) =>
      holders.has(path) || isToolChosenAnew(path) || [...sources].some(leadsThroughChange),
  );
  return closure(changed, "callers");
}

/** Where a folder was at the base. A new one may have had its files renamed from another. */
export function folderAtBase(
  folder: Folder,
  changes: readonly FileChange[],
  base: Revision,
  head: Layout,
): string {
  if (configFilesIn(base, folder.path).length > 0) return folder.path;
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
