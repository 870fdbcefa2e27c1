// Tells a `null` that stops managing a list from one that was meant to empty it.
import { withLocals } from "../../config/references.ts";
import { upstreamOf } from "../../eval/dependencies.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import type { Attribute, Conditional, Expression } from "../../syntax/ast.ts";
import { childrenOf, unwrap, walk } from "../../syntax/walk.ts";
import type { Loss } from "./lost-elements.ts";

const MOST_UPSTREAM = 50;
/** The name of a switch for a feature, whose list is meant to go when the feature does. */
const FEATURE_SWITCH = /(^|[._])(enabled?|disabled?|use|allow|restrict|attach|add|has|with)(_|$)/;
/** A reference to the whole of one of these does not say which of its parts is used. */
const INSTANCE_VALUES = new Set(["each.value", "each.key", "count.index"]);

/** Whether a conditional now makes the list null, on a condition unrelated to the list. */
export function isLeftUnmanaged({ now: { value, attribute }, instance }: Loss): boolean {
  if (value?.kind !== "null" || !value.origin || !attribute) return false;
  const found = conditionalBehind(value.origin, attribute, instance.scope);
  if (!found) return false;
  const { condition, whenTrue, whenFalse } = found.choice;
  const tested = pathsRead(condition, found.scope);
  if (tested.some((path) => FEATURE_SWITCH.test(path))) return false;
  const listed = [whenTrue, whenFalse].flatMap((branch) => pathsRead(branch, found.scope));
  return !tested.some((path) => listed.some((other) => pathsOverlap(path, other)));
}

/** The conditional of which the null is a branch. */
function conditionalBehind(
  origin: Span,
  attribute: Attribute,
  start: Scope,
): { choice: Conditional; scope: Scope } | undefined {
  let visited = 0;
  for (const { attribute: source, scope } of upstreamOf(start, [attribute])) {
    const choices: Conditional[] = [];
    walk(source.value, (node) => {
      if (node.kind === "conditional") choices.push(node);
    });
    const choice = choices.find((it) =>
      [it.whenTrue, it.whenFalse].map(unwrap).some((branch) => branch === origin),
    );
    if (choice) return { choice, scope };
    if (++visited > MOST_UPSTREAM) break;
  }
  return undefined;
}

/** Whether one path is the other, or a part of it. */
function pathsOverlap(first: string, second: string): boolean {
  return `${first}.`.startsWith(`${second}.`) || `${second}.`.startsWith(`${first}.`);
}

/** The paths, such as `var.repository.topics`, that an expression and its locals read. */
function pathsRead(expression: Expression, { module }: Scope): string[] {
  return withLocals(expression, module)
    .flatMap(pathsIn)
    .filter((path) => !INSTANCE_VALUES.has(path));
}

function pathsIn(node: Expression): string[] {
  const path = pathOf(node);
  return path === undefined ? childrenOf(node).flatMap(pathsIn) : [path];
}

function pathOf(node: Expression): string | undefined {
  if (node.kind === "variable") return node.name;
  if (node.kind === "attribute") return pathWithStep(node.source, node.name);
  if (node.kind === "index") return pathWithStep(node.source, keyText(node.key));
  const [map, key] = node.kind === "call" && node.name === "lookup" ? node.args : [];
  return map && key && pathWithStep(map, keyText(key));
}

function pathWithStep(source: Expression, step: string): string | undefined {
  const start = pathOf(source);
  return start === undefined ? undefined : `${start}.${step}`;
}

const keyText = (key: Expression): string =>
  key.kind === "literal" ? String(key.value) : textOf(key);
