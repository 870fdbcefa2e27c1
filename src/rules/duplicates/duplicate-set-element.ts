import { contains, textOf, type Span } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { identityOf } from "../../value/identity.ts";
import { blockAddress } from "../places.ts";
import { redactorFor } from "../secrets.ts";
import { repeatedBlocks } from "../repeated-blocks.ts";
import type { Rule } from "../rule.ts";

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
  *inPlan({ plan }) {
    for (const {
      scope,
      block,
      repetition: { value, attribute },
    } of repeatedBlocks(plan).flat()) {
      const list = value.origin;
      if (value.kind !== "set" || !list || list.file.remote !== undefined) continue;
      for (const {
        key,
        earlier: { origin: earlier },
        later: { origin: later },
      } of value.collisions ?? []) {
        // A set that is put together from elsewhere is often there to remove repeats.
        if (
          !earlier ||
          !later ||
          !contains(list, earlier) ||
          !contains(list, later) ||
          earlier.start === later.start
        )
          continue;
        if (textOf(later).includes("${") && textOf(later) !== textOf(earlier)) continue;
        const { show, secret } = redactorFor(
          textOf(attribute.value).replace(textOf(list), ""),
          value,
        );
        yield {
          rule: duplicateSetElement.id,
          severity: "notice",
          span: later,
          title: `${show(key)} is listed twice`,
          explanation: `The list becomes a set, which keeps one of the two, so ${code("for_each")} makes one instance fewer than is written.`,
          advice: "Delete the repeat, or correct it if another element was meant.",
          trace: [{ span: earlier, note: "first listed here" }],
          address: blockAddress(block),
          causes: [identityOf(key)],
          scope,
          secret,
          evidence: { list, later },
        };
      }
    }
  },
};
