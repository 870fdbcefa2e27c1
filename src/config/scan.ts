// What a quick look at a file's text tells, without parsing it.
import { UnreadableFile } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { isVariableFile } from "./file-names.ts";

/** A path that starts with `../`, as far as it is written out. */
export interface Exit {
  /** How the name after the last `../` starts. If it is empty, that may be any name. */
  readonly start: string;
  /** The extension of a data file, if the path ends in one. */
  readonly extension: string;
}

/** Comments count too, so each list may hold too much. */
export interface FileScan {
  readonly size: number;
  /** The sources of its local module calls, as written. */
  readonly sources: string[];
  /** The variables that it declares or, if it is a variable file, sets. */
  readonly variables: string[];
  exits: Exit[];
  /** The extensions, with their dots, that its calls of file functions write out. */
  readonly extensionsRead: string[];
  hasBackend: boolean;
  readsFiles: boolean;
  /** It may read a file by a path that is not written out, itself or in a remote module. */
  computesPaths: boolean;
}

const EXIT =
  /["'/\s]\.\.(?:\/\.\.)*(?:["']|\/(?<start>[^/"'$%*?{[\s]*)(?=(?:[^"\n]*(?<extension>\.(?:json|ya?ml))")?))|(?:dirname|split|regex|replace|trimsuffix)\([^\n]{0,40}?(?:abspath|path\.cwd)|dirname\(path\./g;
/** An exit holds this or `..`. Few files have either, and they are far quicker to look for. */
const COMPUTED_EXIT = /abspath|path\.cwd|dirname\(/;
const LOCAL_SOURCE = /source"?\s*[=:]\s*"(?<local>\.[^"\n]*)"/g;

const LANDMARK = new RegExp(
  [
    LOCAL_SOURCE,
    /(?<remote>\bmodule\s+"[^"\n]*"\s*\{)(?![^}]{0,400}?source\s*=\s*"\.)/,
    /\bvariable\s+"?(?<variable>[\w-]+)"?\s*\{/,
    /(?<backend>backend\s+"[\w-]+"|\bcloud)\s*\{/,
    /file(?:set|exists|md5|base64|(?:base64)?sha\d+)?\((?=(?<literal>\s*"(?:\$\{path\.\w+\})?[^"$\n]*")?)(?=(?:.{0,200}?(?<ending>\.\w+)")?)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const decoder = new TextDecoder();

/** It is empty for a file that cannot be read, which is reported when the file is loaded. */
export function textAt(revision: Revision, path: string): string {
  try {
    return decoder.decode(revision.read(path));
  } catch (error) {
    if (error instanceof UnreadableFile) return "";
    throw error;
  }
}

function exitOf({ start = "", extension = "" }: Partial<Record<string, string>>): Exit {
  return { start, extension };
}

export function exitsIn(text: string): Exit[] {
  if (!text.includes("..") && !COMPUTED_EXIT.test(text)) return [];
  return [...text.matchAll(EXIT)].map(({ groups = {} }) => exitOf(groups));
}

export function scanFile(revision: Revision, path: string): FileScan {
  const text = textAt(revision, path);
  const scan: FileScan = {
    size: text.length,
    sources: [],
    variables: [],
    exits: [],
    extensionsRead: [],
    hasBackend: false,
    readsFiles: false,
    computesPaths: false,
  };
  if (isVariableFile(path)) {
    const variables = path.endsWith(".json") ? Object.keys(jsonObject(text)) : assignedIn(text);
    return { ...scan, variables, exits: exitsIn(text) };
  }
  for (const { groups = {} } of text.matchAll(LANDMARK)) addLandmark(scan, groups);
  // The source of a module call is no path of a data file.
  scan.exits = exitsIn(scan.sources.length > 0 ? text.replace(LOCAL_SOURCE, "") : text);
  if (!path.endsWith(".json")) return scan;
  const { variable, module } = jsonObject(text);
  const computesPaths = scan.computesPaths || module !== undefined;
  return { ...scan, variables: Object.keys(variable ?? {}), computesPaths };
}

function addLandmark(scan: FileScan, landmark: Partial<Record<string, string>>): void {
  const { local, remote, variable, backend, literal, ending } = landmark;
  if (variable !== undefined) scan.variables.push(variable);
  else if (local !== undefined) scan.sources.push(local);
  else if (remote !== undefined) scan.computesPaths = true;
  else if (backend !== undefined) scan.hasBackend = true;
  else {
    scan.readsFiles = true;
    scan.computesPaths ||= literal === undefined;
    if (ending !== undefined) scan.extensionsRead.push(ending);
  }
}

/** The names that are assigned at the same indentation as the first. */
function assignedIn(text: string): string[] {
  const assignments = [...text.matchAll(/^([ \t]*)([A-Za-z_][\w-]*)[ \t]*=/gm)];
  return assignments
    .filter(([, indentation]) => indentation === assignments[0]?.[1])
    .map(([, , name = ""]) => name);
}

function jsonObject(text: string): Partial<Record<string, object>> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}
