import { posix } from "node:path";
import { changedPaths, mayName } from "../config/affected.ts";
import { isConfigFile, isVariableFile } from "../config/file-names.ts";
import { closure } from "../config/layout.ts";
import type { Session } from "./session.ts";

const LIKELY_READ = /\.(json|ya?ml|csv|txt|tpl|tftpl|tmpl|hcl)$/;

/** Loads from git in one batch what the roots will probably read, since a partial clone makes a request for each read. */
export function prefetchInputs({ request, head, base, selection }: Session): void {
  if (selection.folders.size === 0) return;
  const trees = [...closure(selection.folders, "callees")];
  const paths = new Set(trees.map(({ path }) => path));
  const readers = trees
    .filter(({ readsFiles }) => readsFiles)
    .map((folder) => ({ ...folder, exits: new Set([...folder.exits].filter(Boolean)) }));
  const isNear = (path: string): boolean =>
    LIKELY_READ.test(path) &&
    (paths.has(posix.dirname(path)) || readers.some((folder) => mayName(folder, path)));
  if (request.head.kind === "git") head.prefetch(head.files().filter(isNear));
  base?.revision.prefetch(
    [...changedPaths(base.changes)].filter(
      (path) => isConfigFile(path) || isVariableFile(path) || isNear(path),
    ),
  );
}
