// Proves many proposals at the cost of few. In each root that reads an edited file, a batch is
// tried as one edit, and split only if its result does not hold for every proposal in it.

import type { Analyser } from "../../analysis/analyser.ts";
import { jobFor, type RootFinding, type RootJob } from "../../analysis/job.ts";
import { isEmpty } from "../../plan-diff/effects.ts";
import { memo } from "../../support/memo.ts";
import { MOST_ROOTS_FOR_A_CHOICE } from "../edit/limits.ts";
import { DisjointEdits } from "./disjoint-edits.ts";
import { siteOf, type FindingCounts } from "./finding-counts.ts";
import type { Proposal } from "./proposal.ts";
import type { RootProof, RootProver } from "./root-proof.ts";
import { rewrite, trialOf, type Refusal, type Trial } from "./trial.ts";

/** What is known of an edit so far. It holds no plan, since it is kept for other roots. */
export interface Proof {
  /** The result in each root that reads an edited file, by the root's folder. */
  readonly roots: Map<string, RootProof>;
  refusal?: string;
}

export interface Attempt {
  readonly found: RootFinding;
  readonly proposal: Proposal;
  /** Its effect may be stated together with those of others, which keeps the cost linear. */
  readonly mayShareEffect: boolean;
  readonly proof: Proof;
}

/** The root whose findings the proposals are for. */
export interface ProposingRoot {
  readonly analyser: Analyser;
  readonly job: RootJob;
  readonly counts: FindingCounts;
  readonly rootProver: RootProver;
  readonly confirmed: boolean;
  /** The findings were named, so a fix that needs a choice is about to be applied. */
  readonly isNamed: boolean;
}

type Batch = readonly Attempt[];

export const FINDING_STAYS: Refusal = { refusal: "the finding stays" };

const TOO_MANY_ROOTS: Refusal = { refusal: "it needs a choice, and too many roots read the file" };

/** A batch of this size is split into single proposals, not halves. */
const SMALL_BATCH = 8;

/** The roots that read one of these files in any way. */
export function jobsReading(paths: readonly string[], analyser: Analyser): RootJob[] {
  const { inventory, base, changes } = analyser;
  const atBase = base && { revision: base.revision, changes };
  return [...inventory.readersOf(paths)]
    .filter((folder) => inventory.isRoot(folder))
    .map((root) => jobFor(root, inventory.layout, atBase));
}

/** Fills in each attempt's proof, up to the first refusal. */
export async function proveAll(
  attempts: readonly Attempt[],
  proposingRoot: ProposingRoot,
): Promise<void> {
  for (const batch of batchesOf(attempts)) {
    const paths = batch.flatMap(({ proposal }) => proposal.changes.map((it) => it.span.file.path));
    const { folder, formerFolder } = proposingRoot.job;
    const others = jobsReading([...new Set(paths)], proposingRoot.analyser).filter(
      (job) => job.folder !== folder,
    );
    const prover = new BatchProver(proposingRoot, others.length + 1);
    // The findings' own root comes first, since a bad edit most often shows there.
    for (const job of [{ folder, formerFolder }, ...others])
      await prover.prove(
        batch.filter(({ proof }) => proof.refusal === undefined),
        job,
      );
  }
}

/** Groups the proposals that are alike, and so are likely to have the same result. */
function batchesOf(attempts: readonly Attempt[]): Batch[] {
  const byKind = new Map<string, { edits: DisjointEdits; batch: Attempt[] }[]>();
  for (const attempt of attempts) {
    const { found, proposal, mayShareEffect } = attempt;
    const kind = JSON.stringify([found.rule, proposal.safe, proposal.needsChoice, mayShareEffect]);
    const groups = memo(byKind, kind, () => []);
    const group = groups.find(({ edits }) => edits.add(proposal.changes));
    if (group) {
      group.batch.push(attempt);
      continue;
    }
    const edits = new DisjointEdits();
    edits.add(proposal.changes);
    groups.push({ edits, batch: [attempt] });
  }
  return [...byKind.values()].flat().map(({ batch }) => batch);
}

