/** Finds where each style of YAML scalar ends, and what string it stands for. */

import type { SourceFile } from "../../source/source-file.ts";
import type { Range } from "../ast.ts";
import { ParseError } from "../parse-error.ts";

export interface ScalarText {
  readonly value: string;
  readonly end: number;
}

/** What ends a run of a plain scalar's characters, outside and inside brackets. */
const BLOCK_WORD_END = /[ \t\r\n]|:(?![^ \t\r\n])|$/g;
const FLOW_WORD_END = /[ \t\r\n,?[\]{}]|:(?![^ \t\r\n])|$/g;
const BLANKS = /[ \t\r\n]*/y;
const SPACES = / */y;
const REST_OF_LINE = /[^\r\n]*/y;
const LINE_BREAK = /\r\n?|\n/y;
const DOCUMENT_MARKER = /(?<=[\r\n])(?:---|\.\.\.)(?![^ \t\r\n])/y;
const BLOCK_HEADER = /[|>]([-+][1-9]?|[1-9][-+]?|)[ \t]*(#[^\r\n]*)?(?![^\r\n])/y;
const ESCAPE_OR_BLANKS =
  /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\r\n][ \t\r\n]*|[^])|[ \t\r\n]+/g;

// prettier-ignore
const ESCAPED: Readonly<Record<string, string>> = {
  0: "\0", a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r", e: "\x1b",
  N: "\x85", _: "\xa0", L: "\u2028", P: "\u2029",
  "\t": "\t", " ": " ", '"': '"', "'": "'", "/": "/", "\\": "\\",
};

function errorAt(file: SourceFile, start: number, message: string): ParseError {
  return new ParseError({ file, start, end: start + 1 }, message);
}

