// What an edit does to the plan of one deployment.

import type { Planner } from "../../analysis/planner.ts";
import { withoutKeys } from "../../config/references.ts";
import { upstreamOf } from "../../eval/dependencies.ts";
import type { Plan } from "../../eval/plan.ts";
import { blockAt } from "../../eval/resources/lookup.ts";
import { assignmentOf } from "../../eval/root-inputs.ts";
import { scopesInFocus } from "../../eval/sweep.ts";
import { effectsOf, isEmpty, type Effects } from "../../plan-diff/effects.ts";
import { planDiff } from "../../plan-diff/plan-diff.ts";
import type { Uncompared } from "../../plan-diff/uncompared.ts";
import type { Attribute } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../../syntax/walk.ts";
import { mayRestOn } from "./reach-of-edit.ts";

export interface PlanChange {
  readonly effects: Effects;
  /** The plan failed without the edit, so what could not be compared with it is left out. */
  readonly wasFailing: boolean;
  /** All the effects, with those that are left out. */
  readonly allEffects: Effects;
  /** More may change if a pipeline sets these root variables, whose defaults were used. */
  readonly defaults: readonly string[];
}

export const changesNothing = ({ effects, defaults }: PlanChange): boolean =>
  isEmpty(effects) && defaults.length === 0;

/** How many values failed to evaluate so far, or are refused as a `count` or a `for_each`. */
function failuresIn(plan: Plan): number {
  const failures = scopesInFocus(plan).flatMap((scope) => [
    ...scope.errors.keys(),
    ...scope.module.blocks.filter(
      (block) =>
        plan.isInFocus(block) &&
        block.type !== "locals" &&
        scope.expansion(block).repetition?.verdict.kind === "invalid",
    ),
  ]);
  return failures.length;
}

/**
 * Where the instances of a block are not known, those of its plan only stand in for them. So they
 * are neither counted nor named, and the block is.
 */
function byBlock({ instances, outputs, uncompared }: Effects): Effects {
  const doubted = new Set(uncompared.map(({ address }) => address));
  const isStandIn = ({ address }: { address: string }): boolean =>
    [...address.matchAll(/\[/g)].some(({ index }) => doubted.has(address.slice(0, index)));
  return {
    instances: instances.filter((it) => it.action === "moved" || !isStandIn(it)),
    outputs,
    uncompared: uncompared.filter((it) => !isStandIn(it)),
  };
}

function compare(before: Plan, after: Plan): Omit<PlanChange, "defaults"> {
  const effects = byBlock(effectsOf(planDiff(before, after)));
  const wasFailing = failuresIn(before) > failuresIn(after);
  const comparable = wasFailing ? { ...effects, uncompared: [] } : effects;
  return { effects: comparable, allEffects: effects, wasFailing };
}

/** The names of the root variables that take their defaults, by the `default` of each. */
function defaultsOf({ configuration, deployment }: Planner): Map<Attribute, string> {
  return new Map(
    [...configuration.root.variables].flatMap(([name, block]) => {
      const written = attributeNamed(block, "default");
      const isUnset = written && assignmentOf(deployment, name) === undefined;
      return isUnset ? [[written, name] as const] : [];
    }),
  );
}

/** The defaults that these blocks are worked out from, or all of them if that cannot be told. */
function defaultsBehind(
  addresses: readonly string[],
  plan: Plan,
  defaults: ReadonlyMap<Attribute, string>,
): string[] {
  const names = addresses.flatMap((address) => {
    const placed = blockAt(plan, address);
    if (typeof placed !== "object") return [];
    const upstream = [...upstreamOf(placed.scope, allAttributes(placed.block))];
    return upstream.flatMap(({ attribute }) => defaults.get(attribute) ?? []);
  });
  return [...new Set(names.length > 0 ? names : defaults.values())];
}

/** Where comparing with opaque defaults leaves doubts that comparing with their values did not. */
function defaultsThatMatter(before: Planner, after: Planner, known: Effects): string[] {
  const defaults = defaultsOf(before);
  const names = [...defaults.values(), ...defaultsOf(after).values()];
  if (defaults.size === 0 || ![before, after].some((it) => mayRestOn(names, it))) return [];
  const plan = before.settled("defaults");
  const { effects } = compare(plan, after.settled("defaults"));
  const doubted = new Set(known.uncompared.map(({ address }) => withoutKeys(address)));
  const addresses = effects.uncompared
    .map(({ address }) => address)
    .filter((address) => !doubted.has(withoutKeys(address)));
  const oneOfEach = new Map(addresses.map((address) => [withoutKeys(address), address]));
  return oneOfEach.size > 0 ? defaultsBehind([...oneOfEach.values()], plan, defaults) : [];
}

export interface ComparisonLimits {
  /** What else may change, which the plan diff cannot see. */
  readonly doubts: readonly Uncompared[];
  /** The edit is only to defaults, and so does nothing where a pipeline sets the variables. */
  readonly editsOnlyDefaults: boolean;
}

/** Both planners must have the same declarations in focus. */
export function planChange(before: Planner, after: Planner, limits: ComparisonLimits): PlanChange {
  const { effects, allEffects, wasFailing } = compare(before.settled(), after.settled());
  return {
    effects: { ...effects, uncompared: [...effects.uncompared, ...limits.doubts] },
    allEffects,
    wasFailing,
    defaults: limits.editsOnlyDefaults ? [] : defaultsThatMatter(before, after, effects),
  };
}

/**
 * The part of the effects that falls on calls which lack the finding. `faulty` has the paths of the
 * calls that have it. The others are those of the same modules that lead to none of these.
 */
export function effectsOnOtherCalls(
  effects: Effects,
  faulty: readonly string[],
  plan: Plan,
): Effects {
  const leadsToFault = (path: string): boolean =>
    faulty.some((it) => `${it}.`.startsWith(`${path}.`));
  const called = scopesInFocus(plan).slice(1);
  const modules = new Set(called.filter((it) => leadsToFault(it.path)).map((it) => it.module));
  const others = called.filter(({ module, path }) => modules.has(module) && !leadsToFault(path));
  const prefixes = [...new Set(others.map(({ path }) => `${path}.`))];
  const isInOther = ({ address }: { address: string }): boolean =>
    prefixes.some((prefix) => withoutKeys(address).startsWith(prefix));
  return {
    instances: effects.instances.filter(isInOther),
    outputs: [],
    uncompared: effects.uncompared.filter(isInOther),
  };
}
