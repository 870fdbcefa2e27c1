import { LimitExceeded } from "../value/limits.ts";

const MOST_STEPS_FOR_ONE_VALUE = 4_000_000;
const MOST_STEPS_FOR_A_PLAN = 30_000_000;
export const MOST_INSTANCES = 100_000;
export const MOST_MODULE_INSTANCES = 20_000;
/** The depth counts through locals, variables and outputs, and keeps well inside the stack. */
export const DEEPEST_EVALUATION = 700;

/** Bounds the work on one plan, under all assumptions. */
export class Budget {
  depth = 0;
  #steps = 0;
  #explored = 0;
  #allowance = MOST_STEPS_FOR_ONE_VALUE;

  spend(steps: number): void {
    if ((this.#allowance -= steps) < 0)
      throw new LimitExceeded("it takes more than 4 million steps to evaluate");
    if ((this.#steps += steps) > MOST_STEPS_FOR_A_PLAN)
      throw new LimitExceeded("the deployment takes more than 30 million steps to evaluate");
  }

  /** Runs work on an assumed path, unless those have had `mostSteps` and a tenth of all others. */
  exploring<Result>(mostSteps: number, work: () => Result): Result | undefined {
    const before = this.#steps;
    if (this.#explored > mostSteps + (before - this.#explored) / 10) return undefined;
    const result = work();
    this.#explored += this.#steps - before;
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
