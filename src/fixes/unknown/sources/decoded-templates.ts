import { textOf } from "../../../source/source-file.ts";
import { term } from "../../../support/wording.ts";
import { literalString } from "../../../syntax/walk.ts";
import { formatNumber } from "../../../value/convert.ts";
import { isMapping, isSequence, type Value } from "../../../value/value.ts";
import { allOf } from "../../edit/all-of.ts";
import {
  argumentsAt,
  childAt,
  firstArgument,
  isKind,
  typeAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { throughLocals } from "../../edit/definitions.ts";
import { onePerLine, print, replaceAt } from "../../edit/expression-tree.ts";
import { objectKey, quoted } from "../../edit/quoting.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/** This stands for an interpolation, by its position, while the rest of the template is decoded. */
const MARKER = /planaheadPart(\d+)X/g;

/**
 * Writes a YAML or JSON template as the value that it decodes to, so that an unknown spoils only
 * its own place.
 */
export function* decodedTemplateFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "yamldecode", "jsondecode")) {
    const [document] = argumentsAt(cursor).map(withoutParens);
    if (!document || !isKind(cursor, "call")) continue;
    const encoded = firstArgument(throughLocals(document), "jsonencode", "yamlencode");
    if (encoded) {
      yield {
        title: "Use the value without encoding and decoding it",
        effect: "The value keeps its own types: a set stays a set, and a map a map.",
        changes: [replaceAt(cursor, encoded.node)],
      };
    }
    const text = decoded(document, cursor.node.name);
    if (text === undefined) continue;
    yield {
      title: "Write the value in Terraform's own syntax",
      effect:
        "Interpolated values keep their own type, and are no longer parsed as part of the text: " +
        `${term('"123"')} stays a string.`,
      changes: [replaceAt(cursor, text)],
    };
  }
}

function decoded(document: Cursor, decoder: string): string | undefined {
  // Comments would be lost, and a directive can change the structure.
  if (!isKind(document, "template") || /(^|\s)#|%\{/.test(textOf(document.node))) return undefined;
  const { parts } = document.node;
  const isScalar = (part: Cursor): boolean =>
    ["string", "number", "bool"].includes(typeAt(part).kind) &&
    !/\b(\w+encode|indent|join)\(/.test(print(part.node));
  if (!parts.every((part) => isScalar(childAt(document, part)))) return undefined;
  const source = parts.map((part, at) => literalString(part) ?? `planaheadPart${at}X`).join("");
  const value = valueOfText(`${decoder}(${quoted(source)})`, document);
  const partAt = (position: string): string => print(parts[Number(position)] ?? document.node);
  const stringOf = (text: string): string => {
    const [, position] = new RegExp(`^${MARKER.source}$`).exec(text) ?? [];
    if (position !== undefined) return partAt(position);
    return quoted(text).replace(MARKER, (_, at: string) => `\${${partAt(at)}}`);
  };
  return value && (isMapping(value) || isSequence(value)) ? printed(value, stringOf) : undefined;
}

/** Writes a decoded value as HCL. */
function printed(value: Value, stringOf: (text: string) => string): string | undefined {
  if (value.kind === "string") return stringOf(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "null") return "null";
  if (isSequence(value)) {
    const items = allOf(value.items.map((item) => printed(item, stringOf)));
    if (!items) return undefined;
    return items.some((item) => item.includes("\n"))
      ? `[${onePerLine(items)}]`
      : `[${items.join(", ")}]`;
  }
  if (!isMapping(value)) return undefined;
  const lines = allOf(
    [...value.entries].map(([key, item]) => {
      const text = printed(item, stringOf);
      const name = key.search(MARKER) < 0 ? objectKey(key) : `(${stringOf(key)})`;
      return text && `${name} = ${text}\n`;
    }),
  );
  if (!lines) return undefined;
  return lines.length === 0 ? "{}" : `{\n${lines.join("")}}`;
}
