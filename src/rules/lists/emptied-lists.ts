import { headerOf } from "../../config/module.ts";
import { BodyInstance } from "../../eval/resources/body.ts";
import { contains, type Span } from "../../source/source-file.ts";
import { distinct, groupBy } from "../../support/group-by.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import type { ListPlace } from "./list-place.ts";
import { rankOf, type RuleId } from "../../findings/finding.ts";
import { Handovers } from "./handover.ts";
import { lossesIn, type Loss } from "./lost-elements.ts";
import { verdictOn, type ClearingVerdict } from "./clearing-outcome.ts";
import { consequenceOf, cureOf, editOf, titleOf } from "./clearing-messages.ts";
import { blockOf } from "../../eval/resources/members.ts";
import { describeValue } from "../../value/describe.ts";
import { blockAddress, writtenAt } from "../places.ts";
import type { RuleFinding, Note, ChangeContext } from "../rule.ts";

const ruleOf = ({ outcome }: ClearingVerdict): RuleId =>
  outcome === "allows-all" ? "empty-list-allows-all" : "list-not-cleared";

/**
 * The argument, or the `for_each` of the `dynamic` block that now generates nothing. It is
 * undefined if what held the elements is gone.
 */
function attributeOf({ now, then }: Loss): Attribute | undefined {
  if (now.attribute) return now.attribute;
  const dynamics = now.blocks.filter(({ type }) => type === "dynamic");
  const formerDynamics = then.blocks.filter(({ type }) => type === "dynamic");
  const [first] = then.inner.flatMap((body) =>
    body instanceof BodyInstance && body.block.type === "content" ? [body.block] : [],
  );
  if (!first && formerDynamics.length > 0) return undefined;
  const dynamic =
    dynamics[formerDynamics.findIndex((block) => first && contains(block, first))] ?? dynamics[0];
  return dynamic && attributeNamed(dynamic, "for_each");
}

/**
 * What is gone has no place of its own. Its span starts at the resource's header, where a comment
 * that waives it stands, and ends at the header of the block that held it.
 */
function spanOf(loss: Loss): Span {
  const attribute = attributeOf(loss);
  if (attribute) return attribute;
  const { block } = loss.instance.resource;
  const container = blockOf(loss.ancestors);
  const isInside = container !== undefined && contains(block, container);
  return { ...headerOf(block), end: isInside ? container.headerEnd : block.headerEnd };
}

function traceOf(loss: Loss): Note[] {
  const { instance, path, now, then, ancestors } = loss;
  const attribute = attributeOf(loss);
  const container = ancestors.at(-1);
  const value =
    now.value ??
    (attribute && container instanceof BodyInstance ? container.valueOf(attribute) : undefined);
  const subject = value?.kind === "null" ? term("null") : "empty value";
  const origins = value ? writtenAt(value, `the ${subject} comes from here`) : [];
  const held = then.value
    ? `was ${describeValue(then.value)}`
    : `had ${plural(then.inner.length, "block")}`;
  return [
    ...origins.filter(({ span }) => !attribute || !contains(attribute, span)),
    {
      span: spanOf(loss),
      note: `before this change, ${term(path)} of ${code(instance.address)} ${held}`,
    },
  ];
}

function placeOf({ loss, emptyForm }: ClearingVerdict): ListPlace {
  const { path, now, ancestors } = loss;
  return {
    path,
    holder: blockOf(ancestors),
    argument: now.attribute,
    blocks: now.blocks,
    emptyForm,
  };
}

/** Makes one finding of all the verdicts at one place, which come most severe first. */
function toFinding(
  verdicts: readonly [ClearingVerdict, ...ClearingVerdict[]],
): RuleFinding<EmptiedListsEvidence> {
  const [first] = verdicts;
  const { scope, resource } = first.loss.instance;
  const byPath = [
    ...new Map(verdicts.toReversed().map((verdict) => [verdict.loss.path, verdict])).values(),
  ].reverse();
  const instances = listed(
    distinct(verdicts.map(({ loss }) => loss.instance.body.name)).map((name) => code(name)),
  );
  const consequences = [...groupBy(byPath, consequenceOf)].map(([consequence, alike]) => {
    const edits = alike.map(({ loss }) => `${term(loss.path)} ${editOf(loss)}`);
    return `In ${instances}, ${listed(edits)}. ${consequence}`;
  });
  const withFirstOutcome = byPath.filter(({ outcome }) => outcome === first.outcome);
  return {
    rule: ruleOf(first),
    severity: first.severity,
    span: spanOf(first.loss),
    title: titleOf(first, listed(withFirstOutcome.map(({ loss }) => term(loss.path)))),
    explanation: consequences.join(" "),
    advice: distinct(byPath.map(cureOf)).join(" "),
    trace: byPath.flatMap(({ loss }) => traceOf(loss)),
    address: `${blockAddress(resource.block)}.${first.loss.path}`,
    causes: [first.outcome],
    culprit: first.loss.now.value?.origin,
    scope,
    attribute: attributeOf(first.loss),
    block: resource.block,
    evidence: { block: resource.block, lists: byPath.map(placeOf) },
  };
}

export interface EmptiedListsEvidence {
  readonly block: Block;
  readonly lists: readonly ListPlace[];
}

/** The check behind both `list-not-cleared` and `empty-list-allows-all`. */
export function findEmptiedLists(change: ChangeContext): RuleFinding<EmptiedListsEvidence>[] {
  const { diff } = change;
  const handovers = new Handovers(diff.head);
  const verdicts = [...lossesIn(change)].flatMap((loss) => verdictOn(loss, diff, handovers) ?? []);
  verdicts.sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
  const byPlace = groupBy(verdicts, (verdict) => {
    const { file, start } = spanOf(verdict.loss);
    return JSON.stringify([ruleOf(verdict), verdict.loss.instance.scope.path, file.path, start]);
  });
  return [...byPlace.values()].map(toFinding);
}
