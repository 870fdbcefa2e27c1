// Judges a trial in one root: it must break nothing, and change only what had the finding.

import type { Analyser, AnalysisOptions, RootAnalysis } from "../../analysis/analyser.ts";
import type { RootFinding, RootJob } from "../../analysis/job.ts";
import type { Planner } from "../../analysis/planner.ts";
import { placeOf, reachOfFindings, type Reach } from "../../analysis/reach/reach.ts";
import { withoutKeys } from "../../config/references.ts";
import { isEmpty, type Effects } from "../../plan-diff/effects.ts";
import { ruleWithId } from "../../rules/index.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import {
  affectedBy,
  versionsOf,
  type AffectedDeployment,
  type Versions,
} from "./affected-deployments.ts";
import { evaluationErrorsIn } from "./evaluation-errors.ts";
import { FindingCounts, unevaluatedIn, type Reanalysis } from "./finding-counts.ts";
import { changesNothing, effectsOnOtherCalls, planChange, type PlanChange } from "./plan-change.ts";
import { reachOfEdit, withDeleted } from "./reach-of-edit.ts";
import type { Refusal, Trial } from "./trial.ts";

export interface DeploymentChange extends PlanChange {
  readonly root: string;
  readonly deployment: string;
  /** No plan that passes without the edit changes. */
  readonly isSafe: boolean;
  /** What lacks the finding may change, and it cannot be told whether it does. */
  readonly mayHarmOthers: boolean;
  /** The effects are those of pull request and edit together. The head is never applied alone. */
  readonly isAgainstBase: boolean;
  /** How many other fixes the effects take in. */
  readonly companions: number;
}

export interface RootProof {
  readonly changes: readonly DeploymentChange[];
  /** It is unset if the root did not have to be analysed. */
  readonly after?: Reanalysis;
}

/** Proves edits to one revision, and keeps what it learns of each root without them. */
export class RootProver {
  readonly #counts = new Map<string, Promise<FindingCounts>>();
  readonly #countsInText = new Map<string, Promise<FindingCounts>>();

  /** Saves analysing a root again, and gives its counts. */
  remember({ folder, changesOnlyInputs }: RootJob, analysis: RootAnalysis): FindingCounts {
    const counts = new FindingCounts(analysis);
    if (!changesOnlyInputs) this.#counts.set(folder, Promise.resolve(counts));
    return counts;
  }

  /**
   * `findings` are those that the trial is to cure; with none, no deployment is spared its changes.
   * Unless `mustAnalyse`, a root whose values are provably the same is not evaluated at all.
   */
  async prove(
    trial: Trial,
    findings: readonly RootFinding[],
    original: Analyser,
    job: RootJob,
    mustAnalyse: boolean,
  ): Promise<RootProof | Refusal> {
    const versions = await versionsOf(trial, original, job);
    if ("refusal" in versions) return versions;
    const affected = affectedBy(trial, versions);
    if (affected.length === 0 && !mustAnalyse) return { changes: [] };

    const reaches = new Map([
      ...(mustAnalyse && trial.keepsMeaning ? reachesOfCure(trial, findings, versions) : []),
      ...reachesOf(affected),
    ]);
    const analysis = await this.#analyse(trial, original, job, reaches, affected);
    if ("refusal" in analysis) return analysis;

    const changes: DeploymentChange[] = [];
    for (const deployment of affected) {
      const base = analysis.atBase.get(deployment.after.deployment.name);
      const change = await judge(deployment, base, findings, () =>
        this.#countsOf(original, job, findings),
      );
      if ("refusal" in change) return change;
      changes.push(change);
    }
    const counts = new FindingCounts(analysis);
    const reached = new Set([...reaches.values()].flatMap((reach) => [...reach]));
    return { changes, after: { counts, reached, keepsMeaning: trial.keepsMeaning } };
  }

  /** Whether a trial brings no finding and no error to a root, whatever it does to its plans. */
  async breaksNothing(trial: Trial, original: Analyser, job: RootJob): Promise<boolean> {
    const versions = await versionsOf(trial, original, job);
    if ("refusal" in versions) return false;
    const affected = affectedBy(trial, versions);
    if (affected.length === 0) return true;
    const analysis = await this.#analyse(trial, original, job, reachesOf(affected), affected);
    return !("refusal" in analysis);
  }

