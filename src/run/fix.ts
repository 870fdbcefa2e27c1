import type { Analyser } from "../analysis/analyser.ts";
import { byteOrderMarkOf, digestOf, textEditOf } from "../fixes/engine/apply.ts";
import { DisjointEdits } from "../fixes/engine/disjoint-edits.ts";
import type { Combination } from "../fixes/engine/combination.ts";
import { jobsReading } from "../fixes/engine/prover.ts";
import { trialOf } from "../fixes/engine/trial.ts";
import { inOrder } from "../fixes/edit/text-edits.ts";
import { textAfter } from "../fixes/edit/layout.ts";
import { editsToApply, type Edit, type Finding, type Fix } from "../findings/finding.ts";
import { distinct } from "../support/group-by.ts";
import { memo } from "../support/memo.ts";
import type { Gate } from "../secrets/gate.ts";
import { printable } from "../support/wording.ts";
import { UserError } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { openSession, reportOn, type Progress } from "./analyse.ts";
import type { Report, Request } from "./request.ts";
import type { JobResult } from "./session.ts";
import type { Fixer, FixLimits } from "../fixes/engine/fixer.ts";

export interface FixSelection {
  readonly unsafe: boolean;
  /** Only these findings. Naming one allows a fix that `needsChoice`. */
  readonly fingerprints?: readonly string[];
}

export interface Applied {
  readonly finding: Finding;
  readonly fix: Fix;
}

export interface FixResult {
  /** The whole new text of each changed file, with its byte order mark, by its real path. */
  readonly files: ReadonlyMap<string, string>;
  /** The text that each of them had when its fixes were worked out. */
  readonly originals: ReadonlyMap<string, string>;
  readonly applied: readonly Applied[];
  /** What is found in the result. */
  readonly report: Report;
  /**
   * Whether a diff of a changed file may show these old lines, and what replaces them. It never may
   * unless the request `showsAnyLine`.
   */
  readonly mayShowChange: (path: string, first: number, last: number) => boolean;
}

/** Fixes that can be applied at once. */
interface FixRound extends Combination {
  readonly taken: readonly Applied[];
}

/** Applies fixes in memory, in rounds. Those that overlap are worked out again in the next. */
export async function fixAll(
  request: Request,
  select: FixSelection,
  progress?: Progress,
): Promise<FixResult> {
  const files = new Map<string, string>();
  const originals = new Map<string, string>();
  const applied: Applied[] = [];
  const known = new Map<string, JobResult>();
  // Each file's lines are judged by the round that first edits it, which saw it as it was.
  const gates = new Map<string, Gate | undefined>();
  const mayShowChange = (path: string, first: number, last: number): boolean =>
    gates.get(path)?.mayShowLines(path, first, last) ?? false;
  const applies = boldestFixes(select);
  let original: ReadonlyMap<string, Finding> | undefined;
  // HashiCorp's parser is slow and large, so it checks only each round's result. Once it refuses
  // one, it checks every fix.
  let confirmsEach = request.fixes === "confirmed";
  for (;;) {
    const edited = new Map([...(request.edited ?? []), ...files]);
    const session = await openSession({
      ...request,
      fixes: confirmsEach ? "confirmed" : "proved",
      fixLimits: { applies },
      edited,
    });
    const { head } = session;
    const { report, gate } = await reportOn(session, known, progress);
    original ??= new Map(report.findings.map((finding) => [finding.fingerprint, finding]));
    // A fix can hand its fingerprint on to the next repeat of the same key.
    const chosen = eligible(report, select).slice(
      0,
      (select.fingerprints?.length ?? Infinity) - applied.length,
    );
    if (chosen.length === 0) return { files, originals, applied, report, mayShowChange };

    const fixer = await session.fixer();
    const analyser = session.analyser;
    const round = await harmlessPart(combine(chosen, head), fixer, analyser);
    if (!confirmsEach && "refusal" in (await trialOf(round.files, analyser, true))) {
      confirmsEach = true;
      known.clear();
      continue;
    }
    applied.push(...asFirstReported(round.taken, original));
    for (const [{ path, text: before }, text] of round.files) {
      const mark = byteOrderMarkOf(head, path);
      if (!files.has(path)) {
        if (request.showsAnyLine) gates.set(path, gate);
        originals.set(path, mark + before);
      }
      files.set(path, mark + text);
    }
    for (const { file } of withheldEdits(round)) gates.set(head.realPath(file), undefined);

    markStale(known, round, analyser);
  }
}

