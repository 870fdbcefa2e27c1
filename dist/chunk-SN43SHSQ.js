import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  SourceFile,
  childrenOf,
  contains,
  parseExpression,
  textOf
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/text-edits.ts
var replace = ({ file, start, end }, text) => ({
  span: { file, start, end },
  text
});
var insertBefore = (span, text) => replace({ ...span, end: span.start }, text);
var insertAfter = (span, text) => replace({ ...span, start: span.end }, text);
var surround = (span, before, after) => [
  insertBefore(span, before),
  insertAfter(span, after)
];
var textBefore = ({ file, start }) => file.text.slice(file.offsetAt(file.lineAt(start), 1), start);
var lineEnd = ({ file, end }) => file.offsetAt(file.lineAt(end), 1) + file.lineText(file.lineAt(end)).length;
var trimmed = (span) => ({
  file: span.file,
  start: span.start,
  end: span.start + textOf(span).trimEnd().length
});
function insertBelow(span, text) {
  const { file, end } = trimmed(span);
  const blockComments = /(?:[ \t,]*\/\*[^]*?\*\/)*/y;
  blockComments.lastIndex = end;
  blockComments.exec(file.text);
  return insertAfter(
    { ...span, end: lineEnd({ ...span, end: blockComments.lastIndex }) },
    `
${text}`
  );
}
var parsed = (text) => parseExpression(new SourceFile("", text));
function freeName(wish, around) {
  let name = wish;
  while (new RegExp(`(?<![\\w.-])${name}(?![\\w(-])`).test(textOf(around))) name += "_";
  return name;
}
function substitutions(node, textFor) {
  const text = textFor(node);
  return text === void 0 ? childrenOf(node).flatMap((child) => substitutions(child, textFor)) : [replace(node, text)];
}
function textWith(span, changes) {
  let result = "";
  let copied = span.start;
  for (const change of changes) {
    result += span.file.text.slice(copied, change.span.start) + change.text;
    copied = change.span.end;
  }
  return result + span.file.text.slice(copied, span.end);
}
var rename = (span, name) => replace({ ...span, end: span.start + span.name.length }, name);
function deleteAround(outer, part) {
  return [
    { ...outer, end: part.start },
    { ...outer, start: part.end }
  ].filter(({ start, end }) => start < end).map((span) => replace(span, ""));
}
var replaceBrackets = (span, opening, closing) => [
  replace({ ...span, end: span.start + 1 }, opening),
  replace({ ...span, start: span.end - 1 }, closing)
];
var stepsAfter = (source, splat) => textOf({ ...splat, start: source.end }).replace(/^(\[\*\]|\.\*)/, "");
function inOrder(changes) {
  const sorted = changes.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);
  return sorted.some(({ span }, at) => span.start < (sorted[at - 1]?.span.end ?? 0)) ? void 0 : sorted;
}
function spliced(span, changes) {
  const inside = inOrder(changes.filter((change) => contains(span, change.span)));
  return textWith(span, inside ?? []).replaceAll("\r\n", "\n");
}
var startsItsLine = (span) => span !== void 0 && textBefore(span).trim() === "";
function entryAfter(entry, text) {
  const isAlone = startsItsLine(entry) && /^\s*,?\s*($|#|\/\/)/.test(entry.file.text.slice(entry.end, lineEnd(entry)));
  return isAlone ? insertBelow(entry, text) : insertAfter(entry, `, ${text}`);
}
var linesAround = ({ file, start, end }) => ({
  file,
  start: file.offsetAt(file.lineAt(start), 1),
  end: file.offsetAt(file.lineAt(end) + 1, 1)
});

export {
  replace,
  insertBefore,
  insertAfter,
  surround,
  textBefore,
  lineEnd,
  trimmed,
  insertBelow,
  parsed,
  freeName,
  substitutions,
  textWith,
  rename,
  deleteAround,
  replaceBrackets,
  stepsAfter,
  inOrder,
  spliced,
  startsItsLine,
  entryAfter,
  linesAround
};
