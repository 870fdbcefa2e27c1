import { SourceFile, textOf, type Span } from "../../source/source-file.ts";
import type { Expression, Literal } from "../ast.ts";
import { Doubt } from "../parse-error.ts";
import { parseExpression, parseTemplate } from "../hcl/native.ts";
import { walk } from "../walk.ts";

/** A JSON value with each string in it, keys included, parsed as a template or as a bare expression. */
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
  if (!expression) throw new Doubt(string, "a string is not a valid template");

  // Where each character of the content is written; the last is the closing quote.
  const offsets = Array.from(
    written.matchAll(/\\u.{4}|\\.|[^]/g),
    ({ index }) => string.start + index,
  ).slice(1);
  const move = (span: Span): Span =>
    Object.assign(span, { file: string.file, start: offsets[span.start], end: offsets[span.end] });
  walk(expression, (node) => {
    move(node);
    if (node.kind === "object") node.entries.forEach(move);
  });
  return bare ?? { ...expression, start: string.start, end: string.end };
}
