import type { ModuleCall, Resource } from "../../config/module.ts";
import { repeatingAttribute } from "../../eval/resources/expansion.ts";
import { formerBlock } from "../../eval/resources/history.ts";
import type { PlacedBlock } from "../../eval/resources/lookup.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesByCall } from "../../eval/sweep.ts";
import { managedResources, type PlanDiff } from "../../plan-diff/plan-diff.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { describeValue } from "../../value/describe.ts";
import type { Value } from "../../value/value.ts";
import { howToWaive, isInRepository, quote, writtenAt } from "../places.ts";
import type { ChangeContext, Rule, RuleFinding } from "../rule.ts";
import { rekeyingOf } from "./position-keys.ts";
import { countedAt, renumberingOf, type Renumbering, type Slot } from "./renumbering.ts";
import { changeAtEnd, effectOn, isResource, reassignments, type Shift } from "./shift-effects.ts";

/** Evaluating one instance can cost as much as the whole list, so only so many are compared. */
const MOST_COMPARED = 50;
const MOST_SHOWN = 3;

/** A module with no resources only works out values. */
function managesNothing(call: ModuleCall, { plan }: Scope): boolean {
  const target = plan.inputs.configuration.targets.get(call);
  return (
    typeof target === "object" &&
    target.calls.size === 0 &&
    [...target.resources.values()].every(({ mode }) => mode !== "managed")
  );
}

function lastingCure({ name }: Attribute, block: Block): string {
  if (!isInRepository(block))
    return (
      "Or, since this repository cannot edit the module, " +
      `give each instance its new index with ${term("state mv")} before the apply.`
    );
  if (name === "count")
    return (
      `Or first switch to ${term("for_each")}, ` +
      `with a ${term("moved")} block from each old index to its key.`
    );
  return (
    "Or first key each element by its name, " +
    `with a ${term("moved")} block from each old key to the new one.`
  );
}

function adviceFor(attribute: Attribute, block: Block): string {
  return (
    `Keep the old order, and add or remove only at the end. ${lastingCure(attribute, block)} ` +
    `A ${term("moved")} block between indexes is no cure: ` +
    "Terraform skips it when the target index is taken. " +
    `If the changes are harmless, ${howToWaive(countIndexShift.id)}.`
  );
}

function describeMove([from, to]: Renumbering["moves"][number], isCounted: boolean): string {
  const keyOf = ({ instance }: Slot): string => instance.suffix.slice(1, -1);
  const places = isCounted
    ? `index ${keyOf(from)} to ${keyOf(to)}`
    : `key ${code(keyOf(from))} to ${code(keyOf(to))}`;
  return `${describeValue(to.label)} moves from ${places}`;
}

function toFinding(shift: Shift, diff: PlanDiff): RuleFinding<IndexShiftEvidence> | undefined {
  const { subject, attribute, collection, value, before, after, moves } = shift;
  const { scope, block } = shift.now;
  const reassigned = reassignments(shift);
  const effects = reassigned
    .slice(0, MOST_COMPARED)
    .flatMap((it) => effectOn(it, shift, diff) ?? []);
  if (effects.length === 0) return undefined;

  const shown = effects.slice(0, MOST_SHOWN);
  const more = effects.length - shown.length + Math.max(reassigned.length - MOST_COMPARED, 0);
  const examples = more > 0 ? [...shown, `${more} more likewise`] : shown;
  const isCounted = attribute.name === "count";
  const elementsOf = (slots: readonly Slot[]): Value[] => slots.map(({ element }) => element);
  return {
    rule: countIndexShift.id,
    severity: "warning",
    span: attribute,
    title: `This change renumbers the instances of ${code(subject.address)}`,
    explanation:
      `${isCounted ? "Terraform tells these instances apart by index alone" : "The keys of these instances are only positions"}, ` +
      `and the change moves ${plural(moves.length, "element")} of ${quote(collection)}. ` +
      `So ${listed(examples)}.${changeAtEnd(shift)}`,
    advice: adviceFor(attribute, block),
    trace: [
      ...writtenAt(value, `${quote(collection)} is written here`),
      ...moves
        .slice(0, MOST_SHOWN)
        .flatMap((move) => writtenAt(move[1].label, describeMove(move, isCounted))),
      { span: collection, note: `${quote(collection)} decides which instance is which` },
    ],
    address: subject.address,
    causes: ["shift"],
    culprit: value.origin ?? collection,
    scope,
    attribute,
    block,
    evidence: isCounted
      ? { block, collection, before: elementsOf(before), after: elementsOf(after) }
      : undefined,
  };
}

function countedRenumbering(
  placed: PlacedBlock,
  former: PlacedBlock,
  { noteComparison }: ChangeContext,
): Renumbering | undefined {
  const now = countedAt(placed.scope, placed.block);
  if (!now) return undefined;
  const isOpaque = countValues(now).some(({ kind }) => kind === "opaque");
  if (now.count === 0 && !isOpaque) return undefined;
  if (isOpaque) noteComparison(countValues(now), countValues(former));

  const then = countedAt(former.scope, former.block);
  if (!then || then.count === 0 || Math.max(now.count, then.count) < 2) return undefined;
  return renumberingOf(now, then);
}

/** The value of a block's `count`, or nothing if it has none. */
function countValues({ scope, block }: PlacedBlock): Value[] {
  const { repetition } = scope.expansion(block);
  return repetition ? [repetition.value] : [];
}

function shiftIn(
  scope: Scope,
  subject: Resource | ModuleCall,
  change: ChangeContext,
): RuleFinding<IndexShiftEvidence> | undefined {
  const attribute = repeatingAttribute(subject.block);
  const then = attribute && formerBlock(scope, subject.address, change.diff.base);
  if (!then || (!isResource(subject) && managesNothing(subject, scope))) return undefined;
  const now = { scope, block: subject.block };
  const renumbering =
    attribute.name === "count" ? countedRenumbering(now, then, change) : rekeyingOf(now, then);
  return renumbering && toFinding({ ...renumbering, subject, now, then, attribute }, change.diff);
}

export interface IndexShiftEvidence {
  readonly block: Block;
  readonly collection: Expression;
  /** The collection's elements at the base and at the head. */
  readonly before: readonly Value[];
  readonly after: readonly Value[];
}

export const countIndexShift: Rule<IndexShiftEvidence> = {
  id: "count-index-shift",
  summary: "An edit inside a list renumbers the instances that go by position in it",
  loadFixes: async () => (await import("../../fixes/count/count-to-for-each.ts")).shiftFixes,
  fixesNeedCallers: true,
  *inChange(change) {
    for (const scopes of scopesByCall(change.diff.head)) {
      const [first] = scopes;
      const subjects = first ? [...managedResources(first), ...first.module.calls.values()] : [];
      for (const subject of subjects.filter(({ block }) => change.diff.head.isInFocus(block)))
        yield* scopes.flatMap((scope) => shiftIn(scope, subject, change) ?? []).slice(0, 1);
    }
  },
};
