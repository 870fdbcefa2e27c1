import { UnreadableFile } from "../../source/errors.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import { Doubt } from "../parse-error.ts";
import { checkNesting, MAX_ARGUMENT_TOKENS } from "../limits.ts";

/** Positions in an outline. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A line break ends a line, is a comma in an object, and means nothing in other brackets or a template's sequence. */
type Context = "line" | "object" | "brackets" | "sequence";

const [TAB, LF, CR, SPACE, QUOTE, HASH, DOLLAR, PERCENT, STAR, COMMA, MINUS, SLASH, ZERO] = [
  9, 10, 13, 32, 34, 35, 36, 37, 42, 44, 45, 47, 48,
];
const [OPEN_PAREN, CLOSE_PAREN, COLON, LESS, EQUALS, OPEN_SQUARE, CLOSE_SQUARE, BACKSLASH] = [
  40, 41, 58, 60, 61, 91, 93, 92,
];
const [LETTER_A, OPEN_BRACE, CLOSE_BRACE, TILDE, NOTHING] = [97, 123, 125, 126, -1];

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*(?:::[\p{ID_Start}_][\p{ID_Continue}-]*)*/uy;
const KEYWORD = /(?:for|in|if|else|endif|endfor)(?![\w\-\u0080-\uffff])/y;
const NUMBER = /\d+(?:(?:\.\d*)?[eE][-+]?\d+|\.\d+)?/y;
const HEREDOC_START = /<<-?([\p{ID_Start}_][\p{ID_Continue}-]*)\r?\n/uy;
const OPERATOR_CHARACTERS = "=<>!&|/*.:";

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function isLetter(code: number): boolean {
  return ((code | 32) >= LETTER_A && (code | 32) < LETTER_A + 26) || code === 95;
}

function isWordCharacter(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === MINUS;
}

/** Whether two characters could be read as one token if the space between them went. */
function wouldJoin(left: number, right: number): boolean {
  if (isWordCharacter(left)) return isWordCharacter(right);
  return (
    OPERATOR_CHARACTERS.includes(String.fromCharCode(left)) &&
    OPERATOR_CHARACTERS.includes(String.fromCharCode(right))
  );
}

/**
 * Shrinks HCL to what its structure depends on, before tree-sitter sees it: `ami = "x-${var.id}" # why` becomes `a="${a.a}"`.
 * The grammar spends a token on every space and on every character of a string, so this is many times quicker, and nearly
 * every line's outline has been parsed already. It also makes line breaks count, which the grammar does not.
 */
export class Outline {
  /** How far the text has been read. */
  offset = 0;
  private length = 0;
  private readonly text: string;
  private readonly characters: Buffer;
  /** For each character of the outline, the text that it stands for. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(readonly file: SourceFile) {
    this.text = file.text;
    // A space may be added before a name, and `wholeText` adds an argument's name and quotes.
    this.characters = Buffer.allocUnsafe(2 * file.text.length + 'a=""'.length);
  }

  /** The outline of the next argument, block header or closing brace, with all that shares its line. Empty at the end of the file. */
  nextLine(): string {
    this.length = 0;
    this.readCode("line", NOTHING, 0);
    return this.toString();
  }

  /** The outline of an argument whose value is the whole text. */
  wholeText(form: "expression" | "template"): string {
    this.emit(LETTER_A, 0);
    this.emit(EQUALS, 0);
    if (form === "expression") this.readCode("brackets", NOTHING, 0);
    else this.readLines(0, undefined, 0);
    return this.toString();
  }

  startOf(position: number): number {
    return this.starts[position] ?? 0;
  }

  /** `position` is exclusive, like the result. */
  endOf(position: number): number {
    return this.ends[position - 1] ?? 0;
  }

  spanOf(range: Range): Span {
    return { file: this.file, start: this.startOf(range.start), end: this.endOf(range.end) };
  }

  textOf(range: Range): string {
    return this.text.slice(this.startOf(range.start), this.endOf(range.end));
  }

  private toString(): string {
    return this.characters.toString("latin1", 0, this.length);
  }

  private last(): number {
    return this.length === 0 ? NOTHING : (this.characters[this.length - 1] ?? NOTHING);
  }

  /** Adds one character, which stands for the text from the current offset to `end`. */
  private emit(code: number, end: number): void {
    if (this.length === MAX_ARGUMENT_TOKENS)
      throw new UnreadableFile(`one of its arguments has more than ${MAX_ARGUMENT_TOKENS} tokens`);
    this.characters[this.length] = code;
    this.starts[this.length] = this.offset;
    this.ends[this.length++] = this.offset = end;
  }

  private doubt(reason: string, start = this.offset): Doubt {
    return new Doubt(
      { file: this.file, start, end: Math.min(start + 1, this.text.length) },
      reason,
    );
  }

