// Which roots and deployments one revision has, and which files each of them reads.
import { posix } from "node:path";
import { foldersLoading, withAliases } from "../config/affected.ts";
import { DataReaders, type RootTexts } from "../config/data-readers.ts";
import { isAutoLoaded, isConfigFile, isVariableFile } from "../config/file-names.ts";
import {
  anyScan,
  emptyFolder,
  isFragment,
  ownerOf,
  type Folder,
  type Layout,
} from "../config/layout.ts";
import type { ConfigFile } from "../config/module.ts";
import { CHECKOUT } from "../eval/expressions/file-paths.ts";
import { nameOf, type Settings } from "../settings/settings.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { elementsOf, type Value } from "../value/value.ts";
import { Declarations, type SharedDeclarations } from "./declarations.ts";
import type { Repository } from "./finder.ts";
import { pathsIn, type FileSet } from "./variable-files/file-set.ts";
import { groupVariableFiles } from "./variable-files/grouping.ts";
import { matchVariableFiles, type Matches } from "./variable-files/matching.ts";

export const ATLANTIS_FILE = "atlantis.yaml";

/** What the user says about deployments. */
export interface GivenInputs {
  readonly settings: Settings;
  /** Variable files for every root. */
  readonly varFiles: readonly (string | ConfigFile)[];
  readonly vars: ReadonlyMap<string, SourceFile>;
}

export class Inventory {
  /** It also has a folder for each deployment whose module is not in the repository. */
  readonly layout: Layout;
  readonly revision: Revision;
  readonly #fileSets = new Map<string, readonly FileSet[]>();
  readonly #dataReaders: DataReaders;
  readonly #matches: Matches;
  #inFileSets: ReadonlySet<string> | undefined;

  private constructor(
    readonly repository: Repository,
    readonly given: GivenInputs,
    readonly declarations: Declarations,
    private readonly atlantis: ReadonlyMap<string, readonly FileSet[]>,
    matches?: Matches,
  ) {
    const layout = new Map(repository.layout);
    for (const { root } of declarations.all) memo(layout, root, () => emptyFolder(root));
    this.layout = layout;
    this.revision = repository.reader.revision;
    this.#matches = matches ?? matchVariableFiles(layout, (path) => declarations.hasRead(path));
    this.#dataReaders = new DataReaders(this.revision, layout, (root) => this.#textsOf(root));
  }

  static async take(
    repository: Repository,
    given: GivenInputs,
    shares?: SharedDeclarations,
  ): Promise<Inventory> {
    const declarations = await Declarations.find(repository, shares);
    const atlantis = repository.files.includes(ATLANTIS_FILE)
      ? (await import("./atlantis.ts")).atlantisProjects(repository.reader.revision, ATLANTIS_FILE)
      : new Map<string, FileSet[]>();
    return new Inventory(repository, given, declarations, atlantis);
  }

