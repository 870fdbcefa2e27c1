// The whole of a plan diff: all that applying the head would do once the base is applied.
import { headerOf } from "../config/module.ts";
import { ignoresChangesTo, isImported } from "../eval/resources/history.ts";
import type { ResourceInstance } from "../eval/resources/resource-instance.ts";
import { distinct } from "../support/group-by.ts";
import { code, listed, plural } from "../support/wording.ts";
import { sameType } from "../value/type.ts";
import { deepMarks, isConcrete, typeOf, type Value } from "../value/value.ts";
import { memberNames } from "./comparable.ts";
import { managedInstances, type MemberChange, type PlanDiff } from "./plan-diff.ts";
import { uncomparedBlocks, type Uncompared } from "./uncompared.ts";

/** What the plan does to one instance. One that moves and changes has two effects. */
export interface Effect {
  readonly action: (typeof ACTIONS)[number];
  /** Its address at the head, or at the base if the head lacks it. */
  readonly address: string;
  /** Where a moved instance was. */
  readonly from?: string;
  /** Why an instance is updated or replaced. */
  readonly changes?: readonly MemberChange[];
}

const ACTIONS = [
  "moved",
  "imported",
  "created",
  "updated",
  "replaced",
  "forgotten",
  "destroyed",
] as const;

export interface Effects {
  readonly instances: readonly Effect[];
  /** The root's outputs that are added, removed or changed. */
  readonly outputs: readonly string[];
  /** What may or may not change. */
  readonly uncompared: readonly Uncompared[];
}

/** Evaluates every argument in the focus of both plans. */
export function effectsOf(diff: PlanDiff): Effects {
  const parts = [
    ...managedInstances(diff.head).map((instance) => effectsOnInstance(diff, instance)),
    ...managedInstances(diff.base).map((former) => effectsOnFormer(diff, former)),
    ...outputNames(diff).map((name) => effectsOnOutput(diff, name)),
  ];
  return {
    instances: parts.flatMap(({ instances = [] }) => instances),
    outputs: parts.flatMap(({ outputs = [] }) => outputs),
    uncompared: [...uncomparedBlocks(diff), ...parts.flatMap(({ uncompared = [] }) => uncompared)],
  };
}

/** Whether it is certain that nothing changes, not even an address. */
export function isEmpty({ instances, outputs, uncompared }: Effects): boolean {
  return instances.length === 0 && outputs.length === 0 && uncompared.length === 0;
}

/** Markdown such as "2 moved, 1 replaced (`aws_db_instance.main`)". What is lost is named. */
export function describeEffects({ instances, outputs, uncompared }: Effects): string {
  const named = (addresses: readonly string[]): string => {
    const names = distinct(addresses).map((address) => code(address));
    return `(${listed(names, 3)})`;
  };
  const parts = ACTIONS.flatMap((action) => {
    const addresses = instances.filter((it) => it.action === action).map((it) => it.address);
    if (addresses.length === 0) return [];
    const isLoss = action === "replaced" || action === "destroyed";
    return [`${addresses.length} ${action}${isLoss ? ` ${named(addresses)}` : ""}`];
  });
  if (outputs.length > 0) parts.push(`${plural(outputs.length, "output")} changed`);
  const doubtful = new Set(uncompared.map(({ address }) => address));
  if (doubtful.size > 0) parts.push(`${doubtful.size} that may change ${named([...doubtful])}`);
  return parts.join(", ") || "no changes";
}

function unsureOf({ address, resource }: ResourceInstance, reason: string): Partial<Effects> {
  return { uncompared: [{ address, span: headerOf(resource.block), reason }] };
}

function effectsOnInstance(diff: PlanDiff, instance: ResourceInstance): Partial<Effects> {
  const { address } = instance;
  const former = diff.predecessorOf(instance);
  if (former === "unsure") return unsureOf(instance, "it may be new");
  if (!former)
    return { instances: [{ action: isImported(instance) ? "imported" : "created", address }] };

  const instances: Effect[] = [];
  if (former.address !== address)
    instances.push({ action: "moved", address, from: former.address });
  const changes = [...diff.changes(instance, former), ...changesOfMarksOrType(instance, former)];
  if (diff.isReplaced(instance, former))
    return { instances: [...instances, { action: "replaced", address, changes }] };
  if (changes.some(({ isCertain }) => isCertain))
    instances.push({ action: "updated", address, changes });
  const doubtful = changes.filter(({ isCertain }) => !isCertain).map(({ name }) => code(name));
  if (doubtful.length === 0) return { instances };
  return { instances, ...unsureOf(instance, `${listed(doubtful)} could not be compared`) };
}

/** The arguments whose sensitivity or type changes, which updates the instance in place. */
function changesOfMarksOrType(
  instance: ResourceInstance,
  former: ResourceInstance,
): MemberChange[] {
  const changed = memberNames(instance.body).filter((name) => {
    const now = instance.body.argument(name);
    const then = former.body.argument(name);
    const attribute = instance.schema?.attributes.get(name);
    if (!now || !then || attribute?.sensitive || ignoresChangesTo(instance, name)) return false;
    return differInMarksOrType(now, then, attribute?.type.kind === "any");
  });
  return changed.map((name) => ({ name, isCertain: true, replaces: false }));
}

function effectsOnFormer(diff: PlanDiff, former: ResourceInstance): Partial<Effects> {
  const successor = diff.successorOf(former);
  if (successor === "unsure") return unsureOf(former, "it may be destroyed");
  if (successor) return {};
  const action = diff.isForgotten(former) ? "forgotten" : "destroyed";
  return { instances: [{ action, address: former.address }] };
}

function outputNames({ head, base }: PlanDiff): string[] {
  const names = [head, base].flatMap((plan) =>
    [...plan.root.module.outputs]
      .filter(([, block]) => plan.isInFocus(block))
      .map(([name]) => name),
  );
  return [...new Set(names)];
}

function effectsOnOutput(diff: PlanDiff, name: string): Partial<Effects> {
  const block = diff.head.root.module.outputs.get(name);
  if (!block || !diff.base.root.module.outputs.has(name)) return { outputs: [name] };
  const now = diff.head.root.output(name);
  const then = diff.base.root.output(name);
  const comparison = differInMarksOrType(now, then, true) ? "different" : diff.compare(now, then);
  if (comparison === "same") return {};
  if (comparison === "different") return { outputs: [name] };
  const reason = "its value could not be compared";
  return { uncompared: [{ address: `output.${name}`, span: headerOf(block), reason }] };
}

/** Equal values differ in a plan if their marks do or, where none is imposed, their types. */
function differInMarksOrType(now: Value, then: Value, keepsType: boolean): boolean {
  if (deepMarks(now) !== deepMarks(then)) return true;
  return keepsType && isConcrete(now) && isConcrete(then) && !sameType(typeOf(now), typeOf(then));
}
