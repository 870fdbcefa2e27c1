// Pairs the instances that a plan creates with those that it destroys, where both are one object.
import type { Plan } from "../../eval/plan.ts";
import { isImported } from "../../eval/resources/history.ts";
import { instanceWith } from "../../eval/resources/expansion.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { ComparableValues } from "../../plan-diff/comparable.ts";
import { PlanDiff } from "../../plan-diff/plan-diff.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import { hashOf, identityOf } from "../../value/identity.ts";
import type { Value } from "../../value/value.ts";
import {
  holdsData,
  identitiesOf,
  identityFactsOf,
  locationOf,
} from "../identity/object-identity.ts";
import { placed, type Rename } from "./rename.ts";
import { isReplacedAnyway } from "./replacement.ts";

/** Among more equal instances than this, none is told from the others, and pairing them is slow. */
const MOST_ALIKE = 500;

/** What tells one object from the others of its type. */
interface ObjectKey {
  readonly sharedBy: Rename["sharedBy"];
  readonly text: string;
}

interface Match {
  readonly former: ResourceInstance;
  readonly rename: Omit<Rename, "changed">;
}

export function renamedResources(
  { base, head }: PlanDiff,
  created: readonly ResourceInstance[],
  destroyed: readonly ResourceInstance[],
): Rename[] {
  const types = new Set(created.map(({ resource }) => resource.type));
  const candidates = destroyed.filter(({ resource }) => types.has(resource.type));
  const matcher = new Matcher(base, head, candidates);
  return created.flatMap((instance) => matcher.renameTo(instance) ?? []);
}

class Matcher {
  /** It takes each match for a move, so that what refers to a renamed object can match too. */
  readonly #diff: PlanDiff;
  readonly #types: ReadonlySet<string>;
  readonly #destroyedByKey: ReadonlyMap<string, readonly ResourceInstance[]>;
  readonly #matches = new Map<ResourceInstance, Match | undefined>();
  readonly #taken = new Set<ResourceInstance>();

  constructor(base: Plan, head: Plan, destroyed: readonly ResourceInstance[]) {
    this.#diff = new PlanDiff(base, head, (instance) => this.#matchOf(instance)?.former);
    this.#types = new Set(destroyed.map(({ resource }) => resource.type));
    this.#destroyedByKey = groupBy(destroyed, (it) => keyOf(it, this.#diff.baseValues).text);
  }

  renameTo(instance: ResourceInstance): Rename | undefined {
    const match = this.#matchOf(instance);
    if (!match) return undefined;
    const changed = this.#diff.changes(instance, match.former).map(({ name }) => name);
    return { ...match.rename, changed };
  }

  #matchOf(instance: ResourceInstance): Match | undefined {
    if (!this.#types.has(instance.resource.type)) return undefined;
    return memo(this.#matches, instance, () => {
      // Its arguments may lead back here.
      this.#matches.set(instance, undefined);
      return this.#match(instance);
    });
  }

  #match(instance: ResourceInstance): Match | undefined {
    const { sharedBy, text } = keyOf(instance, this.#diff.headValues);
    const alike = this.#destroyedByKey.get(text) ?? [];
    if (alike.length > MOST_ALIKE) return undefined;
    const candidates = closest(instance, alike).filter(
      (former) => sharedBy === "name" || !belongsToAnother(instance, former),
    );
    const former = candidates.find((it) => !this.#taken.has(it));
    if (!former) return undefined;
    // A `moved` block would save nothing.
    if (isReplacedAnyway(this.#diff, instance, former)) return undefined;
    this.#taken.add(former);
    const rename = {
      from: placed(former),
      to: placed(instance),
      sharedBy,
      holdsData: holdsData(instance),
      isImported: isImported(instance),
      isAmbiguous: candidates.length > 1,
    };
    return { former, rename };
  }
}

function keyOf(instance: ResourceInstance, values: ComparableValues): ObjectKey {
  const { resource, body, schema } = instance;
  const textOf = (value: Value): string => identityOf(values.of(value));
  const [identity] = identitiesOf(instance, textOf);
  if (identity) return { sharedBy: "name", text: `${resource.type} ${identity.key}` };

  const location = `${resource.type} ${locationOf(instance, textOf)}`;
  if (identityFactsOf(instance).length > 0 || !hasFixedName(instance))
    return { sharedBy: "arguments", text: `${location} ${hashOf(values.body(body, schema))}` };
  // The table lacks this type, so all that cannot change in place stands for its name and scope.
  const fixed = [...(schema?.replacedBy ?? [])].sort();
  const hashes = fixed.map((name) => hashOf(values.member(body, name, schema)));
  return { sharedBy: "name", text: `${location} ${hashes.join()}` };
}

function hasFixedName({ schema, body }: ResourceInstance): boolean {
  return schema?.replacedBy.has("name") === true && body.argument("name")?.kind === "string";
}

/** Of several equal instances, those that keep the most of the address. */
function closest(
  instance: ResourceInstance,
  candidates: readonly ResourceInstance[],
): ResourceInstance[] {
  const likeness = ({ scope, resource, instance: { suffix } }: ResourceInstance): number =>
    [
      resource.address === instance.resource.address,
      suffix === instance.instance.suffix,
      scope.path === instance.scope.path,
      scope.caller?.instance.suffix === instance.scope.caller?.instance.suffix,
    ].filter(Boolean).length;
  const best = Math.max(...candidates.map(likeness));
  return candidates.filter((candidate) => likeness(candidate) === best);
}

/**
 * Equal arguments do not prove a rename: two tenants may each have a key with the same arguments.
 * They are different objects if the named resources beside them, in the same module instance and
 * under the same instance key, all have other names.
 */
function belongsToAnother(instance: ResourceInstance, former: ResourceInstance): boolean {
  const underFormerName = instance.address.replace(
    instance.resource.address,
    former.resource.address,
  );
  if (underFormerName === former.address) return false;
  const agreements = [...instance.scope.module.resources.keys()].flatMap((address) => {
    const now = nameBeside(instance, address);
    const then = nameBeside(former, address);
    return now === undefined || then === undefined ? [] : [now === then];
  });
  return agreements.length > 0 && !agreements.includes(true);
}

/** The name of another resource's instance that has the same key, if that name is known. */
function nameBeside({ scope, instance }: ResourceInstance, address: string): string | undefined {
  const resource = scope.module.resources.get(address);
  if (resource?.mode !== "managed") return undefined;
  const expansion = scope.expansion(resource.block);
  const sibling = instanceWith(expansion, instance.suffix);
  if (!sibling) return undefined;
  const neighbour = scope.resource(resource, sibling);
  const name = identitiesOf(neighbour)[0]?.name ?? neighbour.body.argument("name");
  // Any other opaque name may be made from the addresses that differ.
  const isComparable =
    name?.kind === "string" || (name?.kind === "opaque" && name.operation.kind === "template");
  return isComparable ? identityOf(name) : undefined;
}
