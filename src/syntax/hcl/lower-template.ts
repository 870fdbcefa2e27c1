import type { Expression, For } from "../ast.ts";
import { Doubt } from "../parse-error.ts";
import { checkNesting } from "../limits.ts";
import type { ExpressionLowering } from "./lower-expression.ts";
import { gapTexts, quotedText, type Gap } from "./template-text.ts";
import { child, type Node } from "./tree.ts";

/** Lowers a quoted string, a heredoc or a template file: in an outline, all are quoted strings with the text left out. */
export function lowerTemplate(
  expressions: ExpressionLowering,
  node: Node,
  depth: number,
): Expression {
  const { outline } = expressions;
  const { file } = outline;
  const start = outline.startOf(node.start);
  const end = outline.endOf(node.end);
  const opening = file.text.slice(start, outline.endOf(node.start + 1));
  if (opening === '"' && node.children.length === 0)
    return { kind: "literal", file, start, end, value: quotedText(file, start + 1, end - 1) };

  const gaps: Gap[] = [node.start + 1, ...sequenceEnds(node, depth, [])].map((at) => ({
    start: outline.endOf(at),
    end: outline.startOf(at),
  }));
  const texts = gapTexts(file, gaps, opening);
  if (node.children.length === 0)
    return { kind: "literal", file, start, end, value: texts.join("") };

  const parts = new TemplateParts(expressions, gaps, texts).lower(node.children, depth + 1);
  const [inner] = parts;
  const isLoneInterpolation = gaps.length === 2 && gaps.every((gap) => gap.start === gap.end);
  return inner && isLoneInterpolation
    ? { kind: "wrapped", file, start, end, inner }
    : { kind: "template", file, start, end, parts };
}

/** Where each `${...}` and `%{...}` ends, in written order. */
function sequenceEnds(parent: Node, depth: number, ends: number[]): number[] {
  checkNesting(depth);
  for (const node of parent.children) {
    if (node.kind === "template_if" || node.kind === "template_for")
      sequenceEnds(node, depth + 1, ends);
    else ends.push(node.end);
  }
  return ends;
}

/** Interleaves a template's sequences with its text, which it uses up in written order. */
class TemplateParts {
  private nextGap = 0;

  constructor(
    private readonly expressions: ExpressionLowering,
    private readonly gaps: readonly Gap[],
    private readonly texts: readonly string[],
  ) {}

  lower(nodes: readonly Node[], depth: number): Expression[] {
    const parts: Expression[] = [];
    this.addText(parts);
    for (const node of nodes) {
      parts.push(this.sequence(node, depth));
      this.addText(parts);
    }
    return parts;
  }

  private addText(parts: Expression[]): void {
    const gap = this.gaps[this.nextGap];
    const value = this.texts[this.nextGap++];
    if (gap && value)
      parts.push({
        kind: "literal",
        file: this.expressions.outline.file,
        start: gap.start,
        end: gap.end,
        value,
      });
  }

  private sequence(node: Node, depth: number): Expression {
    const { expressions } = this;
    if (node.kind === "template_interpolation") {
      if (node.children.length === 0)
        throw new Doubt(expressions.outline.spanOf(node), "an interpolation is empty");
      return expressions.lower(child(node, 0), depth);
    }
    const span = expressions.outline.spanOf(node);
    const last = node.children.length - 1;
    if (node.kind === "template_for") {
      const header = expressions.loopHeader(child(node, 0), depth + 1);
      const loop: For = {
        kind: "for",
        ...span,
        ...header,
        key: undefined,
        value: this.between(node, 0, last, depth + 1),
        filter: undefined,
        grouped: false,
      };
      return { kind: "templateLoop", ...span, loop };
    }
    const condition = expressions.lower(child(child(node, 0), 0), depth);
    const middle = node.children.findIndex(({ kind }) => kind === "template_else_intro");
    const whenTrue = this.between(node, 0, middle < 0 ? last : middle, depth);
    const whenFalse: Expression =
      middle < 0
        ? { kind: "template", ...span, start: span.end, parts: [] }
        : this.between(node, middle, last, depth);
    return { kind: "conditional", ...span, condition, whenTrue, whenFalse };
  }

  /** The template between two of a directive's markers. */
  private between(directive: Node, from: number, to: number, depth: number): Expression {
    const { outline } = this.expressions;
    const [start, end] = [
      outline.endOf(child(directive, from).end),
      outline.startOf(child(directive, to).start),
    ];
    return {
      kind: "template",
      file: outline.file,
      start,
      end,
      parts: this.lower(directive.children.slice(from + 1, to), depth + 2),
    };
  }
}
