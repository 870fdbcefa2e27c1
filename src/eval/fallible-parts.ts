// Tells from syntax alone which parts of an expression can fail. Most arguments have none.
import type { Module } from "../config/module.ts";
import { referenceAt } from "../config/references.ts";
import type { Call, Expression, GetAttribute, Splat } from "../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../syntax/walk.ts";
import { repeatingAttribute } from "./resources/expansion.ts";

/** These take any value. */
const ENCODERS = new Set(["jsonencode", "yamlencode"]);
/** An error in a variable or a local is its own, and not that of what reads it. */
const SAFE_NAMESPACES = new Set(["var", "local", "path", "terraform"]);
/** Every instance and every iteration has them. */
const SAFE_NAMES = new Set(["key", "value"]);

/** The expression has exactly the errors that these have, each evaluated by itself. */
export function fallibleParts(node: Expression, module: Module): Expression[] {
  const parts: Expression[] = [];
  const visit = (part: Expression): void => {
    const elements = elementsWithin(part);
    if (elements) elements.forEach(visit);
    else if (!cannotFailItself(part, module)) parts.push(part);
  };
  visit(node);
  return parts;
}

export function cannotFail(node: Expression, module: Module): boolean {
  const elements = elementsWithin(node);
  return elements ? elements.every((it) => cannotFail(it, module)) : cannotFailItself(node, module);
}

/** Undefined unless the expression only gathers other values, whatever they are. */
function elementsWithin(node: Expression): readonly Expression[] | undefined {
  if (node.kind === "tuple") return node.items;
  if (node.kind === "call")
    return ENCODERS.has(node.name) && hasOneArgument(node) ? node.args : undefined;
  if (node.kind !== "object") return undefined;
  const hasPlainKeys = node.entries.every(({ key }) => literalString(key) !== undefined);
  return hasPlainKeys ? node.entries.map(({ value }) => value) : undefined;
}

function cannotFailItself(node: Expression, module: Module): boolean {
  switch (node.kind) {
    case "literal":
      return true;
    case "wrapped":
      return cannotFail(node.inner, module);
    case "attribute":
      return isSafeReference(node, module);
    case "splat":
      return isSafeSplat(node, module);
    case "call":
    case "binary":
      return isSafeTest(node, module) || hasSafeFallback(node, module);
    case "conditional":
      return (
        isSafeTest(unwrap(node.condition), module) &&
        cannotFail(node.whenTrue, module) &&
        cannotFail(node.whenFalse, module)
      );
    default:
      return false;
  }
}

function isSafeReference(node: GetAttribute, { resources }: Module): boolean {
  const { source, name } = node;
  if (source.kind === "variable" && (SAFE_NAMESPACES.has(source.name) || SAFE_NAMES.has(name)))
    return true;
  if (resources.has(referenceAt(node) ?? "")) return true;
  // Which attributes a resource has is up to its provider.
  const resource = resources.get(referenceAt(source) ?? "");
  return resource !== undefined && !repeatingAttribute(resource.block);
}

function isSafeSplat({ source, each }: Splat, { resources }: Module): boolean {
  const resource = resources.get(referenceAt(source) ?? "");
  if (!resource || !attributeNamed(resource.block, "count")) return false;
  return each.kind === "attribute" && each.source.kind === "splatItem";
}

/** Whether it gives a boolean, whatever it reads. */
function isSafeTest(node: Expression, module: Module): boolean {
  if (node.kind === "call") return node.name === "can" && hasOneArgument(node);
  if (node.kind !== "binary" || (node.operator !== "==" && node.operator !== "!=")) return false;
  return cannotFail(node.left, module) && cannotFail(node.right, module);
}

function hasSafeFallback(node: Expression, module: Module): boolean {
  if (node.kind !== "call" || node.name !== "try" || node.spread) return false;
  const fallback = node.args.at(-1);
  return fallback !== undefined && cannotFail(fallback, module);
}

const hasOneArgument = ({ args, spread }: Call): boolean => args.length === 1 && !spread;
