// Finds what an environment or a module of the head was at the base.
import { posix } from "node:path";
import type { Environment } from "../config/environments.ts";
import { isConfigFile } from "../config/file-names.ts";
import type { Module } from "../config/module.ts";
import type { Plan } from "../eval/plan.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { pathAtBase } from "./job.ts";
import type { Root } from "./root.ts";

/** The environment of `before` that has the same variable files, following renames. */
export function environmentAtBase(
  before: Root,
  { name }: Environment,
  changes: readonly FileChange[],
): Environment | undefined {
  const formerName = name
    .split(" + ")
    .map((path) => pathAtBase(path, changes))
    .join(" + ");
  return before.variables.environments.find((environment) => environment.name === formerName);
}

/** The plan of what exists in an environment once the base is applied. Undefined if we cannot tell. */
export function appliedPlan(
  before: Root,
  environment: Environment,
  changes: readonly FileChange[],
): Plan | undefined {
  // A new root has nothing yet, but a new variable file may well be for resources that exist.
  const isNewRoot = before.configuration.root.files.length === 0;
  const fallback = isNewRoot ? before.variables.environments[0] : undefined;
  const former = environmentAtBase(before, environment, changes) ?? fallback;
  return former && before.settled(former);
}

/** A module's folder at the base. `formerPaths` are the paths that its files had there. */
export function formerFolder(
  module: Module,
  formerPaths: readonly string[],
  head: Revision,
  base: Revision,
): string {
  if (module.files.length === 0 || holdsConfiguration(base, module.folder)) return module.folder;
  const folders = formerPaths.map((path) => posix.dirname(path));
  // A folder that is still there was copied, not renamed.
  return folders.find((folder) => !holdsConfiguration(head, folder)) ?? module.folder;
}

function holdsConfiguration(revision: Revision, folder: string): boolean {
  return revision.list(folder).some(({ name }) => isConfigFile(name));
}
