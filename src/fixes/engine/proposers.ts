import type { RootFinding } from "../../analysis/job.ts";
import { ruleWithId } from "../../rules/index.ts";
import type { Fixable, Proposal, FixContext } from "./proposal.ts";

/** Loads the fixes of a finding's rule and binds them to the finding. Undefined if it can have none. */
export async function proposerFor(
  finding: RootFinding,
): Promise<((context: FixContext) => Iterable<Proposal>) | undefined> {
  if (finding.evidence === undefined) return undefined;
  const propose = await ruleWithId(finding.rule)?.loadFixes?.();
  // `Rule<Evidence>` has already checked that a rule's findings carry what its fixes take.
  return propose && ((context) => propose(finding as Fixable<never>, context));
}
