import { contains, SourceFile, textOf, type Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../../syntax/ast.ts";
import { parseExpression } from "../../syntax/parse.ts";
import { childrenOf } from "../../syntax/walk.ts";

/** Replaces a span; an empty span inserts. The text uses "\n", and need not be indented. */
export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

export const replace = ({ file, start, end }: Span, text: string): TextEdit => ({
  span: { file, start, end },
  text,
});

export const insertBefore = (span: Span, text: string): TextEdit =>
  replace({ ...span, end: span.start }, text);
export const insertAfter = (span: Span, text: string): TextEdit =>
  replace({ ...span, start: span.end }, text);
export const surround = (span: Span, before: string, after: string): TextEdit[] => [
  insertBefore(span, before),
  insertAfter(span, after),
];

/** The text between the start of the line and the span. */
export const textBefore = ({ file, start }: Span): string =>
  file.text.slice(file.offsetAt(file.lineAt(start), 1), start);

/** The offset of the line ending after the span. */
export const lineEnd = ({ file, end }: Span): number =>
  file.offsetAt(file.lineAt(end), 1) + file.lineText(file.lineAt(end)).length;

/** The span without trailing white space. A heredoc's span takes in its line ending. */
export const trimmed = (span: Span): Span => ({
  file: span.file,
  start: span.start,
  end: span.start + textOf(span).trimEnd().length,
});

/** Adds lines after the one on which a span ends, and so after any comment that starts there. */
export function insertBelow(span: Span, text: string): TextEdit {
  const { file, end } = trimmed(span);
  const blockComments = /(?:[ \t,]*\/\*[^]*?\*\/)*/y;
  blockComments.lastIndex = end;
  blockComments.exec(file.text);
  return insertAfter(
    { ...span, end: lineEnd({ ...span, end: blockComments.lastIndex }) },
    `\n${text}`,
  );
}

export const parsed = (text: string): Expression | undefined =>
  parseExpression(new SourceFile("", text));

/** A loop variable that hides no name used in the span. */
export function freeName(wish: string, around: Span): string {
  let name = wish;
  while (new RegExp(`(?<![\\w.-])${name}(?![\\w(-])`).test(textOf(around))) name += "_";
  return name;
}

/** Replaces the outermost nodes for which `textFor` gives a text. */
export function substitutions(
  node: Expression,
  textFor: (node: Expression) => string | undefined,
): TextEdit[] {
  const text = textFor(node);
  return text === undefined
    ? childrenOf(node).flatMap((child) => substitutions(child, textFor))
    : [replace(node, text)];
}

export function textWith(span: Span, changes: readonly TextEdit[]): string {
  let result = "";
  let copied = span.start;
  for (const change of changes) {
    result += span.file.text.slice(copied, change.span.start) + change.text;
    copied = change.span.end;
  }
  return result + span.file.text.slice(copied, span.end);
}

/** Replaces the word that a span starts with, such as an argument's or a function's name. */
export const rename = (span: Span & { readonly name: string }, name: string): TextEdit =>
  replace({ ...span, end: span.start + span.name.length }, name);

/** Deletes what `outer` has before and after `part`. */
export function deleteAround(outer: Span, part: Span): TextEdit[] {
  return [
    { ...outer, end: part.start },
    { ...outer, start: part.end },
  ]
    .filter(({ start, end }) => start < end)
    .map((span) => replace(span, ""));
}

/** Replaces the first and the last character of a span. */
export const replaceBrackets = (
  span: Span,
  opening: string,
  closing: string,
): [TextEdit, TextEdit] => [
  replace({ ...span, end: span.start + 1 }, opening),
  replace({ ...span, start: span.end - 1 }, closing),
];

/** What a splat reads of each element, as in `.id` for `x[*].id`. */
export const stepsAfter = (source: Span, splat: Span): string =>
  textOf({ ...splat, start: source.end }).replace(/^(\[\*\]|\.\*)/, "");

/** Sorts the edits of one file by position. The result is undefined if two overlap. */
export function inOrder(changes: readonly TextEdit[]): TextEdit[] | undefined {
  const sorted = changes.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);
  return sorted.some(({ span }, at) => span.start < (sorted[at - 1]?.span.end ?? 0))
    ? undefined
    : sorted;
}

/** A span's text, with "\n" for line endings, after those of the edits that lie inside it. */
export function spliced(span: Span, changes: readonly TextEdit[]): string {
  const inside = inOrder(changes.filter((change) => contains(span, change.span)));
  return textWith(span, inside ?? []).replaceAll("\r\n", "\n");
}

export const startsItsLine = (span: Span | undefined): boolean =>
  span !== undefined && textBefore(span).trim() === "";

/** Adds an entry to an object, next to another. */
export function entryAfter(entry: ObjectEntry, text: string): TextEdit {
  const isAlone =
    startsItsLine(entry) &&
    /^\s*,?\s*($|#|\/\/)/.test(entry.file.text.slice(entry.end, lineEnd(entry)));
  return isAlone ? insertBelow(entry, text) : insertAfter(entry, `, ${text}`);
}

/** The whole lines that a span touches. */
export const linesAround = ({ file, start, end }: Span): Span => ({
  file,
  start: file.offsetAt(file.lineAt(start), 1),
  end: file.offsetAt(file.lineAt(end) + 1, 1),
});
