import type { Attribute, Block } from "../ast.ts";
import { Doubt } from "../parse-error.ts";
import { ExpressionLowering } from "./lower-expression.ts";
import type { Outline } from "./outline.ts";
import { quotedText } from "./template-text.ts";
import { child, treeOf, type Node } from "./tree.ts";

/** Lowers the outline of one line: an argument, or a block with one argument at most. */
export function lowerLine(outline: Outline, shape: string, depth: number): Attribute | Block {
  const nodes = treeOf(shape);
  const node = nodes?.[0];
  if (!node || node.kind === "object")
    throw new Doubt(
      outline.spanOf({ start: 0, end: shape.length - 1 || 1 }),
      "the grammar does not accept this",
    );
  if (nodes[1]) throw new Doubt(outline.spanOf(child(nodes[1], 0)), "a line break is missing");
  const expressions = new ExpressionLowering(outline, shape);
  return node.kind === "block"
    ? lowerBlock(expressions, node, depth)
    : lowerAttribute(expressions, node, depth);
}

function lowerAttribute(expressions: ExpressionLowering, node: Node, depth: number): Attribute {
  const { outline } = expressions;
  const name = expressions.name(child(node, 0));
  const value = expressions.lower(child(node, 1), depth);
  return { file: outline.file, start: outline.startOf(node.start), end: value.end, name, value };
}

function lowerBlock(expressions: ExpressionLowering, node: Node, depth: number): Block {
  const { outline } = expressions;
  const brace = node.children.findIndex(({ kind }) => kind === "block_start");
  const items = node.children.slice(brace + 1);
  const extra = items.find((item, position) => position > 0 || item.kind === "block");
  if (extra) throw new Doubt(outline.spanOf(child(extra, 0)), "a line break is missing");
  return {
    file: outline.file,
    start: outline.startOf(node.start),
    end: outline.endOf(node.end),
    type: expressions.name(child(node, 0)),
    labels: node.children.slice(1, brace).map((label) => lowerLabel(expressions, label)),
    headerEnd: outline.endOf(child(node, brace - 1).end),
    attributes: items.map((item) => lowerAttribute(expressions, item, depth + 1)),
    blocks: [],
  };
}

function lowerLabel(expressions: ExpressionLowering, node: Node): string {
  if (node.kind === "identifier") return expressions.name(node);
  const span = expressions.outline.spanOf(node);
  if (span.file.text[span.start] !== '"') throw new Doubt(span, "a heredoc cannot be a label");
  return quotedText(span.file, span.start + 1, span.end - 1);
}
