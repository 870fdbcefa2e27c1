// The wording of `list-placeholder`.
import type { Scope } from "../../eval/scope.ts";
import type { ListFact } from "../../providers/list-fact.ts";
import { contains } from "../../source/source-file.ts";
import { code, term } from "../../support/wording.ts";
import type { Block } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { blockAddress, onlyWhen, quote, writtenAt } from "../places.ts";
import type { RuleFinding } from "../rule.ts";
import { riskOfEmptying, whenEmpty } from "./fact-lookup.ts";
import type { Consequence } from "./placeholder-outcome.ts";
import { isOnlyPlaceholders, type PlaceholderList } from "./placeholder-search.ts";
import type { Placeholder } from "./placeholders.ts";
import { EMPTY_SPLIT_NOTE, splitsBehind, splitTrace } from "./empty-split.ts";

export const CONSEQUENCES: Readonly<Record<Consequence, string>> = {
  "fails-at-plan": "The provider refuses it, so the plan fails.",
  "fails-at-apply": "The plan passes, and apply fails.",
  "passes-plan":
    "The plan passes with it in the list, " +
    "and apply sends it to the service as if it were a real element.",
  unchecked: "Expect the provider or the service to refuse it, at plan time or during apply.",
  unfamiliar:
    "There is no schema for this resource. " +
    "Unless its provider gives the word a meaning, it will refuse it.",
};

export const HIDDEN_BY_IGNORING =
  "The provider refuses it. " +
  `${term("ignore_changes")} hides that while the object exists, ` +
  "but the plan that creates it fails.";

export const MAY_NOT_EXIST =
  "That holds only where this block has an instance, which could not be worked out.";

export function adviceOn(
  found: PlaceholderList,
  { kind, value }: Placeholder,
  facts: readonly ListFact[],
): string {
  const written = unwrap(found.attribute.value);
  const isElement = written.kind === "tuple" && written.items.some((item) => item === value.origin);
  const drop =
    isElement || kind === "word"
      ? "Take it out of the list."
      : `Leave it out where the list is made, or drop it with ${term("compact(…)")}.`;
  if (!isOnlyPlaceholders(found)) return drop;
  const fact = whenEmpty(facts);
  if (riskOfEmptying(facts) === "replaces")
    return (
      "Name a real element, or leave the argument out: " +
      `${term("[]")} would replace the resource.`
    );
  if (!fact || fact.empty === "cleared") return `${drop} An empty list is written ${term("[]")}.`;
  const cure =
    fact.cure ??
    "Name at least one real element, or remove the block or the resource that needs them.";
  return ["Emptying the list is no cure here.", fact.effect, cure].filter(Boolean).join(" ");
}

function conditionsOf(condition: Placeholder["condition"]): string[] {
  if (!condition) return [];
  const [test, result] = condition;
  return [`${test.origin ? quote(test.origin, 60) : "its condition"} is ${result}`];
}

export function describePlaceholder(
  scope: Scope,
  block: Block,
  found: PlaceholderList,
  { kind, value, condition }: Placeholder,
  consequence: string,
): Omit<RuleFinding<never>, "severity" | "advice"> {
  const { path, attribute } = found;
  const literal = kind === "null" ? "null" : '""';
  const shown = kind === "word" ? describeValue(value) : code(literal);
  const isComputed = kind === "blank" && !value.origin;
  const split =
    isComputed && splitsBehind(scope, attribute).length > 0 ? ` ${EMPTY_SPLIT_NOTE}` : "";
  const steps = isComputed
    ? splitTrace(scope, attribute)
    : writtenAt(value, `the ${shown} comes from here`);
  const trace = steps.filter(({ span }) => !contains(attribute, span));
  return {
    rule: "list-placeholder",
    span: attribute,
    title: isOnlyPlaceholders(found)
      ? `A list that holds ${shown} is not empty`
      : `This list holds ${shown} among its elements`,
    explanation:
      `${term(path)} holds ${shown}, which counts as an element.${split} ${consequence}` +
      onlyWhen(conditionsOf(condition)),
    trace,
    culprit: trace[0]?.span,
    address: `${blockAddress(block)}.${path}`,
    causes: [kind],
    scope,
    attribute,
  };
}
