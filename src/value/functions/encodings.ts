import { isUtf8 } from "node:buffer";
import type * as Csv from "csv-parse/sync";
import type * as Yaml from "yaml";
import type { Tool } from "../../config/tool.ts";
import type { Span } from "../../source/source-file.ts";
import { requireLibrary } from "../../support/assets.ts";
import { checkWeight } from "../limits.ts";
import {
  ANY,
  isMappingType,
  isSequenceType,
  listOf,
  objectOf,
  STRING,
  type Type,
} from "../type.ts";
import { NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  error,
  hasOpaque,
  hasUnknown,
  isMapping,
  isSequence,
  list,
  normalized,
  object,
  ownMarks,
  sortedEntries,
  typeOf,
  withMarks,
  type Value,
} from "../value.ts";
import { A_STRING, ABSENT, ANYTHING, onStrings, textOf, type FunctionTable } from "./arguments.ts";
import { toJson } from "./json.ts";

/** Text that no YAML writer escapes, folds or turns into a block. */
const PLAIN_YAML = /^[!-~]{0,100}$/;

/** The character that the JSON for any value of this type starts with, if there is one. */
function jsonOpening(type: Type): string {
  if (type.kind === "string") return '"';
  if (isMappingType(type)) return "{";
  return isSequenceType(type) ? "[" : "";
}

function jsonEncode([value = ABSENT]: readonly Value[]): Value | undefined {
  if (!hasUnknown(value)) return hasOpaque(value) ? undefined : normalized(toJson(value));

  const { notNull, incomplete } = value.kind === "unknown" ? value.refinement : NOT_NULL;
  return unknownFrom(STRING, [value], {
    notNull: true,
    prefix: notNull ? jsonOpening(typeOf(value)) : "",
    incomplete,
  });
}

function isPlainYaml(value: Value): boolean {
  if (isMapping(value))
    return [...value.entries].every(([name, item]) => PLAIN_YAML.test(name) && isPlainYaml(item));
  if (isSequence(value)) return value.items.every(isPlainYaml);
  return value.kind === "string"
    ? PLAIN_YAML.test(value.value)
    : value.kind !== "number" || !String(value.value).includes("e");
}

function toData(value: Value): unknown {
  if (isMapping(value))
    return new Map(sortedEntries(value).map(([name, item]) => [name, toData(item)]));
  if (isSequence(value)) return value.items.map(toData);
  return "value" in value ? value.value : null;
}

function yamlEncode([value = ABSENT]: readonly Value[]): Value | undefined {
  if (hasUnknown(value)) return unknownFrom(STRING, [value]);
  if (
    hasOpaque(value) ||
    !(isMapping(value) || isSequence(value) || value.kind === "string") ||
    !isPlainYaml(value)
  )
    return undefined;
  const { stringify } = requireLibrary("yaml") as typeof Yaml;
  return normalized(
    stringify(toData(value), {
      defaultStringType: "QUOTE_DOUBLE",
      defaultKeyType: "QUOTE_DOUBLE",
      indentSeq: false,
      lineWidth: 0,
    }),
  );
}

/** A line of a text that is a whole file, so that a finding can point at a row. */
function lineOfFile(text: Value | undefined, line: number): Span | undefined {
  const origin = text?.origin;
  if (origin?.start !== 0 || origin.end !== origin.file.text.length) return undefined;
  const { file } = origin;
  const start = file.offsetAt(line, 1);
  return { file, start, end: start + file.lineText(line).length };
}

function csvDecode([text]: readonly Value[]): Value {
  const { parse, CsvError } = requireLibrary("csv-parse/sync") as typeof Csv;
  checkWeight(textOf(text).length / 4);
  try {
    const lastLines: number[] = [];
    const [header, ...rows] = parse(textOf(text).replaceAll("\r\n", "\n"), {
      skip_empty_lines: true,
      record_delimiter: "\n",
      on_record: (record, { lines }) => {
        lastLines.push(lines);
        return record;
      },
    });
    if (!header || new Set(header).size < header.length)
      return error("the header line is missing, or repeats a name");
    const records = rows.map((row, at) => {
      const origin = lineOfFile(text, lastLines[at + 1] ?? 1);
      const cells = header.map(
        (name, index) => [name, normalized(row[index] ?? "", origin)] as const,
      );
      return object(new Map(cells), origin);
    });
    return list(objectOf(header.map((name) => [name, STRING])), records);
  } catch (problem) {
    if (problem instanceof CsvError) return error("the CSV is not valid");
    throw problem;
  }
}

