// Finds the lines of a file whose layout an edit can affect, and how they are laid out.

import { isHcl } from "../../config/file-names.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { areFormatted, linesOf, type FormatLine, type OpenLevels } from "./format.ts";
import { linesAround, type TextEdit } from "./text-edits.ts";

/** Whole lines of a file, and the changes inside them. */
export interface Passage extends Span {
  readonly changes: readonly TextEdit[];
}

/** How a passage of HCL is written. */
export interface PassageStyle {
  readonly lines: readonly FormatLine[];
  /** It is laid out as by `terraform fmt`. */
  readonly isTidy: boolean;
}

/** Many fixes may be worked out for one large file, so it is read only once. */
interface FileLayout {
  readonly lines: readonly FormatLine[];
  /** Where the blank lines at the top level start. */
  readonly blanks: readonly number[];
  readonly styles: Map<string, PassageStyle>;
}

const layouts = new WeakMap<SourceFile, FileLayout>();

function layoutOf(file: SourceFile): FileLayout {
  return memo(layouts, file, () => {
    const lines = linesOf(file.text);
    const blanks = lines
      .filter(({ first, end, level }) => first === end && level === 0)
      .map(({ start }) => start);
    return { lines, blanks, styles: new Map() };
  });
}

/** Groups ordered changes by the lines that have one style. */
export function passagesOf(file: SourceFile, changes: readonly TextEdit[]): Passage[] {
  const boundsOf = isHcl(file) ? blankLinesAround(file) : linesAround;
  const passages: { file: SourceFile; start: number; end: number; changes: TextEdit[] }[] = [];
  for (const change of changes) {
    const { start, end } = boundsOf(change.span);
    const last = passages.at(-1);
    if (last && start < last.end) {
      last.end = end;
      last.changes.push(change);
    } else passages.push({ file, start, end, changes: [change] });
  }
  return passages;
}

/** In HCL, a style reaches to the nearest blank lines at the top level. Spans must come in order. */
function blankLinesAround(file: SourceFile): (span: Span) => Span {
  const { blanks } = layoutOf(file);
  let above = -1;
  let below = 0;
  return ({ start, end }) => {
    while ((blanks[above + 1] ?? Infinity) < start) above++;
    while ((blanks[below] ?? Infinity) < end) below++;
    return { file, start: blanks[above] ?? 0, end: blanks[below] ?? file.text.length };
  };
}

export function styleOf({ file, start, end }: Passage): PassageStyle {
  const layout = layoutOf(file);
  return memo(layout.styles, `${start} ${end}`, () => {
    const lines = layout.lines.filter((line) => start <= line.start && line.start < end);
    return { lines, isTidy: areFormatted(file.text, lines) };
  });
}

/** No alignment passes through such a line, and a lexer can start at it. */
function standsAlone({ equals, isAligned, comment, isInTemplate }: FormatLine): boolean {
  return (equals === undefined || !isAligned) && comment === undefined && !isInTemplate;
}

/** The part of a passage of HCL that its changes can indent or align differently. */
export function affectedPart(passage: Passage): { part: Passage; open: OpenLevels } {
  const { lines } = styleOf(passage);
  const lineAt = (offset: number): number => lines.findLastIndex(({ start }) => start <= offset);
  const first = lineAt(passage.changes[0]?.span.start ?? passage.start);
  const last = lineAt(passage.changes.at(-1)?.span.end ?? passage.end);
  const outermost = lines
    .slice(first, last + 1)
    .reduce((least, { level }) => Math.min(least, level), Infinity);
  const above = lines.findLast((line, at) => at < first && standsAlone(line));
  // All that the changed lines open must be closed, since its indentation may change with them.
  const below = lines.find(
    (line, at) => at > last && line.open.length <= outermost && standsAlone(line),
  );
  return {
    part: { ...passage, start: above?.start ?? passage.start, end: below?.start ?? passage.end },
    open: above?.open ?? [],
  };
}
