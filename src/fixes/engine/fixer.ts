// Turns the proposals for a root's findings into proved fixes.

import type { Analyser, RootAnalysis } from "../../analysis/analyser.ts";
import type { RootFinding, RootJob } from "../../analysis/job.ts";
import { planObservers } from "../../eval/plan.ts";
import type { Edit, Fix } from "../../findings/finding.ts";
import { ruleWithId } from "../../rules/index.ts";
import { memo } from "../../support/memo.ts";
import { editsFor, plainEdit } from "../edit/layout.ts";
import {
  MOST_APPLIED_IN_A_ROOT,
  MOST_FIXED_IN_A_ROOT,
  MOST_FIXES,
  MOST_PROPOSALS,
} from "../edit/limits.ts";
import { digestOf } from "./apply.ts";
import { doesNoHarm, type Combination } from "./combination.ts";
import { describeChanges } from "./effect-text.ts";
import { siteOf } from "./finding-counts.ts";
import { fixContextFor } from "./fix-context.ts";
import type { Fixable, FixContext, Proposal } from "./proposal.ts";
import { FINDING_STAYS, proveAll, type Attempt, type ProposingRoot, type Proof } from "./prover.ts";
import { RootProver } from "./root-proof.ts";
import { editsByFile } from "./trial.ts";

export interface FixLimits {
  readonly fixesForAFinding?: number;
  /**
   * The riskiest kind of fix that the caller will apply. If it is set, more findings get fixes.
   * `named` includes the fixes that need a choice.
   */
  readonly applies?: "safe" | "unsafe" | "named";
}

export interface Offer {
  readonly fixes: Fix[];
  /** Each proposal that was refused, and why, as Markdown. */
  readonly refusals: string[];
}

/** The search for one finding's fixes. */
interface Search extends Offer {
  readonly found: RootFinding;
  readonly proposals: Iterator<Proposal>;
  /** It is among the first findings of its root, which get every kind of fix. */
  readonly isShown: boolean;
}

/** All roots of a revision share one `Fixer`, so that each edit is proved once. */
export class Fixer {
  readonly #proofs = new Map<string, Proof>();
  readonly #rootProver = new RootProver();

  constructor(
    private readonly confirmed: boolean,
    private readonly limits: FixLimits = {},
  ) {}

  /** Tries the best proposal of every finding together, then the next best, and so on. */
  async offersFor(
    wanted: readonly RootFinding[],
    analyser: Analyser,
    job: RootJob,
    analysis: RootAnalysis,
  ): Promise<Map<RootFinding, Offer>> {
    const rootProver = this.#rootProver;
    const counts = rootProver.remember(job, analysis);
    const isNamed = this.limits.applies === "named";
    const proposingRoot = { analyser, job, counts, rootProver, confirmed: this.confirmed, isNamed };
    const searches = await this.#searchesFor(wanted, analyser, analysis);
    let open = searches;
    for (let rank = 0; rank < MOST_PROPOSALS && open.length > 0; rank++) {
      const unproved: Attempt[] = [];
      const attempts = open.flatMap((search) => {
        const attempt = this.#nextAttempt(search, unproved);
        return attempt ? [{ search, attempt }] : [];
      });
      // The search for secrets would keep every plan that a proof makes.
      await planObservers.run(
        () => undefined,
        () => proveAll(unproved, proposingRoot),
      );
      for (const { search, attempt } of attempts) this.#record(search, attempt, proposingRoot);
      open = attempts.map(({ search }) => search).filter((search) => this.#wantsMore(search));
    }
    return new Map(searches.map(({ found, fixes, refusals }) => [found, { fixes, refusals }]));
  }

  /** Whether fixes that were proved apart do no harm together. */
  holds(combination: Combination, analyser: Analyser): Promise<boolean> {
    return doesNoHarm(combination, analyser, this.#rootProver, this.confirmed);
  }

  async #searchesFor(
    wanted: readonly RootFinding[],
    analyser: Analyser,
    { planners }: RootAnalysis,
  ): Promise<Search[]> {
    const most = this.limits.applies ? MOST_APPLIED_IN_A_ROOT : MOST_FIXED_IN_A_ROOT;
    const sites = new Map<string, number>();
    const searches: Search[] = [];
    for (const found of wanted) {
      const propose = await proposerFor(found);
      if (!propose) continue;
      const rank = memo(sites, siteOf(found), () => sites.size);
      if (rank >= most) continue;
      const proposals = propose(await fixContextFor(found, planners, analyser));
      const isShown = rank < MOST_FIXED_IN_A_ROOT;
      searches.push({
        found,
        proposals: proposals[Symbol.iterator](),
        isShown,
        fixes: [],
        refusals: [],
      });
    }
    return searches;
  }

  #wantsMore({ fixes, isShown }: Search): boolean {
    const { fixesForAFinding = MOST_FIXES, applies } = this.limits;
    // Whoever applies a fix has no use for the alternatives.
    if (applies && fixes.some((fix) => this.#isApplied(fix))) return false;
    return fixes.length < (isShown ? fixesForAFinding : 1);
  }

  #isApplied({ safe, needsChoice }: Proposal | Fix): boolean {
    const { applies } = this.limits;
    return safe || applies === "named" || (applies === "unsafe" && !needsChoice);
  }

  #isWorthTrying(proposal: Proposal, { fixes, isShown }: Search): boolean {
    if (proposal.isLastResort && fixes.some(({ needsChoice }) => !needsChoice)) return false;
    return isShown || this.#isApplied(proposal);
  }

