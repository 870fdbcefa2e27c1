import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  diffArrays
} from "./chunk-DII72YKG.js";
import {
  linesAround,
  textWith
} from "./chunk-BKGUEXMZ.js";
import {
  Lexer,
  hclComments,
  isHcl,
  locate,
  memo,
  textOf
} from "./chunk-APSXQKAO.js";

// src/fixes/edit/format.ts
var OPENING_BRACKETS = /* @__PURE__ */ new Set(["(", "[", "{", "${", "%{"]);
var CLOSING_BRACKETS = /* @__PURE__ */ new Set([")", "]", "}", "sequenceEnd"]);
function linesOf(text) {
  const lines = [];
  const lexer = new Lexer(text);
  const levels = [];
  do {
    const start = lexer.end;
    const { opened, equals, comment, isAligned } = scanLine(lexer);
    const end = lexer.start;
    const first = end - text.slice(start, end).trimStart().length;
    if (opened < 0) closeLevels(levels, -opened);
    lines.push({
      start,
      first,
      end,
      level: levels.length,
      equals,
      isAligned,
      comment: comment === first ? void 0 : comment
    });
    if (opened > 0) levels.push(opened);
  } while (lexer.type !== "end");
  return lines;
}
function scanLine(lexer) {
  let opened = 0;
  let openedAtEquals = 0;
  let equals;
  let comment;
  for (let type = lexer.next(); type !== "newline" && type !== "end"; type = lexer.next()) {
    if (OPENING_BRACKETS.has(type)) opened++;
    if (CLOSING_BRACKETS.has(type)) opened--;
    if (type === "comment" && !lexer.text.startsWith("/*", lexer.start)) comment = lexer.start;
    if (type === "=" && equals === void 0) {
      equals = lexer.start;
      openedAtEquals = opened;
    }
  }
  return { opened, equals, comment, isAligned: opened === openedAtEquals };
}
function closeLevels(levels, brackets) {
  let left = brackets;
  while (left > 0 && levels.length > 0) left -= levels.pop() ?? 0;
  if (left < 0) levels.push(-left);
}
var segmenter;
function widthOf(text) {
  if (/^[\t\n -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text)).length;
}
function aligned(rows, cells) {
  const result = [];
  while (result.length < rows.length) {
    const from = result.length;
    let to = from;
    while (cells[to] !== void 0) to++;
    const run = rows.slice(from, to);
    const widest = run.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    run.forEach(
      (row, at) => result.push(row + " ".repeat(widest - widthOf(row) + 1) + (cells[from + at] ?? ""))
    );
    if (to === from) result.push(rows[from] ?? "");
  }
  return result;
}
function assignmentOf(text, { end, equals, comment }) {
  return equals === void 0 ? void 0 : text.slice(equals, comment ?? end).trimEnd();
}
function leadOf(text, line) {
  const { first, end, level, equals, comment, isAligned } = line;
  if (first === end) return "";
  const indent = "  ".repeat(level);
  const leadEnd = equals ?? comment;
  if (leadEnd === void 0) return indent + text.slice(first, end);
  const lead = indent + text.slice(first, leadEnd).trimEnd();
  const assignment = assignmentOf(text, line);
  return isAligned || assignment === void 0 ? lead : `${lead} ${assignment}`;
}
function format(text) {
  const lines = linesOf(text);
  const leads = lines.map((line) => leadOf(text, line));
  const values = lines.map((line) => line.isAligned ? assignmentOf(text, line) : void 0);
  const comments = lines.map(
    ({ end, comment }) => comment === void 0 ? void 0 : text.slice(comment, end)
  );
  return aligned(aligned(leads, values), comments).map((row, at) => row + text.slice(lines[at]?.end, lines[at + 1]?.start)).join("");
}

