import { contains, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { hclComments } from "../../syntax/hcl/lexer.ts";
import { yamlComments } from "../../syntax/yaml/lexer.ts";
import { isHcl } from "./layout.ts";
import { lineEnd, replace, textBefore, trimmed, type TextEdit } from "./text-edits.ts";

export const isYaml = (file: SourceFile): boolean => !isHcl(file) && !file.path.endsWith(".json");
export const isBracketed = ({ file, start }: Span): boolean => /[[{]/.test(file.text[start] ?? "");

/** Another part of the file may use an anchor, and a tag lies outside its value's span. */
export const hasAnchorOrTag = (span: Span): boolean =>
  isYaml(span.file) && /(^|[\s[{,])[&!]\S/.test(textBefore(span) + textOf(span));

export function commentsIn(span: Span): Span[] {
  const { file } = span;
  // YAML is read by its indentation.
  const lead = isYaml(file) ? textBefore(span) : "";
  const found = isYaml(file)
    ? yamlComments(lead + textOf(span))
    : isHcl(file)
      ? hclComments(textOf(span))
      : [];
  return found.map(({ start, end }) => ({
    file,
    start: span.start - lead.length + start,
    end: span.start - lead.length + end,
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
 * Takes an item, with its comma, out of a list or an object. Its comments stay, but for those
 * inside `moved`. Undefined if that cannot be done.
 */
export function removal(
  written: Span,
  container: Span,
  moved: readonly Span[] = [],
): TextEdit[] | undefined {
  const { file, start } = written;
  const item = trimmed(written);
  if (!contains(container, item) || hasAnchorOrTag(item)) return undefined;
  const isBlockStyle = isYaml(file) && !isBracketed(container);
  const comma = isBlockStyle
    ? ""
    : (/^\s*,/.exec(file.text.slice(item.end, container.end))?.[0] ?? "");
  const whole = { file, start, end: item.end + comma.length };
  const [before, after] = [textBefore(item), file.text.slice(whole.end, lineEnd(whole))];
  const isLast = comma === "" && /^\s*[\]}]$/.test(file.text.slice(item.end, container.end));
  const earlierComma =
    isLast && !isBlockStyle ? /,\s*$/.exec(file.text.slice(container.start, start)) : null;
  const commaAt = container.start + (earlierComma?.index ?? 0);
  const comments = commentsIn(item)
    .filter((comment) => !moved.some((span) => contains(span, comment)))
    .map(textOf);

  const lead =
    isBlockStyle && !("key" in written) ? /^(\s*)- +$/.exec(before) : /^(\s*)$/.exec(before);
  if (lead && /^\s*($|#|\/\/)/.test(after)) {
    const kept = [...comments, after.trim()]
      .filter((comment) => comment !== "")
      .map((comment) => `${lead[1] ?? ""}${comment}\n`);
    const lines = {
      file,
      start: start - before.length,
      end: file.offsetAt(file.lineAt(whole.end) + 1, 1),
    };
    if (isBlockStyle && kept.length === 0 && feedsBlockScalar(lines, lead[1]?.length ?? 0))
      return undefined;
    // HCL allows a comma after the last item.
    return [
      ...(earlierComma && !isHcl(file)
        ? [replace({ file, start: commaAt, end: commaAt + 1 }, "")]
        : []),
      replace(lines, kept.join("")),
    ];
  }
  if (comments.length > 0) return undefined;
  if (earlierComma) return [replace({ ...item, start: commaAt }, "")];
  // In YAML, the entry after a list item's dash gives its place to the next.
  const gap = (isBlockStyle ? /^\s*(?=[^\s#])/ : /^[ \t]*/).exec(
    file.text.slice(whole.end, container.end),
  );
  return gap && (!isBlockStyle || ("key" in written && /^[\s-]*$/.test(before)))
    ? [replace({ ...whole, end: whole.end + gap[0].length }, "")]
    : undefined;
}
