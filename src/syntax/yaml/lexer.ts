/**
 * Splits YAML into tokens as Terraform's `yamldecode` does. Unlike the YAML specification, it lets
 * brackets and quotes run on at any indentation.
 */

import { SourceFile } from "../../source/source-file.ts";
import type { Range } from "../ast.ts";
import { attempt, ParseError } from "../parse-error.ts";
import { blockScalar, plainScalar, quotedScalar, type ScalarText } from "./scalar-text.ts";

export type YamlTokenType =
  | ("-" | "?" | ":" | "," | "[" | "]" | "{" | "}" | "---" | "...")
  | ("plain" | "quoted" | "literal" | "folded")
  | ("anchor" | "alias" | "tag" | "directive" | "end");

export interface YamlToken extends Range {
  readonly type: YamlTokenType;
  /** A scalar's string, or else the token as it is written. */
  readonly value: string;
  /** Counted from 0. */
  readonly column: number;
  /** No other token comes before it on its line. */
  readonly startsLine: boolean;
  /** A tab indents it, which is allowed only in brackets. */
  readonly hasIllegalTab: boolean;
}

const REST_OF_LINE = /[^\r\n]*/y;
const DOCUMENT_MARKER = /(?:---|\.\.\.)(?![^ \t\r\n])/y;
const ANCHOR = /[&*][\w-]+(?![^ \t\r\n?:,\]}%@`])/y;
const TAG = /![^ \t\r\n]*/y;
const BLANK = /[ \t\r\n]|$/y;

export class YamlLexer {
  private offset = 0;
  private lineStart = 0;
  private startsLine = true;
  /** How many brackets are open. */
  private flowLevel = 0;
  /** The column of the innermost block collection. Its scalars' lines are indented further. */
  private indent = -1;
  /** The column at which a mapping begins if a `:` follows. */
  private keyColumn = 0;
  private mayStartKey = true;

  constructor(
    private readonly file: SourceFile,
    private readonly onComment?: (comment: Range) => void,
  ) {}

  next(): YamlToken {
    this.skipBlanks();
    const { offset: start, startsLine } = this;
    const column = start - this.lineStart;
    if (startsLine || this.mayStartKey) this.keyColumn = column;
    const isIndented = startsLine && this.flowLevel === 0 && start < this.file.text.length;
    const hasIllegalTab = isIndented && this.file.text.slice(this.lineStart, start).includes("\t");
    const type = this.typeAt(start, column);
    const { value, end } = this.read(type, start);
    this.track(type, column);
    this.offset = end;
    this.startsLine = false;
    return { type, start, end, value, column, startsLine, hasIllegalTab };
  }

  private skipBlanks(): void {
    const { text } = this.file;
    for (;;) {
      const character = text[this.offset];
      if (character === "#") {
        const { end } = this.match(REST_OF_LINE, this.offset);
        this.onComment?.({ start: this.offset, end });
        this.offset = end;
      } else if (character === "\n" || character === "\r") {
        this.lineStart = ++this.offset;
        this.startsLine = true;
      } else if (character === " " || character === "\t") {
        this.offset++;
      } else {
        return;
      }
    }
  }

  private typeAt(start: number, column: number): YamlTokenType {
    const { text } = this.file;
    const character = text[start];
    if (character === undefined) return "end";
    if (column === 0 && character === "%") return "directive";
    if (column === 0 && this.matches(DOCUMENT_MARKER, start))
      return character === "-" ? "---" : "...";
    if (character === "-" || character === "?" || character === ":") {
      return this.isIndicator(character, start) ? character : "plain";
    }
    return TYPE_BY_FIRST_CHARACTER.get(character) ?? "plain";
  }

  /** These characters can also begin a plain scalar, as in `-1`. */
  private isIndicator(character: "-" | "?" | ":", start: number): boolean {
    return this.matches(BLANK, start + 1) || (this.flowLevel > 0 && character !== "-");
  }

  private read(type: YamlTokenType, start: number): ScalarText {
    const { file } = this;
    switch (type) {
      case "plain":
        return plainScalar(file, start, this.flowLevel > 0 ? undefined : this.indent);
      case "quoted":
        return quotedScalar(file, start);
      case "literal":
      case "folded":
        if (this.flowLevel > 0) throw this.error(start, "A block scalar cannot be in brackets.");
        return blockScalar(file, start, this.indent, this.onComment);
      case "anchor":
      case "alias":
        return this.match(ANCHOR, start);
      case "tag":
        return this.match(TAG, start);
      case "directive":
        return this.match(REST_OF_LINE, start);
      case "end":
        return { value: "", end: start };
      default:
        return { value: type, end: start + type.length };
    }
  }

  /** Follows the brackets and the indentation, which decide where later scalars end. */
  private track(type: YamlTokenType, column: number): void {
    if (type === "[" || type === "{") this.flowLevel++;
    if (type === "]" || type === "}") this.flowLevel--;
    if (type === "---") this.indent = -1;
    this.mayStartKey = type === "-" || type === "?" || type === ":";
    if (this.mayStartKey && this.flowLevel === 0) {
      this.indent = type === ":" ? this.keyColumn : column;
    }
  }

  private matches(pattern: RegExp, start: number): boolean {
    pattern.lastIndex = start;
    return pattern.test(this.file.text);
  }

  private match(pattern: RegExp, start: number): ScalarText {
    if (!this.matches(pattern, start)) throw this.error(start, "Invalid anchor name.");
    return { value: this.file.text.slice(start, pattern.lastIndex), end: pattern.lastIndex };
  }

  private error(start: number, message: string): ParseError {
    return new ParseError({ file: this.file, start, end: start + 1 }, message);
  }
}

const TYPE_BY_FIRST_CHARACTER = new Map<string, YamlTokenType>([
  ["[", "["],
  ["]", "]"],
  ["{", "{"],
  ["}", "}"],
  [",", ","],
  ['"', "quoted"],
  ["'", "quoted"],
  ["|", "literal"],
  [">", "folded"],
  ["&", "anchor"],
  ["*", "alias"],
  ["!", "tag"],
]);

/** The comments of YAML text, as far as it can be split into tokens. */
export function yamlComments(text: string): Range[] {
  const comments: Range[] = [];
  const lexer = new YamlLexer(new SourceFile("", text), (comment) => comments.push(comment));
  attempt(() => {
    let token = lexer.next();
    while (token.type !== "end") token = lexer.next();
  });
  return comments;
}
