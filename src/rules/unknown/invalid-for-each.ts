import { describeKind, type ForEachProblem } from "../../eval/resources/expansion.ts";
import { contains } from "../../source/source-file.ts";
import { term } from "../../support/wording.ts";
import { elementsOf, EPHEMERAL, SENSITIVE, typeOf, type Value } from "../../value/value.ts";
import { isCollectionType, isPrimitiveType } from "../../value/type.ts";
import { blockAddress, isInRepository, onlyWhen, writtenAt } from "../places.ts";
import { failuresIn, type RepeatedBlock, type RepetitionEvidence } from "../repeated-blocks.ts";
import type { Note, Rule } from "../rule.ts";
import { markTrace } from "./mark-trace.ts";

const KEY_THE_ELEMENTS = `Give each element a key, as in ${term("{ for item in … : item.name => item }")}.`;

function holdsPrimitives(value: Value): boolean {
  const type = typeOf(value);
  const types = isCollectionType(type) ? [type.element] : elementsOf(value).map(typeOf);
  return types.every((element) => isPrimitiveType(element) || element.kind === "any");
}

function wording(problem: ForEachProblem, value: Value): readonly [what: string, advice: string] {
  switch (problem) {
    case "null":
      return [
        "null",
        `Use ${term("{}")} for "no instances". On a variable, ` +
          `${term("nullable = false")} with ${term("default = {}")} does that for every caller.`,
      ];
    case "sensitive":
      return [
        "sensitive, and its keys would show in addresses",
        typeOf(value).kind === "set"
          ? `If the elements are no secret, wrap the set in ${term("nonsensitive(…)")}.`
          : `If the keys are no secret, loop over ${term("nonsensitive(toset(keys(…)))")} and ` +
            "look each value up in the body.",
      ];
    case "ephemeral":
      return [
        "ephemeral, and its keys would show in addresses",
        "Take the keys from a value that is not ephemeral.",
      ];
    case "sequence":
      return [
        `a ${describeKind(value)}`,
        holdsPrimitives(value)
          ? `Make it a set of strings with ${term("toset(…)")}.`
          : KEY_THE_ELEMENTS,
      ];
    case "nonStrings":
      return [
        `a ${describeKind(value)}`,
        holdsPrimitives(value)
          ? `Convert the elements, as in ${term("toset([for item in … : tostring(item)])")}.`
          : KEY_THE_ELEMENTS,
      ];
    case "nullElement":
      return ["a set with null in it", `Drop the null with ${term("compact(…)")}.`];
    case "primitive":
    case "other":
      return [`a ${describeKind(value)}`, `For one instance or none, use ${term("count")}.`];
  }
}

/** The block is in a module that is not in the repository, so only its arguments can change. */
function adviceForCaller(problem: ForEachProblem, advice: string): string {
  const start = "This repository cannot edit the module, so change what is passed to it.";
  if (problem === "null") return `${start} Pass an empty collection in place of null.`;
  if (problem === "sensitive")
    return (
      `${start} If the keys are no secret, ` +
      `pass the collection through ${term("nonsensitive(…)")}.`
    );
  return problem === "primitive" ? `${start} Pass a map or a set.` : `${start} ${advice}`;
}

function traceOf(problem: ForEachProblem, { scope, repetition }: RepeatedBlock): Note[] {
  const { attribute, value } = repetition;
  if (problem === "sensitive") return markTrace(attribute.value, scope, SENSITIVE);
  if (problem === "ephemeral") return markTrace(attribute.value, scope, EPHEMERAL);
  return writtenAt(value, "the value comes from here").filter(
    ({ span }) => !contains(attribute, span),
  );
}

export const invalidForEach: Rule<RepetitionEvidence> = {
  id: "invalid-for-each",
  summary: "A for_each is given a value that it does not accept",
  loadFixes: async () =>
    (await import("../../fixes/unknown/invalid-for-each.ts")).refusedForEachFixes,
  *inPlan({ plan }) {
    for (const { sites, conditions } of failuresIn(plan)) {
      const site = sites.find(({ repetition }) => repetition.verdict.kind === "invalid");
      if (site?.repetition.verdict.kind !== "invalid") continue;
      const { scope, block, repetition } = site;
      const { problem } = site.repetition.verdict;
      const [what, advice] = wording(problem, repetition.value);
      const trace = traceOf(problem, site);
      yield {
        rule: invalidForEach.id,
        severity: conditions.length === 0 ? "error" : "warning",
        span: repetition.attribute,
        title: `This ${term("for_each")} is given a value that it refuses`,
        explanation:
          `The value is ${what}. ${term("for_each")} takes only a map or a set of strings, ` +
          `so the plan fails.${onlyWhen(conditions)}`,
        advice: isInRepository(block) ? advice : adviceForCaller(problem, advice),
        trace,
        culprit: trace[0]?.span,
        address: blockAddress(block),
        causes: [problem],
        scope,
        attribute: repetition.attribute,
        block,
        evidence: { block, repetition },
      };
    }
  },
};
