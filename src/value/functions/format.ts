import { convert } from "../convert.ts";
import { lengthOf } from "../length.ts";
import { checkWeight } from "../limits.ts";
import { opaqueCall } from "../opaque.ts";
import { graphemes, safePrefix, sliceGraphemes } from "../text.ts";
import { BOOL, NUMBER, STRING, type Type } from "../type.ts";
import { NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  error,
  hasOpaque,
  hasUnknown,
  isSequence,
  list,
  normalized,
  type Value,
} from "../value.ts";
import {
  A_STRING,
  ABSENT,
  ANYTHING,
  splitOnElements,
  mayBeSequence,
  STRINGS,
  textOf,
  type FunctionTable,
} from "./arguments.ts";
import { fractionDigits, integerDigits, isIntegerVerb } from "./format-number.ts";
import { quoted, toJson } from "./json.ts";

const VERB = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])?)/g;

interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

function padded(text: string, { flags, width }: Verb): string {
  const padding = (flags.includes("0") ? "0" : " ").repeat(
    width && Math.max(0, width - graphemes(text).length),
  );
  return flags.includes("-") ? text + padding : padding + text;
}

function signOf(value: number, flags: string): string {
  if (value < 0) return "-";
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}

function formatNumeric(
  value: number,
  { flags, width, precision, letter }: Verb,
): string | Value | undefined {
  const whole = isIntegerVerb(letter);
  if (whole && !Number.isInteger(value)) return error("a whole number is required");
  const { prefix, digits } = whole
    ? integerDigits(Math.abs(value), letter, precision)
    : { prefix: "", digits: fractionDigits(Math.abs(value), letter, precision) };
  if (!digits) return digits;
  const lead = signOf(value, flags) + (flags.includes("#") ? prefix : "");
  const zeros = flags.includes("0") && !(whole && (precision !== undefined || flags.includes("-")));
  if (zeros) return lead + digits.padStart(width - lead.length, "0");
  return flags.includes("-") ? (lead + digits).padEnd(width) : (lead + digits).padStart(width);
}

/** The text for `%v`, and for `%#v`, which always writes JSON. */
function defaultFormat(value: Value, flags: string): string {
  if (flags.includes("#")) return toJson(value);
  if (value.kind === "string") return value.value;
  if (value.kind !== "number") return toJson(value);
  return signOf(value.value, "") + (fractionDigits(Math.abs(value.value), "g", undefined) ?? "");
}

function typeForVerb(letter: string): Type | undefined {
  if (letter === "t") return BOOL;
  if (letter === "s" || letter === "q") return STRING;
  return "bdoxXeEfgG".includes(letter) ? NUMBER : undefined;
}

function formatOne(value: Value, verb: Verb): string | Value | undefined {
  const { flags, precision, letter } = verb;
  if (letter === "v") return padded(defaultFormat(value, flags), verb);
  const type = typeForVerb(letter);
  if (value.kind === "null" || !type) return error("a verb cannot format its value");
  const converted = convert(value, type);
  if (converted.kind === "bool") return String(converted.value);
  if (converted.kind === "number") return formatNumeric(converted.value, verb);
  if (converted.kind !== "string") return converted.kind === "error" ? converted : undefined;
  const text = precision ? sliceGraphemes(converted.value, 0, precision) : converted.value;
  return padded(letter === "q" ? quoted(text) : text, verb);
}

/** The values must be concrete. */
function formatted(template: string, values: readonly Value[]): Value | undefined {
  let result = "";
  let copied = 0;
  let next = 1;
  let highest = 0;
  for (const match of template.matchAll(VERB)) {
    const [whole, flags = "", width, precision, position, letter] = match;
    const { index } = match;
    result += template.slice(copied, index);
    copied = index + whole.length;
    if (whole === "%%") {
      result += "%";
      continue;
    }
    next = position ? Number(position) : next;
    highest = Math.max(highest, next);
    const value = values[next++ - 1];
    if (!letter || !value)
      return error(letter ? "not enough arguments for the format" : "the format is not valid");
    const verb = {
      flags,
      letter,
      width: Number(width ?? 0),
      precision: precision === undefined ? undefined : Number(precision),
    };
    checkWeight((result.length + verb.width + (verb.precision ?? 0)) / 16);
    const part = formatOne(value, verb);
    if (typeof part !== "string") return part;
    result += part;
  }
  return highest < values.length
    ? error("too many arguments for the format")
    : normalized(result + template.slice(copied));
}

function format([template = ABSENT, ...values]: readonly Value[]): Value | undefined {
  const text = textOf(template);
  if (values.some(hasUnknown)) {
    const prefix = safePrefix(text.slice(0, Math.max(0, text.indexOf("%"))));
    return unknownFrom(STRING, [template, ...values.filter(hasUnknown)], {
      notNull: true,
      prefix,
      incomplete: template.kind === "opaque",
    });
  }
  return template.kind === "opaque" || values.some(hasOpaque) ? undefined : formatted(text, values);
}

function formatList(args: readonly Value[]): Value | undefined {
  const [template = ABSENT, ...values] = args;
  const lengths = values.filter(isSequence).map(lengthOf);
  const counts = new Set(
    lengths.flatMap((length) => (length.kind === "number" ? length.value : [])),
  );
  if (counts.size > 1) return error("the lists have different lengths");
  const open = [
    ...values.filter(mayBeSequence),
    ...lengths.filter((length) => length.kind !== "number"),
  ];
  // An unknown with an incomplete refinement may have a type in Terraform, and be a single string.
  const unknowns = open.filter(
    (value) =>
      value.kind === "unknown" && !(value.type.kind === "any" && value.refinement.incomplete),
  );
  if (unknowns.length > 0) return unknownFrom(STRINGS, unknowns, NOT_NULL);
  const opaqueList = values.filter(mayBeSequence).find((value) => value.kind === "opaque");
  if (open.length > 0)
    return opaqueCall(
      STRINGS,
      "formatlist",
      args,
      opaqueList && splitOnElements(opaqueList, false),
    );
  const [count = 1] = counts;
  const items: Value[] = [];
  let weight = 0;
  for (let index = 0; index < count; index++) {
    const row = values.map((value) => (isSequence(value) ? (value.items[index] ?? ABSENT) : value));
    const item = row.some(hasUnknown)
      ? unknownFrom(STRING, row.filter(hasUnknown), NOT_NULL)
      : (format([template, ...row]) ?? opaqueCall(STRING, "format", [template, ...row]));
    if (item.kind === "error") return item;
    weight = checkWeight(weight + item.weight);
    items.push(item);
  }
  return list(STRING, items);
}

/** An opaque template does not hide an unknown argument. */
function withTemplate(
  returns: Type,
  run: (args: readonly Value[]) => Value | undefined,
): FunctionTable[string] {
  return {
    params: [{ ...A_STRING, takes: "anything" }],
    variadic: ANYTHING,
    returns,
    run: (args) =>
      args[0]?.kind === "unknown"
        ? unknownFrom(returns, args.filter(hasUnknown), NOT_NULL)
        : run(args),
  };
}

export const formatFunctions = (): FunctionTable => ({
  format: withTemplate(STRING, format),
  formatlist: withTemplate(STRINGS, formatList),
});
