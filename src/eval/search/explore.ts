import type { Span } from "../../source/source-file.ts";
import type { Assumption, Plan } from "../plan.ts";
import { searchPaths, type SearchLimits, type SearchPath } from "./paths.ts";

/** In real repositories, the search finds a fault within a few thousand steps or not at all. */
const LIMITS: SearchLimits = { order: "depthFirst", mostPlans: 40, mostSteps: 20_000 };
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
  const { tree, isComplete } = searchPaths(start, LIMITS, (plan): Probe<Fault> => {
    const { faults, next } = probe(plan);
    const goesOn = faults.length === 0 && plan.assumed.size < MOST_ASSUMPTIONS;
    return { faults, next: goesOn ? next : [] };
  });
  const found = firstDiscovery(tree);
  if (!found && !isComplete)
    start.inputs.skip(span, "opaque values can select more paths here than were tried");
  return found;
}

function firstDiscovery<Fault>({
  visit,
  branches,
}: SearchPath<Probe<Fault>>): Discovery<Fault> | undefined {
  if (!visit) return undefined;
  if (visit.faults.length > 0) return { faults: visit.faults, conditions: [] };
  const discoveries = branches.map(firstDiscovery);
  const first = discoveries.find((discovery) => discovery !== undefined);
  if (!first) return undefined;
  const condition = visit.next[discoveries.indexOf(first)]?.text;
  // Where every alternative ends alike, the choice does not matter.
  const endAlike =
    discoveries.length > 1 &&
    discoveries.every((other) => other?.conditions.join() === first.conditions.join());
  return !condition || endAlike
    ? first
    : { ...first, conditions: [condition, ...first.conditions] };
}
