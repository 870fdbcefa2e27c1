import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  quoted
} from "./chunk-IJTJWDM6.js";
import {
  insertBelow
} from "./chunk-SN43SHSQ.js";
import {
  blockAddress
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/moved-blocks.ts
var isMovable = ({ type }) => type === "resource" || type === "module";
function movedBlocks(block, moves, scope) {
  if (moves.length === 0 || !isMovable(block)) return [];
  const address = (scope?.prefix ?? "") + blockAddress(block);
  const instance = (key) => `${address}[${typeof key === "number" ? key : quoted(key)}]`;
  const addresses = moves.map(({ from, to }) => ({ from: instance(from), to: instance(to) }));
  return [movedBlocksBelow(scope?.calls[0]?.block ?? block, addresses)];
}
function movedBlocksBelow(block, moves) {
  const blocks = moves.map(({ from, to }) => `
moved {
from = ${from}
to = ${to}
}`);
  return insertBelow(block, blocks.join("\n"));
}

export {
  isMovable,
  movedBlocks,
  movedBlocksBelow
};
