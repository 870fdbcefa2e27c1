/** Turns a template's literal text into strings: escapes, `~` strip markers and indentation. */

import type { SourceFile } from "../../source/source-file.ts";
import type { Range } from "../ast.ts";
import { normalised } from "../literals.ts";
import { ParseError } from "../parse-error.ts";

export type TemplateForm = "quoted" | "heredoc" | "indentedHeredoc" | "file";

const ESCAPED: Readonly<Record<string, string>> = {
  "\\n": "\n",
  "\\r": "\r",
  "\\t": "\t",
  '\\"': '"',
  "\\\\": "\\",
  "$${": "${",
  "%%{": "%{",
};

export function quotedText(file: SourceFile, start: number, end: number): string {
  const text = file.text.slice(start, end);
  if (!/[\u0300-\uffff\\{]/.test(text)) return text;
  return normalised(
    text.replace(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])|\$\$\{|%%\{/g, (escape, at: number) => {
      const known = ESCAPED[escape];
      if (known !== undefined) return known;
      const point = parseInt(escape.slice(2), 16);
      if (point < 0xd800 || (point > 0xdfff && point <= 0x10ffff))
        return String.fromCodePoint(point);
      throw new ParseError(
        { file, start: start + at, end: start + at + escape.length },
        "Invalid escape sequence.",
      );
    }),
  );
}

/** The string for each gap: the text before, between or after a template's sequences. */
export function templateTexts(
  file: SourceFile,
  gaps: readonly Range[],
  form: TemplateForm,
): string[] {
  const { text } = file;
  // HCL strips and unindents a line at a time. A quoted string is one line, whatever its escapes.
  const pieces = gaps.map(({ start, end }, position) => {
    const lines =
      form === "quoted"
        ? [quotedText(file, start, end)]
        : linesOf(text.slice(start, end), form !== "file");
    if (position > 0 && text[start - 2] === "~") lines[0] = lines[0]?.trimStart() ?? "";
    if (position < gaps.length - 1 && text[end + 2] === "~")
      lines.push(lines.pop()?.trimEnd() ?? "");
    return lines;
  });
  if (form === "indentedHeredoc") unindent(pieces);
  return pieces.map((lines) => normalised(lines.join("")));
}

/**
 * A heredoc's line endings are the checkout's choice and not the author's, so they are read as LF.
 */
function linesOf(raw: string, isHeredoc: boolean): string[] {
  const text = (isHeredoc ? raw.replaceAll("\r\n", "\n") : raw).replace(/([$%])\1\{/g, "$1{");
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Removes the indentation that all lines share. Blank lines do not count. */
function unindent(pieces: string[][]): void {
  const indented: [lines: string[], position: number][] = [];
  let least = Infinity;
  let atLineStart = true;
  for (const lines of pieces) {
    for (const [position, line] of lines.entries()) {
      const indent = line.length - line.trimStart().length;
      const endsLine = line.endsWith("\n");
      if (atLineStart && !(endsLine && indent === line.length)) {
        least = Math.min(least, indent);
        indented.push([lines, position]);
      }
      atLineStart = endsLine;
    }
    const sequenceStartsLine = atLineStart && lines !== pieces.at(-1);
    if (sequenceStartsLine) return;
  }
  for (const [lines, position] of indented) lines[position] = lines[position]?.slice(least) ?? "";
}
