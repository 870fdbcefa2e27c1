import type { ModuleCall, Resource } from "../../config/module.ts";
import { mentions } from "../../config/references.ts";
import { BodyInstance } from "../../eval/resources/body.ts";
import { formerBlock, ignoresChangesTo } from "../../eval/resources/history.ts";
import { schemaOf } from "../../eval/resources/resource-instance.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesByCall } from "../../eval/sweep.ts";
import { textOf } from "../../source/source-file.ts";
import { code, listed, plural } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { number, type Value } from "../../value/value.ts";
import { contentOf, memberOf, namesIn } from "../lists/members.ts";
import { howToWaive, isInRepository, quote, writtenAt } from "../places.ts";
import { countedAt, renumberingOf, type Counted, type Renumbering } from "./renumbering.ts";
import type { ChangeContext, RuleFinding, Rule } from "../rule.ts";

/** Evaluating one instance can cost as much as the whole list, so only so many are compared. */
const MOST_COMPARED = 50;
const MOST_SHOWN = 3;

const isResource = (subject: Resource | ModuleCall): subject is Resource => "mode" in subject;

/** The arguments and blocks that differ at one index. */
function changedAt(
  index: number,
  subject: Resource | ModuleCall,
  now: Counted,
  then: Counted,
): string[] {
  const instance = { suffix: `[${index}]`, key: number(index), value: undefined };
  const bodyOf = ({ scope, block }: Counted): BodyInstance =>
    new BodyInstance(
      block,
      { scope, instance, bindings: undefined },
      subject.address + instance.suffix,
    );
  const body = bodyOf(now);
  const formerBody = bodyOf(then);
  return namesIn(body).filter((name) => {
    const member = memberOf(body, name);
    const written = member.attribute ? [member.attribute] : member.blocks.flatMap(allAttributes);
    if (!written.some(({ value }) => mentions(value, "count.index"))) return false;
    return (
      contentOf(member) !== contentOf(memberOf(formerBody, name)) &&
      !(isResource(subject) && ignoresChangesTo({ resource: subject }, name))
    );
  });
}

/** A module with no resources only works out values. */
function managesNothing(call: ModuleCall, { plan }: Scope): boolean {
  const target = plan.inputs.configuration.targets.get(call);
  return (
    typeof target === "object" &&
    target.calls.size === 0 &&
    [...target.resources.values()].every(({ mode }) => mode !== "managed")
  );
}

/** Says which instances at the end are created or destroyed, after a space. Empty if none is. */
function changeAtEnd(now: Counted, then: Counted): string {
  if (now.count === then.count) return "";
  const first = Math.min(now.count, then.count);
  const last = Math.max(now.count, then.count) - 1;
  const instances =
    first === last
      ? `${code(`[${first}]`)} is`
      : `${code(`[${first}]`)} to ${code(`[${last}]`)} are`;
  return ` At the end, ${instances} ${now.count < then.count ? "destroyed" : "created"}.`;
}

function adviceFor(block: Block): string {
  const otherwise = isInRepository(block)
    ? `Or first switch to ${code("for_each")}, with a ${code("moved")} block from each old index to its key.`
    : `Or, since this repository cannot edit the module, give each instance its new index with ${code("state mv")} before the apply.`;
  return (
    `Keep the old order, and add or remove only at the end. ${otherwise} ` +
    `A ${code("moved")} block between indexes is no cure: Terraform skips it when the target index is taken. ` +
    `If the changes are harmless, ${howToWaive(countIndexShift.id)}.`
  );
}

