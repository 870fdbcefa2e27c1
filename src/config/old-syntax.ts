import { memo } from "../support/memo.ts";
import type { Expression } from "../syntax/ast.ts";
import { isJson } from "../syntax/json/parser.ts";
import { allAttributes, attributeNamed } from "../syntax/walk.ts";
import type { Module } from "./module.ts";

const verdicts = new WeakMap<Module, boolean>();

/**
 * Whether a module is in the style of Terraform 0.11, which could compute a value only inside a
 * string: it has a quoted type or a `"${…}"`, and no expression outside quotes.
 */
export function isWrittenFor011(module: Module): boolean {
  return memo(verdicts, module, () => {
    const blocks = module.blocks.filter(({ file }) => !isJson(file));
    const values = blocks.flatMap(allAttributes).map(({ value }) => value);
    if (values.some(hasBareExpression)) return false;
    return (
      values.some(({ kind }) => kind === "wrapped") ||
      blocks.some((block) => block.type === "variable" && attributeNamed(block, "type"))
    );
  });
}

function hasBareExpression(node: Expression): boolean {
  if (node.kind === "tuple") return node.items.some(hasBareExpression);
  if (node.kind === "object") return node.entries.some(({ value }) => hasBareExpression(value));
  if (node.kind === "wrapped") return node.file.text[node.start] === "(";
  return !["literal", "longNumber", "template", "unary"].includes(node.kind);
}
