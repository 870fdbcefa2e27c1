// Turns a proposal's edits into whole lines that are laid out like the rest of the file.

import { diffArrays } from "diff";
import { isHcl } from "../../config/file-names.ts";
import type { Edit } from "../../findings/finding.ts";
import { locate, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Range } from "../../syntax/ast.ts";
import { hclComments } from "../../syntax/hcl/lexer.ts";
import { format, linesOf, type FormatLine } from "./format.ts";
import { affectedPart, passagesOf, styleOf, type Passage } from "./passages.ts";
import { textWith, type TextEdit } from "./text-edits.ts";

/**
 * Gives the whole-line edits that make ordered changes in the file's own style. A block that was
 * laid out as by `terraform fmt` is laid out again. In any other, only new lines are indented.
 */
export function editsFor(file: SourceFile, changes: readonly TextEdit[]): Edit[] {
  return passagesOf(file, changes).flatMap((passage) => {
    if (!isHcl(file)) return changedLines(passage, withChanges(passage).text);

    const { part, open } = affectedPart(passage);
    const { isTidy, lines } = styleOf(passage);
    const { text, insertions } = withChanges(part);
    const comments = droppedCommentsByLine(text, insertions, changes);
    const laidOut = isTidy
      ? text
      : indented(text, linesOf(text, open), insertions, indentsIn(file, lines));
    const after = withCommentsAbove(laidOut, comments, endingOf(file));
    return changedLines(part, isTidy ? format(after, open) : after);
  });
}

/** Where a change's text stands in the new text of its passage. */
interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly replaced: Span;
}

function withChanges(passage: Passage): { text: string; insertions: Insertion[] } {
  const { file } = passage;
  const ending = endingOf(file);
  const insertions: Insertion[] = [];
  let text = "";
  let copied = passage.start;
  for (const change of passage.changes) {
    text += file.text.slice(copied, change.span.start);
    const start = text.length;
    text += change.text.replace(/\r?\n/g, ending);
    insertions.push({ start, end: text.length, replaced: change.span });
    copied = change.span.end;
  }
  return { text: text + file.text.slice(copied, passage.end), insertions };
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
  const passages = passagesOf(file, changes).map((passage) => {
    const text = textWith(passage, passage.changes);
    return { span: passage, text: isHcl(file) && styleOf(passage).isTidy ? format(text) : text };
  });
  return textWith({ file, start: 0, end: file.text.length }, passages);
}

/** A change as an edit, with no regard to the lines around it. */
export function plainEdit({ span, text }: TextEdit): Edit {
  return { ...locate(span), text: text.replace(/\r?\n/g, endingOf(span.file)) };
}

const endingOf = ({ text }: SourceFile): string => /\r?\n/.exec(text)?.[0] ?? "\n";

const commentsByFile = new WeakMap<SourceFile, Range[]>();

/** The comments in replaced text that no change writes again. */
function droppedComments(span: Span, changes: readonly TextEdit[]): string[] {
  const text = textOf(span);
  // A span may start inside a string, so only the whole file tells what is a comment.
  const comments = /#|\/[/*]/.test(text)
    ? memo(commentsByFile, span.file, () => hclComments(span.file.text)).filter(
        ({ start, end }) => span.start <= start && end <= span.end,
      )
    : [];
  const isKept = (comment: string): boolean =>
    changes.some((change) =>
      change.text.replaceAll("\r", "").includes(comment.replaceAll("\r", "").trimEnd()),
    );
  return comments
    .map(({ start, end }) => span.file.text.slice(start, end))
    .filter((comment) => !isKept(comment));
}

/** The indentation that some lines of a file give to each level, or would give. */
function indentsIn(file: SourceFile, model: readonly FormatLine[]): (level: number) => string {
  const indents = new Map<number, string>();
  for (const { level, start, first, end } of model)
    if (first < end && !indents.has(level)) indents.set(level, file.text.slice(start, first));
  const step = indents.get(1) ?? "  ";
  const indentOf = (level: number): string =>
    indents.get(level) ?? (level === 0 ? "" : indentOf(level - 1) + step);
  return indentOf;
}

/** Indents the lines that start inside inserted text. */
function indented(
  text: string,
  lines: readonly FormatLine[],
  insertions: readonly Insertion[],
  indentOf: (level: number) => string,
): string {
  return lines
    .map(({ start, first, end, level }, at) => {
      const isNew = first < end && insertions.some((it) => it.start <= start && first < it.end);
      const indent = isNew ? indentOf(level) : text.slice(start, first);
      return indent + text.slice(first, lines[at + 1]?.start);
    })
    .join("");
}

function changedLines(before: Span, after: string): Edit[] {
  const { file } = before;
  const split = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const runs: { start: number; end: number; text: string }[] = [];
  let at = before.start;
  for (const { added, removed, value } of diffArrays(split(textOf(before)), split(after))) {
    const text = value.join("");
    if ((added || removed) && runs.at(-1)?.end !== at) runs.push({ start: at, end: at, text: "" });
    if (!added) at += text.length;
    const run = runs.at(-1);
    if (run && added) run.text += text;
    if (run && removed) run.end = at;
  }
  return runs.map(({ start, end, text }) => ({ ...locate({ file, start, end }), text }));
}
