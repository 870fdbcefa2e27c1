// Finds out whether the scripts that run a plan name a file, as they would to download or write it.
import { posix } from "node:path";
import { ancestorsOf } from "../../config/layout.ts";
import type { Revision } from "../../source/revision.ts";
import { memo } from "../../support/memo.ts";

const WORKFLOW_FOLDERS = [".github/workflows", ".circleci", ".buildkite"];
const SCRIPT =
  /^(GNUmakefile|Makefile|[Jj]ustfile|Jenkinsfile|(Taskfile|\.gitlab-ci|atlantis|azure-pipelines|buildspec|cloudbuild)\.ya?ml)$|\.(sh|ps1)$/;
/** A list item that is only a path, as under a workflow's `paths`. */
const LISTED_PATH = /^\s*- ["']?([\w./-]+)["']?\s*$/;

const textsByFolder = new WeakMap<Revision, Map<string, readonly string[]>>();

function scriptsIn(revision: Revision, folder: string): readonly string[] {
  const byFolder = memo(textsByFolder, revision, () => new Map());
  return memo(byFolder, folder, () => {
    const paths = revision
      .list(folder)
      .filter(({ name }) => WORKFLOW_FOLDERS.includes(folder) || SCRIPT.test(name))
      .map(({ name }) => posix.join(folder, name));
    revision.prefetch(paths);
    return paths.map((path) => new TextDecoder().decode(revision.read(path)));
  });
}

/** Looks in the workflows, and in the scripts of the root's folder and of those above it. */
export function isNamedByPipeline(name: string, revision: Revision, root: string): boolean {
  return [...WORKFLOW_FOLDERS, ...ancestorsOf(root)]
    .flatMap((folder) => scriptsIn(revision, folder))
    .flatMap((text) => (text.includes(name) ? text.split("\n") : []))
    .some((line) => line.includes(name) && !listsCommittedFile(line, revision));
}

/** A workflow that only watches a file of the same name does not supply the missing one. */
function listsCommittedFile(line: string, revision: Revision): boolean {
  const path = LISTED_PATH.exec(line)?.[1];
  return path !== undefined && revision.files().includes(path);
}
