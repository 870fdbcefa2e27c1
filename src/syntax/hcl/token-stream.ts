import { UnreadableFile } from "../../source/errors.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import { checkNesting, MAX_ARGUMENT_TOKENS } from "../limits.ts";
import { ParseError } from "../parse-error.ts";
import type { Lexer, TokenType } from "./lexer.ts";

/** The tokens as the parser sees them: no comments, and line breaks only where they count. */
export class TokenStream {
  /** Where the last token that was consumed ends. */
  previousEnd = 0;
  /** How many tokens the current argument has had. */
  count = 0;
  /** How many blocks and expressions the parser is inside. */
  depth = 0;
  /** For each open bracket, whether a line break in it is a token. */
  private readonly keepsNewlines: boolean[];

  constructor(
    readonly file: SourceFile,
    private readonly lexer: Lexer,
    newlines: "keepNewlines" | "skipNewlines",
  ) {
    this.keepsNewlines = [newlines === "keepNewlines"];
    this.advance();
  }

  get type(): TokenType {
    return this.lexer.type;
  }

  get start(): number {
    return this.lexer.start;
  }

  get end(): number {
    return this.lexer.end;
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  is(type: TokenType): boolean {
    return this.lexer.type === type;
  }

  isKeyword(keyword: string): boolean {
    return this.is("name") && this.text === keyword;
  }

  advance(): void {
    if (!this.is("newline") && ++this.count > MAX_ARGUMENT_TOKENS) {
      throw new UnreadableFile(`one of its arguments has more than ${MAX_ARGUMENT_TOKENS} tokens`);
    }
    this.previousEnd = this.end;
    let type = this.lexer.next();
    while (type === "comment" || (type === "newline" && !this.keepsNewlines.at(-1))) {
      type = this.lexer.next();
    }
  }

  /** Consumes the current token if it is of this type. */
  accept(type: TokenType): boolean {
    if (!this.is(type)) return false;
    this.advance();
    return true;
  }

  acceptKeyword(keyword: string): boolean {
    return this.isKeyword(keyword) && this.accept("name");
  }

  expect(type: TokenType): void {
    if (!this.accept(type)) throw this.error(`Expected ${type}.`);
  }

  expectName(): string {
    const name = this.text;
    this.expect("name");
    return name;
  }

  skipNewlines(): void {
    while (this.is("newline")) this.advance();
  }

  /** Consumes an opening bracket, after which line breaks are skipped. */
  openBracket(): void {
    this.keepsNewlines.push(false);
    this.advance();
  }

  /** Makes line breaks count from here to the end of the innermost bracket. */
  keepNewlines(): void {
    this.keepsNewlines[this.keepsNewlines.length - 1] = true;
  }

  closeBracket(type: TokenType): void {
    this.keepsNewlines.pop();
    this.expect(type);
  }

  /** Guards each recursion of the parser, so that no input can overflow the stack. */
  descend(): void {
    checkNesting(++this.depth);
  }

  ascend(): void {
    this.depth--;
  }

  /** The span from `start` to the end of the last token that was consumed. */
  spanFrom(start: number): Span {
    return { file: this.file, start, end: this.previousEnd };
  }

  error(message: string): ParseError {
    return new ParseError({ file: this.file, start: this.start, end: this.end }, message);
  }
}
