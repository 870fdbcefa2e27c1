import type { SourceFile, Span } from "../../source/source-file.ts";
import { ParseError } from "../parse-error.ts";
import { YamlLexer, type YamlToken, type YamlTokenType } from "./lexer.ts";

/** A key has at most an anchor and a tag before it. */
const MAX_PROPERTIES = 2;

/** YAML's tokens, with the lookahead that tells a key from a value. */
export class YamlTokenStream {
  current: YamlToken;
  /** Where the last token that was consumed ends. */
  previousEnd = 0;
  private readonly lexer: YamlLexer;
  private readonly ahead: YamlToken[] = [];

  constructor(readonly file: SourceFile) {
    this.lexer = new YamlLexer(file);
    this.current = this.lexer.next();
  }

  is(type: YamlTokenType): boolean {
    return this.current.type === type;
  }

  take(): YamlToken {
    const token = this.current;
    if (token.hasIllegalTab) throw this.error("Tabs are not allowed as indentation.");
    this.previousEnd = token.end;
    this.current = this.ahead.shift() ?? this.lexer.next();
    return token;
  }

  accept(type: YamlTokenType): boolean {
    if (!this.is(type)) return false;
    this.take();
    return true;
  }

  expect(type: YamlTokenType): void {
    if (!this.accept(type)) throw this.error(`Expected "${type}".`);
  }

  startsLineAt(column: number): boolean {
    return this.current.startsLine && this.current.column === column;
  }

  /** Whether a mapping's entry begins here: a `?`, or a key and its `:` on one line. */
  isAtKey(): boolean {
    if (this.is("?")) return true;
    let distance = 0;
    let key = this.current;
    while (distance < MAX_PROPERTIES && (key.type === "anchor" || key.type === "tag")) {
      key = this.peek(++distance);
      if (key.startsLine) return false;
    }
    if (key.type !== "plain" && key.type !== "quoted" && key.type !== "alias") return false;
    const colon = this.peek(distance + 1);
    return colon.type === ":" && !/[\r\n]/.test(this.file.text.slice(key.start, colon.start));
  }

  /** The span from `start` to the end of the last token that was consumed. */
  spanFrom(start: number): Span {
    return { file: this.file, start, end: this.previousEnd };
  }

  error(message: string): ParseError {
    const { start, end } = this.current;
    return new ParseError({ file: this.file, start, end }, message);
  }

  private peek(distance: number): YamlToken {
    while (this.ahead.length < distance) this.ahead.push(this.lexer.next());
    return this.ahead[distance - 1] ?? this.current;
  }
}
