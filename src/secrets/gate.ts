// The one gate between what the analysis found and what anybody is shown.
import { WithheldEdits, type Edit, type Finding, type Fix } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Secrets } from "./find-secrets.ts";
import { secretsSpelledIn } from "./names.ts";
import { Redactor } from "./redactor.ts";

/** The secrets of one root, and the files in which it has something to report. */
export interface RootSecrets extends Secrets {
  readonly reportedFiles: ReadonlySet<string>;
}

export class Gate {
  readonly #redactors = new Map<string, Redactor>();
  readonly #sources = new Map<string, SourceFile>();

  /** All paths are real paths in `head`. */
  constructor(
    private readonly roots: readonly RootSecrets[],
    private readonly head: Revision,
  ) {}

  finding(finding: Finding): Finding {
    const { file, line, endLine } = finding;
    return {
      ...finding,
      title: capitalised(this.message(finding.title, file)),
      explanation: capitalised(this.message(finding.explanation, file)),
      advice: this.message(finding.advice, file),
      trace: finding.trace.map((step) => ({ ...step, note: this.message(step.note, file) })),
      fixes: finding.fixes.map((fix) => this.#fix(fix, file)),
      mayQuoteLines: this.mayShowLines(file, line, endLine),
    };
  }

  /** Takes the secrets out of Markdown that is reported in a file. */
  message(markdown: string, file: string): string {
    return this.#redactorFor(file).message(markdown);
  }

  mayShowLines(path: string, first: number, last: number): boolean {
    const secretLines = this.roots.flatMap(({ lines }) => lines.get(path) ?? []);
    const source = memo(
      this.#sources,
      path,
      () => new SourceFile(path, new TextDecoder().decode(this.head.read(path))),
    );
    for (let line = first; line <= last; line++) {
      if (secretLines.some((lines) => lines.has(line))) return false;
      if (secretsSpelledIn(source.lineText(line)).length > 0) return false;
    }
    return true;
  }

  #fix(fix: Fix, file: string): Fix {
    const title = this.message(fix.title, file);
    const effect = this.message(fix.effect, file);
    if (fix.edits.every((edit) => this.#mayShowEdit(edit, file))) return { ...fix, title, effect };
    return { ...fix, title, effect, edits: [], withheld: new WithheldEdits(fix.edits) };
  }

  /** An edit is shown with the whole lines that it touches. */
  #mayShowEdit({ file, line, endLine, endColumn, text }: Edit, reportedIn: string): boolean {
    const last = endColumn === 1 && endLine > line ? endLine - 1 : endLine;
    return this.mayShowLines(file, line, last) && !this.#redactorFor(reportedIn).findsIn(text);
  }

  /** What one root keeps secret stays so where another reports on the same file. */
  #redactorFor(file: string): Redactor {
    return memo(this.#redactors, file, () => {
      const roots = this.roots.filter(({ reportedFiles }) => reportedFiles.has(file));
      return new Redactor(new Set(roots.flatMap(({ strings }) => [...strings])));
    });
  }
}

/** A sentence may now start with the words for a hidden value. */
function capitalised(sentence: string): string {
  return sentence.replace(/^a hidden/, "A hidden");
}
