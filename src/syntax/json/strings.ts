import { SourceFile, textOf, type Span } from "../../source/source-file.ts";
import type { Expression, Literal } from "../ast.ts";
import { ParseError } from "../parse-error.ts";
import { parseExpression, parseTemplate } from "../hcl/parser.ts";
import { walk } from "../walk.ts";

/** This is not certainly a syntax error, since Terraform parses a string only when it uses it. */
export class InvalidTemplate extends ParseError {}

/**
 * A JSON value with each string in it, keys included, parsed as a template or as a bare expression.
 */
export function withParsedStrings(value: Expression, form: "template" | "bare"): Expression {
  if (value.kind === "tuple")
    return { ...value, items: value.items.map((item) => withParsedStrings(item, form)) };
  if (value.kind === "object") {
    const entries = value.entries.map((entry) => ({
      ...entry,
      key: withParsedStrings(entry.key, "template"),
      value: withParsedStrings(entry.value, form),
    }));
    return { ...value, entries };
  }
  const needsParsing =
    value.kind === "literal" &&
    typeof value.value === "string" &&
    (form === "bare" || /[$%]\{/.test(value.value));
  return needsParsing ? parseString(value, form) : value;
}

function parseString(string: Literal, form: "template" | "bare"): Expression {
  const written = textOf(string);
  const content = new SourceFile(string.file.path, JSON.parse(written) as string);
  const bare = form === "bare" ? parseExpression(content) : undefined;
  const expression = bare ?? parseTemplate(content);
  if (!expression) throw new InvalidTemplate(string, "Invalid template.");

  const offsets = writtenOffsets(written, string.start);
  const move = (span: Span): Span =>
    Object.assign(span, { file: string.file, start: offsets[span.start], end: offsets[span.end] });
  walk(expression, (node) => {
    move(node);
    if (node.kind === "object") node.entries.forEach(move);
  });
  return bare ?? { ...expression, start: string.start, end: string.end };
}

/** Where each character of a JSON string's content is written. The last is the closing quote. */
function writtenOffsets(written: string, start: number): number[] {
  const offsets: number[] = [];
  for (let at = 1; at < written.length; at++) {
    offsets.push(start + at);
    if (written[at] === "\\") at += written[at + 1] === "u" ? "u0000".length : 1;
  }
  return offsets;
}
