/** Splits HCL into tokens. It never fails, so it also serves text that does not parse. */

import type { Range } from "../ast.ts";

// prettier-ignore
const SYMBOLS = [
  "...", "::", "=>", "==", "!=", "<=", ">=", "&&", "||",
  "(", ")", "[", "]", "=", ",", ".", ":", "?", "!", "<", ">", "+", "-", "*", "/", "%",
] as const;

/** A template's literal text has no token: it is whatever lies between the tokens around it. */
export type TokenType =
  | (typeof SYMBOLS)[number]
  | "{"
  | "}"
  | "name"
  | "number"
  | "newline"
  | "comment"
  | "quote"
  | "heredoc"
  /** The closing quote, a heredoc's closing marker, or the end of a template file. */
  | "templateEnd"
  /** These two open a template sequence, and include the `~` that may follow. */
  | "${"
  | "%{"
  | "sequenceEnd"
  /** A string, heredoc or block comment lacks its end. */
  | "unclosed"
  | "invalid"
  | "end";

/** What the lexer is inside. A template sequence holds code, but has its own closing token. */
type Mode = "code" | "sequence" | "quoted" | "heredoc" | "templateFile";

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
/** As in HCL, `1.2.3` is one token, which the parser refuses. */
const NUMBER = /\d+(?:\.*(?:[eE][-+]?)?\d+)*/y;
const HEREDOC_START = /<<-?([\p{ID_Start}_][\p{ID_Continue}-]*)\r?\n/uy;
const QUOTED_TEXT = /[^"\\$%\r\n]*/y;
const UNQUOTED_TEXT = /[^$%\n]*/y;

/** For each ASCII character, the symbols that begin with it, longest first. */
const SYMBOLS_BY_FIRST_CODE = Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.filter((symbol) => symbol.charCodeAt(0) === code),
);

const SPACE = 32;
const TAB = 9;

function isSpace(code: number): boolean {
  return code === SPACE || code === TAB;
}

export class Lexer {
  /** The current token is held in these fields, which saves making an object for each. */
  type: TokenType = "newline";
  start = 0;
  end: number;
  private mode: Mode = "code";
  private readonly outerModes: Mode[] = [];
  private readonly heredocMarkers: string[] = [];

  constructor(
    readonly text: string,
    offset = 0,
  ) {
    this.end = offset;
  }

  static ofTemplateFile(text: string): Lexer {
    const lexer = new Lexer(text);
    lexer.mode = "templateFile";
    return lexer;
  }

  /** Whether the next token is part of a template, or of the code inside one. */
  get isInTemplate(): boolean {
    return this.mode !== "code" || this.outerModes.includes("sequence");
  }

  next(): TokenType {
    const { mode } = this;
    if (mode === "quoted") return this.readQuoted();
    if (mode === "heredoc" || mode === "templateFile") return this.readLines(mode);
    return this.readCode();
  }

  private token(type: TokenType, start: number, end: number): TokenType {
    this.type = type;
    this.start = start;
    this.end = end;
    return type;
  }

  private open(mode: Mode, type: TokenType, start: number, end: number): TokenType {
    this.outerModes.push(this.mode);
    this.mode = mode;
    return this.token(type, start, end);
  }

  private close(type: TokenType, start: number, end: number): TokenType {
    if (this.mode === "heredoc") this.heredocMarkers.pop();
    this.mode = this.outerModes.pop() ?? "code";
    return this.token(type, start, end);
  }

  /** Where a match that begins at `start` ends, or `start` if there is none. */
  private matchEnd(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    return pattern.test(this.text) ? pattern.lastIndex : start;
  }

  /** Where the line's ending begins, or the end of the text. */
  private lineEnd(from: number): number {
    const end = this.text.indexOf("\n", from);
    if (end < 0) return this.text.length;
    return end > from && this.text[end - 1] === "\r" ? end - 1 : end;
  }

  private readCode(): TokenType {
    const { text } = this;
    let start = this.end;
    while (start < text.length && isSpace(text.charCodeAt(start))) start++;
    if (start === text.length) return this.token("end", start, start);
    switch (text[start]) {
      case "\n":
        return this.token("newline", start, start + 1);
      case '"':
        return this.open("quoted", "quote", start, start + 1);
      case "{":
        return this.open("code", "{", start, start + 1);
      case "}":
        return this.close(this.mode === "sequence" ? "sequenceEnd" : "}", start, start + 1);
      case "#":
        return this.token("comment", start, this.lineEnd(start));
      case "/":
        return this.readSlash(start);
      default:
        return this.readHeredocStart(start) ?? this.readSymbol(start) ?? this.readOther(start);
    }
  }

