// Compares two plans of one deployment. Each question is worked out when it is first asked.
import { lifecycleAttribute, type Resource } from "../config/module.ts";
import { withoutKeys } from "../config/references.ts";
import type { Plan } from "../eval/plan.ts";
import type { BodyInstance } from "../eval/resources/body.ts";
import {
  ignoresChangesTo,
  isTrigger,
  predecessorOf,
  successorOf,
  triggersOf,
} from "../eval/resources/history.ts";
import { instanceOfBlockAt, type Lookup } from "../eval/resources/lookup.ts";
import {
  addressIn,
  modulesAlong,
  movedAddresses,
  stepsOf,
  type Direction,
} from "../eval/resources/moves.ts";
import type { ResourceInstance } from "../eval/resources/resource-instance.ts";
import type { Scope } from "../eval/scope.ts";
import { scopesInFocus } from "../eval/sweep.ts";
import type { BlockSchema } from "../providers/schema.ts";
import { memo } from "../support/memo.ts";
import type { Block } from "../syntax/ast.ts";
import { textOf } from "../source/source-file.ts";
import type { Value } from "../value/value.ts";
import { ComparableValues, memberNames } from "./comparable.ts";
import { compareValues, type Comparison } from "./compare-values.ts";

/** An argument, or the nested blocks of one type, that is not certainly the same in both plans. */
export interface MemberChange {
  readonly name: string;
  /** False if it is opaque, and may have the same value after all. */
  readonly isCertain: boolean;
  /** Whether a change to it is known to replace the instance. */
  readonly replaces: boolean;
}

/** Two bodies to compare: one of the head, and one of the base. */
export interface BodyPair {
  readonly now: BodyInstance;
  readonly then: BodyInstance;
  readonly schema?: BlockSchema;
}

/** Gives the base's instance that a new one is to be taken for, as if a `moved` block said so. */
export type AssumedMoves = (instance: ResourceInstance) => ResourceInstance | undefined;

const diffs = new WeakMap<Plan, WeakMap<Plan, PlanDiff>>();

/** The diff of two plans in which every resource exists. All who ask share one. */
export function planDiff(base: Plan, head: Plan): PlanDiff {
  const byBase = memo(diffs, head, () => new WeakMap());
  return memo(byBase, base, () => new PlanDiff(base, head));
}

export class PlanDiff {
  /** The values of each plan, in a form that can be compared with the other's. */
  readonly headValues: ComparableValues;
  readonly baseValues: ComparableValues;
  readonly #predecessors = new Map<ResourceInstance, Lookup<ResourceInstance>>();
  readonly #replaced = new Map<ResourceInstance, boolean>();

  constructor(
    readonly base: Plan,
    readonly head: Plan,
    assumedMoves?: AssumedMoves,
  ) {
    const originOf = (instance: ResourceInstance): Lookup<ResourceInstance> => {
      const former = this.predecessorOf(instance) ?? assumedMoves?.(instance);
      return typeof former === "object" && this.isReplaced(instance, former) ? undefined : former;
    };
    this.headValues = new ComparableValues(head, { base, originOf });
    this.baseValues = new ComparableValues(base);
  }

