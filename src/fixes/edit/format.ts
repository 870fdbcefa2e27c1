// Indents and aligns HCL as `terraform fmt` does.

import { Lexer, type TokenType } from "../../syntax/hcl/lexer.ts";

const OPENING_BRACKETS = new Set<TokenType>(["(", "[", "{", "${", "%{"]);
const CLOSING_BRACKETS = new Set<TokenType>([")", "]", "}", "sequenceEnd"]);

/** For each level of indentation, how many brackets must close to leave it. */
export type OpenLevels = readonly number[];

/** One line as `terraform fmt` sees it: a heredoc or a block comment does not end it. */
export interface FormatLine {
  readonly start: number;
  /** Where its first token starts, and where its ending does. */
  readonly first: number;
  readonly end: number;
  /** How many levels it is indented. */
  readonly level: number;
  /** The levels that earlier lines have left open. */
  readonly open: OpenLevels;
  /** It starts inside a `${…}` or a `%{…}`. */
  readonly isInTemplate: boolean;
  /** Its first `=`, and the comment after its last token. */
  readonly equals: number | undefined;
  readonly comment: number | undefined;
  /**
   * Its `=` lines up with its neighbours', since its value opens no bracket that a later line
   * closes.
   */
  readonly isAligned: boolean;
}

/** `openAbove` is for a text that starts inside brackets. */
export function linesOf(text: string, openAbove: OpenLevels = []): FormatLine[] {
  const lines: FormatLine[] = [];
  const lexer = new Lexer(text);
  let open = openAbove;
  do {
    const start = lexer.end;
    const { isInTemplate } = lexer;
    const { opened, equals, comment, isAligned } = scanLine(lexer);
    const end = lexer.start;
    const first = end - text.slice(start, end).trimStart().length;
    const levels = opened < 0 ? afterClosing(open, -opened) : open;
    lines.push({
      start,
      first,
      end,
      level: levels.length,
      open,
      isInTemplate,
      equals,
      isAligned,
      comment: comment === first ? undefined : comment,
    });
    open = opened > 0 ? [...levels, opened] : levels;
  } while (lexer.type !== "end");
  return lines;
}

interface ScannedLine extends Pick<FormatLine, "equals" | "comment" | "isAligned"> {
  /** How many more brackets the line opens than it closes. */
  readonly opened: number;
}

/** Leaves the lexer at the line's ending. */
function scanLine(lexer: Lexer): ScannedLine {
  let opened = 0;
  let openedAtEquals = 0;
  let equals: number | undefined;
  let comment: number | undefined;
  for (let type = lexer.next(); type !== "newline" && type !== "end"; type = lexer.next()) {
    if (OPENING_BRACKETS.has(type)) opened++;
    if (CLOSING_BRACKETS.has(type)) opened--;
    if (type === "comment" && !lexer.text.startsWith("/*", lexer.start)) comment = lexer.start;
    if (type === "=" && equals === undefined) {
      equals = lexer.start;
      openedAtEquals = opened;
    }
  }
  return { opened, equals, comment, isAligned: opened === openedAtEquals };
}

function afterClosing(open: OpenLevels, brackets: number): OpenLevels {
  const levels = [...open];
  let left = brackets;
  while (left > 0 && levels.length > 0) left -= levels.pop() ?? 0;
  if (left < 0) levels.push(-left);
  return levels;
}

let segmenter: Intl.Segmenter | undefined;

function widthOf(text: string): number {
  if (/^[\t\n -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text)).length;
}

/** Puts each cell after its row, so that the cells of neighbouring rows start in one column. */
function aligned(rows: readonly string[], cells: readonly (string | undefined)[]): string[] {
  const result: string[] = [];
  while (result.length < rows.length) {
    const from = result.length;
    if (cells[from] === undefined) {
      result.push(rows[from] ?? "");
      continue;
    }
    let to = from;
    while (cells[to] !== undefined) to++;
    const run = rows.slice(from, to);
    const widest = run.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    run.forEach((row, at) =>
      result.push(row + " ".repeat(widest - widthOf(row) + 1) + (cells[from + at] ?? "")),
    );
  }
  return result;
}

/** The line's `=` and the value after it. */
function assignmentOf(text: string, { end, equals, comment }: FormatLine): string | undefined {
  return equals === undefined ? undefined : text.slice(equals, comment ?? end).trimEnd();
}

/** The indented line, up to the first part that lines up with its neighbours. */
function leadOf(text: string, line: FormatLine): string {
  const { first, end, level, equals, comment, isAligned } = line;
  if (first === end) return "";
  const indent = "  ".repeat(level);
  const leadEnd = equals ?? comment;
  if (leadEnd === undefined) return indent + text.slice(first, end);
  const lead = indent + text.slice(first, leadEnd).trimEnd();
  const assignment = assignmentOf(text, line);
  return isAligned || assignment === undefined ? lead : `${lead} ${assignment}`;
}

/** Each line as it should be, without its ending. */
function formatted(text: string, lines: readonly FormatLine[]): string[] {
  const leads = lines.map((line) => leadOf(text, line));
  const values = lines.map((line) => (line.isAligned ? assignmentOf(text, line) : undefined));
  const comments = lines.map(({ end, comment }) =>
    comment === undefined ? undefined : text.slice(comment, end),
  );
  return aligned(aligned(leads, values), comments);
}

/** Formats whole lines of HCL. The spaces between other tokens stay as they are. */
export function format(text: string, openAbove: OpenLevels = []): string {
  const lines = linesOf(text, openAbove);
  return formatted(text, lines)
    .map((row, at) => row + text.slice(lines[at]?.end, lines[at + 1]?.start))
    .join("");
}

/** Whether formatting would leave these lines of a text as they are. */
export function areFormatted(text: string, lines: readonly FormatLine[]): boolean {
  const rows = formatted(text, lines);
  return lines.every(({ start, end }, at) => rows[at] === text.slice(start, end));
}