  private readSymbol(start: number): TokenType | undefined {
    const candidates = SYMBOLS_BY_FIRST_CODE[this.text.charCodeAt(start)];
    const symbol = candidates?.find((candidate) => this.text.startsWith(candidate, start));
    return symbol && this.token(symbol, start, start + symbol.length);
  }

  private readOther(start: number): TokenType {
    const { text } = this;
    const nameEnd = this.matchEnd(NAME, start);
    if (nameEnd > start) return this.token("name", start, nameEnd);
    const numberEnd = this.matchEnd(NUMBER, start);
    if (numberEnd > start) return this.token("number", start, numberEnd);
    if (text.startsWith("\r\n", start)) return this.token("newline", start, start + 2);
    if (text.startsWith("~}", start) && this.mode === "sequence") {
      return this.close("sequenceEnd", start, start + 2);
    }
    return this.token("invalid", start, start + 1);
  }

  private readSlash(start: number): TokenType {
    const { text } = this;
    if (text[start + 1] === "/") return this.token("comment", start, this.lineEnd(start));
    if (text[start + 1] !== "*") return this.token("/", start, start + 1);
    const end = text.indexOf("*/", start + 2);
    if (end < 0) return this.token("unclosed", start, text.length);
    return this.token("comment", start, end + 2);
  }

  private readHeredocStart(start: number): TokenType | undefined {
    if (this.text[start] !== "<") return undefined;
    HEREDOC_START.lastIndex = start;
    const marker = HEREDOC_START.exec(this.text)?.[1];
    if (marker === undefined) return undefined;
    this.heredocMarkers.push(marker);
    return this.open("heredoc", "heredoc", start, HEREDOC_START.lastIndex);
  }

  private readQuoted(): TokenType {
    const { text } = this;
    for (let at = this.end; ; at += this.textLength(at)) {
      at = this.matchEnd(QUOTED_TEXT, at);
      const character = text[at];
      if (character === '"') return this.close("templateEnd", at, at + 1);
      if (character === undefined || character === "\n" || character === "\r") {
        return this.close("unclosed", at, at);
      }
      if (character === "\\") {
        if (text[at + 1] === '"' || text[at + 1] === "\\") at++;
      } else if (text[at + 1] === "{") {
        return this.openSequence(at);
      }
    }
  }

  private readLines(mode: "heredoc" | "templateFile"): TokenType {
    const { text } = this;
    for (let at = this.end; at < text.length; at += this.textLength(at)) {
      if (mode === "heredoc" && this.isClosingMarker(at)) {
        return this.close("templateEnd", at, this.lineEnd(at));
      }
      at = this.matchEnd(UNQUOTED_TEXT, at);
      if (text[at] !== "\n" && text[at + 1] === "{") return this.openSequence(at);
    }
    return this.close(mode === "heredoc" ? "unclosed" : "templateEnd", text.length, text.length);
  }

  /** The marker must stand alone on a line, and that line must have an ending. */
  private isClosingMarker(at: number): boolean {
    if (this.text[at - 1] !== "\n") return false;
    const end = this.lineEnd(at);
    return end < this.text.length && this.text.slice(at, end).trim() === this.heredocMarkers.at(-1);
  }

  /** The escapes `$${` and `%%{` are passed whole, so that they open no sequence. */
  private textLength(at: number): number {
    return this.text.startsWith("$${", at) || this.text.startsWith("%%{", at) ? 3 : 1;
  }

  private openSequence(start: number): TokenType {
    const type = this.text[start] === "$" ? "${" : "%{";
    const length = this.text[start + 2] === "~" ? 3 : 2;
    return this.open("sequence", type, start, start + length);
  }
}

/** The comments of HCL text, with their `#`, `//` or other marks. */
export function hclComments(text: string): Range[] {
  const comments: Range[] = [];
  const lexer = new Lexer(text);
  while (lexer.next() !== "end") {
    if (lexer.type === "comment") comments.push({ start: lexer.start, end: lexer.end });
  }
  return comments;
}
