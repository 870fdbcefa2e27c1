// The repository's folders of configuration, and which call which, from a quick scan of their text.
import { posix } from "node:path";
import { UnreadableFile } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import type { Revision } from "../source/revision.ts";
import { isConfigFile, isTerragruntFile, isVariableFile, resolvePath } from "./file-names.ts";

/** A folder of configuration, as far as a scan of its text can tell. */
export interface Folder {
  readonly path: string;
  /** Its configuration files. */
  readonly files: string[];
  /** Its own and those of sub-folders that hold no configuration. */
  readonly variableFiles: string[];
  /** The Terragrunt files that run it. */
  readonly terragruntFiles: string[];
  /** The folders that it seems to call. A call in a comment counts too. */
  readonly callees: Set<Folder>;
  readonly callers: Set<Folder>;
  /** The length of its files' text. */
  size: number;
  hasBackend: boolean;
  readsFiles: boolean;
  /** How the name after each `../` in its text starts. An empty one may be any name. */
  readonly exits: Set<string>;
}

export type Layout = ReadonlyMap<string, Folder>;

/** Matches a local module source, a backend, a call of a file function, or a path that leaves the folder. */
const LANDMARK = new RegExp(
  [
    /source"?\s*[=:]\s*"(\.[^"\n]*)"/,
    /(backend\s+"[\w-]+"|\bcloud)\s*\{/,
    /(file(?:set|exists)?\()/,
    /["/]\.\.(?:\/\.\.)*(?:"|\/([^/"$%*?{[\n]*))|dirname\((?=abspath|path\.)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const TERRAGRUNT_SOURCE =
  /^[ \t]*(?:terraform[ \t]*\{[ \t]*)?source\s*=\s*"(\$\{get_(?:repo_root|path_to_repo_root)\(\)\}|\$\{get_terragrunt_dir\(\)\})?([^"\n]*)"/m;

/** Finds the modules and who calls them without parsing, so that a small change need not parse the repository. */
export function scanLayout(revision: Revision): Layout {
  const paths = revision.files();
  const folders = new Map<string, Folder>();
  const folderAt = (path: string): Folder => memo(folders, path, () => emptyFolder(path));
  const configFiles = paths.filter(isConfigFile);
  const variableFiles = paths.filter(isVariableFile);
  const terragruntFiles = paths.filter(isTerragruntFile);
  for (const path of configFiles) folderAt(posix.dirname(path)).files.push(path);
  revision.prefetch([...configFiles, ...variableFiles, ...terragruntFiles]);
  for (const folder of folders.values())
    for (const path of folder.files) scanFile(textAt(revision, path), folder, folders);
  for (const path of terragruntFiles)
    folders.get(terragruntTarget(path, textAt(revision, path)) ?? "")?.terragruntFiles.push(path);
  for (const path of variableFiles) {
    const owner = ownerOf(path, folders) ?? folderAt(posix.dirname(path));
    owner.variableFiles.push(path);
    scanFile(textAt(revision, path), owner, new Map());
  }
  return folders;
}

export function emptyFolder(path: string): Folder {
  return {
    path,
    files: [],
    variableFiles: [],
    terragruntFiles: [],
    callees: new Set(),
    callers: new Set(),
    size: 0,
    hasBackend: false,
    readsFiles: false,
    exits: new Set(),
  };
}

const decoder = new TextDecoder();

function textAt(revision: Revision, path: string): string {
  try {
    return decoder.decode(revision.read(path));
  } catch (error) {
    // It is listed as skipped when its module is loaded.
    if (error instanceof UnreadableFile) return "";
    throw error;
  }
}

function scanFile(text: string, folder: Folder, folders: Layout): void {
  folder.size += text.length;
  for (const [, source, backend, fileCall, exit] of text.matchAll(LANDMARK)) {
    folder.hasBackend ||= backend !== undefined;
    folder.readsFiles ||= fileCall !== undefined;
    if ((source ?? backend ?? fileCall) === undefined) folder.exits.add(exit ?? "");
    const callee =
      source === undefined ? undefined : folders.get(resolvePath(folder.path, source) ?? "");
    if (!callee || callee === folder) continue;
    folder.callees.add(callee);
    callee.callers.add(folder);
  }
}

function terragruntTarget(path: string, text: string): string | undefined {
  const [, start, source = "."] = TERRAGRUNT_SOURCE.exec(text) ?? [];
  return resolvePath(start?.includes("repo_root") ? "." : posix.dirname(path), source);
}

/** The nearest folder of configuration at or above a file. */
export function ownerOf(path: string, layout: Layout): Folder | undefined {
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const found = layout.get(folder);
    if (found && found.files.length > 0) return found;
    if (folder === ".") return undefined;
  }
}

export function isRoot(folder: Folder): boolean {
  return (
    folder.callers.size === 0 ||
    folder.hasBackend ||
    folder.variableFiles.length > 0 ||
    folder.terragruntFiles.length > 0
  );
}

/** The folders, and all that they lead to through calls in one direction. */
export function closure(start: Iterable<Folder>, direction: "callers" | "callees"): Set<Folder> {
  const reached = new Set(start);
  for (const folder of reached) for (const next of folder[direction]) reached.add(next);
  return reached;
}
