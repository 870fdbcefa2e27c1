import { nextAssumptions, nextChoices } from "../../eval/search/assumptions.ts";
import { explore, type Probe } from "../../eval/search/explore.ts";
import type { Plan } from "../../eval/plan.ts";
import { sweepScope } from "../../eval/sweep.ts";
import { plural, term } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { isSequence, type Value } from "../../value/value.ts";
import { occurrences, occurrencesIn, type EventOf, type Occurrence } from "../event-occurrences.ts";
import { isInRepository, onlyWhen, placeIn } from "../places.ts";
import type { PlanContext, RuleFinding, Rule } from "../rule.ts";
import { FAILURES, stageOf } from "../stage.ts";
import { collisionTrace } from "./colliding-entries.ts";
import type { CollisionEvidence } from "./key-evidence.ts";

type CollisionFinding = RuleFinding<CollisionEvidence>;

export const duplicateForKey: Rule<CollisionEvidence> = {
  id: "duplicate-for-key",
  summary: "The keys of a for expression collide",
  loadFixes: async () => (await import("../../fixes/duplicates/colliding-keys.ts")).collisionFixes,
  fixesNeedCallers: true,
  *inPlan({ plan, causesAtBase }) {
    for (const occurrence of occurrencesIn(plan, "forKey"))
      yield* describe(atNewKey(occurrence, causesAtBase), []);
    for (const undecided of occurrencesIn(plan, "opaqueKeys")) {
      const found = explore(plan, undecided.event.node, (assumed) => probe(assumed, undecided));
      if (found?.faults[0] && found.faults[0].scope.plan !== plan)
        yield* describe(found.faults[0], found.conditions).map(asWarning);
    }
  },
};

/**
 * Follows choices among written data. One made-up element gives two keys only where it is
 * multiplied by a written list.
 */
function probe(
  plan: Plan,
  { scope, event: { node } }: Occurrence<"opaqueKeys">,
): Probe<Occurrence<"forKey">> {
  const scopes = plan.scopesAt(scope.calls);
  if (plan !== scope.plan) for (const each of scopes) sweepScope(each, node);
  const isHere = (event: EventOf<"forKey" | "opaqueKeys">): boolean => event.node === node;
  const collections = occurrences(scopes, "opaqueKeys", isHere).map(
    ({ event }) => event.collection,
  );
  const next = collections.some(isMultiplied)
    ? nextAssumptions(plan, undefined, collections)
    : nextChoices(plan, collections);
  return { faults: occurrences(scopes, "forKey", isHere), next };
}

function isMultiplied(collection: Value): boolean {
  if (collection.kind !== "opaque" || collection.operation.kind !== "call") return false;
  const hasSeveral = (factor: Value): boolean => isSequence(factor) && factor.items.length > 1;
  const { name, args } = collection.operation;
  if (name === "setproduct") return args.some(hasSeveral);
  const [loop] = args;
  if (name !== "flatten" || loop?.kind !== "opaque") return false;
  return loop.operation.kind === "listFor" && hasSeveral(loop.operation.value);
}

const asWarning = (finding: CollisionFinding): CollisionFinding => ({
  ...finding,
  severity: "warning",
});

/** Of several keys that collide, the one to show is one that did not at the base. */
function atNewKey(
  occurrence: Occurrence<"forKey">,
  causesAtBase: PlanContext["causesAtBase"],
): Occurrence<"forKey"> {
  const { scope, event, all } = occurrence;
  if (all.length === 1) return occurrence;
  const { address } = placeIn(scope.module, event.node);
  const old = causesAtBase({ rule: duplicateForKey.id, scope, address });
  const added = all.find(
    ({ collision, condition }) =>
      condition === event.condition && !old.has(identityOf(collision.key)),
  );
  return { ...occurrence, event: added ?? event };
}

function adviceOn({ node, collision: { earlier, later } }: EventOf<"forKey">): string {
  const areSame = identityOf(earlier) === identityOf(later);
  if (!isInRepository(node)) {
    const cure = areSame
      ? "remove one of the two"
      : "give one of the two another key, or remove it";
    return `This repository cannot edit the module, so change the data: ${cure}.`;
  }
  if (areSame)
    return `The two elements are the same. Remove one, or loop over ${term("distinct(…)")}.`;
  return (
    "If both describe one thing, correct the data. If not, put in the key whatever tells them " +
    `apart. To collect the values of equal keys in a list, write ${term("...")} after the value.`
  );
}

function describe(
  { scope, event, all, conditions: own }: Occurrence<"forKey">,
  assumed: readonly string[],
): CollisionFinding[] {
  const { node, collision } = event;
  const stage = stageOf(scope.module, node);
  if (stage === "never") return [];
  const span = node.key ?? node;
  const conditions = [...assumed, ...own];
  const keys = new Set(all.map((it) => identityOf(it.collision.key)));
  const name = describeValue(collision.key);
  const earlier = describeValue(collision.earlier);
  const later = describeValue(collision.later);
  const others = keys.size > 1 ? ` The same goes for ${plural(keys.size - 1, "other key")}.` : "";
  const trace = collisionTrace(collision, [
    `the first element: ${earlier}`,
    `the second: ${later}`,
  ]);
  const finding: CollisionFinding = {
    rule: duplicateForKey.id,
    severity: conditions.length === 0 && stage === "plan" ? "error" : "warning",
    span,
    title: `Two elements give the key ${name}`,
    explanation:
      `${earlier} and ${later} both give the key ${name}, ` +
      `so ${FAILURES[stage]} with "Duplicate object key".${others}${onlyWhen(conditions)}`,
    advice: adviceOn(event),
    trace,
    ...placeIn(scope.module, span),
    causes: [...keys],
    culprit: trace[1]?.span,
    scope,
    evidence: event,
  };
  return [finding];
}