function withheldEdits({ taken }: FixRound): Edit[] {
  return taken.flatMap(({ fix }) => fix.withheld?.reveal() ?? []);
}

function boldestFixes({ fingerprints, unsafe }: FixSelection): FixLimits["applies"] {
  if (fingerprints) return "named";
  return unsafe ? "unsafe" : "safe";
}

/** Earlier rounds may have moved a finding, so it is reported where it first stood. */
function asFirstReported(
  taken: readonly Applied[],
  original: ReadonlyMap<string, Finding>,
): Applied[] {
  return taken.map(({ finding, fix }) => ({
    finding: original.get(finding.fingerprint) ?? finding,
    fix,
  }));
}

/** Halves a round until its fixes, each proved alone, also do no harm together. */
async function harmlessPart(whole: FixRound, fixer: Fixer, analyser: Analyser): Promise<FixRound> {
  let round = whole;
  while (round.pathsOfFixes.length > 1 && !(await fixer.holds(round, analyser))) {
    round = combine(round.taken.slice(0, Math.ceil(round.taken.length / 2)), analyser.revision);
  }
  return round;
}

/** Marks the result of each root that reads an edited file, or has a finding or a fix in one. */
function markStale(known: Map<string, JobResult>, round: FixRound, analyser: Analyser): void {
  const paths = [...round.files.keys()].map(({ path }) => path);
  const readers = new Set([...analyser.inventory.readersOf(paths)].map(({ path }) => path));
  const proved = new Set(jobsReading(paths, analyser).map(({ folder }) => folder));
  const isEdited = ({ file }: { file: string }): boolean =>
    paths.includes(analyser.revision.realPath(file));
  const isStale = (finding: Finding): boolean =>
    isEdited(finding) || finding.fixes.some(({ edits }) => edits.some(isEdited));
  for (const [root, result] of known) {
    // A fix brings no finding to a root in which it was proved.
    const hasCleanPlans = result.hasCleanPlans && proved.has(root);
    if (readers.has(root) || result.findings.some(isStale))
      known.set(root, { ...result, hasCleanPlans, isStale: true });
  }
}

function eligible({ findings }: Report, { unsafe, fingerprints }: FixSelection): Applied[] {
  return findings
    .filter(({ fingerprint }) => fingerprints?.includes(fingerprint) ?? true)
    .flatMap((finding) => {
      const fix = finding.fixes.find(
        ({ safe, needsChoice }) => safe || (unsafe && (fingerprints !== undefined || !needsChoice)),
      );
      return fix ? [{ finding, fix }] : [];
    });
}

/** Takes each fix that touches no earlier one. One that cures several findings is made once. */
function combine(chosen: readonly Applied[], head: Revision): FixRound {
  const sources = new Map<string, SourceFile | undefined>();
  const disjoint = new DisjointEdits();
  const taken: Applied[] = [];
  const made = new Map<string, string[]>();
  for (const candidate of chosen) {
    const { fix } = candidate;
    const edits = editsToApply(fix).map((edit) => ({ ...edit, file: head.realPath(edit.file) }));
    const changes = edits.map((edit) => {
      const file = memo(sources, edit.file, () => readSource(head, edit.file));
      if (!file || !fix.digests?.includes(digestOf(file))) throw changedMeanwhile(edit.file);
      return textEditOf(edit, file);
    });
    const key = JSON.stringify(edits);
    if (!made.has(key) && !disjoint.add(changes)) continue;
    made.set(key, distinct(edits.map(({ file }) => file)));
    taken.push(candidate);
  }
  const files = new Map<SourceFile, string>();
  for (const [file, changes] of disjoint.byFile)
    files.set(file, textAfter(file, inOrder(changes) ?? []));
  const areSafe = taken.every(({ fix }) => fix.safe);
  return { files, taken, pathsOfFixes: [...made.values()], areSafe };
}

export function changedMeanwhile(path: string): UserError {
  return new UserError(
    `${printable(path)} changed while its fixes were worked out, so nothing was written; ` +
      "run the command again",
  );
}
