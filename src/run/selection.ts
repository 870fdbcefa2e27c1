// Chooses the folders that a request is about.
import { posix } from "node:path";
import type { Analyser } from "../analysis/analyser.ts";
import { changedPaths, withAliases } from "../config/affected.ts";
import { isConfigFile, isVariableFile, isWithin } from "../config/file-names.ts";
import {
  anyScan,
  closure,
  configFilesIn,
  isFragment,
  ownerOf,
  type Folder,
} from "../config/layout.ts";
import { ATLANTIS_FILE, type Inventory } from "../deployments/inventory.ts";
import { pathsIn } from "../deployments/variable-files/file-set.ts";
import type { Finding } from "../findings/finding.ts";
import { UserError } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { printable } from "../support/wording.ts";
import type { Session } from "./session.ts";

export interface Selection {
  /** Every folder that must be analysed, as a root or through one. */
  readonly folders: ReadonlySet<Folder>;
  /** Whether a root's modules and their data are as they were at the base. */
  readonly changesOnlyInputs: (root: Folder) => boolean;
  readonly coversFile: (path: string) => boolean;
  readonly covers: (finding: Finding) => boolean;
  readonly coversDeployment: (deployment: { root: string; name: string }) => boolean;
}

export function select({ request, analyser, options }: Session): Selection {
  const { inventory } = analyser;
  const paths = request.paths?.length ? request.paths : ["."];
  const isNamed = (file: string): boolean => liesAt(file, paths, inventory.revision);
  const named = foldersAt(inventory, paths);
  const given = deploymentsAt(inventory, isNamed, named);
  const fed = [...inventory.layout.values()].filter(({ path }) => given.has(path));
  const affected = affectedBy(analyser);
  const isIgnored = ({ files, variableFiles }: Folder): boolean =>
    files.length + variableFiles.length > 0 &&
    [...files, ...variableFiles].every((path) => options.settings.ignores(path));
  const isOnlyPart = (folder: Folder): boolean =>
    (isFragment(folder) || inventory.declarations.copiesAll(folder.files)) &&
    !inventory.isRoot(folder);
  const folders = [...closure(named, "callers"), ...fed].filter(
    (folder) => (affected?.all.has(folder) ?? true) && !isIgnored(folder) && !isOnlyPart(folder),
  );

  // Naming a root brings in the modules that it calls. Naming one of its files does not.
  const whole = [...named].filter(
    ({ path, variableFiles }) => isNamed(path) || variableFiles.some(isNamed),
  );
  const homes = new Set([...closure(whole, "callees")].map((folder) => folder.path));
  const fedHomes = new Set([...closure(fed, "callees")].map((folder) => folder.path));
  // A workspace adds to the name of the files that it is planned with.
  const isGiven = (root: string, name: string): boolean =>
    [...(given.get(root) ?? [])].some((it) => name === it || name.startsWith(`${it}, `));
  return {
    folders: new Set(folders),
    changesOnlyInputs: (root) => affected?.inCode.has(root) === false,
    coversFile: (file) =>
      homes.has(posix.dirname(file)) || fedHomes.has(posix.dirname(file)) || isNamed(file),
    covers: ({ roots, environments, file, trace }) =>
      roots.some((root) => homes.has(root)) ||
      roots.some((root) => environments.some((name) => isGiven(root, name))) ||
      (environments.length === 0 && roots.some((root) => fedHomes.has(root))) ||
      [{ file }, ...trace].some((step) => isNamed(step.file)),
    coversDeployment: ({ root, name }) => !given.has(root) || isGiven(root, name),
  };
}

/** Whether a file, or the one that it links to, is one of the paths or under one. */
function liesAt(file: string, paths: readonly string[], revision: Revision): boolean {
  return paths.some((path) => isWithin(file, path) || isWithin(revision.realPath(file), path));
}

/** The folders that read a changed file. It is undefined without a base. */
function affectedBy(analyser: Analyser): { all: Set<Folder>; inCode: Set<Folder> } | undefined {
  const { inventory, base, changes, revision } = analyser;
  if (!base) return undefined;
  const changed = withAliases(changedPaths(changes), revision);
  const inCode = inventory.codeReadersOf(changed);
  const all = new Set([...inCode, ...inventory.inputReadersOf(changed)]);
  // A root is also affected by a file that it no longer takes, or by being given an old one.
  if ([...changed].some((path) => isVariableFile(path) || path === ATLANTIS_FILE)) {
    const setsIn = (it: Inventory, { path }: Folder): string =>
      JSON.stringify(it.fileSetsOf(path).map((set) => [set.workspace, set.vars, pathsIn(set)]));
    for (const folder of inventory.layout.values())
      if (setsIn(inventory, folder) !== setsIn(base.inventory, folder)) all.add(folder);
  }
  return { all, inCode };
}

/** The folders that hold one of the paths, or lie inside one. */
function foldersAt({ layout, revision }: Inventory, paths: readonly string[]): Set<Folder> {
  const dataFiles = paths.filter((path) => !isConfigFile(path) && !layout.has(path));
  const owners = new Set(dataFiles.map((path) => ownerOf(path, layout)));
  const isNamed = (file: string): boolean => liesAt(file, paths, revision);
  return new Set(
    [...layout.values()].filter(
      (folder) =>
        [folder.path, ...folder.files, ...folder.variableFiles].some(isNamed) ||
        (owners.has(folder) && anyScan(folder, ({ readsFiles }) => readsFiles)),
    ),
  );
}

/** The names of the deployments whose files are named while their root is not, by root. */
function deploymentsAt(
  inventory: Inventory,
  isNamed: (file: string) => boolean,
  named: ReadonlySet<Folder>,
): Map<string, Set<string>> {
  const byRoot = new Map<string, Set<string>>();
  for (const folder of inventory.layout.values()) {
    if (named.has(folder)) continue;
    const sets = inventory.fileSetsOf(folder.path).filter((set) => pathsIn(set).some(isNamed));
    const declared = inventory.declarations
      .of(folder.path)
      .filter(({ definedIn, inputFiles }) =>
        [...definedIn, ...inputFiles.map(({ source }) => source.path)].some(isNamed),
      );
    const names = [...sets, ...declared].map(({ name }) => name);
    if (names.length > 0) byRoot.set(folder.path, new Set(names));
  }
  return byRoot;
}

/** A folder that git ignores is not searched, but can be asked for by name. These are its files. */
export function filesNamed(paths: readonly string[], head: Revision): string[] {
  const named = paths.flatMap((path) => {
    if (path === ".") return [];
    const entry = head.list(posix.dirname(path)).find(({ name }) => name === posix.basename(path));
    if (!entry) throw new UserError(`there is no file or folder "${printable(path)}"`);
    return configFilesIn(head, entry.isFolder ? path : posix.dirname(path));
  });
  if (named.length === 0) return [];
  const searched = new Set(head.files().map((path) => posix.dirname(path)));
  return [...new Set(named)].filter((path) => !searched.has(posix.dirname(path)));
}
