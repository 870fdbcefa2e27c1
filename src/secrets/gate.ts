// The one gate between what the analysis found and what anybody is shown.
import {
  WithheldEdits,
  type Edit,
  type Finding,
  type Fix,
  type Skipped,
} from "../findings/finding.ts";
import type { Waiver } from "../settings/waivers.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { code } from "../support/wording.ts";
import { HIDDEN, HIDDEN_PART } from "../value/describe.ts";
import type { Secrets } from "./find-secrets.ts";
import { secretsSpelledIn } from "./spelled.ts";
import { Redactor } from "./redactor.ts";

/** In "no key a hidden value", the words for a hidden value do not read as the key's name. */
const AFTER_NOUN = new RegExp(`(?<=\\b(?:key|string|number|instance|file) )${HIDDEN}`, "g");

export class Gate {
  readonly #redactorsByFile = new Map<string, Redactor>();
  readonly #redactorsByRoots = new Map<string, Redactor>();
  readonly #lineTests = new Map<string, (line: number) => boolean>();

  /** All paths are real paths in `head`. */
  constructor(
    private readonly roots: readonly Secrets[],
    private readonly head: Revision,
  ) {}

  finding(finding: Finding): Finding {
    const { file, line, endLine, refusals } = finding;
    return {
      ...finding,
      title: capitalised(this.#message(finding.title, file)),
      explanation: capitalised(this.#message(finding.explanation, file)),
      advice: this.#message(finding.advice, file),
      trace: finding.trace.map((step) => ({ ...step, note: this.#message(step.note, file) })),
      fixes: finding.fixes.map((fix) => this.#fix(fix, file)),
      ...(refusals && { refusals: refusals.map((text) => this.#message(text, file)) }),
      mayQuoteLines: this.mayShowLines(file, line, endLine),
    };
  }

  skipped(skipped: Skipped): Skipped {
    return { ...skipped, reason: this.#message(skipped.reason, skipped.file) };
  }

  /** A suppression's reason is free text, and may repeat a secret of any root that reads it. */
  waiver(waiver: Waiver): Waiver {
    const redactor = this.#redactorOf(({ lines }) => lines.has(waiver.file));
    return { ...waiver, note: redactor.message(waiver.note) };
  }

  mayShowLines(path: string, first: number, last: number): boolean {
    const mayShowLine = memo(this.#lineTests, path, () => this.#lineTestFor(path));
    for (let line = first; line <= last; line++) if (!mayShowLine(line)) return false;
    return true;
  }

  #lineTestFor(path: string): (line: number) => boolean {
    const secretLines = this.roots.flatMap(({ lines }) => lines.get(path) ?? []);
    // Without a root that reads the file, there is no telling what its values are for.
    if (secretLines.length === 0) return () => false;
    const source = new SourceFile(path, new TextDecoder().decode(this.head.read(path)));
    const verdicts = new Map<number, boolean>();
    return (line) =>
      memo(verdicts, line, () => {
        if (secretLines.some((lines) => lines.has(line))) return false;
        const text = source.lineText(line);
        return secretsSpelledIn(text).length === 0 && !this.#redactorFor(path).findsCopyIn(text);
      });
  }

  #message(markdown: string, file: string): string {
    return this.#redactorFor(file).message(markdown, file).replace(AFTER_NOUN, code(HIDDEN_PART));
  }

  #fix(fix: Fix, file: string): Fix {
    const title = this.#message(fix.title, file);
    const effect = this.#message(fix.effect, file);
    if (this.#mayShowEdits(fix.edits, file)) return { ...fix, title, effect };
    return { ...fix, title, effect, edits: [], withheld: new WithheldEdits(fix.edits) };
  }

  /** A suggestion shows whole lines, from a file's first edit to its last. */
  #mayShowEdits(edits: readonly Edit[], reportedIn: string): boolean {
    const redactor = this.#redactorFor(reportedIn);
    return edits.every((edit, at) => {
      const { file, line, text } = edit;
      const previous = edits[at - 1];
      const first = previous?.file === file ? previous.endLine : line;
      return this.mayShowLines(file, first, lastLineOf(edit)) && !redactor.findsIn(text);
    });
  }

  /** What one root keeps secret stays so where another reports on the same file. */
  #redactorFor(file: string): Redactor {
    return memo(this.#redactorsByFile, file, () =>
      this.#redactorOf(({ reportedFiles }) => reportedFiles.has(file)),
    );
  }

  #redactorOf(isChosen: (root: Secrets) => boolean): Redactor {
    return memo(this.#redactorsByRoots, this.roots.map(isChosen).join(), () => {
      const secrets = this.roots.filter(isChosen).flatMap(({ strings }) => [...strings]);
      return new Redactor(secrets);
    });
  }
}

/** An edit that ends at the start of a line leaves that line alone. */
export function lastLineOf({ line, endLine, endColumn }: Edit): number {
  return endColumn === 1 && endLine > line ? endLine - 1 : endLine;
}

/** A sentence may now start with the words for a hidden value. */
function capitalised(sentence: string): string {
  return sentence.replace(/^a hidden/, "A hidden");
}
