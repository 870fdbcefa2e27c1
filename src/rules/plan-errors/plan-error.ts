// What the rules about a failing plan share: which rule an error belongs to, and a finding's place.
import { headerOf } from "../../config/module.ts";
import { isWrittenFor011 } from "../../config/old-syntax.ts";
import { variableSource } from "../../eval/dependencies.ts";
import { errorsIn, type PlanError } from "../../eval/plan-errors.ts";
import type { Plan } from "../../eval/plan.ts";
import { contains, withoutSpaces, type Span } from "../../source/source-file.ts";
import { distinctBy } from "../../support/group-by.ts";
import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import type { Fault } from "../../value/value.ts";
import { countIndexMismatch } from "../count/count-index-mismatch.ts";
import { blockAddress } from "../places.ts";
import type { PlanContext, RuleFinding } from "../rule.ts";

/** The text that should probably stand in the place of a misspelt name. */
export interface Respelling {
  readonly span: Span;
  readonly wrong: string;
  readonly right: string;
}

export type ErrorKind = "index" | "call" | "condition" | "input";

const INDEX_FAULTS = new Set<Fault["kind"]>([
  "missingKey",
  "missingInstance",
  "missingOutput",
  "notCollection",
  "null",
]);

/** Undefined for what no rule reports, such as a repeated key or an operand of the wrong type. */
function kindOfError({ error: { fault, node }, block }: PlanError): ErrorKind | undefined {
  if (fault.kind === "falseCondition") return "condition";
  if (!node) return block.type === "variable" ? "input" : undefined;
  if (node.kind === "call" && fault.kind !== "null") return "call";
  return INDEX_FAULTS.has(fault.kind) ? "index" : undefined;
}

/** Terraform 0.11 converted and indexed by other rules, so nothing is said about code for it. */
export function errorsOfKind(plan: Plan, kind: ErrorKind): PlanError[] {
  if (plan.inputs.configuration.tool.isLegacy) return [];
  return errorsIn(plan).errors.filter(
    (found) =>
      kindOfError(found) === kind &&
      !found.scope.withCallers.some(({ module }) => isWrittenFor011(module)),
  );
}

/** The errors of an expression, each with the expression. Those on one line count as one. */
export function failedExpressions(
  context: PlanContext,
  kind: "index" | "call",
): { found: PlanError; node: Expression }[] {
  const failed = errorsOfKind(context.plan, kind).flatMap((found) => {
    const { node } = found.error;
    return node && !isCountMismatch(node, context) ? { found, node } : [];
  });
  return distinctBy(
    failed,
    ({ found, node }) => `${found.scope.path} ${node.file.path} ${node.file.lineAt(node.start)}`,
  );
}

/** An index by `count.index` that is out of range has a rule of its own. */
function isCountMismatch(node: Expression, context: PlanContext): boolean {
  if (!withoutSpaces(node).includes("count.index")) return false;
  return [...(countIndexMismatch.inPlan?.(context) ?? [])].some(
    ({ span, severity }) => severity === "error" && (contains(node, span) || contains(span, node)),
  );
}

type ErrorPlace = Pick<
  RuleFinding,
  "severity" | "address" | "scope" | "attribute" | "block" | "fault"
>;

export function placeOf(found: Omit<PlanError, "error"> & Partial<PlanError>): ErrorPlace {
  const { scope, block, attribute, error } = found;
  const address = attribute ? `${blockAddress(block)}.${attribute.name}` : blockAddress(block);
  return { severity: "error", address, scope, attribute, block, fault: error?.fault };
}

/** Tells why a block that has no instances fails, after a space. */
export function whenValidated({ scope }: PlanError): string {
  return scope.plan.inputs.isValidation
    ? " Terraform checks this once before it plans, whatever instances there are."
    : "";
}

export const didYouMean = (name: string): string => `Did you mean ${code(name)}?`;

/** Where a variable gets its value or, if nothing sets it, the call or the declaration. */
export function placeOfValue({ scope, block }: PlanError): Span {
  const given = variableSource(scope, block.labels[0] ?? "")?.span;
  if (given && given !== attributeNamed(block, "default")) return given;
  return headerOf(scope.caller?.call.block ?? block);
}