  private matchEnd(pattern: RegExp): number {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text) ? pattern.lastIndex : NOTHING;
  }

  /** Reads up to and including `closer`. */
  private readCode(context: Context, closer: number, depth: number): void {
    checkNesting(depth);
    const { text } = this;
    const opening = this.offset - 1;
    let inValue = false;
    while (this.skipBlanks()) {
      const code = text.charCodeAt(this.offset);
      const next = this.offset + 1;
      if (code === LF) {
        if (context === "line" && this.length > 0) return;
        if (context === "object" && this.last() !== COMMA && this.last() !== OPEN_BRACE)
          this.emit(COMMA, next);
        else this.offset = next;
      } else if (
        code === closer ||
        (code === TILDE && context === "sequence" && text.charCodeAt(next) === closer)
      ) {
        this.emit(closer, code === TILDE ? next + 1 : next);
        return;
      } else if (isLetter(code) || code > TILDE) {
        const isFirst = this.last() === OPEN_BRACE;
        if (this.readName() === "for" && isFirst && context === "object") context = "brackets";
      } else if (code === QUOTE) {
        this.readQuoted(depth);
      } else if (code === OPEN_BRACE && (inValue || context !== "line")) {
        this.emit(code, next);
        this.readCode("object", CLOSE_BRACE, depth + 1);
      } else if (code === OPEN_SQUARE || code === OPEN_PAREN) {
        this.emit(code, next);
        this.readCode("brackets", code === OPEN_PAREN ? CLOSE_PAREN : CLOSE_SQUARE, depth + 1);
      } else if (code === LESS && text.charCodeAt(next) === LESS) {
        this.readHeredoc(depth);
      } else if (
        code < SPACE ||
        code === TILDE ||
        (code === CLOSE_BRACE && context !== "line") ||
        code === CLOSE_SQUARE ||
        code === CLOSE_PAREN
      ) {
        throw this.doubt("a character is out of place");
      } else if (code === COLON && text.charCodeAt(next) === COLON) {
        throw this.doubt("`::` must join two names");
      } else {
        inValue ||= code === EQUALS;
        if (
          this.length > 0 &&
          this.offset > this.endOf(this.length) &&
          wouldJoin(this.last(), code)
        )
          this.emit(SPACE, this.offset);
        if (isDigit(code)) this.emit(ZERO, this.matchEnd(NUMBER));
        else this.emit(code, next);
      }
    }
    if (closer !== NOTHING) throw this.doubt("a bracket is not closed", opening);
  }

  /** Passes spaces and comments, but not line breaks. False at the end of the text. */
  private skipBlanks(): boolean {
    const { text } = this;
    let at = this.offset;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB || (code === CR && text.charCodeAt(at + 1) === LF)) {
        at++;
      } else if (code === HASH || (code === SLASH && text.charCodeAt(at + 1) === SLASH)) {
        at = this.lineEnd(at);
      } else if (code === SLASH && text.charCodeAt(at + 1) === STAR) {
        const end = text.indexOf("*/", at + 2);
        if (end < 0) throw this.doubt("a comment is not closed", at);
        at = end + 2;
      } else {
        break;
      }
    }
    this.offset = at;
    return at < text.length;
  }

  private lineEnd(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  /** Returns the name if it is a keyword. */
  private readName(): string | undefined {
    const { text, offset: start } = this;
    let end = start;
    while (end < text.length && isWordCharacter(text.charCodeAt(end))) end++;
    if (end < text.length && (text.charCodeAt(end) > TILDE || text.charCodeAt(end) === COLON))
      end = this.matchEnd(NAME);
    if (end === NOTHING) throw this.doubt("a character is out of place");
    const last = this.last();
    if (isLetter(last) || last === ZERO) this.emit(SPACE, start);
    const keyword =
      end - start <= "endfor".length && this.matchEnd(KEYWORD) === end
        ? text.slice(start, end)
        : undefined;
    if (keyword === undefined) this.emit(LETTER_A, end);
    else for (let at = start; at < end; at++) this.emit(text.charCodeAt(at), at + 1);
    return keyword;
  }

  private readQuoted(depth: number): void {
    const { text, offset: start } = this;
    this.emit(QUOTE, start + 1);
    for (let at = start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) {
        this.offset = at;
        this.emit(QUOTE, at + 1);
        return;
      }
      if (code === LF || code === CR) break;
      if (code === BACKSLASH) at++;
      else if (code === DOLLAR || code === PERCENT) at = this.readSequence(at, depth) - 1;
    }
    throw this.doubt("a quoted string is not closed on its line", start);
  }

  private readHeredoc(depth: number): void {
    HEREDOC_START.lastIndex = this.offset;
    const marker = HEREDOC_START.exec(this.text)?.[1];
    if (marker === undefined) throw this.doubt("a heredoc's marker must end its line");
    this.readLines(HEREDOC_START.lastIndex, marker, depth);
  }

  /** Outlines as a quoted string the lines from `first` to the marker, or without one to the end of the text. */
  private readLines(first: number, marker: string | undefined, depth: number): void {
    const { text, offset: start } = this;
    this.emit(QUOTE, first);
    for (let at = first; at < text.length; at++) {
      if (marker !== undefined && text.charCodeAt(at - 1) === LF) {
        const end = this.lineEnd(at);
        if (end < text.length && text.slice(at, end).trim() === marker) {
          this.offset = at;
          this.emit(QUOTE, text.indexOf(marker, at) + marker.length);
          return;
        }
      }
      const code = text.charCodeAt(at);
      if (code === DOLLAR || code === PERCENT) at = this.readSequence(at, depth) - 1;
    }
    if (marker !== undefined) throw this.doubt("a heredoc is not closed", start);
    this.offset = text.length;
    this.emit(QUOTE, text.length);
  }

  /** At a `$` or `%` in a template, reads the interpolation, directive or escape that it may begin. Returns where text resumes. */
  private readSequence(at: number, depth: number): number {
    const { text } = this;
    const sign = text.charCodeAt(at);
    if (text.charCodeAt(at + 1) === sign && text.charCodeAt(at + 2) === OPEN_BRACE) return at + 3;
    if (text.charCodeAt(at + 1) !== OPEN_BRACE) return at + 1;
    this.offset = at;
    this.emit(sign, at + 1);
    this.emit(OPEN_BRACE, text.charCodeAt(at + 2) === TILDE ? at + 3 : at + 2);
    this.readCode("sequence", CLOSE_BRACE, depth + 1);
    return this.offset;
  }
}
