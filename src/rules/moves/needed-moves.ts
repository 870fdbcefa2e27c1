// Works out the fewest `moved` blocks that keep renamed objects, and the module that they go in.
import { blockAt } from "../../eval/resources/lookup.ts";
import {
  addressFrom,
  hasOpaqueKey,
  modulesAlong,
  movedAddresses,
  movesOf,
  stepsOf,
  type Move,
} from "../../eval/resources/moves.ts";
import type { PlanDiff } from "../../plan-diff/plan-diff.ts";
import { groupBy } from "../../support/group-by.ts";
import type { Block } from "../../syntax/ast.ts";
import { addressOfBlock, pathTo, type PlacedInstance, type Rename } from "./rename.ts";

export interface NeededMoves {
  /** They stand below this block, and their addresses are relative to its module. */
  readonly below: Block;
  readonly moves: readonly Move[];
  /** Arguments change too, so an object may be replaced even with these moves. */
  readonly mayStillReplace: boolean;
}

/** A move of one instance, with addresses from the root. */
interface InstanceMove {
  readonly from: string;
  readonly to: PlacedInstance;
  readonly isAmbiguous: boolean;
}

/**
 * `renames` are those of one new block, and `depth` is the number of calls that lead to it.
 * Undefined if no blocks are known to be right.
 */
export function neededMoves(
  diff: PlanDiff,
  renames: readonly Rename[],
  depth: number,
): NeededMoves | undefined {
  const byTarget = groupBy(renames, ({ to }) => pathTo(to)[depth]?.address);
  const instanceMoves = [...byTarget.values()].flatMap(
    (group) => moveOfModule(diff, group, depth) ?? group.map((it) => moveOfInstance(diff, it)),
  );
  const [first] = instanceMoves;
  if (!first || instanceMoves.some(({ isAmbiguous }) => isAmbiguous)) return undefined;
  const moves = instanceMoves.map((move) => widened(diff, move));
  if (moves.some(({ to }) => isTargetOfAnother(diff, to))) return undefined;

  const path = pathTo(first.to);
  const blockDepth = moves.reduce((least, move) => Math.min(least, depthOfMovedBlock(move)), depth);
  const relative = moves.map(({ from, to }) => ({
    from: addressFrom(stepsOf(from).slice(blockDepth)),
    to: addressFrom(stepsOf(to).slice(blockDepth)),
  }));
  if (relative.some(({ from, to }) => hasOpaqueKey(from + to))) return undefined;
  const distinct = new Map(relative.map((move) => [`${move.from} ${move.to}`, move]));
  return {
    below: (path[blockDepth] ?? first.to).block,
    moves: [...distinct.values()],
    mayStillReplace: renames.some(({ changed }) => changed.length > 0),
  };
}

/** Where the `moved` blocks that are already there leave an instance of the base. */
function afterMoves({ head }: PlanDiff, address: string): string {
  return movedAddresses(head.inputs.configuration, address, "forward").at(-1) ?? address;
}

function moveOfInstance(diff: PlanDiff, { from, to, isAmbiguous }: Rename): InstanceMove {
  return { from: afterMoves(diff, from.address), to, isAmbiguous };
}

/** One move for a module instance, if all that it holds comes unchanged from one that is gone. */
function moveOfModule(
  diff: PlanDiff,
  renames: readonly Rename[],
  depth: number,
): InstanceMove | undefined {
  const [first] = renames;
  const call = first && pathTo(first.to).slice(0, -1)[depth];
  if (!call) return undefined;
  const origins = renames.map(({ from, to }) => {
    const inside = to.address.slice(call.address.length);
    return from.address.endsWith(inside) ? from.address.slice(0, -inside.length) : undefined;
  });
  const [origin] = origins;
  if (origin === undefined || origins.some((it) => it !== origin) || !diff.isGone(origin))
    return undefined;
  const isAmbiguous = renames.every((rename) => rename.isAmbiguous);
  return { from: afterMoves(diff, origin), to: call, isAmbiguous };
}

/** A block that is renamed with its keys unchanged moves as a whole, in every deployment. */
function widened({ base, head }: PlanDiff, { from, to }: InstanceMove): Move {
  const { suffix } = to.instance;
  const whole = { from: from.slice(0, from.length - suffix.length), to: addressOfBlock(to) };
  const keepsKey = stepsOf(from).at(-1)?.suffix === suffix;
  const isRenamed = keepsKey && !blockAt(head, whole.from) && !blockAt(base, whole.to);
  return isRenamed ? whole : { from, to: to.address };
}

/** Terraform refuses two moves to one address. The block that is there names the wrong source. */
function isTargetOfAnother({ head }: PlanDiff, address: string): boolean {
  const steps = stepsOf(address);
  return modulesAlong(head.inputs.configuration, steps).some((module, depth) =>
    movesOf(module).backward.has(addressFrom(steps.slice(depth))),
  );
}

/**
 * A move goes in the innermost module that holds both its ends, and so serves every caller. Keys
 * come from a caller's data, so a move that names one goes in the root.
 */
function depthOfMovedBlock({ from, to }: Move): number {
  const fromSteps = stepsOf(from);
  const toSteps = stepsOf(to);
  const calls = toSteps.slice(0, Math.min(fromSteps.length, toSteps.length) - 1);
  const firstDifference = calls.findIndex(
    ({ name, suffix }, at) => name !== fromSteps[at]?.name || suffix !== fromSteps[at].suffix,
  );
  const depth = firstDifference < 0 ? calls.length : firstDifference;
  const written = [...fromSteps.slice(depth), ...toSteps.slice(depth)];
  return written.some(({ suffix }) => suffix.startsWith('["')) ? 0 : depth;
}
