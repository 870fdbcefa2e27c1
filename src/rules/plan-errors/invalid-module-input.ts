import { CALL_ARGUMENTS, headerOf, type Module, type ModuleCall } from "../../config/module.ts";
import { isWhollyRead } from "../../config/whole-module.ts";
import { errorsIn, type PlanError } from "../../eval/plan-errors.ts";
import type { Scope } from "../../eval/scope.ts";
import { declaredMarks, errorOfDefault } from "../../eval/variable.ts";
import { contains } from "../../source/source-file.ts";
import { nearestName } from "../../support/spelling.ts";
import { code, listed, term } from "../../support/wording.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { withMarks } from "../../value/value.ts";
import { blockAddress, writtenAt } from "../places.ts";
import type { Rule, RuleFinding } from "../rule.ts";
import { describeFault } from "./fault-text.ts";
import {
  didYouMean,
  errorsOfKind,
  placeOf,
  placeOfValue,
  whenValidated,
  type Respelling,
} from "./plan-error.ts";

function* mistakesInCall(
  { block, address }: ModuleCall,
  scope: Scope,
  { variables }: Module,
): Iterable<RuleFinding<Respelling>> {
  const unset = [...variables].filter(([name]) => !attributeNamed(block, name));
  const unsetNames = unset.map(([name]) => name);
  const meant = new Set<string | undefined>();
  for (const attribute of block.attributes) {
    const { name } = attribute;
    if (CALL_ARGUMENTS.has(name) || variables.has(name)) continue;
    const right = nearestName(name, unsetNames);
    meant.add(right);
    yield {
      ...placeOf({ scope, block, attribute }),
      rule: invalidModuleInput.id,
      span: attribute,
      title: "The module has no such variable",
      explanation: `${code(address)} declares no variable ${term(name)}, so the plan fails.`,
      advice: right
        ? didYouMean(right)
        : "Remove the argument, or declare the variable in the module.",
      trace: [],
      causes: ["unexpected"],
      // A misspelling has a fix of its own, and so keeps its own comment.
      culprit: right ? undefined : headerOf(block),
      evidence: right ? { span: attribute, wrong: name, right } : undefined,
    };
  }
  const missing = unset.filter(([name, it]) => !attributeNamed(it, "default") && !meant.has(name));
  if (missing.length === 0) return;
  yield {
    ...placeOf({ scope, block, attribute: undefined }),
    rule: invalidModuleInput.id,
    span: headerOf(block),
    title: "This call leaves out a required variable",
    explanation:
      `${code(address)} needs a value for ${listed(missing.map(([name]) => term(name)))}, ` +
      "so the plan fails.",
    advice: "Add the argument, or give the variable a default.",
    trace: missing.map(([name, it]) => ({
      span: headerOf(it),
      note: `${term(name)} has no default`,
    })),
    causes: missing.map(([name]) => name),
    culprit: headerOf(block),
  };
}

function refusedValue(found: PlanError): RuleFinding<Respelling> {
  const { error, block, scope } = found;
  const { fault } = error;
  const isDefault = errorOfDefault(block, scope) !== undefined;
  const span = isDefault ? headerOf(block) : placeOfValue(found);
  const outcome = isDefault
    ? "Every plan fails, even one that sets the variable."
    : `The plan fails.${whenValidated(found)}`;
  const type = attributeNamed(block, fault.kind === "null" ? "nullable" : "type");
  const reason = describeFault(withMarks(error, declaredMarks(block)));
  const steps = [
    ...("value" in fault ? writtenAt(fault.value, "the value comes from here") : []),
    ...(type ? [{ span: type, note: "the variable is declared here" }] : []),
  ];
  const nearest =
    fault.kind === "missingAttribute"
      ? nearestName(fault.name, [...fault.value.entries.keys()])
      : undefined;
  return {
    ...placeOf(found),
    rule: invalidModuleInput.id,
    span,
    title: `The variable does not accept ${isDefault ? "its default" : "this value"}`,
    explanation: `${code(blockAddress(block))} refuses it, because ${reason}. ${outcome}`,
    advice: nearest
      ? `Is ${code(nearest)} a misspelling?`
      : "Change the value, or the variable's declaration.",
    trace: steps.filter((step) => !contains(span, step.span)),
    causes: [fault.kind === "missingAttribute" ? fault.name : fault.kind],
  };
}

export const invalidModuleInput: Rule<Respelling> = {
  id: "invalid-module-input",
  summary: "A module lacks an argument, needs one, or cannot convert its value",
  loadFixes: async () => (await import("../../fixes/plan-errors/respell.ts")).respellingFixes,
  *inPlan({ plan }) {
    for (const scope of errorsIn(plan).validatedScopes) {
      if (scope.module.remote !== undefined || !isWhollyRead(scope.module)) continue;
      for (const call of scope.module.calls.values()) {
        const target = plan.inputs.configuration.targets.get(call);
        if (typeof target === "object" && isWhollyRead(target) && plan.isInFocus(call.block))
          yield* mistakesInCall(call, scope, target);
      }
    }
    yield* errorsOfKind(plan, "input").map(refusedValue);
  },
};
