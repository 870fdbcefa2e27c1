import { actionAfter, ignoresChangesTo, movesIn } from "../../eval/resources/history.ts";
import type { Plan } from "../../eval/plan.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { ListFact, Outcome } from "../../providers/list-fact.ts";
import { memberAt } from "../../providers/schema.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { isMapping } from "../../value/value.ts";
import type { Severity } from "../../findings/finding.ts";
import {
  certainlyExists,
  emptyForm,
  factsAbout,
  factsOf,
  lastStep,
  relatives,
  riskOfEmptying,
  whenEmpty,
} from "./fact-lookup.ts";
import type { Handovers } from "./handover.ts";
import { isRequiredCollection, type Loss } from "./lost-elements.ts";
import { contentOf, isVacant, memberOf } from "./members.ts";

/** What comes of a loss. */
export interface Verdict {
  readonly loss: Loss;
  /** `unmanaged` is `kept` where the plan shows nothing; `not-an-argument` is `= []` written for a block. */
  readonly outcome:
    Exclude<Outcome, "cleared"> | "unmanaged" | "not-an-argument" | "handed-over" | "unfamiliar";
  readonly severity: Severity;
  readonly fact?: ListFact;
  readonly emptyForm?: string;
  readonly risk?: ReturnType<typeof riskOfEmptying>;
  readonly taker?: ResourceInstance;
}

/** One block of another name is more likely a group of settings than a list. */
const LIST_LIKE_BLOCK =
  /(^|_)(rules?|entry|entries|members?|ingress|egress|routes?|acl|source|target|grant|permission|policy)$/;

/** Of a resource type with no schema, and a collection with no facts. */
function unfamiliar(loss: Loss): Verdict | undefined {
  const { value, blocks } = loss.then;
  const isList = value
    ? !isMapping(value)
    : blocks.length > 1 ||
      blocks[0]?.type === "dynamic" ||
      LIST_LIKE_BLOCK.test(lastStep(loss.path));
  return isList ? { loss, outcome: "unfamiliar", severity: "notice" } : undefined;
}

/** Opaque values that are worked out differently are taken to differ, unless a `moved` block may have renamed their source. */
function isLikelyReplaced({ instance, formerLineage: [former] }: Loss, base: Plan): boolean {
  if (actionAfter(base, instance) === "replaced") return true;
  const { scope, schema, body } = instance;
  if (
    !former ||
    [scope, ...scope.callers.map((caller) => caller.scope)].some(
      ({ module }) => movesIn(module).size > 0,
    )
  )
    return false;
  return [...(schema?.replacedBy ?? [])].some((name) => {
    const [now, then] = [memberOf(body, name), memberOf(former, name)];
    return (
      now.state === "unsure" &&
      then.state === "unsure" &&
      contentOf(now) !== contentOf(then) &&
      !ignoresChangesTo(instance, name)
    );
  });
}

/** Undefined if the edit does what it says. */
export function verdictOn(loss: Loss, base: Plan, handovers: Handovers): Verdict | undefined {
  const { instance, path, now, lineage, formerLineage } = loss;
  const { schema } = instance;
  if (ignoresChangesTo(instance, path)) return undefined;
  const facts = factsAbout(instance, path, lineage, formerLineage);
  if (
    facts.some(({ standIns = [] }) =>
      standIns.some((other) => !relatives(lineage, path, other).every(isVacant)),
    )
  )
    return undefined;

  const member = schema && memberAt(schema, path);
  const isBlock = !!member && "block" in member;
  // JSON writes no blocks as `[]`, and one block with nothing in it as `{}`.
  const isJsonBlock = isBlock && !!now.attribute && isJson(now.attribute.file);
  if (isJsonBlock && now.value && isMapping(now.value)) return undefined;
  const edit = now.state === "gone" || isJsonBlock ? "gone" : "empty";
  const fact = facts.find((it) => it[edit]);
  const risk = riskOfEmptying(facts);
  const verdict = (outcome: Verdict["outcome"], isFailure = false): Verdict => ({
    loss,
    outcome,
    fact,
    risk,
    severity: isFailure && certainlyExists(instance) ? "error" : "warning",
    emptyForm: emptyForm(facts, schema, path),
  });

  if (isBlock && now.attribute && !isJsonBlock && !schema.otherRelease) {
    return { ...verdict("not-an-argument", true), fact: facts.find(({ gone }) => gone) };
  }
  const outcome = fact?.[edit];
  if (!fact || !outcome) {
    if (schema)
      return edit === "gone" && isRequiredCollection(schema, path)
        ? verdict("fails-at-plan", !schema.otherRelease)
        : undefined;
    if (factsOf(instance).some((it) => it.path === path && it[edit])) return undefined;
    return handovers.takerOf(instance, path, []) ? undefined : unfamiliar(loss);
  }
  if (outcome === "cleared") return undefined;
  if (outcome !== "kept") return verdict(outcome, outcome !== "allows-all" && !fact.otherRelease);

  // A new object starts with nothing to keep.
  if (isLikelyReplaced(loss, base)) return undefined;
  const ifEmpty = whenEmpty(facts)?.empty;
  // Nobody means to empty a setting, or a list that only a new object can be without. A row of a table knows better.
  const isUnmeant =
    risk === "replaces" || ifEmpty === "fails-at-plan" || facts.some(({ isSetting }) => isSetting);
  if (edit === "gone" && isUnmeant && (fact.origin === "schema" || fact.origin === "plan"))
    return undefined;
  const taker = handovers.takerOf(
    instance,
    path,
    facts.flatMap(({ takenOverBy = [] }) => takenOverBy),
  );
  // An `…_exclusive` resource deletes whatever it does not list.
  if (taker)
    return taker.resource.type.endsWith("_exclusive")
      ? undefined
      : { loss, outcome: "handed-over", severity: "notice", taker };
  const isPlanned =
    edit === "empty" ||
    ifEmpty === "kept" ||
    (isBlock && fact.origin !== "plan" && !schema.computedBlocks.has(path));
  return verdict(isPlanned ? "kept" : "unmanaged");
}
