/** Finds where parsing can go on after a syntax error. */

import { Lexer, type TokenType } from "./lexer.ts";

const CLOSER_OF: Partial<Record<TokenType, TokenType>> = {
  "(": ")",
  "[": "]",
  "{": "}",
  "${": "sequenceEnd",
  "%{": "sequenceEnd",
  quote: "templateEnd",
  heredoc: "templateEnd",
};
const CLOSERS = new Set(Object.values(CLOSER_OF));

const TOP_LEVEL_HEADER =
  /\n(?:(?:resource|data|module|variable|output|provider) "|(?:locals|terraform|moved|import) \{)/g;

/** The top-level item that begins at `start` ends at the first line break outside its brackets. */
export function offsetAfterBrokenItem(text: string, start: number): number {
  const lexer = new Lexer(text, start);
  const open: { closer: TokenType; start: number }[] = [];
  for (let type = lexer.next(); type !== "end" && type !== "unclosed"; type = lexer.next()) {
    const closer = CLOSER_OF[type];
    if (closer) {
      open.push({ closer, start: lexer.start });
    } else if (open.length === 0 && (type === "newline" || type === "}")) {
      return lexer.end;
    } else if (CLOSERS.has(type) && open.pop()?.closer !== type) {
      return nextTopLevelHeader(text, lexer.end);
    }
  }
  return nextTopLevelHeader(text, open.at(-1)?.start ?? lexer.start);
}

/** When brackets or quotes do not pair up, the best guess is the next unindented block header. */
function nextTopLevelHeader(text: string, from: number): number {
  TOP_LEVEL_HEADER.lastIndex = from;
  return TOP_LEVEL_HEADER.exec(text)?.index ?? text.length;
}
