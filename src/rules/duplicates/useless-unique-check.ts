import type { Module } from "../../config/module.ts";
import { referenceAt, referencesIn } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { constraintOf } from "../../eval/type-constraint.ts";
import { textOf } from "../../source/source-file.ts";
import { fenced, printable, term } from "../../support/wording.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed, childrenOf, unwrap } from "../../syntax/walk.ts";
import { ANY, isCollectionType, type Type } from "../../value/type.ts";
import { blockAddress, quote } from "../places.ts";
import { meaningOf } from "./equal-values.ts";
import type { Rule } from "../rule.ts";

interface Surroundings {
  readonly module: Module;
  readonly scope: Scope;
  /** The `for` expressions around the one in hand, outermost first. */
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
  if (node.kind === "variable") return loopVariableType(node.name, around);
  if (node.kind !== "attribute") return ANY;
  const variable = referenceAt(node)?.startsWith("var.")
    ? around.module.variables.get(node.name)
    : undefined;
  const written = variable && attributeNamed(variable, "type");
  if (written) return constraintOf(written.value, around.scope.context).type;
  const owner = declaredType(node.source, around);
  return owner.kind === "object" ? (owner.attributes.get(node.name) ?? ANY) : ANY;
}

function loopVariableType(name: string, around: Surroundings): Type {
  const at = around.loops.findLastIndex((loop) => loop.valueName === name);
  const loop = around.loops[at];
  if (!loop) return ANY;
  const type = declaredType(loop.collection, { ...around, loops: around.loops.slice(0, at) });
  return isCollectionType(type) ? type.element : ANY;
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
  if (yieldsOwn(node, "keyName"))
    return declaredType(node.collection, around).kind === "set" ? "set" : "map";
  const inner = yieldsOwn(node, "valueName") ? node.collection : argumentOf(node, "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? uniqueness(inner, around, depth + 1) : undefined;
}

/** Whether this is a `for` that makes a list of one of its own variables, unchanged. */
function yieldsOwn(
  node: Expression,
  variable: "keyName" | "valueName",
): node is For & { key: undefined } {
  return node.kind === "for" && !node.key && textOf(unwrap(node.value)) === node[variable];
}

/** The collection that has as many elements as this one, by construction. */
function underlying(expression: Expression, around: Surroundings, depth = 0): Expression {
  const node = resolved(expression, around);
  const inner =
    node.kind === "for" && !node.filter && !node.key
      ? node.collection
      : argumentOf(node, "keys", "values", "tolist", "sort");
  return inner && depth < LONGEST_LOCAL_CHAIN ? underlying(inner, around, depth + 1) : node;
}

/** A test for repeats in a collection that cannot have any. */
interface UselessTest {
  readonly collection: Expression;
  readonly kind: "map" | "set";
}

/** Matches `length(x)` on one side of an operator against `length(distinct(x))` on the other. */
function uselessComparison(
  wholeSide: Expression,
  reducedSide: Expression,
  around: Surroundings,
): UselessTest | undefined {
  const whole = argumentOf(resolved(wholeSide, around), "length");
  const reduced = argumentOf(resolved(reducedSide, around), "length");
  const elements = reduced && argumentOf(resolved(reduced, around), "distinct", "toset");
  const kind = elements && uniqueness(elements, around);
  if (!whole || !elements || !kind) return undefined;
  const collection = underlying(elements, around);
  // A `for` that makes a map refuses a repeated key by itself, so nothing is lost.
  if (collection.kind === "for" && collection.key && !collection.grouped) return undefined;
  const isSame =
    meaningOf(underlying(whole, around), around.scope) === meaningOf(collection, around.scope);
  return isSame ? { collection, kind } : undefined;
}

function uselessTests(node: Expression, around: Surroundings): UselessTest[] {
  if (node.kind === "binary") {
    const test =
      uselessComparison(node.left, node.right, around) ??
      uselessComparison(node.right, node.left, around);
    if (test) return [test];
  }
  const inside = node.kind === "for" ? { ...around, loops: [...around.loops, node] } : around;
  return childrenOf(node).flatMap((child) => uselessTests(child, inside));
}

/** A type as a constraint writes it, with `any` for objects and tuples to keep it short. */
function typeText(type: Type): string {
  if (isCollectionType(type)) return `${type.kind}(${typeText(type.element)})`;
  return type.kind === "object" || type.kind === "tuple" ? "any" : type.kind;
}

/** The variable as it should be declared: a list, with a validation that works. */
function listForm(collection: Expression, kind: "map" | "set", around: Surroundings): string {
  const name = printable(/^var\.([\w-]+)$/.exec(referenceAt(collection) ?? "")?.[1] ?? "items");
  const type = declaredType(collection, around);
  const element = isCollectionType(type) ? type.element : ANY;
  const fields =
    element.kind === "object"
      ? [...element.attributes].filter(([field]) => field !== "name")
      : [["value", element] as const];
  const declared = fields.map(([field, inner]) => `${printable(field)} = ${typeText(inner)}`);
  const record = `object({ ${["name = string", ...declared].join(", ")} })`;
  return fenced(
    [
      `variable "${name}" {`,
      `  type = list(${kind === "map" ? record : typeText(element)})`,
      "  validation {",
      `    condition     = length(var.${name}) == ` +
        `length(distinct(var.${name}${kind === "map" ? "[*].name" : ""}))`,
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
            ? ` Then key it where it is used: ${term("{ for item in … : item.name => item }")}.`
            : "";
        yield {
          rule: uselessUniqueCheck.id,
          severity: "warning",
          span: attribute,
          title: "This uniqueness check can never fail",
          explanation:
            `${quote(collection)} is a ${kind}, which has already dropped any repeated ` +
            `${kind === "map" ? "key" : "element"} by the time the check sees it.`,
          advice:
            "Take a list, which keeps its repeats, " +
            `and check that.${keyed}\n\n${listForm(collection, kind, around)}`,
          trace: [],
          address: blockAddress(block),
          causes: [meaningOf(collection, scope)],
        };
      }
    }
  },
};
