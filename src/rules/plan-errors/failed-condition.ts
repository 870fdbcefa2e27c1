import { contains, withoutSpaces } from "../../source/source-file.ts";
import { code, term } from "../../support/wording.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed, literalString } from "../../syntax/walk.ts";
import { blockAddress, quote } from "../places.ts";
import type { Rule } from "../rule.ts";
import { errorsOfKind, placeOf, placeOfValue, whenValidated } from "./plan-error.ts";
import { valueTrace } from "./value-trace.ts";

const LONGEST_MESSAGE = 300;

/** A message with values in it is shown as it is written, so that it gives none of them away. */
function messageOf(check: Block): string {
  const message = attributeNamed(check, "error_message")?.value;
  if (!message) return "";
  const text = literalString(message);
  const shown = text === undefined ? quote(message, LONGEST_MESSAGE) : code(text, LONGEST_MESSAGE);
  return ` It says ${shown}.`;
}

export const failedCondition: Rule = {
  id: "failed-condition",
  summary: "A validation, precondition or postcondition is false",
  *inPlan({ plan }) {
    for (const found of errorsOfKind(plan, "condition")) {
      const { error, scope, block } = found;
      if (error.fault.kind !== "falseCondition") continue;
      const { check, condition } = error.fault;
      const isValidation = check.type === "validation";
      const span = isValidation ? placeOfValue(found) : condition;
      const steps = [
        ...valueTrace(condition.value, scope),
        { span: condition, note: "this condition is false" },
      ];
      yield {
        ...placeOf(found),
        rule: failedCondition.id,
        span,
        title: isValidation ? "This value fails its validation" : `This ${check.type} is false`,
        explanation:
          `A ${term(check.type)} of ${code(blockAddress(block))} is false, ` +
          `so the plan fails.${whenValidated(found)}${messageOf(check)}`,
        advice: "Change the value so that it meets the condition, or correct the condition.",
        trace: steps.filter((step) => !contains(span, step.span)),
        causes: [withoutSpaces(condition.value)],
      };
    }
  },
};
