import type { Found } from "../../analysis/analyser.ts";
import type { Module } from "../../config/module.ts";
import type { Scope } from "../../eval/scope.ts";
import { allScopes } from "../../eval/sweep.ts";
import type { Block } from "../../syntax/ast.ts";
import type { Change, Workshop } from "../engine/proposal.ts";
import { insertBelow } from "./text-edits.ts";

export function movedBlocks(
  below: Block,
  moves: readonly (readonly [from: string, to: string])[],
): Change[] {
  return moves.length === 0
    ? []
    : [
        insertBelow(
          below,
          moves.map(([from, to]) => `\nmoved {\nfrom = ${from}\nto = ${to}\n}`).join("\n"),
        ),
      ];
}

/** Every instance of a module in the finding's root, in every environment. */
export function instancesOf(module: Module, { root }: Workshop): Scope[] {
  return root.variables.environments.flatMap((environment) => {
    const plan = root.fresh(environment);
    return module === root.configuration.root
      ? [plan.root]
      : allScopes(plan).filter((scope) => scope.module === module);
  });
}

/** Whether the finding's module may also have instances in another root's state, for which no moves are worked out. */
export function servesOtherRoots({ scope }: Found, { root, callsOf }: Workshop): boolean {
  const own = new Set(
    root.configuration.modules
      .filter(({ remote }) => remote === undefined)
      .map(({ folder }) => folder),
  );
  const chain = scope ? [scope, ...scope.callers.map((caller) => caller.scope)] : [];
  return chain.some(
    ({ module }) => callsOf(module)?.some((site) => !own.has(site.module.folder)) ?? true,
  );
}
