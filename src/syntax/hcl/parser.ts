/** Parses HCL's native syntax: files, blocks and arguments. */

import type { SourceFile } from "../../source/source-file.ts";
import type { Attribute, Block, Body, Expression } from "../ast.ts";
import { BodyBuilder, trimmed } from "../body-builder.ts";
import { checkNesting, MAX_NESTING } from "../limits.ts";
import { attempt, MAX_PARSE_ERRORS, type ParsedBody, ParseError } from "../parse-error.ts";
import { childrenOf } from "../walk.ts";
import { expression } from "./expression-parser.ts";
import { Lexer } from "./lexer.ts";
import { offsetAfterBrokenItem } from "./recovery.ts";
import { templateFile } from "./template-parser.ts";
import { quotedText } from "./template-text.ts";
import { TokenStream } from "./token-stream.ts";

/** A top-level block or argument with an error in it is left out, and parsing goes on after it. */
export function parseHcl(file: SourceFile): ParsedBody {
  const body = new BodyBuilder();
  const errors: ParseError[] = [];
  let tokens = new TokenStream(file, new Lexer(file.text), "keepNewlines");
  while (errors.length < MAX_PARSE_ERRORS) {
    tokens.skipNewlines();
    if (tokens.is("end")) break;
    const { start } = tokens;
    const result = attempt(() => body.add(item(tokens)));
    if (result instanceof ParseError) {
      errors.push(result);
      const lexer = new Lexer(file.text, offsetAfterBrokenItem(file.text, start));
      tokens = new TokenStream(file, lexer, "keepNewlines");
    }
  }
  return { body: body.finish(), errors };
}

/** Undefined unless the whole text is one expression. */
export function parseExpression(file: SourceFile): Expression | undefined {
  return parseWhole(file, new Lexer(file.text), expression);
}

/** Undefined unless the whole text is a template, as `templatefile` reads it. */
export function parseTemplate(file: SourceFile): Expression | undefined {
  const lexer = Lexer.ofTemplateFile(file.text);
  return parseWhole(file, lexer, (tokens) => templateFile(tokens, expression));
}

function parseWhole(
  file: SourceFile,
  lexer: Lexer,
  production: (tokens: TokenStream) => Expression,
): Expression | undefined {
  const tokens = new TokenStream(file, lexer, "skipNewlines");
  const result = attempt(() => production(tokens));
  if (result instanceof ParseError || !tokens.is("end")) return undefined;
  checkHeight(result, tokens);
  return result;
}

function item(tokens: TokenStream): Attribute | Block {
  tokens.count = 0;
  const { start } = tokens;
  const name = tokens.expectName();
  const parsed = tokens.is("=") ? attribute(tokens, start, name) : block(tokens, start, name);
  if (!tokens.is("end")) tokens.expect("newline");
  return parsed;
}

function attribute(tokens: TokenStream, start: number, name: string): Attribute {
  tokens.expect("=");
  const value = expression(tokens);
  checkHeight(value, tokens);
  return { file: tokens.file, start, end: value.end, name, value };
}

function block(tokens: TokenStream, start: number, type: string): Block {
  const labels: string[] = [];
  while (!tokens.is("{")) labels.push(label(tokens));
  const headerEnd = tokens.previousEnd;
  tokens.expect("{");
  tokens.descend();
  const { attributes, blocks } = tokens.is("newline") ? blockBody(tokens) : oneLineBody(tokens);
  tokens.ascend();
  tokens.expect("}");
  const { file, previousEnd: end } = tokens;
  return { file, start, end, type, labels: trimmed(labels), headerEnd, attributes, blocks };
}

function label(tokens: TokenStream): string {
  const { start } = tokens;
  if (!tokens.accept("quote")) return tokens.expectName();
  tokens.expect("templateEnd");
  return quotedText(tokens.file, start + 1, tokens.previousEnd - 1);
}

function blockBody(tokens: TokenStream): Body {
  const body = new BodyBuilder();
  tokens.skipNewlines();
  while (!tokens.is("}")) {
    body.add(item(tokens));
    tokens.skipNewlines();
  }
  return body.finish();
}

/** A block on one line holds one argument at most. */
function oneLineBody(tokens: TokenStream): Body {
  const body = new BodyBuilder();
  const { start } = tokens;
  if (!tokens.is("}")) body.add(attribute(tokens, start, tokens.expectName()));
  return body.finish();
}

/**
 * Chains such as `a.b.c` and `1 + 2 + 3` are parsed in a loop, but make a tree as deep as they are
 * long. A tree has no more levels than tokens, so a short one need not be measured.
 */
function checkHeight(root: Expression, tokens: TokenStream): void {
  const visit = (node: Expression, depth: number): void => {
    checkNesting(depth);
    for (const child of childrenOf(node)) visit(child, depth + 1);
  };
  if (tokens.depth + tokens.count > MAX_NESTING) visit(root, tokens.depth + 1);
}
