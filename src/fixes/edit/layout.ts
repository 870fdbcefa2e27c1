// Turns a proposal's edits into whole lines that are laid out like the rest of the file.

import { diffArrays } from "diff";
import { isHcl } from "../../config/file-names.ts";
import type { Edit } from "../../findings/finding.ts";
import { locate, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { hclComments } from "../../syntax/hcl/lexer.ts";
import { format, linesOf } from "./format.ts";
import { linesAround, textWith, type TextEdit } from "./text-edits.ts";

/** Whole lines of a file, and the changes inside them. */
interface Passage {
  readonly start: number;
  end: number;
  readonly changes: TextEdit[];
}

/**
 * Gives the whole-line edits that make ordered changes in the file's own style. A block that was
 * laid out as by `terraform fmt` is laid out again. In any other, only new lines are indented.
 */
export function editsFor(file: SourceFile, changes: readonly TextEdit[]): Edit[] {
  const ending = endingOf(file);
  return passagesOf(file, changes).flatMap((passage) => {
    const before = file.text.slice(passage.start, passage.end);
    const insertions: Insertion[] = [];
    let after = "";
    let copied = passage.start;
    for (const { span, text } of passage.changes) {
      after += file.text.slice(copied, span.start);
      const start = after.length;
      after += text.replace(/\r?\n/g, ending);
      insertions.push({ start, end: after.length, replaced: span });
      copied = span.end;
    }
    after += file.text.slice(copied, passage.end);
    if (!isHcl(file)) return changedLines(file, passage.start, before, after);

    const isTidy = format(before) === before;
    const comments = droppedCommentsByLine(after, insertions, changes);
    if (!isTidy) after = indented(after, insertions, before);
    after = withCommentsAbove(after, comments, ending);
    return changedLines(file, passage.start, before, isTidy ? format(after) : after);
  });
}

/** Where a change's text stands in the new text of its passage. */
interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly replaced: Span;
}

/** A comment in replaced text is kept, above the line that takes its place. */
function droppedCommentsByLine(
  text: string,
  insertions: readonly Insertion[],
  changes: readonly TextEdit[],
): Map<number, string[]> {
  const byLine = new Map<number, string[]>();
  for (const insertion of insertions) {
    const comments = droppedComments(insertion.replaced, changes);
    if (comments.length === 0) continue;
    const line = linesOf(text).findLastIndex(({ start }) => start <= insertion.start);
    memo(byLine, line, () => []).push(...comments);
  }
  return byLine;
}

function withCommentsAbove(
  text: string,
  comments: ReadonlyMap<number, readonly string[]>,
  ending: string,
): string {
  if (comments.size === 0) return text;
  return linesOf(text)
    .map(({ start, first }, at, lines) => {
      const indent = text.slice(start, first);
      const above = (comments.get(at) ?? []).map((comment) => indent + comment + ending);
      return above.join("") + text.slice(start, lines[at + 1]?.start);
    })
    .join("");
}

/**
 * The file's text after ordered changes that are each laid out already, but may be out of line with
 * each other.
 */
export function textAfter(file: SourceFile, changes: readonly TextEdit[]): string {
  const passages = passagesOf(file, changes).map(({ start, end, changes: inside }) => {
    const span = { file, start, end };
    const text = textWith(span, inside);
    return {
      span,
      text: isHcl(file) && format(textOf(span)) === textOf(span) ? format(text) : text,
    };
  });
  return textWith({ file, start: 0, end: file.text.length }, passages);
}

/** A change as an edit, with no regard to the lines around it. */
export function plainEdit({ span, text }: TextEdit): Edit {
  return { ...locate(span), text: text.replace(/\r?\n/g, endingOf(span.file)) };
}

const endingOf = ({ text }: SourceFile): string => /\r?\n/.exec(text)?.[0] ?? "\n";

/** The comments in replaced text that no change writes again. */
function droppedComments(span: Span, changes: readonly TextEdit[]): string[] {
  const text = textOf(span);
  // A span may start inside a string, so only the whole file tells what is a comment.
  const comments = /#|\/[/*]/.test(text)
    ? hclComments(span.file.text).filter(({ start, end }) => span.start <= start && end <= span.end)
    : [];
  const isKept = (comment: string): boolean =>
    changes.some((change) =>
      change.text.replaceAll("\r", "").includes(comment.replaceAll("\r", "").trimEnd()),
    );
  return comments
    .map(({ start, end }) => span.file.text.slice(start, end))
    .filter((comment) => !isKept(comment));
}

/** Groups changes by the lines that are laid out together. */
function passagesOf(file: SourceFile, changes: readonly TextEdit[]): Passage[] {
  const boundsOf = isHcl(file) ? blankLinesAround(file) : linesAround;
  const passages: Passage[] = [];
  for (const change of changes) {
    const { start, end } = boundsOf(change.span);
    const last = passages.at(-1);
    if (last && start < last.end) {
      last.end = end;
      last.changes.push(change);
    } else passages.push({ start, end, changes: [change] });
  }
  return passages;
}

const blankLines = new WeakMap<SourceFile, number[]>();

/** In HCL, layout reaches to the nearest blank lines at the top level. Spans must come in order. */
function blankLinesAround(file: SourceFile): (span: Span) => Span {
  const blanks = memo(blankLines, file, () =>
    linesOf(file.text)
      .filter(({ first, end, level }) => first === end && level === 0)
      .map(({ start }) => start),
  );
  let above = -1;
  let below = 0;
  return ({ start, end }) => {
    while ((blanks[above + 1] ?? Infinity) < start) above++;
    while ((blanks[below] ?? Infinity) < end) below++;
    return { file, start: blanks[above] ?? 0, end: blanks[below] ?? file.text.length };
  };
}

/** Indents the lines that start inside inserted text as `model` indents lines of their level. */
function indented(text: string, insertions: readonly Insertion[], model: string): string {
  const indents = new Map<number, string>();
  for (const { level, start, first, end } of linesOf(model))
    if (first < end && !indents.has(level)) indents.set(level, model.slice(start, first));
  const step = indents.get(1) ?? "  ";
  const indentOf = (level: number): string =>
    indents.get(level) ?? (level === 0 ? "" : indentOf(level - 1) + step);
  return linesOf(text)
    .map(({ start, first, end, level }, at, lines) => {
      const isNew = first < end && insertions.some((it) => it.start <= start && first < it.end);
      const indent = isNew ? indentOf(level) : text.slice(start, first);
      return indent + text.slice(first, lines[at + 1]?.start);
    })
    .join("");
}

function changedLines(file: SourceFile, offset: number, before: string, after: string): Edit[] {
  const split = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const runs: { start: number; end: number; text: string }[] = [];
  let at = offset;
  for (const { added, removed, value } of diffArrays(split(before), split(after))) {
    const text = value.join("");
    if ((added || removed) && runs.at(-1)?.end !== at) runs.push({ start: at, end: at, text: "" });
    if (!added) at += text.length;
    const run = runs.at(-1);
    if (run && added) run.text += text;
    if (run && removed) run.end = at;
  }
  return runs.map(({ start, end, text }) => ({ ...locate({ file, start, end }), text }));
}
