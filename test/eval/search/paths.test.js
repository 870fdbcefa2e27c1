import { expect, test } from "vitest";
import { Budget } from "../../../src/eval/budget.ts";
import { Plan } from "../../../src/eval/plan.ts";
import { searchPaths } from "../../../src/eval/search/paths.ts";
import { string } from "../../../src/value/value.ts";

/** Searches two choices in a row, each between `a` and `b`, and lists the paths as visited. */
function search(limits) {
  const start = new Plan({ configuration: { root: {} }, deployment: {}, budget: new Budget() });
  const visited = [];
  const { isComplete } = searchPaths(start, limits, (plan, assumptions) => {
    visited.push(assumptions.map(({ text }) => text).join(""));
    const symbol = plan.assumed.size + 1;
    const choices = symbol <= 2 ? ["a", "b"] : [];
    return { next: choices.map((text) => ({ symbol, value: string(text), text })) };
  });
  return { visited, isComplete };
}

test.each([
  ["depthFirst", 6, ["", "a", "aa", "ab", "b", "ba", "bb"], true],
  ["breadthFirst", 6, ["", "a", "b", "aa", "ab", "ba", "bb"], true],
  ["depthFirst", 3, ["", "a", "aa", "ab"], false],
  ["breadthFirst", 3, ["", "a", "b", "aa"], false],
])("%s, with room for %i plans", (order, mostPlans, visited, isComplete) => {
  expect(search({ order, mostPlans })).toEqual({ visited, isComplete });
});
