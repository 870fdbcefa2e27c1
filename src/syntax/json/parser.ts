/** Reads the JSON syntax of configuration and variable files as blocks and arguments. */

import type { SourceFile, Span } from "../../source/source-file.ts";
import type { Attribute, Block, Expression, ObjectEntry } from "../ast.ts";
import { BodyBuilder } from "../body-builder.ts";
import { attempt, MAX_PARSE_ERRORS, type ParsedBody, ParseError } from "../parse-error.ts";
import {
  BLOCKS,
  CONFIGURATION_FILE,
  PROVIDER_BLOCK,
  VARIABLE_FILE,
  type JsonBlockLayout,
} from "./block-schema.ts";
import { withParsedStrings } from "./strings.ts";
import { readJson } from "./values.ts";
import { literalString } from "../walk.ts";

/** A block whose body has not been read yet. */
interface Header extends Span {
  readonly type: string;
  readonly labels: readonly string[];
  readonly headerEnd: number;
  readonly content: Expression;
}

export function isJson(file: SourceFile): boolean {
  return file.path.endsWith(".json");
}

export function parseJson(file: SourceFile): ParsedBody {
  const schema = /\.(?:tf|tofu)\.json$/.test(file.path) ? CONFIGURATION_FILE : VARIABLE_FILE;
  const body = new BodyBuilder();
  const items = attempt(() => itemsOf(readJson(file), schema));
  if (items instanceof ParseError) return { body: body.finish(), errors: [items] };
  const errors: ParseError[] = [];
  for (const item of items) {
    const result = attempt(() => body.add(bodyItem(item, schema)));
    if (result instanceof ParseError) errors.push(result);
    if (errors.length === MAX_PARSE_ERRORS) break;
  }
  return { body: body.finish(), errors };
}

function nameOf(entry: ObjectEntry): string {
  return literalString(entry.key) ?? "";
}

function isNull(value: Expression): boolean {
  return value.kind === "literal" && value.value === null;
}

/**
 * Wherever a body or a level of labels is due, an array of objects counts as one object, and null
 * as an empty one.
 */
function entriesOf(value: Expression): readonly ObjectEntry[] {
  if (isNull(value)) return [];
  return (value.kind === "tuple" ? value.items : [value]).flatMap((object) => {
    if (object.kind === "object") return object.entries;
    throw new ParseError(object, "Incorrect JSON value type: A JSON object is required here.");
  });
}

function itemsOf(content: Expression, schema: JsonBlockLayout): (ObjectEntry | Header)[] {
  const entries = entriesOf(content).filter((entry) => nameOf(entry) !== "//");
  const repeated = schema.open ? repeatedNames(entries) : undefined;
  return entries.flatMap((entry): (ObjectEntry | Header)[] => {
    const type = nameOf(entry);
    if (schema.blocks?.includes(type)) return headersOf(type, BLOCKS[type]?.labels ?? 0, [], entry);
    // Only a block can be written twice, so this must be one of the provider's.
    return repeated?.has(type) && holdsObjects(entry.value)
      ? headersOf(type, 0, [], entry)
      : [entry];
  });
}

function repeatedNames(entries: readonly ObjectEntry[]): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const name of entries.map(nameOf)) {
    if (seen.has(name)) repeated.add(name);
    seen.add(name);
  }
  return repeated;
}

function holdsObjects(value: Expression): boolean {
  return (
    value.kind === "object" ||
    (value.kind === "tuple" && value.items.every(({ kind }) => kind === "object"))
  );
}

function headersOf(
  type: string,
  labelCount: number,
  labels: readonly string[],
  entry: ObjectEntry,
): Header[] {
  const { file, key, value } = entry;
  if (labels.length < labelCount)
    return entriesOf(value).flatMap((inner) =>
      headersOf(type, labelCount, [...labels, nameOf(inner)], inner),
    );
  if (isNull(value)) return [];
  if (value.kind !== "tuple") {
    const { start, end } = entry;
    return [{ file, start, end, type, labels, headerEnd: key.end, content: value }];
  }
  return value.items.map((content) => ({
    file,
    start: content.start,
    end: content.end,
    type,
    labels,
    headerEnd: content.start + 1,
    content,
  }));
}

function bodyItem(item: ObjectEntry | Header, parent: JsonBlockLayout): Attribute | Block {
  return "key" in item ? attribute(item, parent) : block(item, parent);
}

function attribute(entry: ObjectEntry, parent: JsonBlockLayout): Attribute {
  const { file, start, end, value } = entry;
  const name = nameOf(entry);
  if (parent.literal === "all" || parent.literal?.includes(name)) {
    return { file, start, end, name, value };
  }
  const form = parent.bare?.includes(name) ? "bare" : "template";
  return { file, start, end, name, value: withParsedStrings(value, form) };
}

function block(header: Header, parent: JsonBlockLayout): Block {
  const { file, start, end, type, labels, headerEnd } = header;
  const schema = parent.blocks?.includes(type) ? (BLOCKS[type] ?? {}) : PROVIDER_BLOCK;
  const body = new BodyBuilder();
  for (const item of itemsOf(header.content, schema)) body.add(bodyItem(item, schema));
  return { file, start, end, type, labels, headerEnd, ...body.finish() };
}