function fromBase64(text: string): Buffer | undefined {
  const compact = text.replace(/[\r\n]/g, "");
  return compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact)
    ? Buffer.from(compact, "base64")
    : undefined;
}

function base64Decode([text = ABSENT]: readonly Value[], tool: Tool): Value | undefined {
  if (text.kind === "unknown")
    return withMarks(
      unknownFrom(STRING, [text], NOT_NULL),
      tool.name === "terraform" ? ownMarks(text) : 0,
    );
  if (text.kind !== "string") return undefined;
  const bytes = fromBase64(text.value);
  return bytes && isUtf8(bytes)
    ? withMarks(normalized(bytes.toString()), ownMarks(text))
    : error("the text is not Base64 of UTF-8");
}

function urlEncode(text: string): string {
  const escaped = (character: string): string =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
  return text.replace(/[^\w.~ -]+/g, escaped).replaceAll(" ", "+");
}

function urlDecode([text]: readonly Value[]): Value | undefined {
  if (/%(?![0-9a-f]{2})/i.test(textOf(text))) return error("an escape is not valid");
  const bytes = Buffer.from(
    Buffer.from(textOf(text).replaceAll("+", " ")).toString("latin1").replace(/%../g, unescape),
    "latin1",
  );
  return isUtf8(bytes) ? normalized(bytes.toString()) : undefined;
}

const unescape = (escape: string): string => String.fromCharCode(parseInt(escape.slice(1), 16));
const ENCODINGS = new Map<string, BufferEncoding>([
  ["UTF-8", "utf8"],
  ["UTF-16LE", "utf16le"],
]);

function textEncode([text, name]: readonly Value[]): Value | undefined {
  const encoding = ENCODINGS.get(textOf(name).toUpperCase());
  return encoding && normalized(Buffer.from(textOf(text), encoding).toString("base64"));
}

function textDecode([text, name]: readonly Value[]): Value | undefined {
  const bytes = fromBase64(textOf(text));
  const encoding = ENCODINGS.get(textOf(name).toUpperCase());
  if (!bytes) return error("the text is not Base64");
  const decoded = encoding && bytes.toString(encoding);
  return decoded !== undefined &&
    Buffer.from(decoded, encoding).equals(bytes) &&
    !/[\p{Cs}\ufffd]/u.test(decoded)
    ? normalized(decoded)
    : undefined;
}

export const encodingFunctions = (): FunctionTable => ({
  base64decode: {
    params: [{ ...A_STRING, takes: "anything" }],
    returns: STRING,
    ownMarks: true,
    run: base64Decode,
  },
  base64encode: onStrings(1, (text) => Buffer.from(text).toString("base64")),
  base64gunzip: { params: [A_STRING], returns: STRING },
  base64gzip: { params: [A_STRING], returns: STRING },
  csvdecode: {
    params: [A_STRING],
    returns: ([text]) => (text?.kind === "opaque" ? listOf(ANY) : ANY),
    run: csvDecode,
  },
  jsonencode: { params: [ANYTHING], returns: STRING, run: jsonEncode },
  "provider::terraform::decode_tfvars": { params: [A_STRING], returns: ANY },
  "provider::terraform::encode_expr": { params: [{ type: ANY, nullable: true }], returns: STRING },
  "provider::terraform::encode_tfvars": { params: [{ type: ANY }], returns: STRING },
  textdecodebase64: { params: [A_STRING, A_STRING], returns: STRING, run: textDecode },
  textencodebase64: { params: [A_STRING, A_STRING], returns: STRING, run: textEncode },
  urldecode: { params: [A_STRING], returns: STRING, run: urlDecode },
  urlencode: onStrings(1, urlEncode),
  yamlencode: { params: [ANYTHING], returns: STRING, run: yamlEncode },
});
