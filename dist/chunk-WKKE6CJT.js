import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  replace
} from "./chunk-SN43SHSQ.js";
import {
  code,
  isHcl,
  textOf
} from "./chunk-FAWV5GVS.js";

// src/fixes/plan-errors/respell.ts
var PLAIN_NAME = /^[\w.-]+$/;
function* respell({ span, wrong, right }) {
  if (!isHcl(span.file) || !PLAIN_NAME.test(wrong) || !PLAIN_NAME.test(right)) return;
  const word = new RegExp(`(?<![\\w-])${wrong.replaceAll(".", "\\.")}(?![\\w-])`, "g");
  const [match, another] = textOf(span).matchAll(word);
  if (!match || another) return;
  const start = span.start + match.index;
  yield unsafe(
    `Change ${code(wrong)} to ${code(right)}`,
    `The plan then uses ${code(right)}, which is the nearest name that exists.`,
    [replace({ file: span.file, start, end: start + wrong.length }, right)]
  );
}
function respellingFixes({ evidence }) {
  return respell(evidence);
}

export {
  respell,
  respellingFixes
};
