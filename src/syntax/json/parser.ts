import type { SourceFile, Span } from "../../source/source-file.ts";
import type { Attribute, Block, Expression, ObjectEntry } from "../ast.ts";
import { BodyBuilder } from "../body-builder.ts";
import { attempt, Doubt, MAX_DOUBTS, Mistake, type Reading } from "../parse-error.ts";
import { BLOCKS, CONFIGURATION_FILE, VARIABLE_FILE, type BlockSchema } from "./block-schema.ts";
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

export function parseJson(file: SourceFile): Reading {
  const schema = /\.(?:tf|tofu)\.json$/.test(file.path) ? CONFIGURATION_FILE : VARIABLE_FILE;
  const body = new BodyBuilder();
  const items = attempt(() => itemsOf(readJson(file), schema));
  if (items instanceof Doubt) return { body: body.finish(), doubts: [items] };
  const doubts: Doubt[] = [];
  for (const item of items) {
    const doubt = attempt(() => body.add(lowerItem(item, schema)));
    if (doubt && doubts.push(doubt) === MAX_DOUBTS) break;
  }
  return { body: body.finish(), doubts };
}

function nameOf(entry: ObjectEntry): string {
  return literalString(entry.key) ?? "";
}

function isNull(value: Expression): boolean {
  return value.kind === "literal" && value.value === null;
}

/** Wherever a body or a level of labels is due, an array of objects counts as one object, and null as an empty one. */
function entriesOf(value: Expression): readonly ObjectEntry[] {
  if (isNull(value)) return [];
  return (value.kind === "tuple" ? value.items : [value]).flatMap((object) => {
    if (object.kind === "object") return object.entries;
    throw new Mistake(object, "Incorrect JSON value type: A JSON object is required here.");
  });
}

function itemsOf(content: Expression, schema: BlockSchema): (ObjectEntry | Header)[] {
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
  return new Set(entries.map(nameOf).filter((name) => seen.size === seen.add(name).size));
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
  if (value.kind !== "tuple")
    return isNull(value)
      ? []
      : [
          {
            file,
            start: entry.start,
            end: entry.end,
            type,
            labels,
            headerEnd: key.end,
            content: value,
          },
        ];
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

function lowerItem(item: ObjectEntry | Header, parent: BlockSchema): Attribute | Block {
  const { file, start, end } = item;
  if ("key" in item) {
    const name = nameOf(item);
    const isLiteral = parent.literal === "all" || parent.literal?.includes(name);
    return {
      file,
      start,
      end,
      name,
      value: isLiteral
        ? item.value
        : withParsedStrings(item.value, parent.bare?.includes(name) ? "bare" : "template"),
    };
  }
  const { type, labels, headerEnd } = item;
  const schema = parent.blocks?.includes(type)
    ? (BLOCKS[type] ?? {})
    : { blocks: ["dynamic"], open: true };
  const body = new BodyBuilder();
  for (const inner of itemsOf(item.content, schema)) {
    const repeat = body.add(lowerItem(inner, schema));
    if (repeat) throw repeat;
  }
  return { file, start, end, type, labels, headerEnd, ...body.finish() };
}