// src/fixes/edit/layout.ts
function editsFor(file, changes) {
  const ending = endingOf(file);
  return passagesOf(file, changes).flatMap((passage) => {
    const before = file.text.slice(passage.start, passage.end);
    const insertions = [];
    let after = "";
    let copied = passage.start;
    for (const { span, text } of passage.changes) {
      after += file.text.slice(copied, span.start);
      const start = after.length;
      after += text.replace(/\r?\n/g, ending);
      insertions.push({ start, end: after.length, replaced: span });
      copied = span.end;
    }
    after += file.text.slice(copied, passage.end);
    if (!isHcl(file)) return changedLines(file, passage.start, before, after);
    const isTidy = format(before) === before;
    const comments = droppedCommentsByLine(after, insertions, changes);
    if (!isTidy) after = indented(after, insertions, before);
    after = withCommentsAbove(after, comments, ending);
    return changedLines(file, passage.start, before, isTidy ? format(after) : after);
  });
}
function droppedCommentsByLine(text, insertions, changes) {
  const byLine = /* @__PURE__ */ new Map();
  for (const insertion of insertions) {
    const comments = droppedComments(insertion.replaced, changes);
    if (comments.length === 0) continue;
    const line = linesOf(text).findLastIndex(({ start }) => start <= insertion.start);
    memo(byLine, line, () => []).push(...comments);
  }
  return byLine;
}
function withCommentsAbove(text, comments, ending) {
  if (comments.size === 0) return text;
  return linesOf(text).map(({ start, first }, at, lines) => {
    const indent = text.slice(start, first);
    const above = (comments.get(at) ?? []).map((comment) => indent + comment + ending);
    return above.join("") + text.slice(start, lines[at + 1]?.start);
  }).join("");
}
function textAfter(file, changes) {
  const passages = passagesOf(file, changes).map(({ start, end, changes: inside }) => {
    const span = { file, start, end };
    const text = textWith(span, inside);
    return {
      span,
      text: isHcl(file) && format(textOf(span)) === textOf(span) ? format(text) : text
    };
  });
  return textWith({ file, start: 0, end: file.text.length }, passages);
}
function plainEdit({ span, text }) {
  return { ...locate(span), text: text.replace(/\r?\n/g, endingOf(span.file)) };
}
var endingOf = ({ text }) => /\r?\n/.exec(text)?.[0] ?? "\n";
function droppedComments(span, changes) {
  const text = textOf(span);
  const comments = /#|\/[/*]/.test(text) ? hclComments(span.file.text).filter(({ start, end }) => span.start <= start && end <= span.end) : [];
  const isKept = (comment) => changes.some(
    (change) => change.text.replaceAll("\r", "").includes(comment.replaceAll("\r", "").trimEnd())
  );
  return comments.map(({ start, end }) => span.file.text.slice(start, end)).filter((comment) => !isKept(comment));
}
function passagesOf(file, changes) {
  const boundsOf = isHcl(file) ? blankLinesAround(file) : linesAround;
  const passages = [];
  for (const change of changes) {
    const { start, end } = boundsOf(change.span);
    const last = passages.at(-1);
    if (last && start < last.end) {
      last.end = end;
      last.changes.push(change);
    } else passages.push({ start, end, changes: [change] });
  }
  return passages;
}
var blankLines = /* @__PURE__ */ new WeakMap();
function blankLinesAround(file) {
  const blanks = memo(
    blankLines,
    file,
    () => linesOf(file.text).filter(({ first, end, level }) => first === end && level === 0).map(({ start }) => start)
  );
  let above = -1;
  let below = 0;
  return ({ start, end }) => {
    while ((blanks[above + 1] ?? Infinity) < start) above++;
    while ((blanks[below] ?? Infinity) < end) below++;
    return { file, start: blanks[above] ?? 0, end: blanks[below] ?? file.text.length };
  };
}
function indented(text, insertions, model) {
  const indents = /* @__PURE__ */ new Map();
  for (const { level, start, first, end } of linesOf(model))
    if (first < end && !indents.has(level)) indents.set(level, model.slice(start, first));
  const step = indents.get(1) ?? "  ";
  const indentOf = (level) => indents.get(level) ?? (level === 0 ? "" : indentOf(level - 1) + step);
  return linesOf(text).map(({ start, first, end, level }, at, lines) => {
    const isNew = first < end && insertions.some((it) => it.start <= start && first < it.end);
    const indent = isNew ? indentOf(level) : text.slice(start, first);
    return indent + text.slice(first, lines[at + 1]?.start);
  }).join("");
}
function changedLines(file, offset, before, after) {
  const split = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const runs = [];
  let at = offset;
  for (const { added, removed, value } of diffArrays(split(before), split(after))) {
    const text = value.join("");
    if ((added || removed) && runs.at(-1)?.end !== at) runs.push({ start: at, end: at, text: "" });
    if (!added) at += text.length;
    const run = runs.at(-1);
    if (run && added) run.text += text;
    if (run && removed) run.end = at;
  }
  return runs.map(({ start, end, text }) => ({ ...locate({ file, start, end }), text }));
}

// src/fixes/engine/disjoint-edits.ts
var DisjointEdits = class {
  #byPath = /* @__PURE__ */ new Map();
  /** Adds all of one fix's edits, or none. */
  add(edits) {
    const stretches = edits.map(
      ({ span: { file, start, end } }) => this.#of(file).touched.subarray(start, end + 1)
    );
    if (stretches.some((stretch) => stretch.includes(1))) return false;
    for (const stretch of stretches) stretch.fill(1);
    for (const edit of edits) this.#of(edit.span.file).edits.push(edit);
    return true;
  }
  /** The edits of each file that has any, in the order in which they were added. */
  get byFile() {
    const edited = [...this.#byPath.values()].filter(({ edits }) => edits.length > 0);
    return new Map(edited.map(({ file, edits }) => [file, edits]));
  }
  #of(file) {
    return memo(this.#byPath, file.path, () => ({
      file,
      touched: new Uint8Array(file.text.length + 1),
      edits: []
    }));
  }
};

export {
  editsFor,
  textAfter,
  plainEdit,
  DisjointEdits
};
