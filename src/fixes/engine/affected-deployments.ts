// Finds the deployments of a root whose plans a trial may change.

import type { Analyser } from "../../analysis/analyser.ts";
import type { RootJob } from "../../analysis/job.ts";
import type { Planner } from "../../analysis/planner.ts";
import type { Reach } from "../../analysis/reach/reach.ts";
import { code } from "../../support/wording.ts";
import type { ComparisonLimits } from "./plan-change.ts";
import { differsOnlyInVariables, hasOtherValues, reachOfEdit } from "./reach-of-edit.ts";
import { textReadersOf } from "./text-readers.ts";
import type { Refusal, Trial } from "./trial.ts";

/** One deployment without and with the edit. */
export interface Versions {
  readonly before: Planner;
  readonly after: Planner;
}

export interface AffectedDeployment extends Versions {
  /** The declarations that the edit may affect. */
  readonly reach: Reach;
  /** Those of them that it may affect once everything exists. Only a plan diff asks for it. */
  readonly settledReach: () => Reach;
  readonly limits: ComparisonLimits;
}

export async function versionsOf(
  trial: Trial,
  original: Analyser,
  { folder }: RootJob,
): Promise<Versions[] | Refusal> {
  const formers = await original.head.planners(folder);
  const current = await trial.edited.head.planners(folder);
  const byName = new Map(formers.map((planner) => [planner.deployment.name, planner]));
  const versions = current.flatMap((after) => {
    const before = byName.get(after.deployment.name);
    return before ? [{ before, after }] : [];
  });
  if (versions.length === current.length && versions.length === byName.size) return versions;
  return { refusal: `it changes which deployments ${code(folder)} has` };
}

export function affectedBy(trial: Trial, versions: readonly Versions[]): AffectedDeployment[] {
  return versions.flatMap(({ before, after }) => {
    const readers = trial.files.flatMap((file) => textReadersOf(file, before));
    if (trial.keepsMeaning && readers.length === 0 && !hasOtherValues(before, after)) return [];
    const reach = reachOfEdit(trial.files, readers, before, after);
    if (reach.size === 0) return [];
    const limits = {
      doubts: readers.filter(({ isCompared }) => !isCompared),
      editsOnlyDefaults: differsOnlyInVariables(before, after),
    };
    const settledReach = (): Reach => reachOfEdit(trial.files, readers, before, after, "settled");
    return [{ before, after, reach, settledReach, limits }];
  });
}
