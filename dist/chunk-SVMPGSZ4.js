import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  lineEnd,
  linesAround,
  replace,
  textBefore,
  trimmed
} from "./chunk-SN43SHSQ.js";
import {
  contains,
  hclComments,
  isHcl,
  textOf,
  yamlComments
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/removal.ts
var isYaml = (file) => !isHcl(file) && !file.path.endsWith(".json");
var isBracketed = ({ file, start }) => /[[{]/.test(file.text[start] ?? "");
var hasAnchorOrTag = (span) => isYaml(span.file) && /(^|[\s[{,])[&!]\S/.test(textBefore(span) + textOf(span));
function commentsIn(span) {
  const { file } = span;
  if (!isYaml(file) && !isHcl(file)) return [];
  const from = isYaml(file) ? linesAround(span).start : span.start;
  const findComments = isYaml(file) ? yamlComments : hclComments;
  return findComments(file.text.slice(from, span.end)).map(({ start, end }) => ({
    file,
    start: from + start,
    end: from + end
  }));
}
function feedsBlockScalar({ file, start, end }, indent) {
  const [, blanks = "", commentIndent] = /^((?: *\r?\n)*)(?:( *)#)?/.exec(file.text.slice(end)) ?? [];
  for (let line = file.lineAt(start) - 1; line > 0; line--) {
    const text = file.lineText(line);
    const header = /(?:^|\s)[|>]([\d+-]*)\s*(?:#.*)?$/.exec(text)?.[1];
    if (header !== void 0 && ((commentIndent?.length ?? 0) > indent || blanks !== "" && header.includes("+")))
      return true;
    if (text.trim() !== "" && text.search(/\S/) <= indent) break;
  }
  return false;
}
function removal(written, container, moved = []) {
  const span = trimmed(written);
  if (!contains(container, span) || hasAnchorOrTag(span)) return void 0;
  const item = describeItem(span, container, "key" in written);
  const comments = commentsIn(span).filter((comment) => !moved.some((it) => contains(it, comment))).map(textOf);
  const indent = indentIfAlone(item);
  if (indent !== void 0) return removeLines(item, indent, comments);
  return comments.length > 0 ? void 0 : removeWithinLine(item, container);
}
function describeItem(span, container, isEntry) {
  const { file } = span;
  const isBlockStyle = isYaml(file) && !isBracketed(container);
  if (isBlockStyle) return { span, isEntry, isBlockStyle, commaBefore: void 0 };
  const rest = file.text.slice(span.end, container.end);
  const comma = /^\s*,/.exec(rest)?.[0] ?? "";
  const isLast = /^\s*[\]}]$/.test(rest);
  const earlier = isLast ? /,\s*$/.exec(file.text.slice(container.start, span.start)) : null;
  return {
    span: { ...span, end: span.end + comma.length },
    isEntry,
    isBlockStyle,
    commaBefore: earlier ? container.start + earlier.index : void 0
  };
}
var textAfterOnLine = (span) => span.file.text.slice(span.end, lineEnd(span));
function indentIfAlone({ span, isEntry, isBlockStyle }) {
  if (!/^\s*($|#|\/\/)/.test(textAfterOnLine(span))) return void 0;
  const lead = isBlockStyle && !isEntry ? /^(\s*)- +$/ : /^(\s*)$/;
  return lead.exec(textBefore(span))?.[1];
}
function removeLines({ span, isBlockStyle, commaBefore }, indent, comments) {
  const { file } = span;
  const kept = [...comments, textAfterOnLine(span).trim()].filter((comment) => comment !== "");
  const lines = linesAround(span);
  if (isBlockStyle && kept.length === 0 && feedsBlockScalar(lines, indent.length)) return void 0;
  const edit = replace(lines, kept.map((comment) => `${indent}${comment}
`).join(""));
  if (commaBefore === void 0 || isHcl(file)) return [edit];
  return [replace({ file, start: commaBefore, end: commaBefore + 1 }, ""), edit];
}
function removeWithinLine({ span, isEntry, isBlockStyle, commaBefore }, container) {
  if (commaBefore !== void 0) return [replace({ ...span, start: commaBefore }, "")];
  if (isBlockStyle && !(isEntry && /^[\s-]*$/.test(textBefore(span)))) return void 0;
  const rest = span.file.text.slice(span.end, container.end);
  const gap = (isBlockStyle ? /^\s*(?=[^\s#])/ : /^[ \t]*/).exec(rest);
  return gap ? [replace({ ...span, end: span.end + gap[0].length }, "")] : void 0;
}

export {
  isYaml,
  isBracketed,
  hasAnchorOrTag,
  commentsIn,
  removal
};
