// Works out the secrets of one root by watching its analysis.
import type { Configuration } from "../config/loader.ts";
import type { ConfigFile } from "../config/module.ts";
import { planObservers, type Observer, type PlanInputs } from "../eval/plan.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { addBrokenParts } from "./broken-files.ts";
import { definitionsIn, type Definitions } from "./definitions.ts";
import { ToolReplay } from "./other-tools.ts";
import { Recording } from "./recording.ts";
import { SecretText } from "./secret-text.ts";
import { Sources } from "./sources.ts";
import { BackTrace } from "./trace-back.ts";
import { traceForward } from "./trace-forward.ts";

/** Plain data, so that a worker thread can return it. */
export interface Secrets {
  /** The secrets, and all that was computed from them. */
  readonly strings: ReadonlySet<string>;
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
  observerOf: ((inputs: PlanInputs) => Observer | undefined) | undefined;
}

function observersThrough(link: Link): (inputs: PlanInputs) => Observer | undefined {
  return (inputs) => link.observerOf?.(inputs);
}

export class SecretSearch {
  readonly #recording = new Recording();
  readonly #tools = new ToolReplay(this.#recording);
  readonly #plans = new Map<Configuration, Set<PlanInputs>>();
  readonly #link: Link = { observerOf: (inputs) => this.#observerOf(inputs) };

  constructor(
    private readonly head: Revision,
    private readonly base: Revision | undefined,
  ) {}

  watching<Result>(work: () => Result): Result {
    return planObservers.run(observersThrough(this.#link), work);
  }

  /**
   * Ends the search. `inputFiles` are the root's variable files. A plan sees only the values that it
   * takes.
   */
  secrets(inputFiles: readonly ConfigFile[], { findings, skipped }: Reported): Secrets {
    const found = new SecretText();
    for (const [configuration, plans] of this.#plans) {
      // A plan of the base has input files of its own.
      const own = [...plans].flatMap(({ deployment }) => deployment.inputFiles ?? []);
      const files = [...new Set([...inputFiles, ...own])];
      this.watching(() => this.#traceBack(definitionsIn(configuration, [...plans], files), found));
    }
    this.#link.observerOf = undefined;
    traceForward(this.#recording, this.#tools.passedTexts, found);
    return {
      strings: found.strings,
      lines: linesOf(found.spans, this.#filesRead(inputFiles), this.head),
      reportedFiles: new Set([...findings, ...skipped].map(({ file }) => this.head.realPath(file))),
    };
  }

  #traceBack(definitions: Definitions, found: SecretText): void {
    const trace = new BackTrace(definitions, this.#recording, this.#tools, found);
    const sources = new Sources(definitions, trace);
    sources.inConfiguration();
    sources.inValues(this.#recording);
    trace.finish();
    addBrokenParts(definitions, found);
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

  #observerOf(inputs: PlanInputs): Observer | undefined {
    const { revision, remote } = inputs.configuration.root;
    // The plans that prove a fix are of edited files, and too many to keep.
    if (remote === undefined && revision !== this.head && revision !== this.base) return undefined;
    this.#tools.record(inputs.deployment);
    memo(this.#plans, inputs.configuration, () => new Set()).add(inputs);
    return this.#recording.newObserver();
  }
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
