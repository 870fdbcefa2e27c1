// Judges a trial in one root: it must break nothing, and change only what had the finding.

import type { Analyser, AnalysisOptions, RootAnalysis } from "../../analysis/analyser.ts";
import type { RootFinding, RootJob } from "../../analysis/job.ts";
import type { Planner } from "../../analysis/planner.ts";
import { placeOf, type Reach } from "../../analysis/reach/reach.ts";
import { withoutKeys } from "../../config/references.ts";
import { isEmpty, type Effects } from "../../plan-diff/effects.ts";
import { ruleWithId } from "../../rules/index.ts";
import type { SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import { evaluationErrorsIn } from "./evaluation-errors.ts";
import { FindingCounts, unevaluatedIn, type Reanalysis } from "./finding-counts.ts";
import {
  changesNothing,
  effectsOnOtherCalls,
  planChange,
  type ComparisonLimits,
  type PlanChange,
} from "./plan-change.ts";
import {
  differsOnlyInVariables,
  hasOtherValues,
  reachOfEdit,
  withDeleted,
} from "./reach-of-edit.ts";
import { textReadersOf, type TextReader } from "./text-readers.ts";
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

/** One deployment without and with the edit. Each has in focus what the edit reaches. */
interface Versions {
  readonly before: Planner;
  readonly after: Planner;
  readonly reach: Reach;
  readonly limits: ComparisonLimits;
}

/** Proves edits to one revision, and keeps what it learns of each root without them. */
export class RootProver {
  readonly #counts = new Map<string, Promise<FindingCounts>>();
  readonly #textReaders = new Map<string, readonly TextReader[]>();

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
    const formers = await original.head.planners(job.folder);
    const current = await trial.edited.head.planners(job.folder);
    const byName = new Map(formers.map((planner) => [planner.deployment.name, planner]));
    if (!hasSameDeployments(byName, current))
      return { refusal: `it changes which deployments ${code(job.folder)} has` };

    const needsEveryReach = mustAnalyse && findings.some(({ planner }) => planner);
    const { reaches, affected } = this.#reachesOf(trial, byName, current, needsEveryReach);
    if (affected.length === 0 && !mustAnalyse) return { changes: [] };

    const options = partsToAnalyse(trial, reaches);
    const analysis = await trial.edited.analyse(job, options);
    const counts = new FindingCounts(analysis);
    const countsBefore = (): Promise<FindingCounts> =>
      memo(this.#counts, job.folder, async () => new FindingCounts(await original.analyse(job)));
    const inReachBefore = original.base && (() => original.analyse(job, options));
    const regression =
      affected.length > 0 ? await regressionIn(analysis, countsBefore, inReachBefore) : undefined;
    if (regression !== undefined) return { refusal: regression };

    const changes: DeploymentChange[] = [];
    for (const versions of affected) {
      const base = analysis.atBase.get(versions.after.deployment.name);
      const change = breakageIn(versions) ?? (await judge(versions, base, findings, countsBefore));
      if ("refusal" in change) return change;
      changes.push(change);
    }
    const reached = new Set([...reaches.values()].flatMap((reach) => [...reach]));
    return { changes, after: { counts, reached, keepsMeaning: trial.keepsMeaning } };
  }

  /** What a trial reaches in each deployment, and the deployments whose plans may change. */
  #reachesOf(
    trial: Trial,
    byName: ReadonlyMap<string, Planner>,
    current: readonly Planner[],
    needsEveryReach: boolean,
  ): { reaches: Map<string, Reach>; affected: Versions[] } {
    const reaches = new Map<string, Reach>();
    const affected: Versions[] = [];
    for (const after of current) {
      const before = byName.get(after.deployment.name) ?? after;
      const readers = trial.files.flatMap((file) => this.#readersOf(file, before));
      const mayChange = !trial.keepsMeaning || readers.length > 0 || hasOtherValues(before, after);
      if (!mayChange && !needsEveryReach) continue;
      const reach = reachOfEdit(trial.files, readers, before, after);
      reaches.set(after.deployment.name, reach);
      if (mayChange && reach.size > 0) affected.push(versionsOf(before, after, reach, readers));
    }
    return { reaches, affected };
  }

  #readersOf(file: SourceFile, planner: Planner): readonly TextReader[] {
    const { root, name } = planner.deployment;
    const key = JSON.stringify([root, name, file.path]);
    return memo(this.#textReaders, key, () => textReadersOf(file, planner));
  }
}

/**
 * What an edit has made worse. A pull request's counts lack the skipped values that it does not
 * reach, so `inReachBefore` analyses those that the edit does.
 */
async function regressionIn(
  analysis: RootAnalysis,
  countsBefore: () => Promise<FindingCounts>,
  inReachBefore: (() => Promise<RootAnalysis>) | undefined,
): Promise<string | undefined> {
  const hasUnevaluated = unevaluatedIn(analysis).length > 0;
  if (analysis.found.length === 0 && !hasUnevaluated) return undefined;
  const counts = new FindingCounts(analysis);
  const regression = (await countsBefore()).regressionIn(analysis, counts);
  if (regression === undefined || !hasUnevaluated || !inReachBefore) return regression;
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

function hasSameDeployments(
  byName: ReadonlyMap<string, Planner>,
  current: readonly Planner[],
): boolean {
  return current.length === byName.size && current.every((it) => byName.has(it.deployment.name));
}

function versionsOf(
  before: Planner,
  after: Planner,
  reach: Reach,
  readers: readonly TextReader[],
): Versions {
  const doubts = readers.filter(({ isCompared }) => !isCompared);
  const editsOnlyDefaults = differsOnlyInVariables(before, after);
  const limits = { doubts, editsOnlyDefaults };
  return { before: before.within(reach), after: after.within(reach), reach, limits };
}

function breakageIn({ before, after, reach }: Versions): Refusal | undefined {
  const errors = evaluationErrorsIn(after, reach);
  if (errors.length === 0) return undefined;
  const known = new Set(evaluationErrorsIn(before, reach).map(({ key }) => key));
  const added = errors.find(({ key }) => !known.has(key));
  return added && { refusal: `it breaks ${code(added.address)}` };
}

/** `base` is the deployment at the pull request's base, if there is one. */
async function judge(
  { before, after, reach, limits }: Versions,
  base: Planner | undefined,
  findings: readonly RootFinding[],
  countsBefore: () => Promise<FindingCounts>,
): Promise<DeploymentChange | Refusal> {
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

  const atBase = base.within(withDeleted(reach, base, after));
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
