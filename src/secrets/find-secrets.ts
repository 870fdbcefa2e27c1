// Works out the secrets of one root by watching how its values are made.
import type { RootAnalysis } from "../analysis/analyser.ts";
import { isInPlan } from "../analysis/job.ts";
import { mayShowValue } from "../analysis/shown-values.ts";
import type { Pair } from "../analysis/unplanned-workspaces.ts";
import type { Configuration } from "../config/loader.ts";
import type { ConfigFile } from "../config/module.ts";
import { planObservers, type Observer, type Plan, type PlanInputs } from "../eval/plan.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { addBrokenParts } from "./broken-files.ts";
import { definitionsIn } from "./definitions.ts";
import { ToolReplay } from "./other-tools.ts";
import { Recording } from "./recording.ts";
import { SecretText } from "./secret-text.ts";
import { RootSweep } from "./sweep.ts";
import { traceForward } from "./trace-forward.ts";
import { RootTrace } from "./trace-root.ts";
import { textShownBy } from "./written-text.ts";

/** Plain data, so that a worker thread can return it. */
export interface Secrets {
  /** The secrets, and all that was computed from them. */
  readonly strings: ReadonlySet<string>;
  /** It is false if the search took in only what the root's findings and their fixes show. */
  readonly isWhole: boolean;
  /** The lines of the head that hold one, by the real path of each file that the root reads. */
  readonly lines: ReadonlyMap<string, ReadonlySet<number>>;
  /** The real paths of the files in which the root has something to report. */
  readonly reportedFiles: ReadonlySet<string>;
}

interface Reported {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
}

/**
 * Each promise that watched work makes holds on to the store, and some are cached for the whole run.
 * The store reaches the search only through this, so that a finished search can be freed.
 */
interface Link {
  observerOf: ((plan: Plan) => Observer | undefined) | undefined;
}

function observersThrough(link: Link): (plan: Plan) => Observer | undefined {
  return (plan) => link.observerOf?.(plan);
}

export class SecretSearch {
  readonly #recording = new Recording();
  readonly #tools = new ToolReplay(this.#recording);
  readonly #sweep = new RootSweep(this.#recording);
  readonly #plans = new Map<Configuration, Set<PlanInputs>>();
  readonly #link: Link = { observerOf: (plan) => this.#observerOf(plan) };

  constructor(
    private readonly head: Revision,
    private readonly base: Revision | undefined,
  ) {}

  watching<Result>(work: () => Result): Result {
    return planObservers.run(observersThrough(this.#link), work);
  }

  /** Ends the search. Unless it `mayNarrow`, the result serves to judge any line of the root. */
  secrets(analysis: RootAnalysis, { findings, skipped }: Reported, mayNarrow: boolean): Secrets {
    const found = new SecretText();
    const fixes = findings.flatMap((finding) => finding.fixes);
    const isNarrow = mayNarrow && showsOnlyText(analysis);
    const text = isNarrow ? textShownBy(analysis.found, fixes) : undefined;
    this.watching(() => {
      this.#sweep.run(deploymentsIn(analysis), text);
      this.#traceBack(analysis, found);
    });
    this.#link.observerOf = undefined;
    traceForward(this.#recording, this.#tools.passedTexts, found);
    return {
      strings: found.strings,
      isWhole: text === undefined,
      lines: linesOf(found.spans, this.#filesRead(analysis.inputFiles), this.head),
      reportedFiles: new Set([...findings, ...skipped].map(({ file }) => this.head.realPath(file))),
    };
  }

  /** Each Terragrunt unit may have a configuration of its own, which takes no other unit's files. */
  #traceBack({ planners, checked, inputFiles }: RootAnalysis, found: SecretText): void {
    const ofHead = new Set(planners.map(({ configuration }) => configuration));
    const taken = new Set(checked.flatMap(({ planner }) => planner.deployment.inputFiles));
    const untaken = inputFiles.filter((file) => !taken.has(file));
    for (const [configuration, plans] of this.#plans) {
      const own = [...plans].flatMap(({ deployment }) => deployment.inputFiles ?? []);
      const files = new Set([...(ofHead.has(configuration) ? untaken : inputFiles), ...own]);
      const definitions = definitionsIn(configuration, [...plans], [...files]);
      new RootTrace(definitions, this.#recording, this.#tools, found).run();
      addBrokenParts(definitions, found);
    }
  }

  #filesRead(inputFiles: readonly ConfigFile[]): SourceFile[] {
    const modules = [...this.#plans.keys()].flatMap((configuration) => configuration.modules);
    const plans = [...this.#plans.values()].flatMap((inputs) => [...inputs]);
    const decoded = plans.flatMap(({ deployment }) => deployment.decoded ?? []);
    const readings = [...this.#recording.readings.values()].flat();
    return [
      ...[...inputFiles, ...modules.flatMap(({ files }) => files)].map(({ source }) => source),
      ...decoded.map(({ tree }) => tree.file),
      ...readings.flatMap(({ value }) => value.origin?.file ?? []),
      ...readings.flatMap(({ operands }) => operands.map(({ node }) => node.file)),
    ];
  }

  #observerOf(plan: Plan): Observer | undefined {
    const { inputs } = plan;
    const { revision, remote } = inputs.configuration.root;
    // The plans that prove a fix are of edited files, and too many to keep.
    if (remote === undefined && revision !== this.head && revision !== this.base) return undefined;
    this.#tools.record(inputs.deployment);
    memo(this.#plans, inputs.configuration, () => new Set()).add(inputs);
    this.#sweep.offer(plan);
    return this.#recording.newObserver();
  }
}

function showsOnlyText({ found, skipped }: RootAnalysis): boolean {
  return !found.some(isInPlan) && !skipped.some(mayShowValue);
}

/** Even if a change leaves every deployment as it was, one is needed to judge the root's files. */
function deploymentsIn({ planners, checked }: RootAnalysis): readonly Pair[] {
  if (checked.length > 0) return checked;
  return planners.slice(0, 1).map((planner) => ({ planner, before: undefined }));
}

function linesOf(
  spans: readonly Span[],
  filesRead: readonly SourceFile[],
  head: Revision,
): Map<string, Set<number>> {
  const inHead = new Map<SourceFile, boolean>();
  const lines = new Map<string, Set<number>>();
  for (const { path, remote, text } of new Set(filesRead))
    // A file that could not be read has no text.
    if (remote === undefined && text !== "") lines.set(head.realPath(path), new Set());
  for (const { file, start, end } of new Set(spans)) {
    if (!memo(inHead, file, () => isInRevision(file, head))) continue;
    const numbers = memo(lines, head.realPath(file.path), () => new Set());
    const last = file.lineAt(Math.max(start, end - 1));
    for (let line = file.lineAt(start); line <= last; line++) numbers.add(line);
    if (end === file.text.length && start === 0) numbers.add(file.lineAt(end));
  }
  return lines;
}

function isInRevision(file: SourceFile, revision: Revision): boolean {
  if (file.remote !== undefined || file.text === "") return false;
  return new TextDecoder().decode(revision.read(file.path)) === file.text;
}
