import type { Planner } from "../../analysis/planner.ts";
import { isHcl } from "../../config/file-names.ts";
import { instanceOfBlockAt } from "../../eval/resources/lookup.ts";
import { addressFrom, stepsOf } from "../../eval/resources/moves.ts";
import type { NeededMoves } from "../../rules/moves/needed-moves.ts";
import { plural, term } from "../../support/wording.ts";
import { movedBlocksBelow } from "../edit/moved-blocks.ts";
import { quoted } from "../edit/quoting.ts";
import { unsafe, type Fixable, type FixContext, type Proposal } from "../engine/proposal.ts";

export function* missingMovedFixes(
  { evidence, scope }: Fixable<NeededMoves>,
  { planners }: FixContext,
): Iterable<Proposal> {
  const { below, moves, mayStillReplace } = evidence;
  if (!scope?.plan.inputs.configuration.tool.hasMovedBlocks || !isHcl(below.file)) return;
  // Terraform refuses to plan a deployment that still has the old key. Such moves are in the root.
  const keyed = moves.filter(({ from }) => from.includes('["'));
  const keepsOldKey = (planner: Planner): boolean =>
    keyed.some(({ from }) => typeof instanceOfBlockAt(planner.settled(), from) === "object");
  if (planners.some(keepsOldKey)) return;
  const written = moves.map(({ from, to }) => ({ from: asHcl(from), to: asHcl(to) }));
  const outcome = mayStillReplace
    ? "What exists takes the new address, but its changed arguments may still replace it."
    : "What exists keeps its data and takes the new address.";
  yield unsafe(
    `Add ${plural(moves.length, `${term("moved")} block`)}`,
    `${outcome} This is right only if the pull request has not been applied yet.`,
    [movedBlocksBelow(below, written)],
  );
}

/** An address holds its keys as JSON, whose escapes are not those of HCL. */
function asHcl(address: string): string {
  const steps = stepsOf(address).map(({ name, suffix }) => {
    if (!suffix.startsWith('["')) return { name, suffix };
    return { name, suffix: `[${quoted(JSON.parse(suffix.slice(1, -1)) as string)}]` };
  });
  return addressFrom(steps);
}
