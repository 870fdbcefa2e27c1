import { SourceFile, textOf, type Span } from "../../source/source-file.ts";
import type { Expression } from "../../syntax/ast.ts";
import { parseExpression } from "../../syntax/parse.ts";
import { childrenOf, unwrap } from "../../syntax/walk.ts";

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

/** From the start of its line. */
export const textBefore = ({ file, start }: Span): string =>
  file.text.slice(file.offsetAt(file.lineAt(start), 1), start);

/** Where its last line's ending starts. */
export const lineEnd = ({ file, end }: Span): number =>
  file.offsetAt(file.lineAt(end), 1) + file.lineText(file.lineAt(end)).length;

/** A heredoc's span takes in its line ending. */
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

export const compactText = (node: Expression): string => textOf(unwrap(node)).replace(/\s/g, "");

/** Its text, in parentheses if an operator or an index next to it would bind more tightly. */
export function operand(node: Expression): string {
  const inner = unwrap(node);
  return inner.kind === "conditional" ||
    inner.kind === "binary" ||
    inner.kind === "unary" ||
    inner.kind === "splat"
    ? `(${textOf(inner)})`
    : textOf(inner);
}

/** An HCL string. JSON's escapes for a backspace and a form feed are not HCL's. */
export function quoted(text: string): string {
  const escaped = JSON.stringify(text).replace(/\\(.)/g, (whole, letter) =>
    letter === "b" ? "\\u0008" : letter === "f" ? "\\u000c" : whole,
  );
  return escaped.replace(/([$%])\{/g, "$1$1{");
}

export const member = (object: string, name: string): string =>
  /^[a-z_][\w-]*$/i.test(name) ? `${object}.${name}` : `${object}[${quoted(name)}]`;

/** A loop variable that hides no name used in the span. */
export function freeName(wish: string, around: Span): string {
  let name = wish;
  while (new RegExp(`(?<![\\w.-])${name}(?![\\w(-])`).test(textOf(around))) name += "_";
  return name;
}

/** Changes for the outermost nodes that `textFor` has a text for. */
export function substitutions(
  node: Expression,
  textFor: (node: Expression) => string | undefined,
): TextEdit[] {
  const text = textFor(node);
  return text === undefined
    ? childrenOf(node).flatMap((child) => substitutions(child, textFor))
    : [replace(node, text)];
}

/** A span's text with changes made that lie inside it, in written order. */
export function textWith(span: Span, changes: readonly TextEdit[]): string {
  const starts = [span.start, ...changes.map((change) => change.span.end)];
  return starts
    .map(
      (start, at) =>
        span.file.text.slice(start, changes[at]?.span.start ?? span.end) +
        (changes[at]?.text ?? ""),
    )
    .join("");
}

/** What a splat reads of each element, as in `.id` for `x[*].id`. */
export const stepsAfter = (source: Span, splat: Span): string =>
  textOf({ ...splat, start: source.end }).replace(/^(\[\*\]|\.\*)/, "");
