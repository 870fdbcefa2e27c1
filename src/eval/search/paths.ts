// Opaque values can send a plan down different paths. This visits them, one assumption at a time.
import type { Assumption, Plan } from "../plan.ts";

export interface SearchLimits {
  readonly order: "depthFirst" | "breadthFirst";
  /** How many plans with assumptions may be visited. */
  readonly mostPlans: number;
  /** How many steps all the searches of one plan may take together. */
  readonly mostSteps: number;
}

/** A node in the tree of paths. */
export interface SearchPath<Visit> {
  /** What is assumed on the way here from the start, in order. */
  readonly assumptions: readonly Assumption[];
  /** What the visit gave. Undefined if a limit was reached first. */
  visit?: Visit;
  branches: readonly SearchPath<Visit>[];
}

/** The same plan with several more assumptions. */
export function assumingAll(start: Plan, assumptions: readonly Assumption[]): Plan {
  return assumptions.reduce((plan, assumption) => plan.assuming(assumption), start);
}

/** Visits a plan, and then the plan under each assumption that a visit gives as `next`. */
export function searchPaths<Visit extends { readonly next: readonly Assumption[] }>(
  start: Plan,
  { order, mostPlans, mostSteps }: SearchLimits,
  visit: (plan: Plan, assumptions: readonly Assumption[]) => Visit,
): { tree: SearchPath<Visit>; isComplete: boolean } {
  const tree: SearchPath<Visit> = { assumptions: [], branches: [] };
  const pending = [tree];
  let isComplete = true;
  let visited = 0;
  for (let path = pending.shift(); path; path = pending.shift()) {
    if (visited++ > mostPlans) return { tree, isComplete: false };
    const { assumptions } = path;
    const plan = assumingAll(start, assumptions);
    const run = (): Visit => visit(plan, assumptions);
    path.visit = path === tree ? run() : plan.inputs.budget.exploring(mostSteps, run);
    if (!path.visit) {
      isComplete = false;
      continue;
    }

    path.branches = path.visit.next.map((next) => ({
      assumptions: [...assumptions, next],
      branches: [],
    }));
    // One branch past the limit is enough to show that the search is incomplete.
    const reachable = path.branches.slice(0, mostPlans + 1);
    if (order === "depthFirst") pending.unshift(...reachable);
    else pending.push(...reachable);
  }
  return { tree, isComplete };
}
