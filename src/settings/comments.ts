import type * as Yaml from "yaml";
import { requireLibrary } from "../support/assets.ts";
import { hclTokens } from "./hcl-tokens.ts";

/** Offsets of a comment, with its `#`, `//` or other marks. */
export type Comment = readonly [start: number, end: number];

/** Works on the text alone, since a file that does not parse can hold a suppression too. */
export function hclComments(text: string): Comment[] {
  return [...hclTokens(text)]
    .filter(({ token }) => /^[#/]/.test(token))
    .map(({ at, token }) => [at, at + token.length]);
}

export function yamlComments(text: string): Comment[] {
  const { CST, Lexer } = requireLibrary("yaml") as typeof Yaml;
  const comments: Comment[] = [];
  let [offset, isScalar] = [0, false];
  for (const token of new Lexer().lex(text)) {
    if (!isScalar && token.startsWith("#")) comments.push([offset, offset + token.length]);
    // The lexer announces what comes next by markers that are not in the text.
    if (![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token)) offset += token.length;
    isScalar = token === CST.SCALAR;
  }
  return comments;
}