  /** The inventory of the same files, once some of them have another text. */
  async afterEdit(repository: Repository, changed: ReadonlySet<string>): Promise<Inventory> {
    const { given, declarations } = this;
    const isForTerraform = (path: string): boolean => isConfigFile(path) || isVariableFile(path);
    // A new inventory goes through the whole repository, however small the edit is.
    if ([...changed].every(isForTerraform) && !declarations.dependOnAny(changed))
      return new Inventory(repository, given, declarations, this.atlantis, this.#matches);
    return Inventory.take(repository, given, { declarations, changed });
  }

  /** A folder of variable files alone is a root only to have the text of unmatched ones checked. */
  isRoot(folder: Folder): boolean {
    const { path, files, variableFiles } = folder;
    if (this.declarations.of(path).length > 0) return true;
    if (this.atlantis.has(path) && files.length > 0) return true;
    if (this.declarations.copiesAll(files)) return false;
    if (files.length === 0 || isFragment(folder)) return this.#keepsUnmatched(folder);
    return (
      folder.callers.size === 0 ||
      anyScan(folder, ({ hasBackend }) => hasBackend) ||
      variableFiles.some((file) => !this.#matches.unused.has(file))
    );
  }

  /** Whether a folder has a backend, or another tool plans it. */
  isDeployed(folder: Folder): boolean {
    const hasBackend = anyScan(folder, (scan) => scan.hasBackend);
    return hasBackend || this.declarations.of(folder.path).length > 0;
  }

  /** A root's deployments that are made of variable files. If it has any, it has no others. */
  fileSetsOf(root: string): readonly FileSet[] {
    return memo(this.#fileSets, root, () => {
      if (!this.layout.get(root)?.files.length) return [];
      const named = this.#named(root);
      if (named) return named;
      if (this.declarations.of(root).length > 0) return [];
      return (
        this.atlantis.get(root) ?? groupVariableFiles(root, this.#matches.byRoot.get(root) ?? [])
      );
    });
  }

  /** The roots that may read one of these files in any way, and the modules on the way to them. */
  readersOf(paths: Iterable<string>): Set<Folder> {
    const names = withAliases(paths, this.revision);
    return new Set([...this.codeReadersOf(names), ...this.inputReadersOf(names)]);
  }

  /** The folders in whose modules one of these files is configuration, or may be data. */
  codeReadersOf(paths: ReadonlySet<string>): Set<Folder> {
    return new Set([...foldersLoading(this.layout, paths), ...this.#dataReaders.of([...paths])]);
  }

  /** The roots that take the values of a deployment from one of these files, or check its text. */
  inputReadersOf(paths: ReadonlySet<string>): Folder[] {
    const declared = new Set(this.declarations.reading(paths).map(({ root }) => root));
    const owners = new Set(
      [...paths].filter(isVariableFile).map((path) => this.#ownerOf(path)?.path),
    );
    const takesFile = (root: string): boolean =>
      this.fileSetsOf(root).some((set) => pathsIn(set).some((path) => paths.has(path)));
    return [...this.layout.values()].filter(
      (folder) =>
        (declared.has(folder.path) || owners.has(folder.path) || takesFile(folder.path)) &&
        this.isRoot(folder),
    );
  }

  /** Whether a file is meant to give values, and gives none to any deployment. */
  feedsNothing(path: string): boolean {
    if (!isVariableFile(path) && !this.declarations.owns(path)) return false;
    const names = withAliases([path], this.revision);
    if ([...names].some((name) => this.#isInput(name))) return false;
    if (!isVariableFile(path)) return true;
    // A run that is given one environment's files leaves out the others on purpose.
    if (this.given.varFiles.length > 0 || this.#matches.unused.has(path)) return false;
    return this.#dataReaders.of([...names]).length === 0;
  }

  /** Whether a variable file is an example, or holds backend settings. */
  isExample(path: string): boolean {
    return this.#matches.unused.has(path) && !this.#isInput(path);
  }

  #isInput(path: string): boolean {
    if (this.declarations.hasRead(path)) return true;
    if (isAutoLoaded(path) && this.layout.get(posix.dirname(path))?.files.length) return true;
    this.#inFileSets ??= new Set(
      [...this.layout.keys()].flatMap((root) => this.fileSetsOf(root).flatMap(pathsIn)),
    );
    return this.#inFileSets.has(path);
  }

  #keepsUnmatched({ files, variableFiles }: Folder): boolean {
    return files.length === 0 && variableFiles.some((path) => !this.#isInput(path));
  }

  #ownerOf(path: string): Folder | undefined {
    return ownerOf(path, this.layout) ?? this.layout.get(posix.dirname(path));
  }

  #named(root: string): readonly FileSet[] | undefined {
    const { varFiles, settings } = this.given;
    const files = varFiles.map((file) => (typeof file === "string" ? file : file.source.path));
    if (varFiles.length > 0)
      return [{ name: nameOf({ files }), source: "command line", definedIn: [], files: varFiles }];
    return settings.deploymentsOf(root, this.repository.files)?.map(({ files, workspace }) => ({
      name: nameOf({ files, workspace }),
      source: "settings",
      definedIn: files.slice(-1),
      files,
      ...(workspace !== undefined && { workspace: { name: workspace, evidence: "stated" } }),
    }));
  }

  #textsOf({ path, variableFiles }: Folder): RootTexts {
    const declared = this.declarations.readsOf(path);
    return {
      files: [...variableFiles, ...this.fileSetsOf(path).flatMap(pathsIn), ...declared],
      // An absolute path leads out of the root as `../` does.
      values: [...this.given.vars.values()]
        .map(({ text }) => text)
        .concat(this.#textsGiven(path))
        .map((text) => text.replace(CHECKOUT, "..")),
    };
  }

  /** The strings that other tools pass to a root. */
  #textsGiven(root: string): string[] {
    return this.declarations
      .of(root)
      .flatMap(({ layers }) => layers.flatMap(({ assignments }) => [...assignments.values()]))
      .flatMap((assignment) => ("value" in assignment ? stringsIn(assignment.value) : []));
  }
}

function stringsIn(value: Value): string[] {
  return value.kind === "string" ? [value.value] : elementsOf(value).flatMap(stringsIn);
}
