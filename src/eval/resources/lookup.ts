// Finds the block or the instance that a plan has at an address.
import type { Configuration } from "../../config/loader.ts";
import type { Block } from "../../syntax/ast.ts";
import type { Plan } from "../plan.ts";
import type { Scope } from "../scope.ts";
import { instanceWith, type Expansion, type Instance } from "./expansion.ts";
import { isNamedByMove, stepsOf, type AddressStep } from "./moves.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** Undefined means that there is certainly none, and `unsure` that there may be one. */
export type Lookup<Found> = Found | "unsure" | undefined;

/** A resource or a module call in one instance of its module. */
export interface PlacedBlock {
  readonly scope: Scope;
  readonly block: Block;
}

/** A lone instance moves to or from `[0]` by itself when `count` is added or removed. */
const IMPLIED_MOVES = new Map([
  ["", "[0]"],
  ["[0]", ""],
]);

/** The key of an instance that stands for others, or whose key is opaque. */
const OPAQUE_KEY = /^\[(\*|"[<#])/;

function modeOf(suffix: string): "count" | "for_each" | "enabled" {
  if (suffix === "") return "enabled";
  return /^\[\d/.test(suffix) ? "count" : "for_each";
}

function instanceAt(expansion: Expansion, suffix: string): Lookup<Instance> {
  const found = instanceWith(expansion, suffix);
  const { repetition, instances } = expansion;
  if (found || repetition?.mode !== modeOf(suffix)) return found;
  const mayMatch = OPAQUE_KEY.test(suffix) && instances.length > 0;
  return repetition.verdict.kind !== "known" || mayMatch ? "unsure" : undefined;
}

/** The instance that the last of the steps names. */
function instanceIn(
  { scope, block }: PlacedBlock,
  steps: readonly AddressStep[],
  impliedBy: Configuration | undefined,
): Lookup<Instance> {
  const suffix = steps.at(-1)?.suffix ?? "";
  const expansion = scope.expansion(block);
  const found = instanceAt(expansion, suffix);
  const implied = IMPLIED_MOVES.get(suffix);
  if (found || implied === undefined || !impliedBy) return found;
  // Only OpenTofu makes this move for a module call.
  if (block.type === "module" && impliedBy.tool.name === "terraform") return undefined;
  const moved = instanceAt(expansion, implied);
  return moved && isNamedByMove(impliedBy, steps) ? undefined : moved;
}

/**
 * The block that an address ends in. With `impliedBy`, the configuration that is being planned,
 * the address is also followed through the moves between `x` and `x[0]` that need no block.
 */
export function blockAt(
  plan: Plan,
  address: string,
  impliedBy?: Configuration,
): Lookup<PlacedBlock> {
  const steps = stepsOf(address);
  let scope = plan.root;
  for (const [at, { name }] of steps.entries()) {
    const call = scope.module.calls.get(name.replace(/^module\./, ""));
    const block = (scope.module.resources.get(name) ?? call)?.block;
    if (!block) return scope.module.files.some((file) => file.problem) ? "unsure" : undefined;
    if (!call || at === steps.length - 1) return { scope, block };
    const instance = instanceIn({ scope, block }, steps.slice(0, at + 1), impliedBy);
    if (typeof instance !== "object") return instance;
    const child = scope.child(call, instance);
    if (!child) return "unsure";
    scope = child;
  }
  return undefined;
}

/** The resource instance that an address starts with. An attribute may follow it. */
export function resourceAt(
  plan: Plan,
  address: string,
  impliedBy?: Configuration,
): Lookup<ResourceInstance> {
  const found = blockAt(plan, address, impliedBy);
  if (typeof found !== "object") return found;
  const { scope } = found;
  const steps = stepsOf(address).slice(0, scope.calls.length + 1);
  const resource = scope.module.resources.get(steps.at(-1)?.name ?? "");
  if (!resource) return undefined;
  const instance = instanceIn(found, steps, impliedBy);
  return typeof instance === "object" ? scope.resource(resource, instance) : instance;
}

/** The instance of a resource or a module call that an address ends in. */
export function instanceOfBlockAt(
  plan: Plan,
  address: string,
  impliedBy?: Configuration,
): Lookup<Instance> {
  const found = blockAt(plan, address, impliedBy);
  return typeof found === "object" ? instanceIn(found, stepsOf(address), impliedBy) : found;
}
