// Proves together fixes that were each proved alone, in the roots where two of them may meet.

import type { Analyser } from "../../analysis/analyser.ts";
import type { RootJob } from "../../analysis/job.ts";
import { memo } from "../../support/memo.ts";
import { affectedBy, versionsOf } from "./affected-deployments.ts";
import { jobsReading } from "./prover.ts";
import type { RootProver } from "./root-proof.ts";
import { trialOf, type Rewritten, type Trial } from "./trial.ts";

export interface Combination {
  readonly files: Rewritten;
  /** The paths that each of the different fixes edits. */
  readonly pathsOfFixes: readonly (readonly string[])[];
  /** Every fix is safe, so no plan may change. */
  readonly areSafe: boolean;
}

export async function doesNoHarm(
  combination: Combination,
  analyser: Analyser,
  rootProver: RootProver,
  confirmed: boolean,
): Promise<boolean> {
  const trial = await trialOf(combination.files, analyser, confirmed);
  if ("refusal" in trial) return false;
  for (const job of await rootsToProve(combination, trial, analyser)) {
    if (!combination.areSafe) {
      if (!(await rootProver.breaksNothing(trial, analyser, job))) return false;
      continue;
    }
    const proof = await rootProver.prove(trial, [], analyser, job, false);
    if ("refusal" in proof || !proof.changes.every(({ isSafe }) => isSafe)) return false;
  }
  return true;
}

/** A root needs no further proof if at most one of the fixes changes anything that it sees. */
async function rootsToProve(
  { files, pathsOfFixes }: Combination,
  trial: Trial,
  analyser: Analyser,
): Promise<RootJob[]> {
  const sameInMeaning = new Map([...files].filter(([file]) => trial.sameInMeaning.has(file)));
  const rewordedPaths = new Set([...sameInMeaning.keys()].map(({ path }) => path));
  const pathsWithNewValues = pathsOfFixes.map((paths) =>
    paths.filter((path) => !rewordedPaths.has(path)),
  );
  const rewording = trial.keepsMeaning ? trial : await trialOf(sameInMeaning, analyser, false);
  const shared = [...rootsReadingTwo(pathsOfFixes, analyser).values()];
  if ("refusal" in rewording) return shared;
  const withNewValues = rootsReadingTwo(pathsWithNewValues, analyser);
  const jobs: RootJob[] = [];
  for (const job of shared) {
    // A file that keeps its meaning still changes whatever reads its raw text.
    if (withNewValues.has(job.folder) || (await mayChangePlans(rewording, analyser, job)))
      jobs.push(job);
  }
  return jobs;
}

/** The roots that read files of more than one fix, by folder. */
function rootsReadingTwo(
  pathsOfFixes: Combination["pathsOfFixes"],
  analyser: Analyser,
): Map<string, RootJob> {
  const readers = new Map<string, RootJob[]>();
  const seen = new Set<string>();
  const shared = new Map<string, RootJob>();
  for (const paths of pathsOfFixes) {
    for (const job of memo(readers, JSON.stringify(paths), () => jobsReading(paths, analyser))) {
      if (seen.has(job.folder)) shared.set(job.folder, job);
      seen.add(job.folder);
    }
  }
  return shared;
}

async function mayChangePlans(trial: Trial, analyser: Analyser, job: RootJob): Promise<boolean> {
  const versions = await versionsOf(trial, analyser, job);
  return "refusal" in versions || affectedBy(trial, versions).length > 0;
}
