// Tells from syntax alone which parts of an expression can fail. Most arguments have none.
import type { Module, Resource } from "../config/module.ts";
import { referenceAt } from "../config/references.ts";
import type { Call, Expression, GetAttribute, Splat } from "../syntax/ast.ts";
import { attributeNamed, unwrap, usesName } from "../syntax/walk.ts";
import { valuesInside } from "./expressions/literal.ts";
import { repeatingAttribute } from "./resources/expansion.ts";

/** These take any value. */
const ENCODERS = new Set(["jsonencode", "yamlencode"]);
/** An error in a variable or a local is its own, and not that of what reads it. */
const SAFE_NAMESPACES = new Set(["var", "local", "path", "terraform"]);
/** Every instance and every iteration has them. */
const SAFE_NAMES = new Set(["key", "value"]);

/** What the names in an expression refer to. */
interface Names extends Pick<Module, "resources"> {
  /** The iterators of the `dynamic` blocks around it, which hide all else of the same name. */
  readonly iterators?: readonly string[];
}

/** The expression has exactly the errors that these have, each evaluated by itself. */
export function fallibleParts(node: Expression, names: Names): Expression[] {
  const parts: Expression[] = [];
  const visit = (part: Expression): void => {
    const elements = elementsWithin(part);
    if (elements) elements.forEach(visit);
    else if (!cannotFailItself(part, names)) parts.push(part);
  };
  visit(node);
  return parts;
}

export function cannotFail(node: Expression, names: Names): boolean {
  const elements = elementsWithin(node);
  return elements ? elements.every((it) => cannotFail(it, names)) : cannotFailItself(node, names);
}

/** Undefined unless the expression only gathers other values, whatever they are. */
function elementsWithin(node: Expression): readonly Expression[] | undefined {
  if (node.kind !== "call") return valuesInside(node);
  return ENCODERS.has(node.name) && hasOneArgument(node) ? node.args : undefined;
}

function cannotFailItself(node: Expression, names: Names): boolean {
  switch (node.kind) {
    case "literal":
      return true;
    case "wrapped":
      return cannotFail(node.inner, names);
    case "attribute":
      return isSafeReference(node, names);
    case "splat":
      return isSafeSplat(node, names);
    case "call":
    case "binary":
      return isSafeTest(node, names) || hasSafeFallback(node, names);
    case "conditional":
      return (
        isSafeTest(unwrap(node.condition), names) &&
        cannotFail(node.whenTrue, names) &&
        cannotFail(node.whenFalse, names)
      );
    default:
      return false;
  }
}

function isSafeReference(node: GetAttribute, names: Names): boolean {
  const { source, name } = node;
  if (source.kind === "variable") {
    if (SAFE_NAMES.has(name)) return true;
    if (SAFE_NAMESPACES.has(source.name)) return !readsIterator(source, names);
  }
  if (resourceAt(node, names)) return true;
  // Which attributes a resource has is up to its provider.
  const resource = resourceAt(source, names);
  return resource !== undefined && !repeatingAttribute(resource.block);
}

function isSafeSplat({ source, each }: Splat, names: Names): boolean {
  const resource = resourceAt(source, names);
  if (!resource || !attributeNamed(resource.block, "count")) return false;
  return each.kind === "attribute" && each.source.kind === "splatItem";
}

function resourceAt(node: Expression, names: Names): Resource | undefined {
  const resource = names.resources.get(referenceAt(node) ?? "");
  return resource && !readsIterator(node, names) ? resource : undefined;
}

function readsIterator(node: Expression, { iterators = [] }: Names): boolean {
  return iterators.some((iterator) => usesName(node, iterator));
}

/** Whether it gives a boolean, whatever it reads. */
function isSafeTest(node: Expression, names: Names): boolean {
  if (node.kind === "call") return node.name === "can" && hasOneArgument(node);
  if (node.kind !== "binary" || (node.operator !== "==" && node.operator !== "!=")) return false;
  return cannotFail(node.left, names) && cannotFail(node.right, names);
}

function hasSafeFallback(node: Expression, names: Names): boolean {
  if (node.kind !== "call" || node.name !== "try" || node.spread) return false;
  const fallback = node.args.at(-1);
  return fallback !== undefined && cannotFail(fallback, names);
}

const hasOneArgument = ({ args, spread }: Call): boolean => args.length === 1 && !spread;
