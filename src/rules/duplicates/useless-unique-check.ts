import type { Module } from "../../config/module.ts";
import { referenceAt, referencesIn } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { constraintOf } from "../../eval/type-constraint.ts";
import { textOf } from "../../source/source-file.ts";
import { code, fenced, printable } from "../../support/wording.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed, childrenOf, unwrap } from "../../syntax/walk.ts";
import { ANY, isCollectionType, type Type } from "../../value/type.ts";
import { blockAddress, quote } from "../places.ts";
import { meaningOf } from "./repeated-entries.ts";
import type { Rule } from "../rule.ts";

interface Surroundings {
  readonly module: Module;
  readonly scope: Scope;
  readonly loops: readonly For[];
}

const LONGEST_LOCAL_CHAIN = 20;

/** The expression itself, or that of the local that it names. */
function resolved(expression: Expression, { module }: Surroundings): Expression {
  let node = unwrap(expression);
  for (let steps = 0; steps < LONGEST_LOCAL_CHAIN; steps++) {
    const address = referenceAt(node);
    const local = address?.startsWith("local.")
      ? module.locals.get(address.slice("local.".length))
      : undefined;
    if (!local) break;
    node = unwrap(local.value);
  }
  return node;
}

function argumentOf(node: Expression, ...names: string[]): Expression | undefined {
  return node.kind === "call" && names.includes(node.name) && node.args.length === 1
    ? node.args[0]
    : undefined;
}

/** Only what the declarations say, since another caller may pass another type. */
function declaredType(expression: Expression, around: Surroundings): Type {
  const node = unwrap(expression);
  const variable =
    referenceAt(node)?.startsWith("var.") && node.kind === "attribute"
      ? around.module.variables.get(node.name)
      : undefined;
  const written = variable && attributeNamed(variable, "type");
  if (written) return constraintOf(written.value, around.scope.context).type;
  if (node.kind === "variable") {
    const at = around.loops.findLastIndex((loop) => loop.valueName === node.name);
    const loop = around.loops[at];
    const type = loop
      ? declaredType(loop.collection, { ...around, loops: around.loops.slice(0, at) })
      : ANY;
    return isCollectionType(type) ? type.element : ANY;
  }
  const owner = node.kind === "attribute" ? declaredType(node.source, around) : ANY;
  return (
    (owner.kind === "object" && node.kind === "attribute"
      ? owner.attributes.get(node.name)
      : undefined) ?? ANY
  );
}

/** What makes the elements unique by construction, if anything does. */
function uniqueness(
  expression: Expression,
  around: Surroundings,
  depth = 0,
): "map" | "set" | undefined {
  const node = resolved(expression, around);
  if (argumentOf(node, "keys")) return "map";
  if (argumentOf(node, "toset", "distinct") || declaredType(node, around).kind === "set")
    return "set";
  const yielded = node.kind === "for" && !node.key ? textOf(unwrap(node.value)) : undefined;
  if (node.kind === "for" && yielded !== undefined && yielded === node.keyName)
    return declaredType(node.collection, around).kind === "set" ? "set" : "map";
  const inner =
    node.kind === "for" && yielded === node.valueName
      ? node.collection
      : argumentOf(node, "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? uniqueness(inner, around, depth + 1) : undefined;
}

/** The collection that has as many elements as this one, by construction. */
function underlying(expression: Expression, around: Surroundings, depth = 0): Expression {
  const node = resolved(expression, around);
  const inner =
    node.kind === "for" && !node.filter && !node.grouped
      ? node.collection
      : argumentOf(node, "keys", "values", "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? underlying(inner, around, depth + 1) : node;
}

function uselessTests(
  node: Expression,
  around: Surroundings,
): { collection: Expression; kind: "map" | "set" }[] {
  const measured = (side: Expression): Expression | undefined =>
    argumentOf(resolved(side, around), "length");
  const sides =
    node.kind === "binary"
      ? ([
          [node.left, node.right],
          [node.right, node.left],
        ] as const)
      : [];
  for (const [whole, reduced] of sides.map((pair) => pair.map(measured))) {
    const elements = reduced && argumentOf(resolved(reduced, around), "distinct", "toset");
    const kind = elements && uniqueness(elements, around);
    if (!whole || !elements || !kind) continue;
    const collection = underlying(elements, around);
    if (meaningOf(underlying(whole, around), around.scope) === meaningOf(collection, around.scope))
      return [{ collection, kind }];
  }
  const inside = node.kind === "for" ? { ...around, loops: [...around.loops, node] } : around;
  return childrenOf(node).flatMap((child) => uselessTests(child, inside));
}

function listForm(collection: Expression, kind: "map" | "set", around: Surroundings): string {
  const name = printable(/^var\.([\w-]+)$/.exec(referenceAt(collection) ?? "")?.[1] ?? "items");
  const type = declaredType(collection, around);
  const element = isCollectionType(type) ? type.element : ANY;
  const written = (inner: Type): string =>
    isCollectionType(inner)
      ? `${inner.kind}(${written(inner.element)})`
      : ["object", "tuple"].includes(inner.kind)
        ? "any"
        : inner.kind;
  const fields =
    element.kind === "object"
      ? [...element.attributes].filter(([field]) => field !== "name")
      : [["value", element] as const];
  const record = `object({ ${["name = string", ...fields.map(([field, inner]) => `${printable(field)} = ${written(inner)}`)].join(", ")} })`;
  return fenced(
    [
      `variable "${name}" {`,
      `  type = list(${kind === "map" ? record : written(element)})`,
      "  validation {",
      `    condition     = length(var.${name}) == length(distinct(var.${name}${kind === "map" ? "[*].name" : ""}))`,
      `    error_message = "Each ${kind === "map" ? "name" : "element"} must be unique."`,
      "  }",
      "}",
    ].join("\n"),
    "hcl",
  );
}

export const uselessUniqueCheck: Rule = {
  id: "useless-unique-check",
  summary: "A uniqueness check can never fail",
  *inText({ module, scope }) {
    const around = { module, scope, loops: [] };
    for (const block of module.blocks.filter(({ blocks }) => blocks.length > 0)) {
      for (const attribute of block.blocks
        .flatMap(allAttributes)
        .filter(({ name }) => name === "condition")) {
        const locals = referencesIn(attribute.value).map(({ node }) => resolved(node, around));
        const [found] = [attribute.value, ...locals].flatMap((expression) =>
          uselessTests(expression, around),
        );
        if (!found) continue;
        const { collection, kind } = found;
        const keyed =
          kind === "map"
            ? ` Then key it where it is used: ${code("{ for item in … : item.name => item }")}.`
            : "";
        yield {
          rule: uselessUniqueCheck.id,
          severity: "warning",
          span: attribute,
          title: "This uniqueness check can never fail",
          explanation: `${quote(collection)} is a ${kind}, which has already dropped any repeated ${kind === "map" ? "key" : "element"} by the time the check sees it.`,
          advice: `Take a list, which keeps its repeats, and check that.${keyed}\n\n${listForm(collection, kind, around)}`,
          trace: [],
          address: blockAddress(block),
          causes: [meaningOf(collection, scope)],
        };
      }
    }
  },
};
