// Finds the instances of a plan, and the nested blocks of each, that name one real object.
import type { Plan } from "../../eval/plan.ts";
import { predecessorOf } from "../../eval/resources/history.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { allScopes, scopesInFocus } from "../../eval/sweep.ts";
import { managedResources } from "../../plan-diff/plan-diff.ts";
import { distinctBy, groupBy } from "../../support/group-by.ts";
import { identityOf } from "../../value/identity.ts";
import { memberOf, settingsOf } from "../../eval/resources/members.ts";
import { undecidedCalls } from "../repeated-blocks.ts";
import {
  identitiesOf,
  identityFactsOf,
  identityOfBlock,
  type ObjectIdentity,
} from "./object-identity.ts";

/** An instance's claim to a name, for itself or for one of its nested blocks. */
export interface NameClaim {
  readonly instance: ResourceInstance;
  readonly identity: ObjectIdentity;
}

export interface NameClash {
  readonly earlier: NameClaim;
  readonly later: NameClaim;
}

export function nameClashesIn(plan: Plan, settled: () => Plan): NameClash[] {
  const instances = namedInstances(plan);
  return [...clashesBetween(instances, settled), ...instances.flatMap(clashesWithin)];
}

/** The instances of the types whose names must be unique. */
function namedInstances(plan: Plan): ResourceInstance[] {
  const types = typesToCompare(plan);
  if (types?.size === 0) return [];
  return allScopes(plan).flatMap((scope) =>
    [...scope.module.resources.values()]
      .filter(({ type }) => types?.has(type) ?? true)
      .filter((resource) => identityFactsOf({ scope, resource }).some(({ clash }) => clash))
      .flatMap((resource) => scope.instancesOf(resource)),
  );
}

/**
 * A resource in focus may clash with one outside it, so all of its kind are compared. This is
 * undefined where any kind may clash, as when a provider's account or region is in focus.
 */
function typesToCompare(plan: Plan): Set<string> | undefined {
  if (!plan.inputs.focus) return undefined;
  const scopes = scopesInFocus(plan);
  const isProviderInFocus = scopes.some(({ module }) =>
    module.blocks.some((block) => block.type === "provider" && plan.isInFocus(block)),
  );
  if (isProviderInFocus) return undefined;
  const facts = scopes.flatMap((scope) =>
    managedResources(scope).flatMap((resource) => identityFactsOf({ scope, resource })),
  );
  return new Set(facts.flatMap(({ clash, resources }) => (clash ? resources : [])));
}

function clashesBetween(instances: readonly ResourceInstance[], settled: () => Plan): NameClash[] {
  const claims = withNamesakes(instances).flatMap((instance) =>
    identitiesOf(instance)
      .filter(({ fact }) => fact.clash)
      .map((identity) => ({ instance, identity })),
  );
  const clashes = sharingKeys(claims, ({ identity }) => identity.key)
    .flatMap((group) => sharingKeys(group, (claim) => keyAfterApply(claim, settled)))
    .flatMap((group) => sharingKeys(group, ({ instance }) => existenceKey(instance)))
    .flatMap(clashesIn);
  // One argument may clash under two rows.
  return distinctBy(
    clashes,
    ({ later }) => `${later.instance.address} ${later.identity.fact.name}`,
  );
}

/**
 * The instances that share a name with another. Only they need their scope and account worked out.
 */
function withNamesakes(instances: readonly ResourceInstance[]): ResourceInstance[] {
  const named = instances.flatMap((instance) =>
    identityFactsOf(instance)
      .filter(({ clash, block }) => clash && block === undefined)
      .map((fact) => ({ instance, fact })),
  );
  const namesakes = sharingKeys(named, ({ fact }) => fact.resources[0])
    .flatMap((kind) =>
      sharingKeys(
        kind,
        ({ instance, fact }) => identityOfBlock({ ...fact, scope: [] }, instance.body)?.key,
      ),
    )
    .flat();
  const wanted = new Set(namesakes.map(({ instance }) => instance));
  return instances.filter((instance) => wanted.has(instance));
}

/** Equal for instances that exist together: for certain, or under the same opaque conditions. */
function existenceKey({ scope, resource }: ResourceInstance): string {
  const own = scope.expansion(resource.block).repetition;
  const repetitions = [...undecidedCalls(scope).map(({ repetition }) => repetition), own];
  const conditions = repetitions.flatMap((it) => (it?.value.kind === "opaque" ? [it.value] : []));
  return [...new Set(conditions.map(identityOf))].sort().join();
}

/**
 * Two unknowns from one block look alike, whichever instances they come from. Once everything
 * exists they are opaque values, which are equal only if they are the same value.
 */
function keyAfterApply({ instance, identity }: NameClaim, settled: () => Plan): string | undefined {
  if (!identity.isUnknown) return identity.key;
  const applied = predecessorOf(instance, settled());
  if (typeof applied !== "object") return undefined;
  const known = identitiesOf(applied).find(({ fact }) => fact === identity.fact);
  return known?.isUnknown === false ? known.key : undefined;
}

function clashesWithin(instance: ResourceInstance): NameClash[] {
  return identityFactsOf(instance).flatMap((fact) => {
    if (fact.block === undefined || !fact.clash) return [];
    const claims = memberOf(instance.body, fact.block).inner.flatMap((block) => {
      const identity = identityOfBlock(fact, block);
      return identity && !identity.isUnknown ? [{ instance, identity, block }] : [];
    });
    // Most of these blocks form a set, in which equal ones become one.
    return sharingKeys(claims, ({ identity }) => identity.key)
      .map((group) => distinctBy(group, ({ block }) => settingsOf(block).join()))
      .flatMap(clashesIn);
  });
}

function clashesIn([earlier, ...others]: readonly NameClaim[]): NameClash[] {
  return earlier ? others.map((later) => ({ earlier, later })) : [];
}

/** The groups of two or more items with one key. An item whose key is undefined is in none. */
function sharingKeys<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): Item[][] {
  const groups = groupBy(items, keyOf);
  groups.delete(undefined);
  return [...groups.values()].filter((group) => group.length > 1);
}
