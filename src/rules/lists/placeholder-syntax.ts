// Tells from syntax alone which expressions could hold a placeholder, so that few need evaluating.
import type { Expression } from "../../syntax/ast.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { isAddressList, KEEPS_ELEMENTS, kindOfText, namesThings } from "./placeholders.ts";

/** Functions that make a list of elements that are not written out. */
const LIST_MAKERS = new Set([
  "split",
  "values",
  "keys",
  "slice",
  "coalescelist",
  "setsubtract",
  "formatlist",
]);
/** Functions whose result may be anything. */
const RETURNS_ANYTHING = new Set([
  "try",
  "lookup",
  "coalesce",
  "element",
  "one",
  "jsondecode",
  "yamldecode",
  "sensitive",
  "nonsensitive",
]);

/** False if the syntax alone shows that the value is no list. */
export function mayBeList(expression: Expression): boolean {
  return ![
    "literal",
    "longNumber",
    "template",
    "templateLoop",
    "object",
    "unary",
    "binary",
  ].includes(unwrap(expression).kind);
}

/** Whether it reads an attribute of a resource or data source, which is seldom a placeholder. */
function isFromProvider(node: Expression): boolean {
  if (node.kind === "attribute" || node.kind === "index" || node.kind === "splat")
    return isFromProvider(node.source);
  return (
    node.kind === "variable" &&
    (node.name === "data" || /^(aws|azurerm|azuread|google|kubernetes)_/.test(node.name))
  );
}

function mayBePlaceholder(expression: Expression): boolean {
  const node = unwrap(expression);
  if (node.kind === "literal")
    return (
      node.value === null ||
      (typeof node.value === "string" && kindOfText(node.value) !== undefined)
    );
  if (node.kind === "template")
    return node.parts.every((part) => (literalString(part)?.trim() ?? "") === "");
  if (node.kind === "object") return mayHoldPlaceholder("", node);
  if (node.kind === "call") return !/encode$|^templatefile$|^cidr/.test(node.name);
  return !isFromProvider(node);
}

const NO_LIST = /^(tags|labels|annotations|triggers|keepers)$|(address|class|status|days|seconds)$/;
const isNamedAsList = (name: string): boolean =>
  (/(s|list)$/.test(name) && !NO_LIST.test(name)) || namesThings(name);

/** Decides from syntax and the name alone whether an argument is worth evaluating. */
export function mayHoldPlaceholder(name: string, expression: Expression): boolean {
  const node = unwrap(expression);
  switch (node.kind) {
    case "tuple":
      return node.items.some(mayBePlaceholder);
    case "object":
      return node.entries.some(({ key, value }) =>
        mayHoldPlaceholder(literalString(key) ?? "", value),
      );
    case "for":
      return node.key === undefined && mayBePlaceholder(node.value);
    case "conditional":
      return mayHoldPlaceholder(name, node.whenTrue) || mayHoldPlaceholder(name, node.whenFalse);
    case "call":
      if (node.name === "compact") return isAddressList(name);
      if (KEEPS_ELEMENTS.has(node.name))
        return node.args.some((it) => mayHoldPlaceholder("list", it));
      if (RETURNS_ANYTHING.has(node.name))
        return isNamedAsList(name) || node.args.some((it) => mayHoldPlaceholder(name, it));
      return LIST_MAKERS.has(node.name);
    default:
      return mayBeList(node) && !isFromProvider(node) && isNamedAsList(name);
  }
}
