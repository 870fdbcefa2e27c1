// Finds what a deployment or a module of the head was at the base.
import { posix } from "node:path";
import { configFilesIn } from "../config/layout.ts";
import type { Module } from "../config/module.ts";
import type { Deployment } from "../deployments/deployment.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { pathAtBase } from "./job.ts";

const pathsOf = ({ inputFiles }: Deployment): string[] =>
  inputFiles.map(({ source }) => source.path);

/** `prod.tfvars` is the same deployment once it is written as JSON, or split into `prod/`. */
const withoutExtension = (name: string): string => name.replace(/\.tfvars(\.json)?/, "");

/** Only what another tool declares has a name that says nothing about its root's files. */
export const isDeclared = ({ source }: Deployment): boolean =>
  source === "terragrunt" || source === "atmos";

/**
 * The same deployment among those of the base, following renames. It is undefined for a new one.
 * `siblings` are the head's deployments of the same root.
 */
export function deploymentAtBase(
  deployment: Deployment,
  siblings: readonly Deployment[],
  former: readonly Deployment[],
  changes: readonly FileChange[],
): Deployment | undefined {
  const { name, workspace } = deployment;
  const namesake = former.find((it) => it.name === name);
  if (namesake && namesake.workspace?.name === workspace?.name) return namesake;
  const ownFiles = deployment.definedIn.map((path) => pathAtBase(path, changes));
  const allFiles = pathsOf(deployment).map((path) => pathAtBase(path, changes));
  const hasSameFiles = (it: Deployment): boolean => pathsOf(it).join() === allFiles.join();
  const isDefinedAlike = (it: Deployment): boolean =>
    it.source !== "atlantis" && it.definedIn.some((path) => ownFiles.includes(path));
  const isGone = (it: Deployment): boolean => !siblings.some((sibling) => sibling.name === it.name);
  const alike = former.filter(
    (it) => isDefinedAlike(it) || (!isDeclared(deployment) && hasSameFiles(it)),
  );
  const respelled = former.filter((it) => withoutExtension(it.name) === withoutExtension(name));
  const renamed = [...alike, ...respelled].find(
    (it) => isGone(it) && it.workspace?.name === workspace?.name,
  );
  // Where the base lists no workspaces, one that the head first names may well exist.
  const unlisted = alike.find(
    (it) => !isDeclared(it) && (it.workspace?.evidence ?? "compared") === "compared",
  );
  const found = namesake ?? renamed ?? unlisted;
  if (!found || found.workspace?.name === workspace?.name) return found;
  const isMoved = found.workspace?.evidence === "stated" && workspace?.evidence === "stated";
  return isMoved ? undefined : { ...found, workspace };
}

/** Whether a deployment has the same inputs as at the base. Unchanged files are one object. */
export function hasSameInputs(deployment: Deployment, former: Deployment): boolean {
  if (isDeclared(deployment)) return deployment === former;
  const { inputFiles } = deployment;
  const textsIn = ({ layers }: Deployment): string[] =>
    layers
      .flatMap(({ assignments }) => [...assignments])
      .flatMap(([name, it]) => (it.kind === "text" ? [name, it.text.text] : []));
  return (
    textsIn(deployment).join("\n") === textsIn(former).join("\n") &&
    inputFiles.length === former.inputFiles.length &&
    inputFiles.every(({ source }, at) => source === former.inputFiles[at]?.source)
  );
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
  return configFilesIn(revision, folder).length > 0;
}
