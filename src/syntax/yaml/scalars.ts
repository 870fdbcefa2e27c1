/** Gives a YAML scalar its type, as `yamldecode` does. */

import type { Span } from "../../source/source-file.ts";
import type { Expression } from "../ast.ts";
import { ParseError } from "../parse-error.ts";
import { literal, normalised, numberLiteral } from "../literals.ts";

// `yamldecode` follows neither YAML 1.1 nor 1.2: it has the booleans and timestamps of the one, and
// the numbers of the other.
const TRUE = /^(?:[yY]|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:[nN]|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(?:|~|null|Null|NULL)$/;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const OCTAL_OR_HEX = /^0(?:o[0-7]+|x[\da-fA-F]+)$/;
const INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const TAGS = ["str", "binary", "null", "bool", "int", "float", "timestamp"];

/** `tag` is the short name of a standard tag, such as "int". */
export function yamlScalar(
  span: Span,
  text: string,
  isQuoted: boolean,
  tag: string | undefined,
): Expression {
  if (tag !== undefined && !TAGS.includes(tag)) throw new ParseError(span, "Unsupported tag.");
  if (tag === "binary" && !isBase64(text.replace(/[\r\n]/g, "")))
    throw new ParseError(span, "Invalid base64.");
  if (isQuoted || tag === "str" || tag === "binary") return literal(span, normalised(text));
  if (tag === "null") return literal(span, null);
  const [type, value] = resolve(span, text);
  if (tag !== undefined && (tag === "int" ? "float" : tag) !== type)
    throw new ParseError(span, `The value does not fit its tag, !!${tag}.`);
  return value;
}

export function spellsNull(text: string): boolean {
  return NULL.test(text);
}

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && BASE64.test(text);
}

function resolve(span: Span, text: string): [type: string, value: Expression] {
  if (spellsNull(text)) return ["null", literal(span, null)];
  if (TRUE.test(text) || FALSE.test(text)) return ["bool", literal(span, TRUE.test(text))];
  if (DECIMAL.test(text)) return ["float", numberLiteral(span, text)];
  if (INFINITY.test(text))
    return ["float", literal(span, text.startsWith("-") ? -Infinity : Infinity)];
  if (NOT_A_NUMBER.test(text)) throw new ParseError(span, "NaN is not supported.");
  if (OCTAL_OR_HEX.test(text)) {
    if (BigInt(text) >= 2n ** 64n) throw new ParseError(span, "The number is too large.");
    return ["float", numberLiteral(span, BigInt(text).toString())];
  }
  const time = timestamp(text);
  return time === undefined
    ? ["str", literal(span, normalised(text))]
    : ["timestamp", literal(span, time)];
}

/** In RFC 3339 form, to the second. A zone must follow a `T`, and must not follow a space. */
function timestamp(text: string): string | undefined {
  const [, year, month, day, separator = " ", hour, minute, second, zone] =
    TIMESTAMP.exec(text) ?? [];
  if (year === undefined || separator.startsWith(" ") !== (zone === undefined)) return undefined;
  const padded = (...fields: (string | undefined)[]): string[] =>
    fields.map((field = "0") => field.padStart(2, "0"));
  const local = `${padded(year, month, day).join("-")}T${padded(hour, minute, second).join(":")}`;
  const date = new Date(`${local}Z`);
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(local)) return undefined;
  return local + (zone === undefined || zone.endsWith("00:00") ? "Z" : zone);
}

export function asKey(key: Expression, span: Span): Expression {
  if (key.kind === "longNumber") return { ...key, start: span.start, end: span.end };
  if (key.kind === "literal" && key.value !== null) return asString(key, span);
  throw new ParseError(span, "Only strings are allowed as mapping keys.");
}

export function asString(scalar: Expression, span: Span): Expression {
  if (scalar.kind !== "literal" || scalar.value === null) return scalar;
  const text = String(scalar.value);
  // JavaScript gives very large and small numbers an exponent and Terraform does not.
  const staysNumber = typeof scalar.value === "number" && text.includes("e");
  return literal(span, staysNumber ? scalar.value : text);
}