function toFinding(
  subject: Resource | ModuleCall,
  now: Counted,
  then: Counted,
  renumbering: Renumbering,
): RuleFinding<IndexShiftEvidence> | undefined {
  const { scope, block, attribute } = now;
  const { collection, value, before, after, formerLabels, labels, moves } = renumbering;
  const reassigned = labels.flatMap((label, index) => {
    const former = formerLabels[index];
    return former && identityOf(former) !== identityOf(label) ? [{ index, former, label }] : [];
  });
  const changed = reassigned
    .slice(0, MOST_COMPARED)
    .map((it) => ({ ...it, names: changedAt(it.index, subject, now, then) }))
    .filter(({ names }) => names.length > 0);
  if (changed.length === 0) return undefined;

  const replacedBy = isResource(subject) ? schemaOf(subject, scope)?.replacedBy : undefined;
  const effects = changed.slice(0, MOST_SHOWN).map(({ index, former, label, names }) => {
    const effect = names.some((name) => replacedBy?.has(name)) ? "is replaced" : "is changed";
    // Hidden values, and ids that come from one expression, all read alike.
    const from = describeValue(former);
    const to = describeValue(label);
    return `${code(`${subject.address}[${index}]`)} ${effect}${from === to ? "" : ` (from ${from} to ${to})`}`;
  });
  const more = changed.length + Math.max(reassigned.length - MOST_COMPARED, 0) - effects.length;
  return {
    rule: countIndexShift.id,
    severity: "warning",
    span: attribute,
    title: `This change renumbers the instances of ${code(subject.address)}`,
    explanation:
      `Terraform tells these instances apart by index alone, ` +
      `and the change moves ${plural(moves.length, "element")} of ${quote(collection)}. ` +
      `So ${listed([...effects, ...(more > 0 ? [`${more} more likewise`] : [])])}.${changeAtEnd(now, then)}`,
    advice: adviceFor(block),
    trace: [
      ...writtenAt(value, `${quote(collection)} is written here`),
      ...moves
        .slice(0, MOST_SHOWN)
        .flatMap(([from, to]) =>
          labels
            .slice(to, to + 1)
            .flatMap((label) =>
              writtenAt(label, `${describeValue(label)} moves from index ${from} to ${to}`),
            ),
        ),
      { span: collection, note: `${quote(collection)} decides which instance is which` },
    ],
    address: subject.address,
    causes: ["shift"],
    culprit: value.origin ?? collection,
    scope,
    attribute,
    block,
    evidence: { block, collection, before, after },
  };
}

function shiftIn(
  scope: Scope,
  subject: Resource | ModuleCall,
  { base, noteComparison }: ChangeContext,
): RuleFinding<IndexShiftEvidence> | undefined {
  const now = countedAt(scope, subject.block);
  if (!now) return undefined;
  const isOpaque = countValues(now).some(({ kind }) => kind === "opaque");
  if (now.count === 0 && !isOpaque) return undefined;
  const former = formerBlock(scope, subject.address, base);
  if (!former) return undefined;
  if (isOpaque) noteComparison(countValues(now), countValues(former));

  const then = countedAt(former.scope, former.block);
  if (!then || then.count === 0 || Math.max(now.count, then.count) < 2) return undefined;
  const renumbering = renumberingOf(now, then);
  if (!renumbering) return undefined;
  if (!isResource(subject) && managesNothing(subject, scope)) return undefined;
  return toFinding(subject, now, then, renumbering);
}

/** The value of a block's `count`, or nothing if it has none. */
function countValues({ scope, block }: Pick<Counted, "scope" | "block">): Value[] {
  const { repetition } = scope.expansion(block);
  return repetition ? [repetition.value] : [];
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
  summary: "An edit inside a counted list renumbers other instances",
  loadFixes: async () => (await import("../../fixes/count/count-to-for-each.ts")).shiftFixes,
  fixesNeedCallers: true,
  *inChange(change) {
    for (const scopes of scopesByCall(change.plan)) {
      const { resources = [], calls = [] } = scopes[0]?.module ?? {};
      const subjects = [
        ...[...resources.values()].filter(({ mode }) => mode === "managed"),
        ...calls.values(),
      ];
      for (const subject of subjects.filter(({ block }) => attributeNamed(block, "count"))) {
        yield* scopes.flatMap((scope) => shiftIn(scope, subject, change) ?? []).slice(0, 1);
      }
    }
  },
};
