import { contains, textOf, type Span } from "../../source/source-file.ts";
import { term } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { blockAddress } from "../places.ts";
import { repeatedBlocks, type RepeatedBlock } from "../repeated-blocks.ts";
import type { Rule, RuleFinding } from "../rule.ts";

export interface SetElementEvidence {
  readonly list: Span;
  /** The element that repeats an earlier one. */
  readonly later: Span;
}

export const duplicateSetElement: Rule<SetElementEvidence> = {
  id: "duplicate-set-element",
  summary: "An element of a for_each set is written twice",
  loadFixes: async () =>
    (await import("../../fixes/duplicates/repeated-elements.ts")).repeatedElementFixes,
  inPlan: ({ plan }) => repeatedBlocks(plan).flat().flatMap(repeatsInSet),
};

/** A set that is put together from several places is often there to remove repeats. */
function isWrittenTwice(earlier: Span, later: Span, list: Span): boolean {
  if (!contains(list, earlier) || !contains(list, later)) return false;
  if (earlier.start === later.start) return false;
  // Different templates may give different strings for other inputs.
  return !textOf(later).includes("${") || textOf(later) === textOf(earlier);
}

function repeatsInSet({
  scope,
  block,
  repetition,
}: RepeatedBlock): RuleFinding<SetElementEvidence>[] {
  const { value } = repetition;
  const list = value.origin;
  if (value.kind !== "set" || !list || list.file.remote !== undefined) return [];
  return (value.collisions ?? []).flatMap((collision) => {
    const earlier = collision.earlier.origin;
    const later = collision.later.origin;
    if (!earlier || !later || !isWrittenTwice(earlier, later, list)) return [];
    return {
      rule: duplicateSetElement.id,
      severity: "notice",
      span: later,
      title: `${describeValue(collision.key)} is listed twice`,
      explanation:
        "The list becomes a set, which keeps one of the two, " +
        `so ${term("for_each")} makes one instance fewer than is written.`,
      advice: "Delete the repeat, or correct it if another element was meant.",
      trace: [{ span: earlier, note: "first listed here" }],
      address: blockAddress(block),
      causes: [identityOf(collision.key)],
      scope,
      block,
      evidence: { list, later },
    };
  });
}
