// Works out what a plan does to the instances whose elements have changed places.
import type { ModuleCall, Resource } from "../../config/module.ts";
import { nestedType } from "../../config/overrides.ts";
import { mentions } from "../../config/references.ts";
import { BodyInstance } from "../../eval/resources/body.ts";
import type { Instance } from "../../eval/resources/expansion.ts";
import { ignoresChangesTo } from "../../eval/resources/history.ts";
import type { PlacedBlock } from "../../eval/resources/lookup.ts";
import { schemaOf } from "../../eval/resources/resource-instance.ts";
import { memberNames } from "../../plan-diff/comparable.ts";
import type { PlanDiff } from "../../plan-diff/plan-diff.ts";
import { code } from "../../support/wording.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { readsEach } from "./position-keys.ts";
import type { Renumbering, Slot } from "./renumbering.ts";

/** A repeated block at both revisions, whose elements have changed places. */
export interface Shift extends Renumbering {
  readonly subject: Resource | ModuleCall;
  readonly now: PlacedBlock;
  readonly then: PlacedBlock;
  /** Its `count` or `for_each`. */
  readonly attribute: Attribute;
}

/** An instance that now stands for another element. */
interface Reassignment {
  readonly former: Slot;
  readonly slot: Slot;
}

export const isResource = (subject: Resource | ModuleCall): subject is Resource =>
  "mode" in subject;

/** Whether an argument, or the nested blocks of one type, differ from one instance to the next. */
function readsInstance(block: Block, name: string): boolean {
  const attribute = attributeNamed(block, name);
  const nested = block.blocks.filter((inner) => nestedType(inner) === name);
  const written = attribute ? [attribute] : nested.flatMap(allAttributes);
  return written.some(({ value }) => mentions(value, "count.index") || readsEach(value));
}

export function reassignments({ before, after }: Shift): Reassignment[] {
  const bySuffix = new Map(before.map((slot) => [slot.instance.suffix, slot]));
  return after.flatMap((slot) => {
    const former = bySuffix.get(slot.instance.suffix);
    return former && identityOf(former.label) !== identityOf(slot.label) ? [{ former, slot }] : [];
  });
}

/** Says what happens to a reassigned instance. Undefined if none of its arguments changes. */
export function effectOn(
  { former, slot }: Reassignment,
  { subject, now, then }: Shift,
  diff: PlanDiff,
): string | undefined {
  const name = subject.address + slot.instance.suffix;
  const bodyOf = ({ scope, block }: PlacedBlock, instance: Instance): BodyInstance =>
    new BodyInstance(block, { scope, instance, bindings: undefined }, name);
  const schema = isResource(subject) ? schemaOf(subject, now.scope) : undefined;
  const bodies = { now: bodyOf(now, slot.instance), then: bodyOf(then, former.instance), schema };
  const changed = memberNames(bodies.now)
    .filter((member) => readsInstance(now.block, member))
    .filter((member) => !isResource(subject) || !ignoresChangesTo({ resource: subject }, member))
    .filter((member) => diff.compareMember(bodies, member) !== "same");
  if (changed.length === 0) return undefined;

  const isReplaced = changed.some((member) => schema?.replacedBy.has(member));
  const effect = `${code(name)} is ${isReplaced ? "replaced" : "changed"}`;
  const from = describeValue(former.label);
  const to = describeValue(slot.label);
  // Hidden values, and ids that come from one expression, all read alike.
  return from === to ? effect : `${effect} (from ${from} to ${to})`;
}

/** Says which instances at the end are created or destroyed, after a space. Empty if none is. */
export function changeAtEnd({ before, after }: Shift): string {
  const isShorter = after.length < before.length;
  const shared = new Set((isShorter ? after : before).map(({ instance }) => instance.suffix));
  const [first, ...others] = (isShorter ? before : after)
    .map(({ instance }) => instance.suffix)
    .filter((suffix) => !shared.has(suffix))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (first === undefined) return "";
  const last = others.at(-1);
  const instances =
    last === undefined ? `${code(first)} is` : `${code(first)} to ${code(last)} are`;
  return ` At the end, ${instances} ${isShorter ? "destroyed" : "created"}.`;
}
