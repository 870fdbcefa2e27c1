// Checks the deployments of one root, each later one only where it may differ from the first.
import type { RuleFinding } from "../rules/rule.ts";
import type { Planner } from "./planner.ts";
import { reachBetween } from "./reach/difference.ts";
import { reachOfFindings, unionOf } from "./reach/reach.ts";
import { findingsInPlan } from "./run-rules.ts";

export class Siblings {
  #first: { readonly planner: Planner; readonly findings: readonly RuleFinding[] } | undefined;

  findingsIn(planner: Planner): RuleFinding[] {
    const findings = findingsInPlan(this.#narrowed(planner), undefined);
    this.#first ??= { planner, findings };
    return findings;
  }

  /** A declaration that no difference reaches has a finding only if it has one in the first. */
  #narrowed(planner: Planner): Planner {
    if (!this.#first || this.#first.planner.reach || planner.reach) return planner;
    const first = this.#first.planner;
    // Past a limit, the first has not been checked everywhere.
    if (first.limits.length > 0) return planner;
    const faulty = reachOfFindings(this.#first.findings, first.configuration);
    return planner.within(faulty && unionOf(reachBetween(planner, first), faulty));
  }
}
