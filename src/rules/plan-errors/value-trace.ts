// Traces a known value back through locals and variables, to say why it is what it is.
import { referenceAt } from "../../config/references.ts";
import { variableSource, type ValueSource } from "../../eval/dependencies.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { freeNames } from "../../syntax/free-names.ts";
import { childrenOf } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { isConcrete, isMapping, isSequence, type Value } from "../../value/value.ts";
import type { Note } from "../rule.ts";

const MOST_STEPS = 6;

export interface ValueStep extends Note {
  /** It reads a variable or the workspace, which is what differs between deployments. */
  readonly isInput: boolean;
}

/** The steps that decide an expression's value, from the first cause to the nearest. */
export function valueTrace(expression: Expression, start: Scope): ValueStep[] {
  const steps: ValueStep[] = [];
  const queue = [{ expression, scope: start }];
  for (const { expression: current, scope } of queue) {
    for (const reference of decidingReferences(current, scope)) {
      const value = scope.inspect(reference);
      const note = `${code(textOf(reference))} is ${describeValue(value)}`;
      if (!isConcrete(value) || steps.some((step) => step.note === note)) continue;
      const definition = definitionOf(reference, scope);
      const isPart = referenceAt(reference) === undefined;
      const span = (isPart ? value.origin : undefined) ?? definition?.span ?? reference;
      steps.unshift({ span, note, isInput: !textOf(reference).startsWith("local.") });
      if (steps.length === MOST_STEPS) return steps;
      if (definition?.expression && !isPart)
        queue.push({ expression: definition.expression, scope: definition.scope });
    }
  }
  return steps;
}

function definitionOf(reference: Expression, scope: Scope): ValueSource | undefined {
  const [first] = freeNames(reference);
  const name = first?.steps[0]?.name ?? "";
  if (first?.variable.name === "var") return variableSource(scope, name);
  const attribute = first?.variable.name === "local" ? scope.module.locals.get(name) : undefined;
  return attribute && { scope, span: attribute, expression: attribute.value };
}

/** The reads of variables, locals and the workspace, except in a branch that is not taken. */
function decidingReferences(node: Expression, scope: Scope): Expression[] {
  if (isRead(node) && (referenceAt(node) !== undefined || isSimple(scope.inspect(node))))
    return [node];
  if (node.kind !== "conditional")
    return childrenOf(node).flatMap((child) => decidingReferences(child, scope));
  const condition = scope.inspect(node.condition);
  if (condition.kind !== "bool") return [];
  const parts = [node.condition, condition.value ? node.whenTrue : node.whenFalse];
  return parts.flatMap((part) => decidingReferences(part, scope));
}

function isSimple(value: Value): boolean {
  return isConcrete(value) && !isMapping(value) && !isSequence(value);
}

function isRead(node: Expression): boolean {
  if (/^(var|local|terraform)\./.test(referenceAt(node) ?? "")) return true;
  return (node.kind === "attribute" || node.kind === "index") && isRead(node.source);
}
