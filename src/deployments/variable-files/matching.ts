// Decides which roots each variable file is for, by its folder, its name and what it sets.
import { posix } from "node:path";
import { isAutoLoaded, isWithin } from "../../config/file-names.ts";
import { ancestorsOf, anyScan, isFragment, type Folder, type Layout } from "../../config/layout.ts";
import { memo } from "../../support/memo.ts";
import {
  isBackendFile,
  isContainerName,
  isExample,
  isExampleFolder,
  isSharedName,
  isStageName,
  stemOf,
} from "./naming.ts";

export interface VariableFile {
  readonly path: string;
  /** The variables that it sets. */
  readonly names: readonly string[];
}

export interface Matches {
  /** The files for each root's folder, without those that it loads unasked. */
  readonly byRoot: ReadonlyMap<string, readonly VariableFile[]>;
  /** Backend settings and examples, which are for no root. */
  readonly unused: ReadonlySet<string>;
}

const MOST_IN_SMALL_FILE = 3;

const declarations = new WeakMap<Folder, ReadonlySet<string>>();

function declaredIn(folder: Folder): ReadonlySet<string> {
  return memo(
    declarations,
    folder,
    () => new Set(folder.files.flatMap((path) => folder.scans.get(path)?.variables ?? [])),
  );
}

function variablesInCommon({ names }: VariableFile, root: Folder): number {
  return names.filter((name) => declaredIn(root).has(name)).length;
}

/** A file fits if the root declares half of its variables, or it sets half of the root's. */
function fits(file: VariableFile, root: Folder): boolean {
  const shared = variablesInCommon(file, root);
  return shared > 0 && shared * 2 >= Math.min(file.names.length, declaredIn(root).size);
}

/** Whether the file, or the folder that it is in, is named as common to environments. */
export function isShared(path: string): boolean {
  return isSharedName(stemOf(path)) || isSharedName(posix.basename(posix.dirname(path)));
}

/** `isTaken` picks the files that another tool already passes to Terraform. */
export function matchVariableFiles(layout: Layout, isTaken: (path: string) => boolean): Matches {
  const byRoot = new Map<string, VariableFile[]>();
  const unused = new Set<string>();
  const roots = [...layout.values()].filter(looksLikeRoot);
  for (const owner of layout.values()) {
    const files = owner.variableFiles
      .filter((path) => !isTaken(path) && !isLoadedBy(owner, path))
      .map((path) => ({ path, names: owner.scans.get(path)?.variables ?? [] }));
    for (const file of files) {
      if (isUnused(file, owner)) {
        unused.add(file.path);
        continue;
      }
      for (const { path } of rootsFor(file, owner, files, roots))
        memo(byRoot, path, () => []).push(file);
    }
  }
  for (const root of roots) {
    const files = withoutStrays(byRoot.get(root.path) ?? [], root);
    // A root that only has a variable or two in common with shared files is not planned with them.
    const isMeant = (file: VariableFile): boolean => !isShared(file.path) || fits(file, root);
    if (files.some(isMeant)) byRoot.set(root.path, files);
    else byRoot.delete(root.path);
  }
  return { byRoot, unused };
}

/** Drops small files from unrelated folders, if the root's own files set far more variables. */
function withoutStrays(files: readonly VariableFile[], root: Folder): VariableFile[] {
  // Environments that build on a common file may well be small.
  const own = files.filter(({ path }) => isWithin(path, root.path) && !isShared(path));
  const mostSet = Math.max(0, ...own.map((file) => variablesInCommon(file, root)));
  const isSmall = ({ names }: VariableFile): boolean =>
    names.length <= MOST_IN_SMALL_FILE && names.length * 2 < mostSet;
  return files.filter((file) => !isSmall(file) || isRelated(file.path, root));
}

/** Whether a file's place or name suggests that it is for a root, whatever it sets. */
function isRelated(path: string, root: Folder): boolean {
  if (isWithin(path, root.path) || isWithin(root.path, posix.dirname(path))) return true;
  if (isShared(path) || isNamedAfter(path, root)) return true;
  // The file and its two nearest folders tell an environment, as in `envs/east/main.tfvars`.
  const names = path.split("/").slice(-3).map(stemOf);
  return names.some((name) => isStageName(name) || isContainerName(name));
}

function isLoadedBy(owner: Folder, path: string): boolean {
  return owner.files.length > 0 && isAutoLoaded(path) && posix.dirname(path) === owner.path;
}

function isUnused(file: VariableFile, owner: Folder): boolean {
  if (isExample(file.path, owner.files.length > 0 ? owner.path : ".")) return true;
  const isDeclared = file.names.length > 1 && variablesInCommon(file, owner) === file.names.length;
  return isBackendFile(file.path, file.names) && (!isDeclared || /backend/i.test(file.path));
}

