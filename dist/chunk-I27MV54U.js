import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  applyEdits,
  diffArrays
} from "./chunk-6ZB2O5FS.js";
import {
  MOST_ROOTS_FOR_A_CHOICE
} from "./chunk-UAKU3TD7.js";
import {
  inOrder,
  linesAround,
  replace,
  textWith
} from "./chunk-SN43SHSQ.js";
import {
  Lexer,
  META_BLOCKS,
  NUMBER,
  SEVERITIES,
  SourceFile,
  addressIn,
  allAttributes,
  attributeNamed,
  blockAt,
  bodyOfInstance,
  code,
  deepMarks,
  distinct,
  findSyntaxError,
  fullAddress,
  hashOf,
  hclComments,
  headerOf,
  ignoresChangesTo,
  instanceOfBlockAt,
  isConcrete,
  isHcl,
  isImported,
  jobFor,
  listed,
  locate,
  managedInstances,
  managedResources,
  memberNames,
  memo,
  mentions,
  opaque,
  parseJsonData,
  parseYamlData,
  placeOf,
  plural,
  rankOf,
  sameType,
  scopesInFocus,
  term,
  textOf,
  typeOf,
  unwrap,
  writtenKey
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/format.ts
var OPENING_BRACKETS = /* @__PURE__ */ new Set(["(", "[", "{", "${", "%{"]);
var CLOSING_BRACKETS = /* @__PURE__ */ new Set([")", "]", "}", "sequenceEnd"]);
function linesOf(text, openAbove = []) {
  const lines = [];
  const lexer = new Lexer(text);
  let open = openAbove;
  do {
    const start = lexer.end;
    const { isInTemplate } = lexer;
    const { opened, equals, comment, isAligned } = scanLine(lexer);
    const end = lexer.start;
    const first = end - text.slice(start, end).trimStart().length;
    const levels = opened < 0 ? afterClosing(open, -opened) : open;
    lines.push({
      start,
      first,
      end,
      level: levels.length,
      open,
      isInTemplate,
      equals,
      isAligned,
      comment: comment === first ? void 0 : comment
    });
    open = opened > 0 ? [...levels, opened] : levels;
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
function afterClosing(open, brackets) {
  const levels = [...open];
  let left = brackets;
  while (left > 0 && levels.length > 0) left -= levels.pop() ?? 0;
  if (left < 0) levels.push(-left);
  return levels;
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
    if (cells[from] === void 0) {
      result.push(rows[from] ?? "");
      continue;
    }
    let to = from;
    while (cells[to] !== void 0) to++;
    const run = rows.slice(from, to);
    const widest = run.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    run.forEach(
      (row, at) => result.push(row + " ".repeat(widest - widthOf(row) + 1) + (cells[from + at] ?? ""))
    );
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
function formatted(text, lines) {
  const leads = lines.map((line) => leadOf(text, line));
  const values = lines.map((line) => line.isAligned ? assignmentOf(text, line) : void 0);
  const comments = lines.map(
    ({ end, comment }) => comment === void 0 ? void 0 : text.slice(comment, end)
  );
  return aligned(aligned(leads, values), comments);
}
function format(text, openAbove = []) {
  const lines = linesOf(text, openAbove);
  return formatted(text, lines).map((row, at) => row + text.slice(lines[at]?.end, lines[at + 1]?.start)).join("");
}
function areFormatted(text, lines) {
  const rows = formatted(text, lines);
  return lines.every(({ start, end }, at) => rows[at] === text.slice(start, end));
}

// src/fixes/edit/passages.ts
var layouts = /* @__PURE__ */ new WeakMap();
function layoutOf(file) {
  return memo(layouts, file, () => {
    const lines = linesOf(file.text);
    const blanks = lines.filter(({ first, end, level }) => first === end && level === 0).map(({ start }) => start);
    return { lines, blanks, styles: /* @__PURE__ */ new Map() };
  });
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
    } else passages.push({ file, start, end, changes: [change] });
  }
  return passages;
}
function blankLinesAround(file) {
  const { blanks } = layoutOf(file);
  let above = -1;
  let below = 0;
  return ({ start, end }) => {
    while ((blanks[above + 1] ?? Infinity) < start) above++;
    while ((blanks[below] ?? Infinity) < end) below++;
    return { file, start: blanks[above] ?? 0, end: blanks[below] ?? file.text.length };
  };
}
function styleOf({ file, start, end }) {
  const layout = layoutOf(file);
  return memo(layout.styles, `${start} ${end}`, () => {
    const lines = layout.lines.filter((line) => start <= line.start && line.start < end);
    return { lines, isTidy: areFormatted(file.text, lines) };
  });
}
function standsAlone({ equals, isAligned, comment, isInTemplate }) {
  return (equals === void 0 || !isAligned) && comment === void 0 && !isInTemplate;
}
function affectedPart(passage) {
  const { lines } = styleOf(passage);
  const lineAt = (offset) => lines.findLastIndex(({ start }) => start <= offset);
  const first = lineAt(passage.changes[0]?.span.start ?? passage.start);
  const last = lineAt(passage.changes.at(-1)?.span.end ?? passage.end);
  const outermost = lines.slice(first, last + 1).reduce((least, { level }) => Math.min(least, level), Infinity);
  const above = lines.findLast((line, at) => at < first && standsAlone(line));
  const below = lines.find(
    (line, at) => at > last && line.open.length <= outermost && standsAlone(line)
  );
  return {
    part: { ...passage, start: above?.start ?? passage.start, end: below?.start ?? passage.end },
    open: above?.open ?? []
  };
}

// src/fixes/edit/layout.ts
function editsFor(file, changes) {
  return passagesOf(file, changes).flatMap((passage) => {
    if (!isHcl(file)) return changedLines(passage, withChanges(passage).text);
    const { part, open } = affectedPart(passage);
    const { isTidy, lines } = styleOf(passage);
    const { text, insertions } = withChanges(part);
    const comments = droppedCommentsByLine(text, insertions, changes);
    const laidOut = isTidy ? text : indented(text, linesOf(text, open), insertions, indentsIn(file, lines));
    const after = withCommentsAbove(laidOut, comments, endingOf(file));
    return changedLines(part, isTidy ? format(after, open) : after);
  });
}
function withChanges(passage) {
  const { file } = passage;
  const ending = endingOf(file);
  const insertions = [];
  let text = "";
  let copied = passage.start;
  for (const change of passage.changes) {
    text += file.text.slice(copied, change.span.start);
    const start = text.length;
    text += change.text.replace(/\r?\n/g, ending);
    insertions.push({ start, end: text.length, replaced: change.span });
    copied = change.span.end;
  }
  return { text: text + file.text.slice(copied, passage.end), insertions };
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
  const passages = passagesOf(file, changes).map((passage) => {
    const text = textWith(passage, passage.changes);
    return { span: passage, text: isHcl(file) && styleOf(passage).isTidy ? format(text) : text };
  });
  return textWith({ file, start: 0, end: file.text.length }, passages);
}
function plainEdit({ span, text }) {
  return { ...locate(span), text: text.replace(/\r?\n/g, endingOf(span.file)) };
}
var endingOf = ({ text }) => /\r?\n/.exec(text)?.[0] ?? "\n";
var commentsByFile = /* @__PURE__ */ new WeakMap();
function droppedComments(span, changes) {
  const text = textOf(span);
  const comments = /#|\/[/*]/.test(text) ? memo(commentsByFile, span.file, () => hclComments(span.file.text)).filter(
    ({ start, end }) => span.start <= start && end <= span.end
  ) : [];
  const isKept = (comment) => changes.some(
    (change) => change.text.replaceAll("\r", "").includes(comment.replaceAll("\r", "").trimEnd())
  );
  return comments.map(({ start, end }) => span.file.text.slice(start, end)).filter((comment) => !isKept(comment));
}
function indentsIn(file, model) {
  const indents = /* @__PURE__ */ new Map();
  for (const { level, start, first, end } of model)
    if (first < end && !indents.has(level)) indents.set(level, file.text.slice(start, first));
  const step = indents.get(1) ?? "  ";
  const indentOf = (level) => indents.get(level) ?? (level === 0 ? "" : indentOf(level - 1) + step);
  return indentOf;
}
function indented(text, lines, insertions, indentOf) {
  return lines.map(({ start, first, end, level }, at) => {
    const isNew = first < end && insertions.some((it) => it.start <= start && first < it.end);
    const indent = isNew ? indentOf(level) : text.slice(start, first);
    return indent + text.slice(first, lines[at + 1]?.start);
  }).join("");
}
function changedLines(before, after) {
  const { file } = before;
  const split = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const runs = [];
  let at = before.start;
  for (const { added, removed, value } of diffArrays(split(textOf(before)), split(after))) {
    const text = value.join("");
    if ((added || removed) && runs.at(-1)?.end !== at) runs.push({ start: at, end: at, text: "" });
    if (!added) at += text.length;
    const run = runs.at(-1);
    if (run && added) run.text += text;
    if (run && removed) run.end = at;
  }
  return runs.map(({ start, end, text }) => ({ ...locate({ file, start, end }), text }));
}

// src/fixes/engine/same-meaning.ts
var PLACES = /* @__PURE__ */ new Set(["file", "start", "end", "headerEnd"]);
function haveSameMeaning(one, other) {
  const comparison = new MeaningComparison();
  const areSame = (a, b) => comparison.areSame(a, b);
  if (!("blocks" in one && "blocks" in other)) return areSame(one, other);
  if (one.blocks.length !== other.blocks.length) return false;
  const isKept = (block, at) => {
    const twin = other.blocks[at];
    return twin !== void 0 && (isWrittenAlike(block, twin) || areSame(block, twin));
  };
  return one.blocks.every(isKept) && areSame(one.attributes, other.attributes);
}
function isWrittenAlike(one, other) {
  return isHcl(one.file) && textOf(one) === textOf(other);
}
var isNode = (part) => typeof part === "object" && part !== null;
var MeaningComparison = class {
  /** A node that YAML aliases share is compared only once. */
  #matches = /* @__PURE__ */ new Map();
  areSame(one, other) {
    if (!isNode(one) || !isNode(other)) return one === other;
    if (this.#matches.get(one) === other) return true;
    if (!this.#haveSameParts(one, other)) return false;
    this.#matches.set(one, other);
    return true;
  }
  #haveSameParts(one, other) {
    if (one.kind === "object" && other.kind === "object")
      return this.#haveSameEntries(one.entries, other.entries);
    if (one.kind === "longNumber")
      return other.kind === "longNumber" && textOf(one) === textOf(other);
    const fields = Object.keys(one);
    return fields.length === Object.keys(other).length && fields.every((field) => PLACES.has(field) || this.areSame(one[field], other[field]));
  }
  #haveSameEntries(one, other) {
    const own = entriesThatCount(one);
    const theirs = entriesThatCount(other);
    if (own.size !== theirs.size) return false;
    return [...own].every(([identity, { key, value }]) => {
      const twin = theirs.get(identity);
      if (!twin) return false;
      if (!isWrittenAlike(value, twin.value) && !this.areSame(value, twin.value)) return false;
      return writtenKey(key) !== void 0 || this.areSame(key, twin.key);
    });
  }
};
function entriesThatCount(entries) {
  const seen = /* @__PURE__ */ new Set();
  const kept = /* @__PURE__ */ new Map();
  let computedBelow = 0;
  for (const entry of entries.toReversed()) {
    const name = writtenKey(entry.key);
    const isComputed = unwrap(entry.key).kind !== "literal";
    const identity = `${isComputed} ${name ?? ""}`;
    if (name !== void 0 && seen.has(identity)) continue;
    seen.add(identity);
    if (isComputed) computedBelow++;
    kept.set(`${computedBelow} ${identity}`, entry);
  }
  return kept;
}

// src/fixes/engine/trial.ts
var GENERATED = new RegExp(
  "do not (edit|modify)|@generated|(auto-?|automatically |code )generated|generated (automatically|by)",
  "i"
);
var HEADER = /^(?:\s|---|(?:#|\/\/).*|\/\*[^]*?\*\/|\{\s*"(?:\/\/|_?comment)".*)*/;
var LONGEST_HEADER = 4e3;
function isGenerated({ text }) {
  return GENERATED.test(HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0] ?? "");
}
function editsByFile(changes) {
  const byPath = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const { file } = change.span;
    if (file.remote !== void 0) return { refusal: "it edits a file outside the repository" };
    memo(byPath, file.path, () => ({ file, own: [] })).own.push(change);
  }
  const byFile = /* @__PURE__ */ new Map();
  for (const [path, { file, own }] of [...byPath].sort(([a], [b]) => a < b ? -1 : 1)) {
    if (isGenerated(file)) return { refusal: `${code(path)} is generated` };
    if (file.hasBareCrEndings) return { refusal: `lines of ${code(path)} end in a bare CR` };
    const ordered = inOrder(own);
    if (!ordered) return { refusal: "its edits overlap" };
    byFile.set(file, ordered);
  }
  return byFile;
}
function rewrite(changes) {
  const byFile = editsByFile(changes);
  if ("refusal" in byFile) return byFile;
  return new Map([...byFile].map(([file, own]) => [file, applyEdits(file, editsFor(file, own))]));
}
async function trialOf(files, original, confirmed) {
  const texts = new Map([...files].map(([{ path }, text]) => [path, text]));
  const edited = await original.withFiles(texts);
  const sameInMeaning = /* @__PURE__ */ new Set();
  for (const [file, text] of files) {
    const { before, after } = isTerraformFile(file) ? { before: await bodyOf(file, original.head), after: await bodyOf(file, edited.head) } : dataTreesOf(file, new SourceFile(file.path, text));
    const isRefused = confirmed && isTerraformFile(file) && await findSyntaxError(new SourceFile(file.path, editedPartOf(text, before, after)));
    if (!after || isRefused) return { refusal: `${code(file.path)} would not parse` };
    if (before && haveSameMeaning(before, after)) sameInMeaning.add(file);
  }
  const keepsMeaning = sameInMeaning.size === files.size;
  return { files: [...files.keys()], edited, sameInMeaning, keepsMeaning };
}
function editedPartOf(text, before, after) {
  const known = new Set(hclBlocksIn(before).map(textOf));
  const kept = hclBlocksIn(after).filter((block) => known.has(textOf(block))).map((block) => ({ block, lines: linesAround(block) })).filter(({ block, lines }) => textOf(lines).trim() === textOf(block)).map(({ lines }) => replace(lines, ""));
  const file = kept[0]?.span.file;
  return file ? textWith({ file, start: 0, end: file.text.length }, kept) : text;
}
function hclBlocksIn(tree) {
  return tree && "blocks" in tree ? tree.blocks.filter(({ file }) => isHcl(file)) : [];
}
var isTerraformFile = (file) => isHcl(file) || /\.(tf|tofu|tfvars)\.json$/.test(file.path);
async function bodyOf({ path }, { loader }) {
  const file = await loader.reader.read(path);
  return file?.problem ? void 0 : file?.body;
}
var dataTrees = /* @__PURE__ */ new WeakMap();
function dataTreesOf(before, after) {
  const { parse, tree } = memo(dataTrees, before, () => {
    const json = parseJsonData(before);
    if (json.kind !== "invalid") return { parse: parseJsonData, tree: json };
    return { parse: parseYamlData, tree: parseYamlData(before) };
  });
  const ifValid = (data) => data.kind === "invalid" ? void 0 : data;
  return { before: ifValid(tree), after: ifValid(parse(after)) };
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

// src/fixes/engine/finding-counts.ts
var kindOf = (found) => JSON.stringify([found.rule, found.home, found.planner?.deployment.name, fullAddress(found)]);
function keysOf(found) {
  const kind = kindOf(found);
  return [kind, ...SEVERITIES.slice(rankOf(found.severity)).map((severity) => kind + severity)];
}
var siteOf = ({ rule, span }) => `${rule} ${span.file.path} ${span.start}`;
var FindingCounts = class {
  #counts = /* @__PURE__ */ new Map();
  #calls = /* @__PURE__ */ new Map();
  #unevaluated;
  constructor(analysis) {
    for (const found of analysis.found) {
      for (const key2 of keysOf(found)) this.#counts.set(key2, this.#count(key2) + 1);
      const key = JSON.stringify([siteOf(found), found.planner?.deployment.name]);
      memo(this.#calls, key, () => []).push(found.scope?.path ?? "");
    }
    this.#unevaluated = new Set(unevaluatedIn(analysis));
  }
  /** The paths of the module calls in which a deployment has a finding. The root's is empty. */
  callsWith(found, deployment) {
    return this.#calls.get(JSON.stringify([siteOf(found), deployment])) ?? [];
  }
  /** What a later analysis has that this one lacks, as a clause in Markdown. */
  regressionIn(after, counts) {
    const added = after.found.find(
      (found) => keysOf(found).some((key) => counts.#count(key) > this.#count(key))
    );
    if (added) return `it brings a new ${term(added.rule)} finding at ${code(fullAddress(added))}`;
    const isNew = (key) => !this.#unevaluated.has(key);
    return unevaluatedIn(after).some(isNew) ? "it leaves a value unevaluated" : void 0;
  }
  /** Whether the analysis after an edit lacks all of these findings. */
  areCured(findings, { counts: after, reached }) {
    const expected = /* @__PURE__ */ new Map();
    for (const kind of findings.map(kindOf))
      expected.set(kind, (expected.get(kind) ?? this.#count(kind)) - 1);
    return findings.every((found) => wasChecked(found, reached)) && [...expected].every(([kind, count]) => after.#count(kind) <= count);
  }
  #count(key) {
    return this.#counts.get(key) ?? 0;
  }
};
function wasChecked({ scope, address }, reached) {
  if (!scope) return true;
  return [...`${address}.`.matchAll(/\./g)].some(
    ({ index }) => reached.has(placeOf(scope.module, address.slice(0, index)))
  );
}
function unevaluatedIn({ skipped }) {
  return skipped.filter(({ span }) => !("labels" in span)).map(({ span, note }) => `${span.file.path} ${note}`);
}

// src/plan-diff/uncompared.ts
var ANY_INDEX = { suffix: "[*]", key: opaque(NUMBER, "count.index"), value: void 0 };
function uncomparedBlocks({ head, base, headValues, baseValues }) {
  const now = partsOf({ plan: head, values: headValues });
  const then = partsOf({ plan: base, values: baseValues });
  const changed = [
    ...unreadFiles(base),
    ...unreadFiles(head),
    ...refusedMoves(head),
    ...withoutEqual(then, now),
    ...withoutEqual(now, then)
  ];
  const byPlace = new Map(changed.map((part) => [`${part.address} ${part.reason}`, part]));
  return [...byPlace.values()].map(({ address, span, reason }) => ({ address, span, reason }));
}
function withoutEqual(parts, others) {
  const contents = new Set(others.map(({ content }) => content));
  return parts.filter(({ content }) => !contents.has(content));
}
function partsOf(side) {
  return scopesInFocus(side.plan).flatMap((scope) => {
    const calls = [...scope.module.calls.values()].filter(
      ({ block }) => side.plan.isInFocus(block)
    );
    return [
      ...settings(scope, side),
      ...[...managedResources(scope), ...calls].flatMap(
        ({ block, address }) => partsOfBlock({ scope, block }, address, side)
      ),
      ...calls.flatMap((call) => unreadCall(scope, call, side))
    ];
  });
}
function bodyOf2({ scope, block }, instance) {
  return bodyOfInstance(scope, block, instance, [block.type, ...block.labels].join("."));
}
function unreadFiles({ inputs }) {
  const files = inputs.configuration.modules.flatMap((module) => module.files);
  return files.flatMap(
    ({ source, problem }) => problem ? [{ address: source.path, span: problem.span, reason: "it could not be read" }] : []
  );
}
function refusedMoves(plan) {
  return scopesInFocus(plan).flatMap(
    ({ module, prefix }) => module.blocks.flatMap((block) => {
      const from = block.type === "moved" ? addressIn(block, "from") : void 0;
      if (from === void 0) return [];
      const address = prefix + from;
      const movesWholeBlock = !from.endsWith("]") && !addressIn(block, "to")?.endsWith("]");
      const found = movesWholeBlock ? blockAt(plan, address) : instanceOfBlockAt(plan, address);
      if (typeof found !== "object") return [];
      return [{ address, span: headerOf(block), reason: "it is moved but still declared" }];
    })
  );
}
function settings(scope, { values }) {
  const contentOf = (block) => {
    if (block.type === "terraform") return textWithoutLayout(block);
    const target = attributeNamed(block, "to");
    const bodies = scope.expansion(block).instances.map((instance) => {
      const body = bodyOf2({ scope, block }, instance);
      return hashOf(target ? values.member(body, "id", void 0) : values.body(body, void 0));
    });
    return [...block.labels, target ? textWithoutLayout(target) : "", ...bodies].join();
  };
  return scope.module.blocks.filter(({ type }) => type === "provider" || type === "import" || type === "terraform").filter((block) => block.type === "terraform" || scope.plan.isInFocus(block)).map((block) => ({
    address: scope.prefix + [block.type, ...block.labels].join("."),
    span: headerOf(block),
    reason: "its settings may differ",
    content: contentOf(block)
  }));
}
function textWithoutLayout(span) {
  return textOf(span).replace(/\s+/g, " ");
}
function partsOfBlock(placed, address, side) {
  const { scope, block } = placed;
  const partWith = (reason, content) => ({
    address: scope.prefix + address,
    span: headerOf(block),
    reason,
    content: `${hashOf(side.values.address(scope.prefix + address))} ${content}`
  });
  const parts = [];
  const meta = [
    ...block.attributes.filter(({ name }) => name === "provider" || name === "providers"),
    ...block.blocks.filter(({ type }) => META_BLOCKS.has(type))
  ];
  if (meta.length > 0)
    parts.push(
      partWith(
        "its provider, lifecycle or provisioners differ",
        meta.map(textWithoutLayout).join()
      )
    );
  const { repetition } = scope.expansion(block);
  if (!repetition || repetition.verdict.kind === "known") return parts;
  const hashes = [hashOf(side.values.of(repetition.value))];
  if (allAttributes(block).some(({ value }) => mentions(value, "count.index")))
    hashes.push(hashOf(side.values.body(bodyOf2(placed, ANY_INDEX), void 0)));
  return [...parts, partWith("its instances are not known", `${repetition.mode} ${hashes.join()}`)];
}
function unreadCall(scope, call, side) {
  const { block } = call;
  const unread = scope.expansion(block).instances.filter((it) => !scope.child(call, it));
  return unread.map((instance) => {
    const body = bodyOf2({ scope, block }, instance);
    const inputs = memberNames(body).filter((name) => name !== "providers").sort();
    const hashes = inputs.map(
      (name) => `${name}=${hashOf(side.values.member(body, name, void 0))}`
    );
    const address = scope.prefix + call.address + instance.suffix;
    return {
      address,
      span: headerOf(block),
      reason: "its module could not be read, and its source or arguments may differ",
      content: `${hashOf(side.values.address(address))} ${hashes.join()}`
    };
  });
}

// src/plan-diff/effects.ts
var ACTIONS = [
  "moved",
  "imported",
  "created",
  "updated",
  "replaced",
  "forgotten",
  "destroyed"
];
function effectsOf(diff) {
  const parts = [
    ...managedInstances(diff.head).map((instance) => effectsOnInstance(diff, instance)),
    ...managedInstances(diff.base).map((former) => effectsOnFormer(diff, former)),
    ...outputNames(diff).map((name) => effectsOnOutput(diff, name))
  ];
  return {
    instances: parts.flatMap(({ instances = [] }) => instances),
    outputs: parts.flatMap(({ outputs = [] }) => outputs),
    uncompared: [...uncomparedBlocks(diff), ...parts.flatMap(({ uncompared = [] }) => uncompared)]
  };
}
function isEmpty({ instances, outputs, uncompared }) {
  return instances.length === 0 && outputs.length === 0 && uncompared.length === 0;
}
function describeEffects({ instances, outputs, uncompared }) {
  const named = (addresses) => {
    const names = distinct(addresses).map((address) => code(address));
    return `(${listed(names, 3)})`;
  };
  const parts = ACTIONS.flatMap((action) => {
    const addresses = instances.filter((it) => it.action === action).map((it) => it.address);
    if (addresses.length === 0) return [];
    const isLoss = action === "replaced" || action === "destroyed";
    return [`${addresses.length} ${action}${isLoss ? ` ${named(addresses)}` : ""}`];
  });
  if (outputs.length > 0) parts.push(`${plural(outputs.length, "output")} changed`);
  const doubtful = new Set(uncompared.map(({ address }) => address));
  if (doubtful.size > 0) parts.push(`${doubtful.size} that may change ${named([...doubtful])}`);
  return parts.join(", ") || "no changes";
}
function unsureOf({ address, resource }, reason) {
  return { uncompared: [{ address, span: headerOf(resource.block), reason }] };
}
function effectsOnInstance(diff, instance) {
  const { address } = instance;
  const former = diff.predecessorOf(instance);
  if (former === "unsure") return unsureOf(instance, "it may be new");
  if (!former)
    return { instances: [{ action: isImported(instance) ? "imported" : "created", address }] };
  const instances = [];
  if (former.address !== address)
    instances.push({ action: "moved", address, from: former.address });
  const changes = [...diff.changes(instance, former), ...changesOfMarksOrType(instance, former)];
  if (diff.isReplaced(instance, former))
    return { instances: [...instances, { action: "replaced", address, changes }] };
  if (changes.some(({ isCertain }) => isCertain))
    instances.push({ action: "updated", address, changes });
  const doubtful = changes.filter(({ isCertain }) => !isCertain).map(({ name }) => code(name));
  if (doubtful.length === 0) return { instances };
  return { instances, ...unsureOf(instance, `${listed(doubtful)} could not be compared`) };
}
function changesOfMarksOrType(instance, former) {
  const changed = memberNames(instance.body).filter((name) => {
    const now = instance.body.argument(name);
    const then = former.body.argument(name);
    const attribute = instance.schema?.attributes.get(name);
    if (!now || !then || attribute?.sensitive || ignoresChangesTo(instance, name)) return false;
    return differInMarksOrType(now, then, attribute?.type.kind === "any");
  });
  return changed.map((name) => ({ name, isCertain: true, replaces: false }));
}
function effectsOnFormer(diff, former) {
  const successor = diff.successorOf(former);
  if (successor === "unsure") return unsureOf(former, "it may be destroyed");
  if (successor) return {};
  const action = diff.isForgotten(former) ? "forgotten" : "destroyed";
  return { instances: [{ action, address: former.address }] };
}
function outputNames({ head, base }) {
  const names = [head, base].flatMap(
    (plan) => [...plan.root.module.outputs].filter(([, block]) => plan.isInFocus(block)).map(([name]) => name)
  );
  return [...new Set(names)];
}
function effectsOnOutput(diff, name) {
  const block = diff.head.root.module.outputs.get(name);
  if (!block || !diff.base.root.module.outputs.has(name)) return { outputs: [name] };
  const now = diff.head.root.output(name);
  const then = diff.base.root.output(name);
  const comparison = differInMarksOrType(now, then, true) ? "different" : diff.compare(now, then);
  if (comparison === "same") return {};
  if (comparison === "different") return { outputs: [name] };
  const reason = "its value could not be compared";
  return { uncompared: [{ address: `output.${name}`, span: headerOf(block), reason }] };
}
function differInMarksOrType(now, then, keepsType) {
  if (deepMarks(now) !== deepMarks(then)) return true;
  return keepsType && isConcrete(now) && isConcrete(then) && !sameType(typeOf(now), typeOf(then));
}

// src/fixes/engine/prover.ts
var FINDING_STAYS = { refusal: "the finding stays" };
var TOO_MANY_ROOTS = { refusal: "it needs a choice, and too many roots read the file" };
var SMALL_BATCH = 8;
function jobsReading(paths, analyser) {
  const { inventory, base, changes } = analyser;
  const atBase = base && { revision: base.revision, changes };
  return [...inventory.readersOf(paths)].filter((folder) => inventory.isRoot(folder)).map((root) => jobFor(root, inventory.layout, atBase));
}
async function proveAll(attempts, proposingRoot) {
  for (const batch of batchesOf(attempts)) {
    const paths = batch.flatMap(({ proposal }) => proposal.changes.map((it) => it.span.file.path));
    const { folder, formerFolder } = proposingRoot.job;
    const others = jobsReading([...new Set(paths)], proposingRoot.analyser).filter(
      (job) => job.folder !== folder
    );
    const prover = new BatchProver(proposingRoot, others.length + 1);
    for (const job of [{ folder, formerFolder }, ...others])
      await prover.prove(
        batch.filter(({ proof }) => proof.refusal === void 0),
        job
      );
  }
}
function batchesOf(attempts) {
  const byKind = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const { found, proposal, mayShareEffect } = attempt;
    const kind = JSON.stringify([found.rule, proposal.safe, proposal.needsChoice, mayShareEffect]);
    const groups = memo(byKind, kind, () => []);
    const group = groups.find(({ edits: edits2 }) => edits2.add(proposal.changes));
    if (group) {
      group.batch.push(attempt);
      continue;
    }
    const edits = new DisjointEdits();
    edits.add(proposal.changes);
    groups.push({ edits, batch: [attempt] });
  }
  return [...byKind.values()].flat().map(({ batch }) => batch);
}
var needsOwnEffect = ({ proposal, mayShareEffect }) => !proposal.safe && !proposal.needsChoice && !mayShareEffect;
function partsOf2(batch) {
  if (batch.length <= SMALL_BATCH || batch.every(needsOwnEffect))
    return batch.map((attempt) => [attempt]);
  const middle = Math.ceil(batch.length / 2);
  return [batch.slice(0, middle), batch.slice(middle)];
}
var BatchProver = class {
  constructor(proposingRoot, rootCount) {
    this.proposingRoot = proposingRoot;
    this.rootCount = rootCount;
  }
  proposingRoot;
  rootCount;
  /** A part of the batch is edited and parsed once, however many roots need it. */
  #trials = /* @__PURE__ */ new Map();
  #numbers = /* @__PURE__ */ new Map();
  async prove(batch, job) {
    if (batch.length === 0) return;
    const trial = await this.#trialOf(batch);
    if ("refusal" in trial) return this.#refuse(batch, job, trial);
    if (this.#isTooCostly(batch, trial)) return this.#refuse(batch, job, TOO_MANY_ROOTS);
    const { analyser, rootProver } = this.proposingRoot;
    const findings = [...new Map(batch.map(({ found }) => [siteOf(found), found])).values()];
    const isOwnRoot = job.folder === this.proposingRoot.job.folder;
    const result = await rootProver.prove(trial, findings, analyser, job, isOwnRoot);
    if ("refusal" in result) return this.#refuse(batch, job, result);
    if (isOwnRoot && !this.#curesAll(batch, result)) return this.#refuse(batch, job, FINDING_STAYS);
    if (batch.length > 1 && !holdsForEach(batch, trial, result))
      return this.#proveParts(batch, job);
    for (const { proof } of batch) proof.roots.set(job.folder, result);
  }
  /** An alternative that nobody may want is not worth planning many roots. */
  #isTooCostly(batch, { keepsMeaning }) {
    if (keepsMeaning || this.proposingRoot.isNamed || this.rootCount <= MOST_ROOTS_FOR_A_CHOICE)
      return false;
    return batch.every(({ proposal }) => proposal.needsChoice);
  }
  /** Only a single proposal can be blamed. */
  async #refuse(batch, job, { refusal }) {
    const [only, ...others] = batch;
    if (only && others.length === 0) only.proof.refusal = refusal;
    else await this.#proveParts(batch, job);
  }
  async #proveParts(batch, job) {
    for (const part of partsOf2(batch)) await this.prove(part, job);
  }
  #curesAll(batch, { after }) {
    const findings = batch.map(({ found }) => found);
    return after !== void 0 && this.proposingRoot.counts.areCured(findings, after);
  }
  #trialOf(batch) {
    const key = batch.map((it) => memo(this.#numbers, it, () => this.#numbers.size)).join();
    return memo(this.#trials, key, async () => {
      const files = rewrite(batch.flatMap(({ proposal }) => proposal.changes));
      return "refusal" in files ? files : trialOf(files, this.proposingRoot.analyser, this.proposingRoot.confirmed);
    });
  }
};
function holdsForEach(batch, trial, { changes }) {
  if (trial.keepsMeaning && trial.files.length === 1) return true;
  const mayShare = batch.every(({ mayShareEffect }) => mayShareEffect);
  const mayBeSafe = batch.some(({ proposal }) => proposal.safe);
  if (mayShare && !mayBeSafe) return changes.every(({ mayHarmOthers }) => !mayHarmOthers);
  return changes.every(
    ({ isSafe, mayHarmOthers, effects }) => isSafe && !mayHarmOthers && (mayShare || isEmpty(effects))
  );
}

export {
  editsFor,
  textAfter,
  plainEdit,
  editsByFile,
  trialOf,
  isTerraformFile,
  effectsOf,
  isEmpty,
  describeEffects,
  DisjointEdits,
  siteOf,
  FindingCounts,
  unevaluatedIn,
  FINDING_STAYS,
  jobsReading,
  proveAll
};
