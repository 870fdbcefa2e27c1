import type { Span } from "../source/source-file.ts";
import type { Literal, LongNumber } from "./ast.ts";

/** A double holds every decimal number of this many digits. */
const EXACT_DIGITS = 15;

export function literal({ file, start, end }: Span, value: Literal["value"]): Literal {
  return { kind: "literal", file, start, end, value };
}

/** Terraform holds every string as valid Unicode in NFC. */
export function normalised(text: string): string {
  if (!/[\u0300-\uffff]/.test(text)) return text;
  return text.replace(/\p{Surrogate}/gu, "\ufffd").normalize("NFC");
}

export function numberLiteral(span: Span, decimal: string): Literal | LongNumber {
  const value = Number(decimal);
  const isShort = decimal.length <= EXACT_DIGITS && !/e/i.test(decimal);
  if (isShort || isExact(value, decimal)) return literal(span, value);
  return { kind: "longNumber", file: span.file, start: span.start, end: span.end };
}

function isExact(value: number, decimal: string): boolean {
  return Number.isFinite(value) && significantDigits(decimal) === significantDigits(String(value));
}

function significantDigits(decimal: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(decimal.replace(/e.*|\./gi, ""))?.[0] ?? "";
}
