// Validation sees no variable's value, so a block that passes it does so in a root's other deployments too.
import type { Configuration } from "../config/loader.ts";
import { memo } from "../support/memo.ts";
import type { Block } from "../syntax/ast.ts";
import type { ExpandedBlocks } from "./body-check.ts";
import { planObservers, type PlanInputs } from "./plan.ts";

/** By module path, the blocks that were validated without an error, and what each expanded. */
export type ValidBlocks = Map<string, Map<Block, ExpandedBlocks>>;

const UNOBSERVED = {};
/** An observer must see each evaluation once, so it shares nothing with plans that it did not see. */
const byObserver = new WeakMap<object, WeakMap<Configuration, Map<string, ValidBlocks>>>();

/** Plans that validation cannot tell apart get the same map, and add to it. */
export function validBlocksOf({
  configuration,
  deployment,
  opaqueInputs,
}: PlanInputs): ValidBlocks {
  const observer = planObservers.getStore() ?? UNOBSERVED;
  const byConfiguration = memo(byObserver, observer, () => new WeakMap());
  const bySurroundings = memo(byConfiguration, configuration, () => new Map());
  const { workspace, copiedFolder, mayMakeFiles } = deployment;
  const workspaceName = opaqueInputs === "workspace" ? undefined : workspace?.name;
  const surroundings = JSON.stringify([workspaceName, copiedFolder?.folder, mayMakeFiles]);
  return memo(bySurroundings, surroundings, () => new Map());
}