  /** Analyses these parts of the root with the edit, and refuses it if it makes anything worse. */
  async #analyse(
    trial: Trial,
    original: Analyser,
    job: RootJob,
    reaches: ReadonlyMap<string, Reach>,
    affected: readonly AffectedDeployment[],
  ): Promise<RootAnalysis | Refusal> {
    const options = partsToAnalyse(trial, reaches);
    const analysis = await trial.edited.analyse(job, options);
    if (affected.length === 0) return analysis;
    const countsBefore = (): Promise<FindingCounts> =>
      this.#countsOf(original, job, analysis.found);
    const inReachBefore = (): Promise<RootAnalysis> => original.analyse(job, options);
    const regression = await regressionIn(analysis, countsBefore, inReachBefore);
    if (regression !== undefined) return { refusal: regression };
    return breakageIn(affected) ?? analysis;
  }

  /** The counts without the edit. To count findings in the text takes no plan. */
  #countsOf(
    original: Analyser,
    job: RootJob,
    findings: readonly RootFinding[],
  ): Promise<FindingCounts> {
    const count = async (options: AnalysisOptions): Promise<FindingCounts> =>
      new FindingCounts(await original.analyse(job, options));
    if (this.#counts.has(job.folder) || findings.some(({ planner }) => planner))
      return memo(this.#counts, job.folder, () => count({}));
    return memo(this.#countsInText, job.folder, () => count({ reachOf: () => new Set() }));
  }
}

function reachesOf(affected: readonly AffectedDeployment[]): Map<string, Reach> {
  return new Map(affected.map(({ after, reach }) => [after.deployment.name, reach]));
}

/** Where no value changes, it is enough to look again at the declarations that hold the findings. */
function reachesOfCure(
  { files }: Trial,
  findings: readonly RootFinding[],
  versions: readonly Versions[],
): Map<string, Reach> {
  const inPlans = findings.filter(({ planner }) => planner);
  const configuration = inPlans[0]?.planner?.configuration;
  if (!configuration) return new Map();
  const holders = reachOfFindings(inPlans, configuration);
  return new Map(
    versions.map(({ before, after }) => [
      after.deployment.name,
      holders ?? reachOfEdit(files, [], before, after),
    ]),
  );
}

/**
 * What an edit has made worse. The counts of a narrow analysis, such as a pull request's, lack the
 * skipped values outside it, so `inReachBefore` analyses those that the edit reaches.
 */
async function regressionIn(
  analysis: RootAnalysis,
  countsBefore: () => Promise<FindingCounts>,
  inReachBefore: () => Promise<RootAnalysis>,
): Promise<string | undefined> {
  const hasUnevaluated = unevaluatedIn(analysis).length > 0;
  if (analysis.found.length === 0 && !hasUnevaluated) return undefined;
  const counts = new FindingCounts(analysis);
  const regression = (await countsBefore()).regressionIn(analysis, counts);
  if (regression === undefined || !hasUnevaluated) return regression;
  return new FindingCounts(await inReachBefore()).regressionIn(analysis, counts);
}

/** `reaches` has the part to plan of each deployment that needs it, by its name. */
function partsToAnalyse({ files }: Trial, reaches: ReadonlyMap<string, Reach>): AnalysisOptions {
  const paths = new Set(files.map(({ path }) => path));
  return {
    reachOf: ({ deployment }) => reaches.get(deployment.name) ?? new Set(),
    checksTextOf: (module) =>
      module.files.some(({ source }) => paths.has(source.path)) ||
      [...reaches.values()].some((reach) => reach.has(placeOf(module))),
  };
}

function breakageIn(affected: readonly AffectedDeployment[]): Refusal | undefined {
  for (const { before, after, reach } of affected) {
    const errors = evaluationErrorsIn(after, reach);
    if (errors.length === 0) continue;
    const known = new Set(evaluationErrorsIn(before, reach).map(({ key }) => key));
    const added = errors.find(({ key }) => !known.has(key));
    if (added) return { refusal: `it breaks ${code(added.address)}` };
  }
  return undefined;
}

/** `base` is the deployment at the pull request's base, if there is one. */
async function judge(
  affected: AffectedDeployment,
  base: Planner | undefined,
  findings: readonly RootFinding[],
  countsBefore: () => Promise<FindingCounts>,
): Promise<DeploymentChange | Refusal> {
  const { limits } = affected;
  const settledReach = affected.settledReach();
  const before = affected.before.within(settledReach);
  const after = affected.after.within(settledReach);
  const { root, name } = after.deployment;
  const change = planChange(before, after, limits);
  const result = {
    ...change,
    root,
    deployment: name,
    isSafe: changesNothing(change),
    mayHarmOthers: false,
    isAgainstBase: false,
    companions: Math.max(findings.length - 1, 0),
  };
  const isAboutChange = findings.some(({ rule }) => ruleWithId(rule)?.inChange);
  if (isEmpty(change.effects) && !change.wasFailing && !isAboutChange) return result;

  const counts = await countsBefore();
  const faulty = findings.map((found) => callsWithFinding(found, before, counts));
  const hasAll = faulty.every((calls) => calls.length > 0);
  if (change.wasFailing && !hasAll && findings.length > 1)
    return { refusal: "another fix hides what it does" };
  const onOthers = hasAll
    ? faulty.map((calls) => effectsOnOtherCalls(change.allEffects, calls, before.settled()))
    : [change.effects];
  const harm = onOthers.find(doesMoreThanMove);
  if (harm) {
    const where = code([root, name].join(" ").trim());
    return { refusal: `in ${where} it changes ${changedIn(harm)}, which lacks the finding` };
  }
  const mayHarmOthers = onOthers.some(({ uncompared }) => uncompared.length > 0);
  if (!base || !hasAll || !(change.wasFailing || isAboutChange))
    return { ...result, mayHarmOthers };

  const atBase = base.within(withDeleted(settledReach, base, after));
  const { effects, defaults } = planChange(atBase, after, limits);
  // A failing plan hides what the pull request does to the instances that exist.
  return { ...result, effects, defaults, wasFailing: false, isAgainstBase: true, mayHarmOthers };
}

/** A finding in the text holds in every call of every deployment that loads its file. */
function callsWithFinding(
  found: RootFinding,
  { configuration, deployment }: Planner,
  counts: FindingCounts,
): readonly string[] {
  if (found.planner) return counts.callsWith(found, deployment.name);
  const files = [...configuration.modules.flatMap((it) => it.files), ...deployment.inputFiles];
  return files.some(({ source }) => source.path === found.span.file.path) ? [""] : [];
}

const doesMoreThanMove = ({ instances, outputs }: Effects): boolean =>
  outputs.length > 0 || instances.some(({ action }) => action !== "moved");

/** Its keys are left out, since nothing tells whether those of another deployment are secret. */
function changedIn({ instances }: Effects): string {
  const changed = instances.find(({ action }) => action !== "moved");
  return changed ? code(withoutKeys(changed.address)) : "an output";
}
