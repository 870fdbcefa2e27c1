import type * as Jsonc from "jsonc-parser";
import { requireLibrary } from "../../support/assets.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../ast.ts";
import { trimmed } from "../body-builder.ts";
import { ParseError } from "../parse-error.ts";
import { checkNesting, checkWrittenValues } from "../limits.ts";
import { literal, normalised, numberLiteral } from "../literals.ts";

/**
 * The tree of strict JSON, with repeated keys kept and every string taken literally. Throws a
 * `ParseError` at the first error.
 */
export function readJson(file: SourceFile): Expression {
  const spanAt = (start: number, length: number): Span => ({ file, start, end: start + length });
  // The keys and values met so far in each collection that is still open, end to end.
  const values: Expression[] = [];
  const open: { start: number; firstValue: number }[] = [];
  let count = 0;
  const begin = (start: number): void => {
    checkWrittenValues(++count);
    open.push({ start, firstValue: values.length });
    checkNesting(open.length);
  };
  const close = (offset: number): [Span, Expression[]] => {
    const { start, firstValue } = open.pop() ?? { start: 0, firstValue: 0 };
    return [{ file, start, end: offset + 1 }, values.splice(firstValue)];
  };
  const addScalar = (
    value: string | number | boolean | null,
    offset: number,
    length: number,
  ): void => {
    checkWrittenValues(++count);
    const span = spanAt(offset, length);
    if (typeof value === "number")
      values.push(numberLiteral(span, file.text.slice(span.start, span.end)));
    else values.push(literal(span, typeof value === "string" ? normalised(value) : value));
  };

  const { printParseErrorCode, visit } = requireLibrary("jsonc-parser") as typeof Jsonc;
  visit(
    file.text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: addScalar,
      onLiteralValue: addScalar,
      onArrayEnd(offset) {
        const [{ start, end }, items] = close(offset);
        values.push({ kind: "tuple", file, start, end, items });
      },
      onObjectEnd(offset) {
        const [{ start, end }, keysAndValues] = close(offset);
        values.push({ kind: "object", file, start, end, entries: paired(keysAndValues) });
      },
      onError(code, offset, length) {
        const problem = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        throw new ParseError(spanAt(offset, length), `Invalid JSON: ${problem}.`);
      },
    },
    { disallowComments: true },
  );
  return values[0] ?? literal(spanAt(0, 0), null);
}

function paired(keysAndValues: readonly Expression[]): readonly ObjectEntry[] {
  const entries: ObjectEntry[] = [];
  let key: Expression | undefined;
  for (const value of keysAndValues) {
    if (key) entries.push({ file: key.file, start: key.start, end: value.end, key, value });
    key = key ? undefined : value;
  }
  return trimmed(entries);
}
