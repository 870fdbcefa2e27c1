// Finds what an instance was in the base revision, and so whether the plan creates, replaces or
// keeps it.
import { lifecycleAttribute } from "../../config/module.ts";
import { addressOf, withoutKeys } from "../../config/references.ts";
import { unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { identityOf } from "../../value/identity.ts";
import { hasUnknown, isConcrete, isMapping, nullOf, type Value } from "../../value/value.ts";
import { ANY } from "../../value/type.ts";
import { blockAt, resourceAt, type Lookup, type PlacedBlock } from "./lookup.ts";
import { addressIn, hasOpaqueKey, movedAddresses } from "./moves.ts";
import type { PlannedAction, Plan } from "../plan.ts";
import type { ResourceInstance } from "./resource-instance.ts";
import type { Scope } from "../scope.ts";

const TRIGGERS = new Set(["keepers", "triggers", "triggers_replace"]);

/** A trigger exists only to force a replacement, so even setting it for the first time does. */
export const isTrigger = (argument: string): boolean => TRIGGERS.has(argument);

/**
 * A whole resource or module call at the base, following `moved` blocks that name no instance of
 * it.
 */
export function formerBlock(scope: Scope, address: string, base: Plan): PlacedBlock | undefined {
  const { configuration } = scope.plan.inputs;
  return movedAddresses(configuration, scope.prefix + address, "backward")
    .map((former, at) => blockAt(base, former, at === 0 ? configuration : undefined))
    .find((found) => typeof found === "object");
}

/** The same object at the base, following `moved` blocks. Undefined if there is certainly none. */
export function predecessorOf(instance: ResourceInstance, base: Plan): Lookup<ResourceInstance> {
  const { configuration } = instance.scope.plan.inputs;
  for (const address of movedAddresses(configuration, instance.address, "backward")) {
    const found = resourceAt(
      base,
      address,
      address === instance.address ? configuration : undefined,
    );
    if (found) return found;
  }
  return undefined;
}

/** The head's instance that one of the base becomes. Undefined if there is certainly none. */
export function successorOf(former: ResourceInstance, head: Plan): Lookup<ResourceInstance> {
  const { configuration } = head.inputs;
  let isUnsure = false;
  for (const address of movedAddresses(configuration, former.address, "forward")) {
    const found = resourceAt(head, address, address === former.address ? configuration : undefined);
    // Terraform skips a move to an address that is taken.
    const occupant = typeof found === "object" ? predecessorOf(found, former.scope.plan) : found;
    if (occupant === former) return found;
    isUnsure ||= occupant === "unsure";
  }
  return isUnsure ? "unsure" : undefined;
}

/** Whether `ignore_changes` names the path, or one that holds it. */
export function ignoresChangesTo(
  { resource }: Pick<ResourceInstance, "resource">,
  path: string,
): boolean {
  const attribute = lifecycleAttribute(resource.block, "ignore_changes");
  if (!attribute) return false;
  const value = unwrap(attribute.value);
  const ignored = (value.kind === "tuple" ? value.items : [value]).map(
    (item) => addressOf(item) ?? "",
  );
  // A key at the end names one element, not the collection.
  return ignored.some(
    (it) =>
      it === "all" ||
      it === "*" ||
      (!it.endsWith('"]') && `${path}.`.startsWith(`${withoutKeys(it).replace(/\.\d+/g, "")}.`)),
  );
}

export function isImported({ scope, address }: ResourceInstance): boolean {
  return scope.plan.root.module.blocks.some((block) => {
    const to = block.type === "import" ? addressIn(block, "to") : undefined;
    return (
      to === address ||
      (to !== undefined && hasOpaqueKey(to + address) && withoutKeys(to) === withoutKeys(address))
    );
  });
}

/** Opaque parts may be equal, but cannot make up for a difference beside them. */
function certainlyDiffer(now: Value, then: Value): boolean {
  if (isConcrete(now) && isConcrete(then)) return identityOf(now) !== identityOf(then);
  if (!isMapping(now) || !isMapping(then)) return false;
  const differs = (name: string): boolean =>
    certainlyDiffer(now.entries.get(name) ?? nullOf(ANY), then.entries.get(name) ?? nullOf(ANY));
  return [...now.entries.keys(), ...then.entries.keys()].some(differs);
}

/** The instances that `replace_triggered_by` names, whole or by their `id`. */
export function triggersOf({ scope, resource }: ResourceInstance): ResourceInstance[] {
  const triggers = lifecycleAttribute(resource.block, "replace_triggered_by")?.value;
  return (triggers?.kind === "tuple" ? triggers.items : []).flatMap((item) => {
    const address = (addressOf(item) ?? "").replace(/\.id$/, "");
    const trigger = scope.module.resources.get(withoutKeys(address));
    if (!trigger) return [];
    return scope
      .instancesOf(trigger)
      .filter(({ body }) => body.name === address || trigger.address === address);
  });
}

/**
 * What certainly happens to an instance, given the plan that the base left applied. With no base,
 * everything exists.
 */
export function actionAfter(base: Plan | undefined, instance: ResourceInstance): PlannedAction {
  const before = base ? predecessorOf(instance, base) : "unsure";
  if (!before) return isImported(instance) ? "kept" : "created";
  const replacing = instance.resource.block.attributes.filter(
    ({ name }) => instance.schema?.replacedBy.has(name) && !ignoresChangesTo(instance, name),
  );
  const isReplaced = replacing.some((attribute) => {
    const now = instance.body.valueOf(attribute);
    if (hasUnknown(now)) return true;
    const then = before === "unsure" ? now : (before.body.argument(attribute.name) ?? nullOf(ANY));
    const areSet = now.kind !== "null" && then.kind !== "null";
    const type = instance.schema?.attributes.get(attribute.name)?.type ?? ANY;
    return (
      (areSet || isTrigger(attribute.name)) &&
      certainlyDiffer(convert(now, type), convert(then, type))
    );
  });
  return isReplaced || triggersOf(instance).some(({ action }) => action === "replaced")
    ? "replaced"
    : "kept";
}
