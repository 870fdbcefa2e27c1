// Finds keys that differ in text but evaluate alike, in an object, a `zipmap` or a `merge`.
import type { Plan } from "../../eval/plan.ts";
import type { Scope } from "../../eval/scope.ts";
import { contains, type Span } from "../../source/source-file.ts";
import { code, term } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { deepMarks, isMapping, type Collision } from "../../value/value.ts";
import { occurrencesIn } from "../event-occurrences.ts";
import { onlyWhen, placeIn, quote } from "../places.ts";
import { existenceConditions, repeatedBlocks } from "../repeated-blocks.ts";
import type { RuleFinding } from "../rule.ts";
import { collisionTrace } from "./colliding-entries.ts";
import type { DuplicateKeyEvidence } from "./key-evidence.ts";
import { entryTrace, wording, type LostEntry } from "./lost-entry.ts";
import { convertedIdentity } from "./equal-values.ts";
import { writtenKey } from "./repeated-entries.ts";

function lossOf({ key, earlier, later }: Collision): LostEntry {
  const isEqual = convertedIdentity(earlier) === convertedIdentity(later);
  const shown =
    key.kind === "string" && deepMarks(key) === 0 ? code(key.value) : describeValue(key);
  return {
    key: shown,
    lost: describeValue(earlier),
    kept: describeValue(later),
    isEqual,
  };
}

function describeCollision(
  collision: Collision,
  span: Span,
  scope: Scope,
  conditions: readonly string[],
): RuleFinding<DuplicateKeyEvidence> & { loss: LostEntry } {
  const place = placeIn(scope.module, span);
  const loss = lossOf(collision);
  const words = wording(loss);
  return {
    ...words,
    ...place,
    severity: conditions.length > 0 ? "warning" : words.severity,
    explanation: words.explanation + onlyWhen(conditions),
    span,
    trace: collisionTrace(collision, [`this is lost: ${loss.lost}`, `this wins: ${loss.kept}`]),
    causes: [identityOf(collision.key)],
    scope,
    loss,
  };
}

export function* evaluatedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const { scope, all, conditions } of occurrencesIn(plan, "objectKey")) {
    const oneForEachEntry = new Map(all.map((event) => [event.entries[1], event]));
    for (const { node, entries, collision } of oneForEachEntry.values()) {
      const [earlier, later] = entries;
      if (writtenKey(earlier.key) === writtenKey(later.key)) continue;
      const { loss, ...finding } = describeCollision(collision, later, scope, conditions);
      const explanation =
        `${quote(earlier.key)} and ${quote(later.key)} come to the same key. ` +
        finding.explanation;
      yield {
        ...finding,
        explanation,
        trace: entryTrace(earlier, later, loss),
        evidence: { kind: "entries", node, earlier, later, isEqual: loss.isEqual },
      };
    }
  }
}

export function* zippedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const { scope, event, all, conditions } of occurrencesIn(plan, "zipmap")) {
    const worst = all.find(({ collision }) => !lossOf(collision).isEqual) ?? event;
    const { loss, ...finding } = describeCollision(worst.collision, worst.node, scope, conditions);
    yield {
      ...finding,
      title: `${term("zipmap")} is given the key ${loss.key} twice`,
      advice:
        "Make the keys unique, or keep every value by grouping: " +
        `${term("{ for i, key in keys : key => values[i]... }")}.`,
      causes: all.map(({ collision }) => identityOf(collision.key)),
      evidence: worst,
    };
  }
}

export function* mergedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const {
    scope,
    repetition: { value, attribute },
  } of repeatedBlocks(plan).flat()) {
    const collisions = isMapping(value) ? (value.collisions ?? []) : [];
    for (const merge of new Set(collisions.flatMap((collision) => collision.merge ?? []))) {
      const lost = collisions.filter((collision) => collision.merge === merge);
      const [first] = lost;
      if (!first) continue;
      const { loss, ...finding } = describeCollision(
        first,
        merge,
        scope,
        existenceConditions(scope),
      );
      const effect = {
        span: attribute,
        note: `so this ${term("for_each")} makes one instance where two were meant`,
      };
      yield {
        ...finding,
        title: `This ${term("merge")} loses an entry for ${loss.key}`,
        advice:
          "Put in the key whatever tells the entries apart, such as the outer loop's key, " +
          "with a separator that the parts cannot hold.",
        trace: contains(attribute, merge) ? finding.trace : [...finding.trace, effect],
        causes: lost.map(({ key }) => identityOf(key)),
        attribute,
        evidence: { kind: "merge" },
      };
    }
  }
}
