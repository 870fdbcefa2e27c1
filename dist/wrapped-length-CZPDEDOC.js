import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  commentsIn
} from "./chunk-SVMPGSZ4.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  replace
} from "./chunk-SN43SHSQ.js";
import {
  quote,
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/fixes/count/wrapped-length.ts
function* wrappedLengthFixes({
  evidence
}) {
  const { node, wrapped } = evidence;
  const [argument] = node.args;
  const list = argument && unwrap(argument);
  if (!list || commentsIn(list).length > commentsIn(wrapped).length) return;
  const effect = `The length is then that of ${quote(wrapped)}, and no longer always 1.`;
  yield unsafe("Remove the brackets", effect, [replace(list, textOf(wrapped))]);
}
export {
  wrappedLengthFixes
};
