// Shows a finding's fixes in a comment, as a suggestion or as a diff.
import { structuredPatch } from "diff";
import { applyEdits, byteOrderMarkOf } from "../fixes/engine/apply.ts";
import { describeFix, folded, paragraphs } from "../report/markdown-finding.ts";
import type { Edit, Finding, Fix } from "../findings/finding.ts";
import { memo } from "../support/memo.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { code, fenced, printable } from "../support/wording.ts";
import type { LineRange } from "./diff.ts";

const MOST_QUOTED_CHARACTERS = 6000;
const MOST_SHOWN_FIXES = 3;

/** A fix as GitHub applies one: whole lines in place of whole lines. */
export interface Suggestion extends LineRange {
  readonly fix: Fix;
  readonly lines: readonly string[];
}

export class FixText {
  readonly #sources = new Map<string, SourceFile | undefined>();

  /** `commandUrl` is the page on `/planahead fix`. Without it, that command is not offered. */
  constructor(
    private readonly head: Revision,
    private readonly commandUrl?: string,
  ) {}

  /** The fixes that can be put as a suggestion, best first. */
  suggestionsFor(finding: Finding): Suggestion[] {
    return finding.fixes.slice(0, MOST_SHOWN_FIXES).flatMap((fix) => this.suggestionOf(fix) ?? []);
  }

  suggestionAt(finding: Finding, range: LineRange | undefined): Suggestion | undefined {
    return this.suggestionsFor(finding).find(
      ({ path, start, end }) => path === range?.path && start === range.start && end === range.end,
    );
  }

  /** The whole of the file once the suggestion's fix is made, byte order mark included. */
  fileAfter({ path, fix }: Suggestion): string {
    return (
      byteOrderMarkOf(this.head, path) +
      this.editsByFile(fix)
        .map(({ source, edits }) => applyEdits(source, edits))
        .join("")
    );
  }

  /** The suggested fix comes first, and the first is what a command applies. */
  render(finding: Finding, where: "thread" | "review", suggestion?: Suggestion): string {
    const others = finding.fixes
      .slice(0, MOST_SHOWN_FIXES)
      .filter((fix) => fix !== suggestion?.fix);
    const suggested =
      suggestion &&
      paragraphs(
        describeFix(suggestion.fix, false),
        fenced(suggestion.lines.join("\n"), "suggestion"),
      );
    return paragraphs(
      suggested,
      ...others.map((fix, position) => {
        const isAlternative = position > 0 || suggestion !== undefined;
        const change = paragraphs(
          this.diffOf(fix),
          !isAlternative && howToApply(fix, where, this.commandUrl),
        );
        return paragraphs(
          describeFix(fix, isAlternative),
          isAlternative && change ? folded("Show this change", change) : change,
        );
      }),
    );
  }

  private suggestionOf(fix: Fix): Suggestion | undefined {
    const [only, ...more] = this.editsByFile(fix);
    if (!only || more.length > 0) return undefined;
    const { start, end, lines } = replacedLines(only.source, only.edits);
    const text = lines.join("\n");
    // GitHub reads one blank line as a deletion, and a suggestion cannot escape hidden characters.
    const isFaithful =
      start > 0 &&
      !(lines.length === 1 && text === "") &&
      lines.every((line) => printable(line) === line);
    return isFaithful && mayQuote(text)
      ? { fix, path: this.head.realPath(only.source.path), start, end, lines }
      : undefined;
  }

  private diffOf(fix: Fix): string {
    const text = paragraphs(
      ...this.editsByFile(fix).map(({ source, edits }) => {
        const tidy = (content: string): string => `${linesOf(content).join("\n")}\n`;
        const { hunks } = structuredPatch(
          "",
          "",
          tidy(source.text),
          tidy(applyEdits(source, edits)),
          "",
          "",
          { context: 0 },
        );
        // The diff has no context lines, since one of them may hold a secret.
        const lines = hunks.flatMap((hunk) => [
          `@@ line ${Math.max(hunk.oldStart, 1)} @@`,
          ...hunk.lines.map(printable),
        ]);
        return paragraphs(`In ${code(source.path, 200)}:`, fenced(lines.join("\n"), "diff"));
      }),
    );
    return mayQuote(text) ? text : "";
  }

  private editsByFile({ edits }: Fix): { source: SourceFile; edits: Edit[] }[] {
    return [...new Set(edits.map((edit) => edit.file))].map((path) => {
      const source = memo(this.#sources, path, () => readSource(this.head, path));
      if (!source) throw new Error(`a fix edits ${path}, which is not in the commit`);
      return { source, edits: edits.filter((edit) => edit.file === path) };
    });
  }
}

/** Widens edits to whole lines. At least one line is replaced, so an insertion repeats a line. */
function replacedLines(
  source: SourceFile,
  edits: readonly Edit[],
): Pick<Suggestion, "start" | "end" | "lines"> {
  const before = linesOf(source.text);
  const after = linesOf(applyEdits(source, edits));
  const growth = after.length - before.length;
  let start = Math.min(edits[0]?.line ?? 0, before.length);
  let end = Math.min(edits.at(-1)?.endLine ?? 0, before.length);

  // Lines that stay the same are dropped from both ends.
  const mayShrink = (): boolean => start < end && start <= end + growth;
  while (mayShrink() && before[end - 1] === after[end + growth - 1]) end--;
  while (mayShrink() && before[start - 1] === after[start - 1]) start++;
  return { start, end, lines: after.slice(start - 1, end + growth) };
}

function mayQuote(text: string): boolean {
  return text.length <= MOST_QUOTED_CHARACTERS;
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}

function howToApply(
  { safe, needsChoice }: Fix,
  where: "thread" | "review",
  commandUrl: string | undefined,
): string {
  const ways: string[] = [];
  if (commandUrl !== undefined) {
    const workflow = `(with [the fix workflow](${commandUrl}))`;
    const command = safe ? "/planahead fix" : "/planahead fix unsafe";
    if (where === "thread") ways.push(`reply \`/planahead fix\` here ${workflow}`);
    else if (!needsChoice) ways.push(`comment \`${command}\` ${workflow}`);
  }
  if (!needsChoice) ways.push(safe ? "run `planahead fix`" : "run `planahead fix --unsafe`");
  return ways.length > 0 ? `To apply it, ${ways.join(", or ")}.` : "";
}
