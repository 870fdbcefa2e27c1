import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  movedBlocksBelow
} from "./chunk-F4X37TRV.js";
import {
  quoted
} from "./chunk-IJTJWDM6.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import "./chunk-SN43SHSQ.js";
import {
  addressFrom,
  instanceOfBlockAt,
  isHcl,
  plural,
  stepsOf,
  term
} from "./chunk-FAWV5GVS.js";

// src/fixes/moves/missing-moved.ts
function* missingMovedFixes({ evidence, scope }, { planners }) {
  const { below, moves, mayStillReplace } = evidence;
  if (!scope?.plan.inputs.configuration.tool.hasMovedBlocks || !isHcl(below.file)) return;
  const keyed = moves.filter(({ from }) => from.includes('["'));
  const keepsOldKey = (planner) => keyed.some(({ from }) => typeof instanceOfBlockAt(planner.settled(), from) === "object");
  if (planners.some(keepsOldKey)) return;
  const written = moves.map(({ from, to }) => ({ from: asHcl(from), to: asHcl(to) }));
  const outcome = mayStillReplace ? "What exists takes the new address, but its changed arguments may still replace it." : "What exists keeps its data and takes the new address.";
  yield unsafe(
    `Add ${plural(moves.length, `${term("moved")} block`)}`,
    `${outcome} This is right only if the pull request has not been applied yet.`,
    [movedBlocksBelow(below, written)]
  );
}
function asHcl(address) {
  const steps = stepsOf(address).map(({ name, suffix }) => {
    if (!suffix.startsWith('["')) return { name, suffix };
    return { name, suffix: `[${quoted(JSON.parse(suffix.slice(1, -1)))}]` };
  });
  return addressFrom(steps);
}
export {
  missingMovedFixes
};
