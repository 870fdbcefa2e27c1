import { folderAtBase } from "../config/affected.ts";
import type { Folder, Layout } from "../config/layout.ts";
import type { RuleFinding } from "../rules/rule.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import type { Planner } from "./planner.ts";

/** One root to analyse, with its deployments. It is plain data, for a worker thread. */
export interface RootJob {
  readonly folder: string;
  /** Where it was at the base. */
  readonly formerFolder: string;
  /** Its modules and data are unchanged, so only deployments with new inputs need a check. */
  readonly changesOnlyInputs?: boolean;
  /** Its plans are known to have no finding, so only its text needs a check. */
  readonly hasCleanPlans?: boolean;
}

/** A rule's finding, with the root and the deployment that it was found in. */
export interface RootFinding extends RuleFinding {
  /** The folder of the root, or of the module if a text check found it. */
  readonly home: string;
  /** That folder's name at the base, so that a rename keeps fingerprints. */
  readonly formerHome: string;
  /** It is undefined for a finding in the text, which holds in every deployment. */
  readonly planner?: Planner | undefined;
}

export const isInPlan = ({ planner }: RootFinding): boolean => planner !== undefined;

export interface Base {
  readonly revision: Revision;
  readonly changes: readonly FileChange[];
}

export function pathAtBase(path: string, changes: readonly FileChange[]): string {
  return changes.find((change) => change.path === path)?.previousPath ?? path;
}

/** The changes, with these files modified too. */
export function withModified(
  changes: readonly FileChange[],
  paths: Iterable<string>,
): FileChange[] {
  const unlisted = [...paths].filter((path) => !changes.some((change) => change.path === path));
  return [...changes, ...unlisted.map((path) => ({ status: "modified", path }) as const)];
}

export function jobFor(root: Folder, layout: Layout, base: Base | undefined): RootJob {
  const formerFolder = base ? folderAtBase(root, base.changes, base.revision, layout) : root.path;
  return { folder: root.path, formerFolder };
}