  /** The same object at the base, after all moves. */
  predecessorOf(instance: ResourceInstance): Lookup<ResourceInstance> {
    return memo(this.#predecessors, instance, () => predecessorOf(instance, this.base));
  }

  /** The same object at the head, after all moves. */
  successorOf(former: ResourceInstance): Lookup<ResourceInstance> {
    return successorOf(former, this.head);
  }

  /** The head's instances that the base certainly lacks. The plan creates or imports them. */
  appeared(): ResourceInstance[] {
    return managedInstances(this.head).filter((instance) => !this.predecessorOf(instance));
  }

  /** The base's instances that the head certainly lacks. The plan destroys or forgets them. */
  vanished(): ResourceInstance[] {
    return managedInstances(this.base).filter((former) => !this.successorOf(former));
  }

  /** Whether the base certainly lacks the head's instance at an address, such as `module.a[0]`. */
  isNew(address: string): boolean {
    return !this.#hasAfterMoves(this.base, address, "backward");
  }

  /** Whether the head certainly lacks the base's instance at an address. */
  isGone(address: string): boolean {
    return !this.#hasAfterMoves(this.head, address, "forward");
  }

  /** Whether a `removed` block takes a vanished instance out of the state without destroying it. */
  isForgotten(former: { readonly address: string }): boolean {
    const { configuration } = this.head.inputs;
    return movedAddresses(configuration, former.address, "forward").some((address) => {
      const steps = stepsOf(address);
      return modulesAlong(configuration, steps).some(({ blocks }, depth) => {
        const rest = steps.slice(depth).map(({ name }) => `${name}.`);
        return blocks.some((block) => this.#forgets(block, rest.join("")));
      });
    });
  }

  compare(now: Value, then: Value): Comparison {
    return compareValues(this.headValues.of(now), this.baseValues.of(then));
  }

  /** Compares one argument, or the nested blocks of one type. */
  compareMember({ now, then, schema }: BodyPair, name: string): Comparison {
    return compareValues(
      this.headValues.member(now, name, schema),
      this.baseValues.member(then, name, schema),
    );
  }

  /** What changes if `instance` takes the place of `former`, `ignore_changes` aside. */
  changes(
    instance: ResourceInstance,
    former: ResourceInstance,
    names = namesInEither({ now: instance.body, then: former.body }),
  ): MemberChange[] {
    const { schema } = instance;
    return names.flatMap((name) => {
      if (ignoresChangesTo(instance, name)) return [];
      const now = this.headValues.member(instance.body, name, schema);
      const then = this.baseValues.member(former.body, name, schema);
      const comparison = compareValues(now, then);
      if (comparison === "same") return [];
      // An argument that is set for the first time may get the value that it already had.
      const areSet = isTrigger(name) || (now.kind !== "null" && then.kind !== "null");
      const replaces = areSet && schema?.replacedBy.has(name) === true;
      return [{ name, isCertain: comparison === "different", replaces }];
    });
  }

  /** The changes that would replace the instance. No other argument is evaluated. */
  replacingChanges(instance: ResourceInstance, former: ResourceInstance): MemberChange[] {
    const names = namesInEither({ now: instance.body, then: former.body }).filter((name) =>
      instance.schema?.replacedBy.has(name),
    );
    return this.changes(instance, former, names).filter(({ replaces }) => replaces);
  }

  /** Whether an instance is certainly replaced, given the one that it was at the base. */
  isReplaced(instance: ResourceInstance, former: ResourceInstance): boolean {
    return memo(this.#replaced, instance, () => {
      // Its arguments may lead back here.
      this.#replaced.set(instance, false);
      if (this.replacingChanges(instance, former).some(({ isCertain }) => isCertain)) return true;
      return triggersOf(instance).some((trigger) => {
        const formerTrigger = this.predecessorOf(trigger);
        return typeof formerTrigger === "object" && this.isReplaced(trigger, formerTrigger);
      });
    });
  }

  #hasAfterMoves(plan: Plan, start: string, direction: Direction): boolean {
    const { configuration } = this.head.inputs;
    return movedAddresses(configuration, start, direction).some((address) =>
      instanceOfBlockAt(plan, address, address === start ? configuration : undefined),
    );
  }

  /** `address` is relative to the block's module, has no keys, and ends in a dot. */
  #forgets(block: Block, address: string): boolean {
    const from = block.type === "removed" ? addressIn(block, "from") : undefined;
    if (from === undefined || !address.startsWith(`${withoutKeys(from)}.`)) return false;
    const destroy = lifecycleAttribute(block, "destroy");
    // Without `destroy`, Terraform destroys the object and OpenTofu forgets it.
    if (!destroy) return this.head.inputs.configuration.tool.name !== "terraform";
    return textOf(destroy.value) === "false";
  }
}

export function namesInEither({ now, then }: BodyPair): string[] {
  return [...new Set([...memberNames(now), ...memberNames(then)])];
}

/** The managed resources of a module instance that are in its plan's focus. */
export function managedResources({ module, plan }: Scope): Resource[] {
  return [...module.resources.values()].filter(
    ({ mode, block }) => mode === "managed" && plan.isInFocus(block),
  );
}

export function managedInstances(plan: Plan): readonly ResourceInstance[] {
  return plan.answer(findManagedInstances);
}

function findManagedInstances(plan: Plan): ResourceInstance[] {
  return scopesInFocus(plan).flatMap((scope) =>
    managedResources(scope).flatMap((resource) => scope.instancesOf(resource)),
  );
}