/** Where a match that begins at `start` ends, or `start` if there is none. */
function skip(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function countLineBreaks(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

/** One line break becomes a space, and each further one is kept. */
function foldBlanks(blanks: string): string {
  const breaks = countLineBreaks(blanks);
  if (breaks === 0) return blanks;
  return breaks === 1 ? " " : "\n".repeat(breaks - 1);
}

function foldLines(text: string): string {
  return /[\r\n]/.test(text) ? text.replace(/[ \t\r\n]+/g, foldBlanks) : text;
}

/** It goes on over the lines that are indented beyond `indent`. Brackets have no `indent`. */
export function plainScalar(
  file: SourceFile,
  start: number,
  indent: number | undefined,
): ScalarText {
  const { text } = file;
  if ("%@`".includes(text.charAt(start))) throw errorAt(file, start, "This value needs quotes.");
  const wordEnd = indent === undefined ? FLOW_WORD_END : BLOCK_WORD_END;
  let end = start;
  let next = start;
  do {
    wordEnd.lastIndex = next;
    const stop = wordEnd.exec(text)?.index ?? text.length;
    if (stop === next) break;
    end = stop;
    next = skip(BLANKS, text, end);
  } while (next > end && continuesPlain(text, end, next, indent ?? -1));
  return { value: foldLines(text.slice(start, end)), end };
}

/** Whether the word at `next` belongs to the plain scalar that has got as far as `end`. */
function continuesPlain(text: string, end: number, next: number, indent: number): boolean {
  if (text[next] === "#") return false;
  let lineStart = next;
  while (text[lineStart - 1] === " " || text[lineStart - 1] === "\t") lineStart--;
  if (lineStart === end) return true;
  const column = skip(SPACES, text, lineStart) - lineStart;
  return column > indent && skip(DOCUMENT_MARKER, text, next) === next;
}

export function quotedScalar(file: SourceFile, start: number): ScalarText {
  const { text } = file;
  const quote = text[start];
  const escape = quote === '"' ? "\\" : "''";
  let at = start + 1;
  for (; at < text.length; at++) {
    if (text[at] === escape[0] && text.startsWith(escape, at)) at++;
    else if (text[at] === quote) break;
  }
  if (at >= text.length) throw errorAt(file, start, "A quote is not closed.");
  const content = text.slice(start + 1, at);
  if (quote === "'") return { value: foldLines(content).replaceAll("''", "'"), end: at + 1 };
  if (!content.includes("\\")) return { value: foldLines(content), end: at + 1 };
  const value = content.replace(ESCAPE_OR_BLANKS, (match, offset: number) => {
    const meaning = match.startsWith("\\") ? unescape(match.slice(1)) : foldBlanks(match);
    if (meaning === undefined) throw errorAt(file, start + 1 + offset, "Invalid escape sequence.");
    return meaning;
  });
  return { value, end: at + 1 };
}

/** The meaning of what follows a backslash. */
function unescape(escape: string): string | undefined {
  if (/^[\r\n]/.test(escape)) return "\n".repeat(countLineBreaks(escape) - 1);
  if (escape.length === 1) return ESCAPED[escape];
  const point = parseInt(escape.slice(1), 16);
  const isCharacter = point < 0xd800 || (point > 0xdfff && point <= 0x10ffff);
  return isCharacter ? String.fromCodePoint(point) : undefined;
}

/** A `|` or `>` scalar. It ends with its last line of content, before that line's ending. */
export function blockScalar(
  file: SourceFile,
  start: number,
  parentIndent: number,
  onComment?: (comment: Range) => void,
): ScalarText {
  const { text } = file;
  BLOCK_HEADER.lastIndex = start;
  const header = BLOCK_HEADER.exec(text);
  if (!header) throw errorAt(file, start, "A block scalar must begin on the next line.");
  const [{ length }, indicators = "", comment] = header;
  const headerEnd = start + length;
  if (comment) onComment?.({ start: headerEnd - comment.length, end: headerEnd });

  const statedIndent = Number(indicators.replace(/[-+]/, ""));
  const indent =
    statedIndent > 0
      ? Math.max(parentIndent, 0) + statedIndent
      : Math.max(firstIndent(text, headerEnd), parentIndent + 1, 1);
  const { lines, end, trailingBreaks } = blockLines(text, headerEnd, indent);
  const content = text[start] === ">" ? foldBlock(lines) : lines.join("\n");
  if (indicators.includes("-")) return { value: content, end };
  if (indicators.includes("+")) return { value: content + "\n".repeat(trailingBreaks), end };
  return { value: content !== "" && trailingBreaks > 0 ? `${content}\n` : content, end };
}

/** The most spaces that begin a line after the header, up to the first line that holds more. */
function firstIndent(text: string, headerEnd: number): number {
  let most = 0;
  let at = headerEnd;
  while (text[at] === "\n" || text[at] === "\r") {
    const lineStart = at + 1;
    at = skip(SPACES, text, lineStart);
    most = Math.max(most, at - lineStart);
  }
  return most;
}

interface BlockLines {
  /** Without their indentation, and up to the last that is not empty. */
  readonly lines: readonly string[];
  readonly end: number;
  readonly trailingBreaks: number;
}

function blockLines(text: string, headerEnd: number, indent: number): BlockLines {
  const lines: string[] = [];
  let end = headerEnd;
  // The header's own line break is not part of the value.
  let trailingBreaks = -1;
  let filledLines = 0;
  for (let at = headerEnd; at < text.length;) {
    const lineStart = skip(LINE_BREAK, text, at);
    trailingBreaks++;
    at = skip(REST_OF_LINE, text, lineStart);
    const spacesEnd = skip(SPACES, text, lineStart);
    if (spacesEnd < at && spacesEnd - lineStart < indent) break;
    lines.push(text.slice(lineStart + indent, at));
    if (at > lineStart + indent) {
      end = at;
      trailingBreaks = 0;
      filledLines = lines.length;
    }
  }
  return { lines: lines.slice(0, filledLines), end, trailingBreaks: Math.max(trailingBreaks, 0) };
}

/** Folds the line breaks between lines of text, but not those around a line that is indented. */
function foldBlock(lines: readonly string[]): string {
  const isText = (line: string): boolean => /^[^ \t]/.test(line);
  const parts: string[] = [];
  let previous = "";
  let breaks = "";
  for (const line of lines) {
    if (line !== "") {
      parts.push(isText(previous) && isText(line) ? foldBlanks(breaks) : breaks, line);
      previous = line;
      breaks = "";
    }
    breaks += "\n";
  }
  return parts.join("");
}
