/**
 * Finds the modules that may read a file as data, without evaluating them. A path is made of text
 * that the module can see, so it leaves the module's folders only if a `../` is written somewhere,
 * and it ends in an extension only if that is written too.
 */
import { posix } from "node:path";
import type { Revision } from "../source/revision.ts";
import { memo } from "../support/memo.ts";
import { isConfigFile, isVariableFile, isWithin } from "./file-names.ts";
import { ancestorsOf, anyScan, closure, type Folder, type Layout } from "./layout.ts";
import { exitsIn, textAt, type Exit } from "./scan.ts";

/** Files that are commonly decoded, and so may hold the paths of others. */
const DECODED = /\.(json|ya?ml|csv|txt)$/;
/** A `fileset` whose pattern does not plainly end in an extension. */
const OPEN_LISTING = /fileset\((?![^\n]*?,\s*"[^"\n]*\.(\w+|\{[\w,]+\})"\s*\))/;

/** What a root's deployments add to the text that its paths are made of. */
export interface RootTexts {
  readonly files: readonly string[];
  /** The strings that another tool or the command line passes. */
  readonly values: readonly string[];
}

export class DataReaders {
  readonly #texts = new Map<string, string>();
  /** For each extension, whether each file's text can give it. Many roots share those files. */
  readonly #mayEndWith = new Map<string, Map<string, boolean>>();
  #decodedUnder: Map<string, string[]> | undefined;

  constructor(
    private readonly revision: Revision,
    private readonly layout: Layout,
    private readonly textsOf: (root: Folder) => RootTexts,
  ) {}

  /** The folders that may read one of the files, themselves or in a module that they call. */
  of(paths: readonly string[]): Folder[] {
    if (paths.length === 0) return [];
    const readers = [...this.layout.values()].filter((folder) =>
      anyScan(folder, ({ readsFiles, computesPaths }) => readsFiles || computesPaths),
    );
    const candidates = [...closure(readers, "callers")];
    if (!paths.every(isConfigFile))
      this.revision.prefetch(candidates.flatMap((folder) => this.#decodedBy(folder)));
    return candidates.filter((folder) => this.#mayRead(folder, paths));
  }

  #mayRead(root: Folder, paths: readonly string[]): boolean {
    const tree = [...closure([root], "callees")];
    const configFiles = tree.flatMap(({ files }) => files);
    const written = tree.flatMap(({ scans }) => [...scans.values()].flatMap(({ exits }) => exits));
    const isReadAt = (path: string, exits: readonly Exit[], texts: readonly string[]): boolean =>
      isInReach(path, tree, exits) && this.#mayEndLike(path, texts);
    if (paths.some((path) => isReadAt(path, written, configFiles))) return true;

    const dataFiles = paths.filter((path) => !isConfigFile(path));
    if (dataFiles.length === 0 || !tree.some(computesPaths)) return false;
    const { files, values } = this.textsOf(root);
    const inputs = [...files, ...tree.flatMap((folder) => this.#decodedBy(folder, true))];
    const texts = [...inputs.map((path) => this.#text(path)), ...values.map((it) => `"${it}"`)];
    const exits = [...written, ...texts.flatMap(exitsIn)];
    const isNamed = (path: string): boolean =>
      values.some((value) => value.endsWith(posix.basename(path)));
    return dataFiles.some(
      (path) => isNamed(path) || isReadAt(path, exits, [...configFiles, ...inputs]),
    );
  }

  /** Whether a path that is made of these files' text can have the same extension as this one. */
  #mayEndLike(path: string, files: readonly string[]): boolean {
    const extension = /\.(\w+)$/.exec(path)?.[1];
    // A remote module may choose among such files in a folder that it is given.
    if (extension === undefined || (DECODED.test(path) && !isVariableFile(path))) return true;
    const ending = isVariableFile(path) ? "tfvars" : extension;
    const inString = new RegExp(`[."]${ending}(\\.json)?"|[{,]${ending}[,}]`);
    const inData = new RegExp(`\\.${ending}\\b`);
    const verdicts = memo(this.#mayEndWith, ending, () => new Map());
    return files.some((file) =>
      memo(verdicts, file, () => {
        const text = this.#text(file);
        return (DECODED.test(file) ? inData : inString).test(text) || OPEN_LISTING.test(text);
      }),
    );
  }

  /** The files under a folder that it may decode and take paths from. */
  #decodedBy(folder: Folder, isPathComputed = computesPaths(folder)): readonly string[] {
    if (!isPathComputed || !anyScan(folder, ({ readsFiles }) => readsFiles)) return [];
    this.#decodedUnder ??= this.#indexDecoded();
    return this.#decodedUnder.get(folder.path) ?? [];
  }

  #indexDecoded(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const path of this.revision.files().filter((file) => DECODED.test(file))) {
      const owner = ancestorsOf(posix.dirname(path)).find((it) => this.layout.has(it));
      if (owner !== undefined) memo(index, owner, () => []).push(path);
    }
    return index;
  }

  #text(path: string): string {
    return memo(this.#texts, path, () => textAt(this.revision, path));
  }
}

const computesPaths = (folder: Folder): boolean => anyScan(folder, (scan) => scan.computesPaths);

/** Whether a path is under one of the folders, or one of the exits leads to it from above them. */
export function isInReach(path: string, tree: readonly Folder[], exits: readonly Exit[]): boolean {
  if (tree.some((folder) => isWithin(path, folder.path))) return true;
  const above = tree.flatMap((folder) => ancestorsOf(folder.path));
  const rests = [...new Set(above)]
    .filter((folder) => isWithin(path, folder))
    .map((folder) => (folder === "." ? path : path.slice(folder.length + 1)));
  return exits.some(
    ({ start, extension }) =>
      path.endsWith(extension) && rests.some((rest) => rest.startsWith(start)),
  );
}
