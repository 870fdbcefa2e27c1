// Finds renames that involve a module which cannot be read. Only its call shows what it holds.
import { stringAttribute } from "../../config/module.ts";
import type { Plan } from "../../eval/plan.ts";
import { BodyInstance, bodyOfInstance } from "../../eval/resources/body.ts";
import { movesOf } from "../../eval/resources/moves.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { scopesInFocus } from "../../eval/sweep.ts";
import { memberNames, type ComparableValues } from "../../plan-diff/comparable.ts";
import { namesInEither, type PlanDiff } from "../../plan-diff/plan-diff.ts";
import { hashOf } from "../../value/identity.ts";
import { holdsData, identitiesOf } from "../identity/object-identity.ts";
import { addressOfBlock, placed, type PlacedInstance, type Rename } from "./rename.ts";

/** Each new call is compared with each old one, so there is a bound on both. */
const MOST_CALLS = 300;
const NOT_INPUTS = new Set(["source", "version", "providers"]);
/** The inputs by which modules commonly take the name of what they make. */
const NAMING_INPUT = /^(name|bucket|identifier)$|_(name|identifier)$/;

export interface UnreadCall extends PlacedInstance {
  readonly body: BodyInstance;
  /** Its source without a version. */
  readonly source: string;
}

/** The unread calls that a change adds, and those that it destroys. */
export function changedCalls(diff: PlanDiff): { added: UnreadCall[]; gone: UnreadCall[] } {
  const { head, base } = diff;
  // A `moved` block that reaches into a call may well cover all that the call holds.
  const moves = scopesInFocus(head).flatMap(({ module, prefix }) =>
    [...movesOf(module).forward].map(([from, to]) => ({ from: prefix + from, to: prefix + to })),
  );
  const isAdded = (address: string): boolean =>
    diff.isNew(address) && !moves.some(({ to }) => to.startsWith(`${address}.`));
  const isDestroyed = (address: string): boolean =>
    diff.isGone(address) &&
    !diff.isForgotten({ address }) &&
    !moves.some(({ from }) => from.startsWith(`${address}.`));
  return { added: unreadCalls(head, isAdded), gone: unreadCalls(base, isDestroyed) };
}

function unreadCalls(plan: Plan, isWanted: (address: string) => boolean): UnreadCall[] {
  const calls = scopesInFocus(plan).flatMap((scope) =>
    [...scope.module.calls.values()].flatMap((call) => {
      const { block } = call;
      if (!plan.isInFocus(block) || typeof plan.inputs.configuration.targets.get(call) === "object")
        return [];
      const source = (stringAttribute(block, "source") ?? "").replace(/\?.*/, "");
      return scope.expansion(block).instances.map((instance) => {
        const body = bodyOfInstance(scope, block, instance, call.address);
        return { scope, block, instance, address: scope.prefix + body.name, body, source };
      });
    }),
  );
  return calls.filter(({ address }) => isWanted(address)).slice(0, MOST_CALLS);
}

function renameOf(
  from: PlacedInstance,
  to: PlacedInstance,
  isAmbiguous: boolean,
  changed: readonly string[] = [],
): Rename {
  return {
    from,
    to,
    sharedBy: "inputs",
    holdsData: false,
    isImported: false,
    isAmbiguous,
    changed,
  };
}

/** Pairs each call that is gone with the new call of the same module that is most like it. */
export function renamedCalls(
  diff: PlanDiff,
  added: readonly UnreadCall[],
  gone: readonly UnreadCall[],
): Rename[] {
  const pairs = gone
    .flatMap((from) =>
      added
        .filter(({ source }) => source === from.source)
        .map((to) => ({ from, to, likeness: likenessOf(diff, to, from) })),
    )
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness);
  const taken = new Set<UnreadCall>();
  return pairs.flatMap(({ from, to, likeness }) => {
    if (taken.has(from) || taken.has(to)) return [];
    taken.add(from).add(to);
    const equals = pairs.filter(
      (it) => it.likeness === likeness && (it.from === from || it.to === to),
    );
    return [renameOf(from, to, equals.length > 1, changedInputs(diff, to, from))];
  });
}

function inputsOfEither(call: UnreadCall, former: UnreadCall): string[] {
  return namesInEither({ now: call.body, then: former.body }).filter((it) => !NOT_INPUTS.has(it));
}

function changedInputs(diff: PlanDiff, call: UnreadCall, former: UnreadCall): string[] {
  const bodies = { now: call.body, then: former.body };
  return inputsOfEither(call, former).filter((name) => diff.compareMember(bodies, name) !== "same");
}

/** 0 for calls that make different objects. Otherwise it is higher the more they have in common. */
function likenessOf(diff: PlanDiff, call: UnreadCall, former: UnreadCall): number {
  const inputs = inputsOfEither(call, former);
  const changed = changedInputs(diff, call, former);
  const share = inputs.length === 0 ? 1 : 1 - changed.length / inputs.length;
  const isSameBlock = addressOfBlock(call) === addressOfBlock(former);
  const gainsOrLosesCount = isSameBlock && call.instance.suffix + former.instance.suffix === "[0]";
  if (gainsOrLosesCount) return 2 + share;
  if (changed.length === 0) return isSameBlock ? 2 : 1;
  // The instances of one call share most inputs, whichever objects they make.
  if (isSameBlock || changed.some((name) => NAMING_INPUT.test(name))) return 0;
  if (inputs.some((name) => NAMING_INPUT.test(name))) return share;
  // With no name to go by, it must be a call beside the old one that keeps half its inputs.
  return call.scope.prefix === former.scope.prefix && share >= 0.5 ? share : 0;
}

/** The resources that give way to a call which is passed their name. */
export function movedIntoCalls(
  { headValues, baseValues }: PlanDiff,
  added: readonly UnreadCall[],
  destroyed: readonly ResourceInstance[],
): Rename[] {
  return destroyed.flatMap((former) => {
    const call = added.find((it) => makesSameObject(it, headValues, former, baseValues));
    return call ? [renameOf(placed(former), call, true)] : [];
  });
}

/** The resources that take the place of a call which was passed their name. */
export function movedOutOfCalls(
  { headValues, baseValues }: PlanDiff,
  created: readonly ResourceInstance[],
  gone: readonly UnreadCall[],
): Rename[] {
  return created.flatMap((instance) => {
    const call = gone.find((it) => makesSameObject(it, baseValues, instance, headValues));
    return call ? [renameOf(call, placed(instance), true)] : [];
  });
}

function makesSameObject(
  { body, source }: UnreadCall,
  callValues: ComparableValues,
  instance: ResourceInstance,
  instanceValues: ComparableValues,
): boolean {
  const [identity] = holdsData(instance) ? identitiesOf(instance) : [];
  if (!identity) return false;
  const name = hashOf(instanceValues.of(identity.name));
  // Objects of many kinds share an application's name, so the source must speak of this kind.
  const [, ...typeWords] = instance.resource.type.split("_");
  const isAboutType = source.split(/[^a-z\d]+/i).some((word) => typeWords.includes(word));
  return memberNames(body)
    .filter((input) => NAMING_INPUT.test(input))
    .filter((input) => isAboutType || (input !== "name" && input === identity.fact.name))
    .some((input) => hashOf(callValues.member(body, input, undefined)) === name);
}