/** It most likely changes a plan, and so needs a trial of its own to tell how. */
const needsOwnEffect = ({ proposal, mayShareEffect }: Attempt): boolean =>
  !proposal.safe && !proposal.needsChoice && !mayShareEffect;

function partsOf(batch: Batch): Batch[] {
  if (batch.length <= SMALL_BATCH || batch.every(needsOwnEffect))
    return batch.map((attempt) => [attempt]);
  const middle = Math.ceil(batch.length / 2);
  return [batch.slice(0, middle), batch.slice(middle)];
}

class BatchProver {
  /** A part of the batch is edited and parsed once, however many roots need it. */
  readonly #trials = new Map<string, Promise<Trial | Refusal>>();
  readonly #numbers = new Map<Attempt, number>();

  constructor(
    private readonly proposingRoot: ProposingRoot,
    private readonly rootCount: number,
  ) {}

  async prove(batch: Batch, job: RootJob): Promise<void> {
    if (batch.length === 0) return;
    const trial = await this.#trialOf(batch);
    if ("refusal" in trial) return this.#refuse(batch, job, trial);
    if (this.#isTooCostly(batch, trial)) return this.#refuse(batch, job, TOO_MANY_ROOTS);
    const { analyser, rootProver } = this.proposingRoot;
    const findings = [...new Map(batch.map(({ found }) => [siteOf(found), found])).values()];
    const isOwnRoot = job.folder === this.proposingRoot.job.folder;
    const result = await rootProver.prove(trial, findings, analyser, job, isOwnRoot);
    if ("refusal" in result) return this.#refuse(batch, job, result);
    if (isOwnRoot && !this.#curesAll(batch, result)) return this.#refuse(batch, job, FINDING_STAYS);
    if (batch.length > 1 && !holdsForEach(batch, trial, result))
      return this.#proveParts(batch, job);
    for (const { proof } of batch) proof.roots.set(job.folder, result);
  }

  /** An alternative that nobody may want is not worth planning many roots. */
  #isTooCostly(batch: Batch, { keepsMeaning }: Trial): boolean {
    if (keepsMeaning || this.proposingRoot.isNamed || this.rootCount <= MOST_ROOTS_FOR_A_CHOICE)
      return false;
    return batch.every(({ proposal }) => proposal.needsChoice);
  }

  /** Only a single proposal can be blamed. */
  async #refuse(batch: Batch, job: RootJob, { refusal }: Refusal): Promise<void> {
    const [only, ...others] = batch;
    if (only && others.length === 0) only.proof.refusal = refusal;
    else await this.#proveParts(batch, job);
  }

  async #proveParts(batch: Batch, job: RootJob): Promise<void> {
    for (const part of partsOf(batch)) await this.prove(part, job);
  }

  #curesAll(batch: Batch, { after }: RootProof): boolean {
    const findings = batch.map(({ found }) => found);
    return after !== undefined && this.proposingRoot.counts.areCured(findings, after);
  }

  #trialOf(batch: Batch): Promise<Trial | Refusal> {
    const key = batch.map((it) => memo(this.#numbers, it, () => this.#numbers.size)).join();
    return memo(this.#trials, key, async () => {
      const files = rewrite(batch.flatMap(({ proposal }) => proposal.changes));
      return "refusal" in files
        ? files
        : trialOf(files, this.proposingRoot.analyser, this.proposingRoot.confirmed);
    });
  }
}

/** Whether what a batch does to the plans can be said of each of its proposals. */
function holdsForEach(batch: Batch, trial: Trial, { changes }: RootProof): boolean {
  // Only what reads the file's raw text can change, and any one of the edits changes that.
  if (trial.keepsMeaning && trial.files.length === 1) return true;
  const mayShare = batch.every(({ mayShareEffect }) => mayShareEffect);
  const mayBeSafe = batch.some(({ proposal }) => proposal.safe);
  if (mayShare && !mayBeSafe) return changes.every(({ mayHarmOthers }) => !mayHarmOthers);
  return changes.every(
    ({ isSafe, mayHarmOthers, effects }) =>
      isSafe && !mayHarmOthers && (mayShare || isEmpty(effects)),
  );
}
