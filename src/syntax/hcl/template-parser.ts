/**
 * Parses quoted strings, heredocs and template files. The first pass lists the `${...}` and
 * `%{...}` sequences, since the text between them depends on them all. The second nests directives.
 */

import type { Span } from "../../source/source-file.ts";
import type { Expression, For, Range, Template } from "../ast.ts";
import { trimmed } from "../body-builder.ts";
import { checkNesting } from "../limits.ts";
import { literal } from "../literals.ts";
import { ParseError } from "../parse-error.ts";
import { quotedText, type TemplateForm, templateTexts } from "./template-text.ts";
import type { TokenStream } from "./token-stream.ts";

/** Templates and expressions hold each other, so the expression parser passes itself in. */
type ExpressionParser = (tokens: TokenStream) => Expression;

type ForClause = Pick<For, "keyName" | "valueName" | "collection">;

type SequenceContent =
  | { readonly kind: "interpolation"; readonly value: Expression }
  | { readonly kind: "if"; readonly condition: Expression }
  | { readonly kind: "for"; readonly clause: ForClause }
  | { readonly kind: "else" | "endif" | "endfor" };

interface TemplateSequence extends Span {
  readonly content: SequenceContent;
}

export function quotedTemplate(tokens: TokenStream, expression: ExpressionParser): Expression {
  const { file, start } = tokens;
  tokens.advance();
  if (!tokens.accept("templateEnd")) {
    return template(tokens, expression, "quoted", { start, end: start + 1 });
  }
  const end = tokens.previousEnd;
  return { kind: "literal", file, start, end, value: quotedText(file, start + 1, end - 1) };
}

export function heredoc(tokens: TokenStream, expression: ExpressionParser): Expression {
  const { start, end } = tokens;
  const form = tokens.text.startsWith("<<-") ? "indentedHeredoc" : "heredoc";
  tokens.advance();
  return template(tokens, expression, form, { start, end });
}

export function templateFile(tokens: TokenStream, expression: ExpressionParser): Expression {
  return template(tokens, expression, "file", { start: 0, end: 0 });
}

/** The `k, v in collection` of a `for` directive or expression. */
export function forClause(tokens: TokenStream, expression: ExpressionParser): ForClause {
  const firstName = tokens.expectName();
  const keyName = tokens.accept(",") ? firstName : undefined;
  const valueName = keyName === undefined ? firstName : tokens.expectName();
  if (!tokens.acceptKeyword("in")) throw tokens.error("Expected in.");
  return { keyName, valueName, collection: expression(tokens) };
}

function template(
  tokens: TokenStream,
  expression: ExpressionParser,
  form: TemplateForm,
  opening: Range,
): Expression {
  const sequences: TemplateSequence[] = [];
  const gaps: Range[] = [{ start: opening.end, end: tokens.start }];
  while (tokens.is("${") || tokens.is("%{")) {
    sequences.push(sequence(tokens, expression));
    gaps.push({ start: tokens.previousEnd, end: tokens.start });
  }
  const { file } = tokens;
  const { start } = opening;
  // Spaces may follow a heredoc's closing marker.
  const end = tokens.start + tokens.text.trimEnd().length;
  tokens.expect("templateEnd");

  const texts = templateTexts(file, gaps, form);
  const [first] = sequences;
  if (!first) return literal({ file, start, end }, texts.join(""));
  const hasText = gaps.some((gap) => gap.start < gap.end);
  if (first.content.kind === "interpolation" && sequences.length === 1 && !hasText) {
    return { kind: "wrapped", file, start, end, inner: first.content.value };
  }
  const parts = new DirectiveNester({ file, start, end }, sequences, gaps, texts).allParts();
  return { kind: "template", file, start, end, parts };
}

function sequence(tokens: TokenStream, expression: ExpressionParser): TemplateSequence {
  const { file, start, type } = tokens;
  tokens.openBracket();
  const content: SequenceContent =
    type === "${"
      ? { kind: "interpolation", value: expression(tokens) }
      : directive(tokens, expression);
  tokens.closeBracket("sequenceEnd");
  return { file, start, end: tokens.previousEnd, content };
}

function directive(tokens: TokenStream, expression: ExpressionParser): SequenceContent {
  const kind = tokens.expectName();
  if (kind === "if") return { kind, condition: expression(tokens) };
  if (kind === "for") return { kind, clause: forClause(tokens, expression) };
  if (kind === "else" || kind === "endif" || kind === "endfor") return { kind };
  throw tokens.error("Unknown template directive.");
}

/** Builds a template's tree. Each sequence comes after the gap and text of the same index. */
class DirectiveNester {
  private position = 0;

  constructor(
    private readonly whole: Span,
    private readonly sequences: readonly TemplateSequence[],
    private readonly gaps: readonly Range[],
    private readonly texts: readonly string[],
  ) {}

  allParts(): readonly Expression[] {
    const parts = this.parts(0);
    const stray = this.sequences[this.position];
    if (stray) throw new ParseError(stray, `Unexpected ${stray.content.kind} directive.`);
    return parts;
  }

  /** Stops at the end of the template, or before an `else`, `endif` or `endfor`. */
  private parts(depth: number): readonly Expression[] {
    checkNesting(depth);
    const parts: Expression[] = [];
    for (;;) {
      const gap = this.gaps[this.position];
      const text = this.texts[this.position];
      if (gap && text) parts.push(literal({ file: this.whole.file, ...gap }, text));
      const next = this.sequences[this.position];
      const part = next && this.part(next, depth);
      if (!part) return trimmed(parts);
      parts.push(part);
    }
  }

  private part(opening: TemplateSequence, depth: number): Expression | undefined {
    const { content } = opening;
    if (content.kind === "if") return this.ifDirective(opening, content.condition, depth);
    if (content.kind === "for") return this.forDirective(opening, content.clause, depth);
    if (content.kind !== "interpolation") return undefined;
    this.position++;
    return content.value;
  }

  private ifDirective(opening: TemplateSequence, condition: Expression, depth: number): Expression {
    const whenTrue = this.branchAfter(opening, depth);
    const next = this.sequences[this.position];
    const elseBranch = next?.content.kind === "else" ? this.branchAfter(next, depth) : undefined;
    const span = this.close(opening, "endif");
    const whenFalse = elseBranch ?? { kind: "template", ...span, start: span.end, parts: [] };
    return { kind: "conditional", ...span, condition, whenTrue, whenFalse };
  }

  private forDirective(opening: TemplateSequence, clause: ForClause, depth: number): Expression {
    const value = this.branchAfter(opening, depth);
    const span = this.close(opening, "endfor");
    const loop: For = {
      kind: "for",
      ...span,
      ...clause,
      key: undefined,
      value,
      filter: undefined,
      grouped: false,
    };
    return { kind: "templateLoop", ...span, loop };
  }

  private branchAfter({ file, end: start }: TemplateSequence, depth: number): Template {
    this.position++;
    const parts = this.parts(depth + 1);
    const end = this.sequences[this.position]?.start ?? this.whole.end;
    return { kind: "template", file, start, end, parts };
  }

  /** Consumes the closing directive, and returns the span from the opening one to it. */
  private close(opening: TemplateSequence, kind: "endif" | "endfor"): Span {
    const closing = this.sequences[this.position++];
    if (closing?.content.kind !== kind) throw new ParseError(opening, `Expected ${kind}.`);
    return { file: opening.file, start: opening.start, end: closing.end };
  }
}
