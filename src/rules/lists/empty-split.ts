// Finds the blank that `split` makes of an empty string, where it becomes an instance.
import { upstreamOf } from "../../eval/dependencies.ts";
import type { Scope } from "../../eval/scope.ts";
import { code, term } from "../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, someExpression, walk } from "../../syntax/walk.ts";
import { elementsOf, isMapping, isSequence, type Value } from "../../value/value.ts";
import { measuredBy } from "../count/count-index.ts";
import { blockAddress, writtenAt } from "../places.ts";
import { undecidedCalls, type RepeatedBlock } from "../repeated-blocks.ts";
import type { Note, RuleFinding } from "../rule.ts";

export const EMPTY_SPLIT_NOTE = `Splitting an empty string gives ${term('[""]')}, not ${term("[]")}.`;

const isEmptyString = (value: Value): boolean => value.kind === "string" && value.value === "";

/** The texts that `split` is given on the way to an attribute, each with its call. */
export function splitsBehind(
  scope: Scope,
  attribute: Attribute,
): { call: Expression; text: Value }[] {
  const splits: { call: Expression; text: Value }[] = [];
  for (const source of upstreamOf(scope, [attribute])) {
    if (source.named.length > 0) break;
    walk(source.attribute.value, (call) => {
      const text = call.kind === "call" && call.name === "split" ? call.args[1] : undefined;
      if (text) splits.push({ call, text: source.scope.inspect(text) });
    });
  }
  return splits;
}

/** The steps from an empty string to the `split` that makes an element of it. */
export function splitTrace(scope: Scope, attribute: Attribute): Note[] {
  const split = splitsBehind(scope, attribute).find(({ text }) => isEmptyString(text));
  if (!split) return [];
  return [
    ...writtenAt(split.text, "the empty string comes from here"),
    { span: split.call, note: `${term("split")} makes one blank element of it` },
  ];
}

/** Whether the block has one instance, for a blank that nobody wrote. */
function hasOnlyBlankInstance({ scope, block, repetition }: RepeatedBlock): boolean {
  const { mode, attribute, value, verdict } = repetition;
  if (verdict.kind !== "known" || scope.expansion(block).instances.length !== 1) return false;
  if (isMapping(value)) return value.entries.has("");
  const measured = mode === "count" ? measuredBy(attribute.value, scope) : undefined;
  const list = measured ? scope.inspect(measured) : value;
  const [only, ...others] = isSequence(list) ? elementsOf(list) : [];
  return only !== undefined && others.length === 0 && isEmptyString(only) && !only.origin;
}

const usesElement = (block: Block): boolean =>
  allAttributes(block).some(({ value }) =>
    someExpression(value, (it) => it.kind === "variable" && ["count", "each"].includes(it.name)),
  );

export function blankInstanceIn(repeated: RepeatedBlock): RuleFinding<never>[] {
  const { scope, block, repetition } = repeated;
  if (!hasOnlyBlankInstance(repeated) || !usesElement(block)) return [];
  if (undecidedCalls(scope).length > 0) return [];
  const { attribute, mode } = repetition;
  const trace = splitTrace(scope, attribute);
  if (trace.length === 0) return [];
  return [
    {
      rule: "list-placeholder",
      severity: "warning",
      span: attribute,
      title: `This ${term(mode)} makes one instance out of an empty string`,
      explanation:
        `${EMPTY_SPLIT_NOTE} So ${code(blockAddress(block))} has one instance, ` +
        "whose element is blank.",
      advice: `Write ${term("compact(split(…))")} wherever the text is split, or make it a list.`,
      trace,
      address: `${blockAddress(block)}.${mode}`,
      causes: ["blank"],
      culprit: trace[0]?.span,
      scope,
      attribute,
      block,
    },
  ];
}
