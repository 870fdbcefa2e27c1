import { posix } from "node:path";
import { changedPaths } from "../config/affected.ts";
import { isInReach } from "../config/data-readers.ts";
import { isConfigFile, isVariableFile } from "../config/file-names.ts";
import { anyScan, closure } from "../config/layout.ts";
import { SETTINGS_FILE } from "../settings/settings.ts";
import { isInWorkingFolder } from "../source/store.ts";
import type { Session } from "./session.ts";
import { isReadByName } from "./unread-paths.ts";

const LIKELY_READ = /\.(json|ya?ml|csv|txt|tpl|tftpl|tmpl|hcl)$/;

/** Whether a file is read before any root is chosen, or by every root that has one. */
export function isReadFirst(path: string): boolean {
  if (isInWorkingFolder(path)) return false;
  return isReadByName(path) || path === SETTINGS_FILE || path.endsWith(".hcl");
}

/**
 * Loads from git in one batch what the roots will probably read, since a partial clone makes a
 * request for each read.
 */
export function prefetchInputs({ request, head, base, selection }: Session): void {
  if (selection.folders.size === 0) return;
  const trees = [...closure(selection.folders, "callees")];
  const paths = new Set(trees.map(({ path }) => path));
  const readers = trees.filter((folder) => anyScan(folder, ({ readsFiles }) => readsFiles));
  const scans = readers.flatMap((folder) => [...folder.scans.values()]);
  const exits = scans.flatMap((scan) => scan.exits).filter(({ start }) => start !== "");
  const written = new Set(scans.flatMap(({ extensionsRead }) => extensionsRead));
  const isLikely = (path: string): boolean =>
    LIKELY_READ.test(path) || written.has(posix.extname(path));
  const isNear = (path: string): boolean =>
    isLikely(path) && (paths.has(posix.dirname(path)) || isInReach(path, readers, exits));
  if (request.head.kind === "git") head.prefetch(head.files().filter(isNear));
  base?.revision.prefetch(
    [...changedPaths(base.changes)].filter(
      (path) => isConfigFile(path) || isVariableFile(path) || isNear(path),
    ),
  );
}
