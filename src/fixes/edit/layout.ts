import { diffArrays } from "diff";
import { isConfigFile, isVariableFile } from "../../config/file-names.ts";
import type { Edit } from "../../findings/finding.ts";
import { hclComments } from "../../syntax/hcl/lexer.ts";
import { locate, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { format, linesOf } from "./format.ts";
import { textWith, type TextEdit } from "./text-edits.ts";

export const isHcl = ({ path }: SourceFile): boolean =>
  (isConfigFile(path) || isVariableFile(path) || path.endsWith(".hcl")) && !path.endsWith(".json");

/** Whole lines of a file, and the changes inside them. */
interface Passage {
  readonly start: number;
  end: number;
  readonly changes: TextEdit[];
}

/** Changes to one file in written order. Undefined if two overlap. */
export function inOrder(changes: readonly TextEdit[]): TextEdit[] | undefined {
  const sorted = changes.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);
  return sorted.some(({ span }, at) => span.start < (sorted[at - 1]?.span.end ?? 0))
    ? undefined
    : sorted;
}

/**
 * The edits, of whole lines, that make ordered changes in the file's own style. A block that was laid out as by `terraform fmt`
 * is laid out again. In any other, only new lines are indented.
 */
export function editsFor(file: SourceFile, changes: readonly TextEdit[]): Edit[] {
  const ending = endingOf(file);
  return passagesOf(file, changes).flatMap(({ start, end, changes: inside }) => {
    const before = file.text.slice(start, end);
    const inserted: [from: number, to: number][] = [];
    let [after, copied] = ["", start];
    for (const { span, text } of inside) {
      after += file.text.slice(copied, span.start);
      inserted.push([after.length, (after += text.replace(/\r?\n/g, ending)).length]);
      copied = span.end;
    }
    after += file.text.slice(copied, end);
    if (!isHcl(file)) return changedLines(file, start, before, after);
    const isTidy = format(before) === before;
    const dropped = inside.map(({ span }, at) => ({
      offset: inserted[at]?.[0] ?? 0,
      comments: droppedComments(span, changes),
    }));
    const above = commentsByLine(after, dropped);
    after = withComments(isTidy ? after : indented(after, inserted, before), above, ending);
    return changedLines(file, start, before, isTidy ? format(after) : after);
  });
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

/** A change as it is, with no regard to the lines around it. */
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

function commentsByLine(
  text: string,
  dropped: readonly { offset: number; comments: readonly string[] }[],
): Map<number, string[]> {
  const byLine = new Map<number, string[]>();
  for (const { offset, comments } of dropped.filter((it) => it.comments.length > 0)) {
    memo(
      byLine,
      linesOf(text).findLastIndex(({ start }) => start <= offset),
      () => [],
    ).push(...comments);
  }
  return byLine;
}

function withComments(
  text: string,
  above: ReadonlyMap<number, readonly string[]>,
  ending: string,
): string {
  return above.size === 0
    ? text
    : linesOf(text)
        .map(
          ({ start, first }, at, lines) =>
            (above.get(at) ?? [])
              .map((comment) => text.slice(start, first) + comment + ending)
              .join("") + text.slice(start, lines[at + 1]?.start),
        )
        .join("");
}

/** Layout never reaches past a blank line at the top level. */
function passagesOf(file: SourceFile, changes: readonly TextEdit[]): Passage[] {
  const lines = isHcl(file) ? linesOf(file.text) : [];
  const blanks = lines.filter(({ first, end, level }) => first === end && level === 0);
  const passages: Passage[] = [];
  let [above, below] = [-1, 0];
  for (const change of changes) {
    const { span } = change;
    while ((blanks[above + 1]?.start ?? Infinity) < span.start) above++;
    while ((blanks[below]?.start ?? Infinity) < span.end) below++;
    const start =
      lines.length > 0 ? (blanks[above]?.start ?? 0) : file.offsetAt(file.lineAt(span.start), 1);
    const end =
      lines.length > 0
        ? (blanks[below]?.start ?? file.text.length)
        : file.offsetAt(file.lineAt(span.end) + 1, 1);
    const last = passages.at(-1);
    if (last && start < last.end) {
      last.end = end;
      last.changes.push(change);
    } else passages.push({ start, end, changes: [change] });
  }
  return passages;
}

/** Indents the lines that start inside inserted text as the author indents lines of that level. */
function indented(
  text: string,
  inserted: readonly (readonly [number, number])[],
  model: string,
): string {
  const indents = new Map(
    linesOf(model)
      .filter(({ first, end }) => first < end)
      .reverse()
      .map(({ level, start, first }) => [level, model.slice(start, first)]),
  );
  const indentOf = (level: number): string =>
    indents.get(level) ?? (level === 0 ? "" : indentOf(level - 1) + (indents.get(1) ?? "  "));
  return linesOf(text)
    .map(({ start, first, end, level }, at, lines) => {
      const isNew = first < end && inserted.some(([from, to]) => from <= start && first < to);
      return (
        (isNew ? indentOf(level) : text.slice(start, first)) +
        text.slice(first, lines[at + 1]?.start)
      );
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
