// Groups the variable files of one root into deployments.
import { posix } from "node:path";
import { isAutoLoaded, isWithin } from "../../config/file-names.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import type { FileSet } from "./file-set.ts";
import { areAlternatives, layeringOf, type FileGroup } from "./layering.ts";
import { isShared, type VariableFile } from "./matching.ts";
import { isContainerName, isSecretsName, isSharedName, isStageName, stemOf } from "./naming.ts";

export function groupVariableFiles(root: string, files: readonly VariableFile[]): FileSet[] {
  const folders = groupBy(files, folderOf);
  const isForAll = (file: VariableFile): boolean => {
    const beside = folders.get(folderOf(file)) ?? [];
    return (
      isShared(file.path) ||
      isBaseOfFolder(file, beside) ||
      holdsSecretsOfAll(file, beside, files, root)
    );
  };
  const kinds = groupBy(files, isForAll);
  const shared = kinds.get(true) ?? [];
  const groups = byFolder(kinds.get(false) ?? []).flatMap((inFolder) => groupsIn(inFolder, root));
  if (groups.length === 0) return sharedOnly(shared, root);

  const { layersOf, mayBeLayers } = layeringOf(groups, root);
  const layers = new Set([...layersOf.values()].flat());
  const leaves = groups.filter((group) => !layers.has(group));
  return leaves.map((leaf) => {
    const below = [
      ...shared.filter((file) => isSharedWith(file, leaf, root)),
      ...(layersOf.get(leaf) ?? []).flatMap((layer) => layer.files),
    ];
    return { ...fileSet(leaf, outermostFirst(below, root)), mayBeOnlyLayer: mayBeLayers.has(leaf) };
  });
}

function fileSet({ name, files }: FileGroup, below: readonly VariableFile[]): FileSet {
  const own = files.map(({ path }) => path);
  return {
    name,
    source: "variable files",
    definedIn: own,
    files: [...below.map(({ path }) => path), ...own],
  };
}

const folderOf = ({ path }: VariableFile): string => posix.dirname(path);

type FilesOfFolder = readonly [VariableFile, ...VariableFile[]];

function byFolder(files: readonly VariableFile[]): FilesOfFolder[] {
  return [...groupBy(files, folderOf).values()];
}

/** A `terraform.tfvars` beside other files holds what they have in common. */
function isBaseOfFolder(file: VariableFile, beside: readonly VariableFile[]): boolean {
  return (
    isAutoLoaded(file.path) && beside.some(({ path }) => !isAutoLoaded(path) && !isShared(path))
  );
}

/** A `secrets.tfvars` beside or above the environments' files is passed with each of them. */
function holdsSecretsOfAll(
  file: VariableFile,
  beside: readonly VariableFile[],
  files: readonly VariableFile[],
  root: string,
): boolean {
  if (!isSecretsName(stemOf(file.path))) return false;
  const folder = folderOf(file);
  if (isOneEnvironment(beside, folder, root)) return false;
  const others = files.filter((it) => it !== file && isWithin(it.path, folder));
  return others.length > 0 && !areAlternatives([file], others);
}

/** `prod.secrets.tfvars` adds to `prod.tfvars`, unless it sets the same variables. */
function additionsAmong(files: FilesOfFolder): Map<VariableFile, VariableFile[]> {
  const byStem = groupBy(files, ({ path }) => stemOf(path));
  const additions = new Map<VariableFile, VariableFile[]>();
  for (const file of files) {
    const parts = stemOf(file.path).split(/[._-]/);
    if (parts.length === 1) continue;
    const ends = new Set([...parts.slice(0, 1), ...parts.slice(-1)]);
    for (const main of [...ends].flatMap((stem) => byStem.get(stem) ?? []))
      if (!areAlternatives([main], [file])) memo(additions, main, () => []).push(file);
  }
  return additions;
}

function groupsIn(files: FilesOfFolder, root: string): FileGroup[] {
  const folder = folderOf(files[0]);
  if (files.length > 1 && isOneEnvironment(files, folder, root))
    return [{ name: folder, folder, files, isAlone: true }];
  const additions = additionsAmong(files);
  const added = new Set([...additions.values()].flat());
  const mains = files.filter((file) => !added.has(file));
  return mains.map((main) => ({
    name: main.path,
    folder,
    files: [main, ...(additions.get(main) ?? [])],
    isAlone: mains.length === 1,
  }));
}

function isOneEnvironment(files: readonly VariableFile[], folder: string, root: string): boolean {
  if (files.every(({ path }) => isAutoLoaded(path))) return true;
  if (folder === root || isContainerName(posix.basename(folder))) return false;
  const stages = files.filter(({ path }) => isStageName(stemOf(path)));
  if (stages.length > 1 && !isStageName(posix.basename(folder))) return false;
  return files.every((a) => files.every((b) => a === b || !areAlternatives([a], [b])));
}

/** The folder whose environments a shared file is for. */
function scopeOf(file: VariableFile): string {
  const folder = folderOf(file);
  const isInOwnFolder = isSharedName(posix.basename(folder));
  return isInOwnFolder ? posix.dirname(folder) : folder;
}

function isSharedWith(file: VariableFile, { folder }: FileGroup, root: string): boolean {
  return isWithin(folder, scopeOf(file)) || isWithin(root, scopeOf(file));
}

function outermostFirst(files: readonly VariableFile[], root: string): VariableFile[] {
  const depthOf = (file: VariableFile): number =>
    scopeOf(file) === "." ? 0 : scopeOf(file).split("/").length;
  const isOwn = (file: VariableFile): number => Number(isWithin(file.path, root));
  return files.toSorted((a, b) => isOwn(a) - isOwn(b) || depthOf(a) - depthOf(b));
}

/** A root with no files of its own is planned with each folder's shared files. */
function sharedOnly(shared: readonly VariableFile[], root: string): FileSet[] {
  const groups = byFolder(shared).map((files): FileGroup => ({
    name: files[0].path,
    folder: folderOf(files[0]),
    files,
    isAlone: true,
  }));
  const below = (group: FileGroup): VariableFile[] =>
    shared.filter((file) => !group.files.includes(file) && isSharedWith(file, group, root));
  const isLayer = (group: FileGroup): boolean =>
    groups.some((other) => below(other).some((file) => group.files.includes(file)));
  const leaves = groups.filter((group) => !isLayer(group));
  return (leaves.length > 0 ? leaves : groups.slice(-1)).map((leaf) =>
    fileSet(leaf, outermostFirst(below(leaf), root)),
  );
}
