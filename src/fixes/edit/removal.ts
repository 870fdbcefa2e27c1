// Takes an item out of a list or an object in HCL, JSON or YAML, and keeps the text around it tidy.

import { isHcl } from "../../config/file-names.ts";
import { contains, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { hclComments } from "../../syntax/hcl/lexer.ts";
import { yamlComments } from "../../syntax/yaml/lexer.ts";
import { lineEnd, linesAround, replace, textBefore, trimmed, type TextEdit } from "./text-edits.ts";

export const isYaml = (file: SourceFile): boolean => !isHcl(file) && !file.path.endsWith(".json");
export const isBracketed = ({ file, start }: Span): boolean => /[[{]/.test(file.text[start] ?? "");

/** Another part of the file may use an anchor, and a tag lies outside its value's span. */
export const hasAnchorOrTag = (span: Span): boolean =>
  isYaml(span.file) && /(^|[\s[{,])[&!]\S/.test(textBefore(span) + textOf(span));

export function commentsIn(span: Span): Span[] {
  const { file } = span;
  if (!isYaml(file) && !isHcl(file)) return [];
  // YAML is read by its indentation, so its text must start where the line does.
  const from = isYaml(file) ? linesAround(span).start : span.start;
  const findComments = isYaml(file) ? yamlComments : hclComments;
  return findComments(file.text.slice(from, span.end)).map(({ start, end }) => ({
    file,
    start: from + start,
    end: from + end,
  }));
}

/**
 * Whether, without these lines of YAML, the blank lines or the comment after them would join a
 * block scalar above.
 */
function feedsBlockScalar({ file, start, end }: Span, indent: number): boolean {
  const [, blanks = "", commentIndent] =
    /^((?: *\r?\n)*)(?:( *)#)?/.exec(file.text.slice(end)) ?? [];
  for (let line = file.lineAt(start) - 1; line > 0; line--) {
    const text = file.lineText(line);
    const header = /(?:^|\s)[|>]([\d+-]*)\s*(?:#.*)?$/.exec(text)?.[1];
    if (
      header !== undefined &&
      ((commentIndent?.length ?? 0) > indent || (blanks !== "" && header.includes("+")))
    )
      return true;
    if (text.trim() !== "" && text.search(/\S/) <= indent) break;
  }
  return false;
}

/**
 * Takes an item, with its comma, out of a list or an object, if that can be done. Its comments
 * stay, except for those inside `moved`.
 */
export function removal(
  written: Span,
  container: Span,
  moved: readonly Span[] = [],
): TextEdit[] | undefined {
  const span = trimmed(written);
  if (!contains(container, span) || hasAnchorOrTag(span)) return undefined;
  const item = describeItem(span, container, "key" in written);
  const comments = commentsIn(span)
    .filter((comment) => !moved.some((it) => contains(it, comment)))
    .map(textOf);
  const indent = indentIfAlone(item);
  if (indent !== undefined) return removeLines(item, indent, comments);
  return comments.length > 0 ? undefined : removeWithinLine(item, container);
}

interface RemovedItem {
  /** The item with the comma after it. */
  readonly span: Span;
  /** It is an object's entry, and not a list's element. */
  readonly isEntry: boolean;
  /** It is in a YAML collection that has no brackets. */
  readonly isBlockStyle: boolean;
  /** The offset of the comma before it, if it is the last item and has none after it. */
  readonly commaBefore: number | undefined;
}

function describeItem(span: Span, container: Span, isEntry: boolean): RemovedItem {
  const { file } = span;
  const isBlockStyle = isYaml(file) && !isBracketed(container);
  if (isBlockStyle) return { span, isEntry, isBlockStyle, commaBefore: undefined };
  const rest = file.text.slice(span.end, container.end);
  const comma = /^\s*,/.exec(rest)?.[0] ?? "";
  const isLast = /^\s*[\]}]$/.test(rest);
  const earlier = isLast ? /,\s*$/.exec(file.text.slice(container.start, span.start)) : null;
  return {
    span: { ...span, end: span.end + comma.length },
    isEntry,
    isBlockStyle,
    commaBefore: earlier ? container.start + earlier.index : undefined,
  };
}

const textAfterOnLine = (span: Span): string => span.file.text.slice(span.end, lineEnd(span));

/** The item's indentation, if it shares its lines with nothing but a comment. */
function indentIfAlone({ span, isEntry, isBlockStyle }: RemovedItem): string | undefined {
  if (!/^\s*($|#|\/\/)/.test(textAfterOnLine(span))) return undefined;
  const lead = isBlockStyle && !isEntry ? /^(\s*)- +$/ : /^(\s*)$/;
  return lead.exec(textBefore(span))?.[1];
}

function removeLines(
  { span, isBlockStyle, commaBefore }: RemovedItem,
  indent: string,
  comments: readonly string[],
): TextEdit[] | undefined {
  const { file } = span;
  const kept = [...comments, textAfterOnLine(span).trim()].filter((comment) => comment !== "");
  const lines = linesAround(span);
  if (isBlockStyle && kept.length === 0 && feedsBlockScalar(lines, indent.length)) return undefined;
  const edit = replace(lines, kept.map((comment) => `${indent}${comment}\n`).join(""));
  // HCL allows a comma after the last item.
  if (commaBefore === undefined || isHcl(file)) return [edit];
  return [replace({ file, start: commaBefore, end: commaBefore + 1 }, ""), edit];
}

function removeWithinLine(
  { span, isEntry, isBlockStyle, commaBefore }: RemovedItem,
  container: Span,
): TextEdit[] | undefined {
  if (commaBefore !== undefined) return [replace({ ...span, start: commaBefore }, "")];
  // In YAML, the entry after a list item's dash gives its place to the next.
  if (isBlockStyle && !(isEntry && /^[\s-]*$/.test(textBefore(span)))) return undefined;
  const rest = span.file.text.slice(span.end, container.end);
  const gap = (isBlockStyle ? /^\s*(?=[^\s#])/ : /^[ \t]*/).exec(rest);
  return gap ? [replace({ ...span, end: span.end + gap[0].length }, "")] : undefined;
}
