import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  quoted
} from "./chunk-IJTJWDM6.js";
import {
  commentsIn,
  hasAnchorOrTag,
  isBracketed,
  isYaml,
  removal
} from "./chunk-SVMPGSZ4.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  insertBefore,
  insertBelow,
  lineEnd,
  replace,
  textBefore
} from "./chunk-SN43SHSQ.js";
import {
  code,
  contains,
  isHcl,
  meaningOf,
  memo,
  quote,
  textOf,
  unwrap,
  withoutSpaces,
  writtenKey
} from "./chunk-FAWV5GVS.js";

// src/fixes/duplicates/merge-entries.ts
function itemsOf(node) {
  if (node.kind === "tuple") return node.items;
  return node.kind === "object" ? node.entries : [];
}
var isWrittenInPlace = (entry) => !hasAnchorOrTag(entry) && itemsOf(entry.value).every((item) => contains(entry, item) && !("merged" in item));
var isBlockStyle = (node) => isYaml(node.file) && !isBracketed(node);
function missingItems(earlier, later, scope) {
  if (earlier.kind === "tuple" && later.kind === "tuple") {
    const present = new Set(later.items.map((item) => meaningOf(item, scope)));
    return earlier.items.filter((item) => !present.has(meaningOf(item, scope)));
  }
  if (earlier.kind !== "object" || later.kind !== "object") return void 0;
  const keys = new Set(later.entries.map(({ key }) => writtenKey(key)));
  return earlier.entries.some(({ key }) => keys.has(writtenKey(key))) ? void 0 : earlier.entries;
}
function mergeEntries(node, earlier, later, scope) {
  const moving = missingItems(earlier.value, later.value, scope);
  const [first] = itemsOf(later.value);
  if (!first || !moving?.length || ![earlier, later].every(isWrittenInPlace)) return void 0;
  const keepsMeaningInYaml = (item) => {
    const isOneLine = !textOf(item).includes("\n");
    if (isBracketed(earlier.value)) return isOneLine;
    return isBlockStyle(later.value) && (isOneLine || textBefore(item) === textBefore(first));
  };
  if (isYaml(node.file) && !moving.every(keepsMeaningInYaml)) return void 0;
  const hasOwnLine = /^[\s-]*$/.test(textBefore(first));
  const { insertion, moved } = hasOwnLine ? moveAsLines(moving, earlier, later, first) : {
    insertion: insertBefore(first, moving.map((item) => `${textOf(item)}, `).join("")),
    moved: moving
  };
  const removed = removal(earlier, node, moved);
  return removed && [...removed, insertion];
}
function moveAsLines(items, earlier, later, first) {
  const { file, value } = later;
  const hasCommas = !isBlockStyle(value) && (!isHcl(file) || value.kind === "tuple" || file.text[first.end] === ",");
  const indent = textBefore(first).replace(/-.*/, "");
  const comments = commentsIn(earlier);
  const siblings = itemsOf(earlier.value);
  const moved = [];
  const lines = [];
  for (const item of items) {
    const index = siblings.indexOf(item);
    const from = lineEnd(siblings[index - 1] ?? earlier.key);
    const to = Math.min(lineEnd(item), siblings[index + 1]?.start ?? Infinity);
    const above = comments.filter(({ start, end }) => start > from && end <= item.start);
    const beside = comments.filter(({ start }) => start >= item.end && start < to);
    const text = textBefore(first) + textOf(item).trimEnd() + (hasCommas ? "," : "");
    moved.push(...above, item, ...beside);
    lines.push(...above.map((comment) => indent + textOf(comment)));
    lines.push([text, ...beside.map(textOf)].join(" "));
  }
  const opening = isBlockStyle(value) ? later.key : { ...value, end: value.start };
  return { insertion: insertBelow(opening, lines.join("\n")), moved };
}

// src/fixes/duplicates/repeated-entries.ts
var lineOf = ({ file, start }) => file.lineAt(start);
function isMisread(key) {
  return key.kind === "literal" && /^[\w.+-]+$/.test(textOf(key)) && textOf(key) !== writtenKey(key);
}
var computedKeys = /* @__PURE__ */ new WeakMap();
function computedKeysIn(node) {
  return memo(
    computedKeys,
    node,
    () => node.entries.map(({ key }) => key).filter((key) => unwrap(key).kind !== "literal")
  );
}
function* repeatedEntryFixes({ evidence, scope }, { root }) {
  if (evidence.later.merged) return;
  const { node, earlier, later, isEqual } = evidence;
  yield* quoteKeys(earlier.key, later.key);
  const isCertain = writtenKey(earlier.key) === writtenKey(later.key);
  if (isEqual && isCertain) {
    yield* deleteRepeat(evidence);
    return;
  }
  const merged = isCertain && mergeEntries(node, earlier, later, scope ?? constantScope(root));
  if (merged) {
    const effect = `What line ${lineOf(earlier)} holds is ignored today, and will take effect beside what line ${lineOf(later)} holds.`;
    const title = `Merge the two ${later.value.kind === "tuple" ? "lists" : "objects"}`;
    yield { ...unsafe(title, effect, merged), needsChoice: true };
  }
  yield* keepOne(evidence, isCertain);
}
function* quoteKeys(earlier, later) {
  const misread = [earlier, later].filter(isMisread);
  if (misread.length === 0 || textOf(earlier) === textOf(later)) return;
  yield unsafe(
    "Put the keys in quotes",
    `${code(textOf(earlier))} and ${code(textOf(later))} become two keys, spelled as written. An instance under the old key gets a new address.`,
    misread.map((key) => replace(key, quoted(textOf(key))))
  );
}
var spellingOf = ({ value }) => withoutSpaces(value);
function* deleteRepeat({ node, earlier, later }) {
  const mustKeepLater = computedKeysIn(node).some(
    ({ start }) => earlier.start < start && start < later.start
  );
  const isRespelt = spellingOf(earlier) !== spellingOf(later);
  const changes = (mustKeepLater || isRespelt ? void 0 : removal(later, node)) ?? removal(earlier, node);
  if (!changes) return;
  yield { title: "Delete the repeated entry", safe: true, effect: "The two are equal.", changes };
}
function* keepOne({ node, earlier, later }, isCertain) {
  const shown = ({ value }) => `, ${quote(value, 60)}`;
  const caveat = isCertain ? "" : " Where the two keys differ, the deleted entry is lost too.";
  const withoutEarlier = removal(earlier, node);
  if (withoutEarlier) {
    const effect = `This deletes the entry on line ${lineOf(earlier)}${shown(earlier)}. The later value is the one that wins today.${caveat}`;
    const proposal = unsafe(`Keep the later value${shown(later)}`, effect, withoutEarlier);
    yield { ...proposal, needsChoice: true };
  }
  const withoutLater = removal(later, node);
  if (withoutLater) {
    const effect = `This deletes the entry on line ${lineOf(later)}${shown(later)}, which wins today.${caveat}`;
    const proposal = unsafe(`Keep the earlier value${shown(earlier)}`, effect, withoutLater);
    yield { ...proposal, needsChoice: true };
  }
}
var constantScope = (root) => root.settled().root;

// src/fixes/duplicates/duplicate-key.ts
var duplicateKeyFixes = (finding, context) => {
  const { evidence } = finding;
  return evidence.kind === "entries" ? repeatedEntryFixes({ ...finding, evidence }, context) : [];
};
export {
  duplicateKeyFixes
};
