import { code } from "../../support/wording.ts";
import { textOf } from "../../source/source-file.ts";
import { literalString } from "../../syntax/walk.ts";
import { formatNumber } from "../../value/convert.ts";
import { isMapping, isSequence, typeOf, type Value } from "../../value/value.ts";
import { quoted } from "../edit/text-edits.ts";
import type { Fault, Repair } from "./fault.ts";
import { allOf } from "./origins.ts";
import {
  argumentsAt,
  bare,
  inner,
  is,
  isCall,
  throughLocals,
  valueAt,
  valueOfText,
  type Point,
} from "../edit/expression-cursor.ts";
import { inPlaceOf, keyed, written } from "./text.ts";

const MARKER = /planaheadPart(\d+)X/g;

/** Writes a YAML or JSON template as the value that it decodes to, so that an unknown spoils only its own place. */
export function* nativeValues(fault: Fault): Generator<Repair> {
  for (const point of fault.blamed("call", "yamldecode", "jsondecode")) {
    const [document] = argumentsAt(point).map(bare);
    const source = document && throughLocals(document);
    const [encoded] =
      source && isCall(source, "jsonencode", "yamlencode") ? argumentsAt(source) : [];
    if (encoded) {
      const effect = "The value keeps its own types: a set stays a set, and a map a map.";
      yield {
        title: "Use the value without encoding and decoding it",
        effect,
        changes: [inPlaceOf(point, written(encoded.node))],
      };
    }
    const text = document && is(point, "call") ? decoded(document, point.node.name) : undefined;
    if (text === undefined) continue;
    yield {
      title: "Write the value in Terraform's own syntax",
      effect: `Interpolated values keep their own type, and are no longer parsed as part of the text: ${code('"123"')} stays a string.`,
      changes: [inPlaceOf(point, text)],
    };
  }
}

function decoded(document: Point, decoder: string): string | undefined {
  // Comments would be lost, and a directive can change the structure.
  if (!is(document, "template") || /(^|\s)#|%\{/.test(textOf(document.node))) return undefined;
  const { parts } = document.node;
  const isScalar = (part: Point): boolean =>
    ["string", "number", "bool"].includes(typeOf(valueAt(part)).kind) &&
    !/\b(\w+encode|indent|join)\(/.test(written(part.node));
  if (!parts.every((part) => isScalar(inner(document, part)))) return undefined;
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
      return text && `${key.search(MARKER) < 0 ? keyed(key) : `(${stringOf(key)})`} = ${text}\n`;
    }),
  );
  return lines && (lines.length === 0 ? "{}" : `{\n${lines.join("")}}`);
}