  /** The attempt at a finding's next proposal. A new one is also added to `unproved`. */
  #nextAttempt(search: Search, unproved: Attempt[]): Attempt | undefined {
    const { found, proposals, isShown } = search;
    let next = proposals.next();
    while (!next.done && !this.#isWorthTrying(next.value, search)) next = proposals.next();
    if (next.done) return undefined;
    const proposal = next.value;
    const edits = proposal.changes.map(({ span, text }) => [
      span.file.remote,
      span.file.path,
      span.start,
      span.end,
      text,
    ]);
    const key = JSON.stringify([siteOf(found), edits]);
    const known = this.#proofs.get(key);
    const proof: Proof = known ?? { roots: new Map() };
    const attempt = { found, proposal, mayShareEffect: !isShown, proof };
    if (known) return attempt;
    this.#proofs.set(key, proof);
    const byFile = editsByFile(proposal.changes);
    if ("refusal" in byFile) proof.refusal = byFile.refusal;
    else unproved.push(attempt);
    return attempt;
  }

  #record(
    { found, fixes, refusals }: Search,
    { proposal, proof }: Attempt,
    proposingRoot: ProposingRoot,
  ): void {
    const { title, effect, safe, needsChoice } = proposal;
    const refusal =
      proof.refusal ?? (cures(proof, found, proposingRoot) ? undefined : FINDING_STAYS.refusal);
    if (refusal !== undefined) {
      refusals.push(`${title}: ${refusal}.`);
      return;
    }
    const edits = this.#editsOf(proposal);
    if (fixes.some((fix) => JSON.stringify(fix.edits) === JSON.stringify(edits))) return;
    const changes = [...proof.roots.values()].flatMap((proof) => proof.changes);
    const isChoice = needsChoice === true || changes.some(({ mayHarmOthers }) => mayHarmOthers);
    fixes.push({
      title,
      safe: safe && !isChoice && changes.every(({ isSafe }) => isSafe),
      effect: `${describeChanges(changes)} ${effect}`.trim(),
      edits,
      ...(this.limits.applies && {
        digests: proposal.changes.map(({ span }) => digestOf(span.file)),
      }),
      ...(isChoice && { needsChoice: true }),
    });
  }

  #editsOf({ changes }: Proposal): Edit[] {
    const byFile = editsByFile(changes);
    if ("refusal" in byFile) return [];
    // Whoever applies many deletions to one block lays it out once, afterwards.
    const isPlain = this.limits.applies && changes.every(({ text }) => text === "");
    return [...byFile].flatMap(([file, own]) =>
      isPlain ? own.map(plainEdit) : editsFor(file, own),
    );
  }
}

/** The proof may have been made for the same finding in another deployment or root. */
function cures({ roots }: Proof, found: RootFinding, { job, counts }: ProposingRoot): boolean {
  const after = roots.get(job.folder)?.after;
  if (after) return counts.areCured([found], after);
  // An edit that keeps every value is analysed only in the first root that asks.
  return [...roots.values()].some((proof) => proof.after?.keepsMeaning);
}

/** Loads the proposer of a finding's rule, bound to the finding. Undefined if there is none. */
async function proposerFor(
  finding: RootFinding,
): Promise<((context: FixContext) => Iterable<Proposal>) | undefined> {
  if (finding.evidence === undefined) return undefined;
  const propose = await ruleWithId(finding.rule)?.loadFixes?.();
  // `Rule<Evidence>` has already checked that a rule's findings carry what its fixes take.
  return propose && ((context) => propose(finding as Fixable<never>, context));
}
