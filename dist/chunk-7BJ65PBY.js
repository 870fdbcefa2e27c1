import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  parsed,
  replace,
  spliced
} from "./chunk-SN43SHSQ.js";
import {
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/expression-tree.ts
var callOf = (name, ...args) => ({
  kind: "call",
  name,
  args
});
var binary = (left, operator, right) => ({ kind: "binary", operator, left, right });
var conditional = (condition, whenTrue, whenFalse) => ({ kind: "conditional", condition, whenTrue, whenFalse });
function edited(node, changes) {
  const text = spliced(node, changes);
  const result = parsed(`(${text})`);
  const precedence = result?.kind === "wrapped" ? precedenceOf(result.inner) : "term";
  return { kind: "edited", text, precedence };
}
var PRECEDENCES = [
  "conditional",
  "||",
  "&&",
  "comparison",
  "arithmetic",
  "unary",
  "term"
];
function precedenceOf(tree) {
  if (typeof tree === "string") return "term";
  if (tree.kind === "edited") return tree.precedence;
  if (tree.kind === "conditional") return "conditional";
  if (tree.kind === "unary" || tree.kind === "splat") return "unary";
  if (tree.kind !== "binary") return "term";
  if (tree.operator === "||" || tree.operator === "&&") return tree.operator;
  return "+-*/%".includes(tree.operator) ? "arithmetic" : "comparison";
}
function operandPrecedence(operator) {
  if (operator === "||" || operator === "&&") return operator;
  return "+-*/%".includes(operator) ? "unary" : "arithmetic";
}
var unwrapTree = (tree) => typeof tree !== "string" && "file" in tree ? unwrap(tree) : tree;
function print(tree) {
  if (typeof tree === "string") return tree;
  if ("file" in tree) return textOf(unwrap(tree)).replaceAll("\r\n", "\n");
  switch (tree.kind) {
    case "edited":
      return tree.text;
    case "call":
      return `${tree.name}(${tree.args.map(print).join(", ")})`;
    case "unary":
      return `!${printAs(tree.operand, "unary")}`;
    case "binary": {
      const least = operandPrecedence(tree.operator);
      return `${printAs(tree.left, least)} ${tree.operator} ${printAs(tree.right, least)}`;
    }
    case "conditional": {
      const part = (inner) => printAs(inner, "||");
      return `${part(tree.condition)} ? ${part(tree.whenTrue)} : ${part(tree.whenFalse)}`;
    }
  }
}
function printAs(tree, least) {
  const isLooser = PRECEDENCES.indexOf(precedenceOf(unwrapTree(tree))) < PRECEDENCES.indexOf(least);
  return isLooser ? `(${print(tree)})` : print(tree);
}
var operand = (tree) => printAs(tree, "term");
function replaceAt({ node, parent }, tree) {
  return replace(node, printAs(tree, precedenceWithin(parent?.node, node)));
}
function precedenceWithin(parent, node) {
  if (parent?.kind === "conditional") return "||";
  if (parent?.kind === "unary") return "unary";
  if (parent?.kind === "binary") return isLogical(parent.operator) ? parent.operator : "unary";
  return parent && "source" in parent && parent.source === node ? "term" : "conditional";
}
var isLogical = (operator) => operator === "&&" || operator === "||";
var onePerLine = (items) => `
${items.map((item) => `${print(item)},
`).join("")}`;

export {
  callOf,
  binary,
  conditional,
  edited,
  unwrapTree,
  print,
  printAs,
  operand,
  replaceAt,
  isLogical,
  onePerLine
};
