import type { Span } from "../../source/source-file.ts";
import type { Assumption, Plan } from "../plan.ts";

/** Bounds the search for one block. */
const MOST_PLANS = 40;
const MOST_ASSUMPTIONS = 10;

export interface Probe<Fault> {
  /** What is wrong whatever else is assumed. */
  readonly faults: readonly Fault[];
  /** The alternatives to try next, if that may bring a fault out. */
  readonly next: readonly Assumption[];
}

export interface Discovery<Fault> {
  readonly faults: readonly Fault[];
  /** What must hold for them to happen, as Markdown. None if they happen on every path. */
  readonly conditions: readonly string[];
}

/** Searches the paths that opaque values can select for one on which the probe finds a fault. */
export function explore<Fault>(
  start: Plan,
  span: Span,
  probe: (plan: Plan) => Probe<Fault>,
): Discovery<Fault> | undefined {
  const { budget, skip } = start.inputs;
  const tally = { plans: 0, isCutShort: false };
  const search = (plan: Plan): Discovery<Fault> | undefined => {
    const probed =
      plan === start
        ? probe(plan)
        : ++tally.plans > MOST_PLANS
          ? undefined
          : budget.exploring([...plan.assumed.values()], () => probe(plan));
    tally.isCutShort ||= !probed;
    const { faults = [], next = [] } = probed ?? {};
    if (faults.length > 0) return { faults, conditions: [] };
    if (plan.assumed.size >= MOST_ASSUMPTIONS) return undefined;
    const results = next.map((assumption) => ({
      assumption,
      found: search(plan.assuming(assumption)),
    }));
    const first = results.find(({ found }) => found);
    if (!first?.found) return undefined;
    const conditions = first.found.conditions.join();
    // Where every alternative ends alike, the choice does not matter.
    const isBesideThePoint =
      first.assumption.text === "" ||
      (results.length > 1 && results.every(({ found }) => found?.conditions.join() === conditions));
    return isBesideThePoint
      ? first.found
      : { ...first.found, conditions: [first.assumption.text, ...first.found.conditions] };
  };
  const found = search(start);
  if (!found && tally.isCutShort)
    skip(span, "opaque values can select more paths here than were tried");
  return found;
}
