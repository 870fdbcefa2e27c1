import type { Analyser, RootAnalysis } from "../../analysis/analyser.ts";
import { jobFor, type RootFinding, type RootJob } from "../../analysis/job.ts";
import type { Edit, Fix } from "../../findings/finding.ts";
import type { SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { editsFor, isHcl, plainEdit } from "../edit/layout.ts";
import {
  MOST_APPLIED_IN_A_ROOT,
  MOST_FIXED_IN_A_ROOT,
  MOST_FIXES,
  MOST_PROPOSALS,
} from "../edit/limits.ts";
import { inOrder, type TextEdit } from "../edit/text-edits.ts";
import { applyEdits } from "./apply.ts";
import { fixContextFor } from "./fix-context.ts";
import {
  countFindings,
  isCured,
  parses,
  pathsAndTexts,
  reanalyse,
  type FindingCounts,
  type Reanalysis,
  type Rewritten,
} from "./proof.ts";
import type { Proposal } from "./proposal.ts";
import { proposerFor } from "./proposers.ts";

export interface FixLimits {
  readonly fixesForAFinding?: number;
  /**
   * The most that the caller applies, which more findings then get. `named` includes the fixes that
   * need a choice.
   */
  readonly applies?: "safe" | "unsafe" | "named";
  /** The caller proves the safe deletions all at once, which costs no more than proving one. */
  readonly provesDeletions?: boolean;
}

interface Proof {
  readonly edits: readonly Edit[];
  /** The analysis with the edits, for each root's folder. */
  readonly reanalyses: ReadonlyMap<string, Reanalysis>;
}

/** The roots as they are without the edit, analysed when first needed. */
type AnalysesByRoot = Map<string, Promise<RootAnalysis>>;

/** What the findings of one root share while their fixes are proved. */
interface RootRun {
  readonly analyser: Analyser;
  readonly job: RootJob;
  readonly before: FindingCounts;
  readonly analyses: AnalysesByRoot;
  /** The places for which a proof has been tried. The limits count these. */
  readonly places: Set<string>;
}

const placeOf = ({ span }: RootFinding): string => `${span.file.path} ${span.start}`;

const hasRoomFor = (found: RootFinding, { places }: RootRun, most: number): boolean =>
  places.size < most || places.has(placeOf(found));

const isSafeDeletion = ({ safe, inert, changes }: Proposal): boolean =>
  safe && inert === true && changes.every(({ span }) => span.file.remote === undefined);

function toFix({ title, safe, effect, needsChoice }: Proposal, edits: readonly Edit[]): Fix {
  return { title, safe, effect, edits, ...(needsChoice && { needsChoice }) };
}

/**
 * Turns the proposals for findings into proved fixes. One serves all roots of a revision, so that
 * each edit is proved once.
 */
export class Fixer {
  /** The proof of each set of changes, which is undefined if they do harm. */
  readonly #proofs = new Map<string, Promise<Proof | undefined>>();

  constructor(
    private readonly confirmed: boolean,
    private readonly limits: FixLimits = {},
  ) {}

  async fixesFor(
    wanted: readonly RootFinding[],
    analyser: Analyser,
    job: RootJob,
    analysis: RootAnalysis,
  ): Promise<Map<RootFinding, Fix[]>> {
    const result = new Map<RootFinding, Fix[]>();
    const run: RootRun = {
      analyser,
      job,
      before: countFindings(analysis.found),
      analyses: new Map([[job.folder, Promise.resolve(analysis)]]),
      places: new Set(),
    };
    const most = this.limits.applies ? MOST_APPLIED_IN_A_ROOT : MOST_FIXED_IN_A_ROOT;
    for (const found of wanted) {
      const propose = await proposerFor(found);
      if (!propose || !hasRoomFor(found, run, most)) continue;
      const proposals = propose(await fixContextFor(found, analysis.planners, analyser));
      result.set(found, await this.#provedFixes(found, proposals, run));
    }
    return result;
  }

  async #provedFixes(
    found: RootFinding,
    proposals: Iterable<Proposal>,
    run: RootRun,
  ): Promise<Fix[]> {
    const { fixesForAFinding = MOST_FIXES, provesDeletions } = this.limits;
    const isShown = hasRoomFor(found, run, MOST_FIXED_IN_A_ROOT);
    const wanted = isShown ? fixesForAFinding : 1;
    const fixes: Fix[] = [];
    let tried = 0;
    for (const proposal of proposals) {
      if (provesDeletions && isSafeDeletion(proposal)) {
        fixes.push(toFix(proposal, proposal.changes.map(plainEdit)));
        break;
      }
      if (!isShown && !this.#isApplied(proposal)) continue;
      run.places.add(placeOf(found));
      const edits = await this.#curingEdits(proposal, found, run);
      const isRepeat = fixes.some((fix) => JSON.stringify(fix.edits) === JSON.stringify(edits));
      if (edits && !isRepeat) fixes.push(toFix(proposal, edits));
      if (fixes.length === wanted || ++tried === MOST_PROPOSALS) break;
    }
    return fixes;
  }

  /** A proposal's edits, if they cure the finding and do no harm. */
  async #curingEdits(
    proposal: Proposal,
    found: RootFinding,
    run: RootRun,
  ): Promise<readonly Edit[] | undefined> {
    const proof = await this.#proofOf(proposal, found, run);
    if (!proof) return undefined;
    // An inert edit is proved only in the first root that asks.
    const [first] = proof.reanalyses.values();
    const reanalysis = proposal.inert ? first : proof.reanalyses.get(run.job.folder);
    return reanalysis && isCured(found, run.before, reanalysis) ? proof.edits : undefined;
  }

  /** Whether edits that were proved one by one also do no harm together. */
  async holds(files: Rewritten, analyser: Analyser): Promise<boolean> {
    return (
      (await this.#prove(files, analyser, this.#jobsFor(files, analyser), new Map())) !== undefined
    );
  }

  #isApplied({ safe, needsChoice }: Proposal): boolean {
    const { applies } = this.limits;
    return safe || applies === "named" || (applies === "unsafe" && !needsChoice);
  }

  #proofOf(
    { changes, inert }: Proposal,
    { home, scope }: RootFinding,
    { analyser, job, analyses }: RootRun,
  ): Promise<Proof | undefined> {
    const key = JSON.stringify([
      inert && home,
      changes.map(({ span: { file, start, end }, text }) => [
        file.remote,
        file.path,
        start,
        end,
        text,
      ]),
    ]);
    return memo(this.#proofs, key, async () => {
      const made = editsOf(changes);
      if (!made) return undefined;
      // Repeats in data files, and those that take evaluation, are not seen in the text alone.
      const textOnly = inert === true && !scope && [...made.files.keys()].every(isHcl);
      const reanalyses = await this.#prove(
        made.files,
        analyser,
        inert ? [{ ...job, changesOnlyInputs: false }] : this.#jobsFor(made.files, analyser, job),
        analyses,
        textOnly,
      );
      return reanalyses && { edits: made.edits, reanalyses };
    });
  }

  /** The finding's own root comes first, since a bad edit most often shows there. */
  #jobsFor(files: Rewritten, analyser: Analyser, own?: RootJob): RootJob[] {
    const { inventory, base, changes } = analyser;
    const readers = inventory.readersOf([...files.keys()].map(({ path }) => path));
    const roots = [...readers].filter((it) => inventory.isRoot(it) && it.path !== own?.folder);
    const atBase = base && { revision: base.revision, changes };
    return [
      ...(own ? [{ ...own, changesOnlyInputs: false }] : []),
      ...roots.map((root) => jobFor(root, inventory.layout, atBase)),
    ];
  }

  async #prove(
    files: Rewritten,
    analyser: Analyser,
    jobs: readonly RootJob[],
    analyses: AnalysesByRoot,
    textOnly = false,
  ): Promise<Map<string, Reanalysis> | undefined> {
    const edited = await analyser.withFiles(pathsAndTexts(files));
    if (!(await parses(files, edited, this.confirmed))) return undefined;
    const reanalyses = new Map<string, Reanalysis>();
    for (const job of jobs) {
      const reanalysis = await reanalyse(
        files,
        analyser,
        edited,
        job,
        () => memo(analyses, job.folder, () => analyser.analyse(job)),
        textOnly,
      );
      if (!reanalysis) return undefined;
      reanalyses.set(job.folder, reanalysis);
    }
    return reanalyses;
  }
}

/**
 * The result is undefined if the changes change nothing, overlap or reach outside the repository.
 */
function editsOf(changes: readonly TextEdit[]): { edits: Edit[]; files: Rewritten } | undefined {
  const byPath = new Map<string, TextEdit[]>();
  for (const change of changes) memo(byPath, change.span.file.path, () => []).push(change);
  const edits: Edit[] = [];
  const files = new Map<SourceFile, string>();
  for (const path of [...byPath.keys()].sort()) {
    const ordered = inOrder(byPath.get(path) ?? []);
    const file = ordered?.[0]?.span.file;
    if (!file || ordered.some(({ span }) => span.file.remote !== undefined)) return undefined;
    const own = editsFor(file, ordered);
    edits.push(...own);
    files.set(file, applyEdits(file, own));
  }
  return edits.length > 0 ? { edits, files } : undefined;
}
