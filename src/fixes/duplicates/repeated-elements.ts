import type { SetElementEvidence } from "../../rules/duplicates/duplicate-set-element.ts";
import { removal } from "../edit/removal.ts";
import type { Fixable, Proposal } from "../engine/proposal.ts";

export function* repeatedElementFixes({
  evidence,
}: Fixable<SetElementEvidence>): Iterable<Proposal> {
  const changes = removal(evidence.later, evidence.list);
  if (changes)
    yield {
      title: "Delete the repeated element",
      safe: true,
      effect: "The set stays the same.",
      changes,
    };
}