function looksLikeRoot(folder: Folder): boolean {
  if (folder.files.length === 0 || isFragment(folder) || isExampleFolder(folder.path)) return false;
  if (anyScan(folder, ({ hasBackend }) => hasBackend)) return true;
  return folder.callers.size === 0 && !/(^|\/)_?modules\//.test(folder.path);
}

function rootsFor(
  file: VariableFile,
  owner: Folder,
  siblings: readonly VariableFile[],
  roots: readonly Folder[],
): Folder[] {
  const named = roots.filter((root) => isNamedAfter(file.path, root));
  const namedRoots = named.filter(
    (root) => file.names.length === 0 || variablesInCommon(file, root) > 0,
  );
  const isForInnerRoot =
    posix.dirname(file.path) !== owner.path &&
    namedRoots.some((root) => root !== owner && isWithin(root.path, owner.path));
  const suitsOwner = file.names.length === 0 || fits(file, owner);
  if (hasWholeModule(owner) && suitsOwner && !isForInnerRoot) {
    // What the roots inside this one have in common may be kept here too.
    const inner = isShared(file.path) ? roots.filter((it) => isWithin(it.path, owner.path)) : [];
    return [...new Set([owner, ...inner.filter((root) => variablesInCommon(file, root) > 0)])];
  }
  if (namedRoots.length > 0) return nearest(file.path, namedRoots);

  if (isShared(file.path)) return roots.filter((root) => variablesInCommon(file, root) > 0);
  return fittingRoots(file, owner, siblings, roots);
}

const hasWholeModule = (owner: Folder): boolean => owner.files.length > 0 && !isFragment(owner);

/** The roots for a file whose name says nothing, going by the variables that it sets. */
function fittingRoots(
  file: VariableFile,
  owner: Folder,
  siblings: readonly VariableFile[],
  roots: readonly Folder[],
): Folder[] {
  const isInRoot = hasWholeModule(owner);
  // A root's own file may have grown stale, and still does not belong to a root outside it.
  const isOwn =
    isInRoot && variablesInCommon(file, owner) > 0 && siblings.some((it) => fits(it, owner));
  const fitting = roots.filter((it) => fits(file, it) && (!isOwn || isWithin(it.path, owner.path)));
  if (fitting.length > 0) return withoutOthersRoots(file, siblings, nearest(file.path, fitting));
  if (isInRoot) return variablesInCommon(file, owner) > 0 ? [owner] : [];
  if (file.names.length > 0) return [];

  // An empty or encrypted file goes where those beside it go.
  const beside = roots.filter((root) => siblings.some((sibling) => fits(sibling, root)));
  return nearest(file.path, beside);
}

/** Where two roots each have a file that only they declare in full, neither takes the other's. */
function withoutOthersRoots(
  file: VariableFile,
  siblings: readonly VariableFile[],
  roots: readonly Folder[],
): Folder[] {
  const declaresAll = (root: Folder, it: VariableFile): boolean =>
    variablesInCommon(it, root) === it.names.length;
  const exact = roots.filter((root) => declaresAll(root, file));
  // A file that is named after an environment is for all the roots of that environment.
  if (exact.length === 0 || isStageName(stemOf(file.path))) return [...roots];
  const hasOwnFile = (root: Folder): boolean =>
    siblings.some((it) => declaresAll(root, it) && !exact.some((other) => declaresAll(other, it)));
  return roots.filter((root) => !hasOwnFile(root));
}

/** Whether the root's name is in the file's name, or is a folder on the way to the file. */
function isNamedAfter(path: string, root: Folder): boolean {
  const name = posix.basename(root.path);
  // Each file is tried against each root, and this settles nearly all the pairs.
  if (!path.includes(name)) return false;
  const folders = posix.relative(`/${root.path}`, `/${posix.dirname(path)}`).split("/");
  const stem = stemOf(path);
  if (folders.includes(name) || stem === name) return true;
  return ["-", "_", "."].some((it) => stem.startsWith(name + it) || stem.endsWith(it + name));
}

/** The roots that share the deepest folder with a file. One with the file's exact name wins. */
function nearest(path: string, roots: readonly Folder[]): Folder[] {
  const exact = roots.filter((root) => posix.basename(root.path) === stemOf(path));
  const candidates = exact.length > 0 ? exact : roots;
  for (const folder of ancestorsOf(posix.dirname(path))) {
    const under = candidates.filter((root) => ancestorsOf(root.path).includes(folder));
    if (under.length > 0) return under;
  }
  return [];
}
