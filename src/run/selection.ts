import { posix } from "node:path";
import { changedPaths, foldersAt, foldersChanged } from "../config/affected.ts";
import { isConfigFile, isVariableFile, isWithin } from "../config/file-names.ts";
import { closure, emptyFolder, scanLayout, type Folder, type Layout } from "../config/layout.ts";
import type { Finding } from "../findings/finding.ts";
import { UserError } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { printable } from "../support/wording.ts";
import type { Session } from "./session.ts";

/** What a request is about. */
export interface Selection {
  readonly layout: Layout;
  /** Every folder that must be analysed, as a root or through one. */
  readonly folders: ReadonlySet<Folder>;
  readonly coversFile: (path: string) => boolean;
  readonly covers: (finding: Finding) => boolean;
}

export function select(
  { request, head, base, options }: Session,
  scanned = scanLayout(head),
): Selection {
  const paths = request.paths?.length ? request.paths : ["."];
  const layout = new Map(scanned);
  for (const path of paths) addNamedFolder(path, head, layout);
  const named = foldersAt(layout, paths);
  let folders = closure(named, "callers");
  if (base) {
    const affected = closure(foldersChanged(layout, head, changedPaths(base.changes)), "callers");
    folders = new Set([...folders].filter((folder) => affected.has(folder)));
  }
  const isIgnored = ({ files, variableFiles }: Folder): boolean =>
    [...files, ...variableFiles].every((path) => options.settings.ignores(path));

  // A root that is named brings in the modules that it calls. One of its files, named alone, does not.
  const whole = [...named].filter((folder) =>
    paths.some(
      (path) =>
        isWithin(folder.path, path) ||
        (isVariableFile(path) && folder.variableFiles.includes(path)),
    ),
  );
  const homes = new Set([...closure(whole, "callees")].map((folder) => folder.path));
  const coversFile = (file: string): boolean =>
    homes.has(posix.dirname(file)) || paths.some((path) => isWithin(file, path));
  const isNamed = ({ file }: { file: string }): boolean =>
    paths.some((path) => isWithin(file, path));
  return {
    layout,
    folders: new Set([...folders].filter((folder) => !isIgnored(folder))),
    coversFile,
    covers: (finding) =>
      finding.roots.some((root) => homes.has(root)) ||
      isNamed(finding) ||
      finding.trace.some(isNamed),
  };
}

/** A folder that git ignores is not searched, but can be asked for by name. */
function addNamedFolder(path: string, head: Revision, layout: Map<string, Folder>): void {
  const entry =
    path === "."
      ? { isFolder: true }
      : head.list(posix.dirname(path)).find(({ name }) => name === posix.basename(path));
  if (!entry) throw new UserError(`there is no file or folder "${printable(path)}"`);
  const folder = entry.isFolder ? path : posix.dirname(path);
  if (layout.has(folder)) return;
  const files = head
    .list(folder)
    .map(({ name }) => posix.join(folder, name))
    .filter(isConfigFile);
  if (files.length > 0) layout.set(folder, { ...emptyFolder(folder), files });
}
