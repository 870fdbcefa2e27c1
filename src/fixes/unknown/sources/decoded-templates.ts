import { textOf } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import { literalString } from "../../../syntax/walk.ts";
import { formatNumber } from "../../../value/convert.ts";
import { isMapping, isSequence, typeOf, type Value } from "../../../value/value.ts";
import {
  argumentsAt,
  childAt,
  isCall,
  isKind,
  throughLocals,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { quoted } from "../../edit/text-edits.ts";
import { allOf } from "../origins.ts";
import { objectKey, replaceAt, written } from "../text.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

const MARKER = /planaheadPart(\d+)X/g;

/**
 * Writes a YAML or JSON template as the value that it decodes to, so that an unknown spoils only
 * its own place.
 */
export function* decodedTemplateFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "yamldecode", "jsondecode")) {
    const [document] = argumentsAt(cursor).map(withoutParens);
    const source = document && throughLocals(document);
    const [encoded] =
      source && isCall(source, "jsonencode", "yamlencode") ? argumentsAt(source) : [];
    if (encoded) {
      const effect = "The value keeps its own types: a set stays a set, and a map a map.";
      yield {
        title: "Use the value without encoding and decoding it",
        effect,
        changes: [replaceAt(cursor, written(encoded.node))],
      };
    }
    const text =
      document && isKind(cursor, "call") ? decoded(document, cursor.node.name) : undefined;
    if (text === undefined) continue;
    yield {
      title: "Write the value in Terraform's own syntax",
      effect: `Interpolated values keep their own type, and are no longer parsed as part of the text: ${code('"123"')} stays a string.`,
      changes: [replaceAt(cursor, text)],
    };
  }
}

function decoded(document: Cursor, decoder: string): string | undefined {
  // Comments would be lost, and a directive can change the structure.
  if (!isKind(document, "template") || /(^|\s)#|%\{/.test(textOf(document.node))) return undefined;
  const { parts } = document.node;
  const isScalar = (part: Cursor): boolean =>
    ["string", "number", "bool"].includes(typeOf(valueAt(part)).kind) &&
    !/\b(\w+encode|indent|join)\(/.test(written(part.node));
  if (!parts.every((part) => isScalar(childAt(document, part)))) return undefined;
  const source = parts.map((part, at) => literalString(part) ?? `planaheadPart${at}X`).join("");
  const value = valueOfText(`${decoder}(${quoted(source)})`, document);
  const partAt = (position: string): string => written(parts[Number(position)] ?? document.node);
  const stringOf = (text: string): string => {
    const [, position] = new RegExp(`^${MARKER.source}$`).exec(text) ?? [];
    return position === undefined
      ? quoted(text).replace(MARKER, (_, at: string) => `\${${partAt(at)}}`)
      : partAt(position);
  };
  return value && (isMapping(value) || isSequence(value)) ? printed(value, stringOf) : undefined;
}

function printed(value: Value, stringOf: (text: string) => string): string | undefined {
  if (value.kind === "string") return stringOf(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  if (value.kind === "bool") return String(value.value);
  if (isSequence(value)) {
    const items = allOf(value.items.map((item) => printed(item, stringOf)));
    return (
      items &&
      (items.some((item) => item.includes("\n"))
        ? `[\n${items.map((item) => `${item},\n`).join("")}]`
        : `[${items.join(", ")}]`)
    );
  }
  if (!isMapping(value)) return value.kind === "null" ? "null" : undefined;
  const lines = allOf(
    [...value.entries].map(([key, item]) => {
      const text = printed(item, stringOf);
      return (
        text && `${key.search(MARKER) < 0 ? objectKey(key) : `(${stringOf(key)})`} = ${text}\n`
      );
    }),
  );
  return lines && (lines.length === 0 ? "{}" : `{\n${lines.join("")}}`);
}
