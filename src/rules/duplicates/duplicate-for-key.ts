import { nextAssumptions, nextChoices } from "../../eval/search/assumptions.ts";
import { explore, type Probe } from "../../eval/search/explore.ts";
import type { Plan } from "../../eval/plan.ts";
import { sweepScope } from "../../eval/sweep.ts";
import { code, plural } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { isSequence, type Value } from "../../value/value.ts";
import { occurrences, occurrencesIn, type Occurrence } from "../event-occurrences.ts";
import { onlyWhen, placeIn, writtenAt } from "../places.ts";
import type { RuleFinding, Rule } from "../rule.ts";
import type { CollisionEvidence } from "./key-evidence.ts";

export const duplicateForKey: Rule<CollisionEvidence> = {
  id: "duplicate-for-key",
  summary: "The keys of a for expression collide",
  loadFixes: async () => (await import("../../fixes/duplicates/colliding-keys.ts")).collisionFixes,
  fixesNeedCallers: true,
  *inPlan({ plan }) {
    yield* occurrencesIn(plan, "forKey").map((occurrence) => describe(occurrence, []));
    for (const undecided of occurrencesIn(plan, "opaqueKeys")) {
      const found = explore(plan, undecided.event.node, (assumed) => probe(assumed, undecided));
      if (found?.faults[0] && found.faults[0].scope.plan !== plan)
        yield { ...describe(found.faults[0], found.conditions), severity: "warning" };
    }
  },
};

/** Follows choices among written data. One made-up element gives two keys only where it is multiplied by a written list. */
function probe(
  plan: Plan,
  { scope, event: { node } }: Occurrence<"opaqueKeys">,
): Probe<Occurrence<"forKey">> {
  const scopes = plan.scopesAt(scope.calls);
  if (plan !== scope.plan) for (const each of scopes) sweepScope(each, node);
  const isHere = ({ event }: Occurrence<"forKey" | "opaqueKeys">): boolean => event.node === node;
  const collections = occurrences(scopes, "opaqueKeys")
    .filter(isHere)
    .map(({ event }) => event.collection);
  const next = collections.some(isMultiplied)
    ? nextAssumptions(plan, undefined, collections)
    : nextChoices(plan, collections);
  return { faults: occurrences(scopes, "forKey").filter(isHere), next };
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

function describe(
  { scope, event, all, conditions: own }: Occurrence<"forKey">,
  assumed: readonly string[],
): RuleFinding<CollisionEvidence> {
  const {
    node,
    collision: { key, earlier, later },
  } = event;
  const span = node.key ?? node;
  const place = placeIn(scope.module, span);
  const conditions = [...assumed, ...own];
  const keys = new Set(all.map(({ collision }) => identityOf(collision.key)));
  const name = describeValue(key);
  const others = keys.size > 1 ? ` The same goes for ${plural(keys.size - 1, "other key")}.` : "";
  return {
    rule: duplicateForKey.id,
    severity: conditions.length === 0 ? "error" : "warning",
    span,
    title: `Two elements give the key ${name}`,
    explanation: `${describeValue(earlier)} and ${describeValue(later)} both give the key ${name}, so the plan fails with "Duplicate object key".${others}${onlyWhen(conditions)}`,
    advice:
      identityOf(earlier) === identityOf(later)
        ? `The two elements are the same. Remove one, or loop over ${code("distinct(…)")}.`
        : `Put in the key whatever tells the two apart, or correct the data. To collect the values of equal keys in a list, write ${code("...")} after the value.`,
    trace: [
      ...writtenAt(earlier, `the first element: ${describeValue(earlier)}`),
      ...writtenAt(later, `the second: ${describeValue(later)}`),
    ],
    ...place,
    causes: [...keys],
    scope,
    evidence: event,
  };
}
