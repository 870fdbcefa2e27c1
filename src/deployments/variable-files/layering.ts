// Decides whether some variable files are passed beneath others, or are a deployment of their own.
import { posix } from "node:path";
import { isAutoLoaded, isWithin } from "../../config/file-names.ts";
import { ancestorsOf } from "../../config/layout.ts";
import { groupBy } from "../../support/group-by.ts";
import type { VariableFile } from "./matching.ts";
import { isContainerName, isStageName, stemOf } from "./naming.ts";

/** Files of one folder that are passed together. */
export interface FileGroup {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly VariableFile[];
  /** No other group is in its folder. */
  readonly isAlone: boolean;
}

/** Files that set the same variables are alternatives, and the others add to each other. */
export function areAlternatives(a: readonly VariableFile[], b: readonly VariableFile[]): boolean {
  const names = new Set(a.flatMap((file) => file.names));
  const others = b.flatMap((file) => file.names);
  const common = others.filter((name) => names.has(name)).length;
  return common > 0 && common * 2 >= Math.min(names.size, others.length);
}

export interface Layering {
  /** The groups that are passed beneath each group. */
  readonly layersOf: ReadonlyMap<FileGroup, readonly FileGroup[]>;
  /** The groups that stand where a layer would, whether or not they are taken for one. */
  readonly mayBeLayers: ReadonlySet<FileGroup>;
}

/** A root may have thousands of groups, so each is compared only with those that can be its layers. */
export function layeringOf(groups: readonly FileGroup[], root: string): Layering {
  const byFolder = groupBy(groups, ({ folder }) => folder);
  const outside = groups.filter(({ folder }) => !isWithin(folder, root));
  const namedForOwnFolder = groupBy(
    groups.filter((group) => isNamedForFolderOf(group, group)),
    ({ folder }) => folder,
  );
  const layersOf = new Map<FileGroup, FileGroup[]>();
  const mayBeLayers = new Set<FileGroup>();
  for (const group of groups) {
    const outerFolders = ancestorsOf(group.folder).slice(1);
    const candidates = new Set([
      ...(isWithin(group.folder, root) ? outside : []),
      ...outerFolders.flatMap((folder) => byFolder.get(folder) ?? []),
      ...(namedForOwnFolder.get(group.folder) ?? []),
    ]);
    layersOf.set(
      group,
      [...candidates].filter((it) => isLayerOf(it, group, root)),
    );
    for (const candidate of candidates)
      if (liesAbove(candidate, group, root)) mayBeLayers.add(candidate);
  }
  return { layersOf, mayBeLayers };
}

/**
 * Whether a group's values go beneath another's. An account's file does so for the regions below
 * it, and an environment's file for all roots does so for one root's file of that environment.
 */
function isLayerOf(layer: FileGroup, group: FileGroup, root: string): boolean {
  const isForAllRoots = !isWithin(layer.folder, root) && isWithin(group.folder, root);
  if (isForAllRoots && isSameEnvironment(layer, group)) return true;
  if (!liesAbove(layer, group, root)) return false;
  if (!areAlternatives(layer.files, group.files)) return true;
  // The regions may override most of their environment's file, and still need the rest.
  const isForFolder =
    isNamedForFolderOf(layer, group) || (layer.isAlone && isOwnFolder(layer, root));
  return isForFolder && !overridesAll(group, layer);
}

/** Whether a group stands where a layer of another would, whichever variables the two set. */
function liesAbove(layer: FileGroup, group: FileGroup, root: string): boolean {
  if (layer === group || !isWithin(group.folder, layer.folder)) return false;
  if (layer.folder === group.folder) {
    // `acme-two.tfvars` beside `acme.tfvars` is another of its kind, and no region of it.
    const stem = stemOf(group.name);
    const isRegion =
      !isStageName(stem) &&
      !stem.startsWith(stemOf(layer.name)) &&
      !isNamedForFolderOf(group, layer);
    return isRegion && isOwnFolder(layer, root) && isNamedForFolderOf(layer, group);
  }
  if (isNamedForFolderOf(layer, group) || isSameEnvironment(layer, group)) return true;
  if (layer.files.every(({ path }) => isAutoLoaded(path))) return true;
  return isOwnFolder(layer, root) && !isStageName(stemOf(layer.name));
}

/** `env/prod/prod.tfvars` and `env/prod.tfvars` are both named for the folder `env/prod`. */
function isNamedForFolderOf(layer: FileGroup, { folder }: FileGroup): boolean {
  const stem = stemOf(layer.name);
  if (isWithin(folder, posix.join(layer.folder, stem))) return true;
  return posix.basename(layer.folder) === stem && !isContainerName(stem);
}

/** Whether a group's folder is for one environment or account, and not for many. */
function isOwnFolder({ folder }: FileGroup, root: string): boolean {
  return folder !== root && !isContainerName(posix.basename(folder));
}

function isSameEnvironment(a: FileGroup, b: FileGroup): boolean {
  return environmentOf(a) !== "" && environmentOf(a) === environmentOf(b);
}

/** The words of a group's path that tell its environment. */
function environmentOf({ name }: FileGroup): string {
  return name.split("/").map(stemOf).filter(isStageName).join("/");
}

function overridesAll(group: FileGroup, layer: FileGroup): boolean {
  const overridden = new Set(group.files.flatMap(({ names }) => names));
  return layer.files.every(({ names }) => names.every((name) => overridden.has(name)));
}
