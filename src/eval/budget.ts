import { LimitExceeded } from "../value/limits.ts";
import type { Value } from "../value/value.ts";

const MOST_STEPS_FOR_ONE_VALUE = 4_000_000;
const MOST_STEPS_FOR_A_ROOT = 30_000_000;
export const MOST_INSTANCES = 100_000;
export const MOST_MODULE_INSTANCES = 20_000;
/**
 * The search through opaque choices may take this, and a quarter of all other work on the root. A
 * root that chooses its data by workspace or environment is not evaluated at all until one is
 * chosen, so that choice has a larger share of its own.
 */
const STEPS_FOR_EXPLORING = { workspaces: 500_000, others: 100_000 };
/** The depth counts through locals, variables and outputs, and keeps well inside the stack. */
export const DEEPEST_EVALUATION = 700;

/** Bounds the work on one root, in all its environments and under all assumptions. */
export class Budget {
  depth = 0;
  #steps = 0;
  readonly #explored = { workspaces: 0, others: 0 };
  #allowance = MOST_STEPS_FOR_ONE_VALUE;

  spend(steps: number): void {
    if ((this.#allowance -= steps) < 0)
      throw new LimitExceeded("it takes more than 4 million steps to evaluate");
    if ((this.#steps += steps) > MOST_STEPS_FOR_A_ROOT)
      throw new LimitExceeded("the root module takes more than 30 million steps to evaluate");
  }

  /** Runs work on an assumed path, unless those have had their share. */
  exploring<Result>(assumed: readonly Value[], work: () => Result): Result | undefined {
    const kind = assumed.length === 1 && assumed[0]?.kind === "string" ? "workspaces" : "others";
    const before = this.#steps;
    const otherWork = before - this.#explored.workspaces - this.#explored.others;
    if (this.#explored[kind] > STEPS_FOR_EXPLORING[kind] + otherWork / 4) return undefined;
    const result = work();
    this.#explored[kind] += this.#steps - before;
    return result;
  }

  /** Runs work with an allowance of its own. */
  separately<Result>(work: () => Result): Result {
    const allowance = this.#allowance;
    const depth = this.depth;
    this.#allowance = MOST_STEPS_FOR_ONE_VALUE;
    try {
      return work();
    } finally {
      this.#allowance = allowance;
      this.depth = depth;
    }
  }
}
