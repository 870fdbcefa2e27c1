// Decides what the provider will do when a collection loses its elements.
import { ignoresChangesTo } from "../../eval/resources/history.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { PlanDiff } from "../../plan-diff/plan-diff.ts";
import type { ListFact, Outcome } from "../../providers/list-fact.ts";
import { memberAt } from "../../providers/schema.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { isMapping } from "../../value/value.ts";
import type { Severity } from "../../findings/finding.ts";
import { certainlyExists } from "../repeated-blocks.ts";
import {
  emptyForm,
  factsAbout,
  factsOf,
  membersNear,
  riskOfEmptying,
  whenEmpty,
} from "./fact-lookup.ts";
import { isLeftUnmanaged } from "./deliberate-null.ts";
import type { Handovers } from "./handover.ts";
import { isRequiredCollection, type Loss } from "./lost-elements.ts";
import { isEmptyOrUnset } from "../../eval/resources/members.ts";

/** What the provider does with a collection that has lost its elements. */
export interface ClearingVerdict {
  readonly loss: Loss;
  /**
   * `unmanaged` means that the elements are kept and the plan shows no change. `not-an-argument`
   * means that `= []` was written for a block. `unfamiliar` means that nothing is known of it.
   */
  readonly outcome:
    Exclude<Outcome, "cleared"> | "unmanaged" | "not-an-argument" | "handed-over" | "unfamiliar";
  readonly severity: Severity;
  /** The provider fact that the outcome rests on. */
  readonly fact?: ListFact;
  /** The line that is known to clear the collection. */
  readonly emptyForm?: string;
  readonly risk?: ReturnType<typeof riskOfEmptying>;
  /** The stand-alone resource that the collection is handed over to. */
  readonly successor?: ResourceInstance;
}

/** Judges a collection that neither a schema nor a fact describes. */
function unfamiliar(loss: Loss): ClearingVerdict | undefined {
  const { value } = loss.then;
  // A map is most often tags, and `timeouts` never reaches the service.
  if (value ? isMapping(value) : loss.path === "timeouts") return undefined;
  if (isLeftUnmanaged(loss)) return undefined;
  return { loss, outcome: "unfamiliar", severity: "notice" };
}

/** Opaque values that are worked out differently are taken to differ. */
function isLikelyReplaced({ instance }: Loss, diff: PlanDiff): boolean {
  const former = diff.predecessorOf(instance);
  if (typeof former !== "object") return false;
  return diff.isReplaced(instance, former) || diff.replacingChanges(instance, former).length > 0;
}

/** A loss, with what is known about its collection. */
interface DescribedLoss {
  readonly loss: Loss;
  /** Whether the collection was left out, or written with no elements. */
  readonly edit: "gone" | "empty";
  readonly facts: readonly ListFact[];
  /** The most trusted of the facts that say what this edit does. */
  readonly fact: ListFact | undefined;
  /** Whether the schema has it as nested blocks, and not as an argument. */
  readonly isBlock: boolean;
}

/** Undefined if the edit does what it says. */
export function verdictOn(
  loss: Loss,
  diff: PlanDiff,
  handovers: Handovers,
): ClearingVerdict | undefined {
  const described = describeLoss(loss);
  if (!described) return undefined;
  const { edit, facts, fact } = described;
  if (isBlockWrittenAsArgument(described))
    return {
      ...failureVerdict(described, "not-an-argument"),
      fact: facts.find(({ gone }) => gone),
    };

  const outcome = fact?.[edit];
  if (!fact || !outcome) return verdictWithoutFact(described, handovers);
  if (outcome === "cleared") return undefined;
  if (outcome === "kept") return verdictOnKept(described, diff, handovers);
  if (outcome === "allows-all" || fact.otherRelease) return warningVerdict(described, outcome);
  return failureVerdict(described, outcome);
}

/** Undefined if the loss is not an attempt to empty the collection. */
function describeLoss(loss: Loss): DescribedLoss | undefined {
  const { instance, path, now, ancestors, formerAncestors } = loss;
  if (ignoresChangesTo(instance, path)) return undefined;
  const facts = factsAbout(instance, path, ancestors, formerAncestors);
  if (hasAlternative(loss, facts)) return undefined;

  const member = instance.schema && memberAt(instance.schema, path);
  const isBlock = member !== undefined && "block" in member;
  // JSON writes no blocks as `[]`, and one block with nothing in it as `{}`.
  const isJsonBlock = isBlock && now.attribute !== undefined && isJson(now.attribute.file);
  if (isJsonBlock && now.value && isMapping(now.value)) return undefined;
  const edit = now.state === "gone" || isJsonBlock ? "gone" : "empty";
  return { loss, edit, facts, fact: facts.find((it) => it[edit]), isBlock };
}

/** Whether another argument that does the same job is set. */
function hasAlternative({ ancestors, path }: Loss, facts: readonly ListFact[]): boolean {
  return facts
    .flatMap(({ standIns = [] }) => standIns)
    .some((other) => !membersNear(ancestors, path, other).every(isEmptyOrUnset));
}

function isBlockWrittenAsArgument({ loss: { instance, now }, isBlock }: DescribedLoss): boolean {
  if (!isBlock || !now.attribute) return false;
  return !isJson(now.attribute.file) && !instance.schema?.otherRelease;
}

function warningVerdict(
  { loss, facts, fact }: DescribedLoss,
  outcome: ClearingVerdict["outcome"],
): ClearingVerdict {
  return {
    loss,
    outcome,
    severity: "warning",
    fact,
    risk: riskOfEmptying(facts),
    emptyForm: emptyForm(facts, loss.instance.schema, loss.path),
  };
}

/** A failure is an error only if the instance certainly exists. */
function failureVerdict(
  described: DescribedLoss,
  outcome: ClearingVerdict["outcome"],
): ClearingVerdict {
  const severity = certainlyExists(described.loss.instance) ? "error" : "warning";
  return { ...warningVerdict(described, outcome), severity };
}

function verdictWithoutFact(
  described: DescribedLoss,
  handovers: Handovers,
): ClearingVerdict | undefined {
  const { loss, edit } = described;
  const { instance, path } = loss;
  const { schema } = instance;
  if (schema) {
    if (edit !== "gone" || !isRequiredCollection(schema, path)) return undefined;
    if (schema.otherRelease) return warningVerdict(described, "fails-at-plan");
    return failureVerdict(described, "fails-at-plan");
  }
  // A fact about the other edit, or whose conditions do not hold, still makes it a familiar one.
  if (factsOf(instance).some((it) => it.path === path && (it.gone ?? it.empty))) return undefined;
  return handovers.successorOf(instance, path, []) ? undefined : unfamiliar(loss);
}

/** Judges an edit after which the provider keeps the old elements. */
function verdictOnKept(
  described: DescribedLoss,
  diff: PlanDiff,
  handovers: Handovers,
): ClearingVerdict | undefined {
  const { loss, facts } = described;
  // A new object starts with nothing to keep.
  if (isLikelyReplaced(loss, diff)) return undefined;
  if (isNotMeantToEmpty(described) || isLeftUnmanaged(loss)) return undefined;

  const successorTypes = facts.flatMap(({ takenOverBy = [] }) => takenOverBy);
  const successor = handovers.successorOf(loss.instance, loss.path, successorTypes);
  if (!successor) return warningVerdict(described, showsInPlan(described) ? "kept" : "unmanaged");
  if (replacesAll(successor.resource.type, facts)) return undefined;
  return { loss, outcome: "handed-over", severity: "notice", successor };
}

/** Whether a stand-alone resource of this type deletes the elements that it does not list. */
function replacesAll(type: string, facts: readonly ListFact[]): boolean {
  if (type.endsWith("_exclusive")) return true;
  return facts.some((fact) => fact.takeoverReplacesAll && fact.takenOverBy?.includes(type));
}

/**
 * Leaving out a setting, or a list that an existing object cannot be without, is no attempt to
 * empty it. This guess gives way to a fact that was written for the collection.
 */
function isNotMeantToEmpty({ edit, facts, fact }: DescribedLoss): boolean {
  const isDerived = fact?.origin === "schema" || fact?.origin === "plan";
  if (edit !== "gone" || !isDerived) return false;
  return (
    riskOfEmptying(facts) === "replaces" ||
    whenEmpty(facts)?.empty === "fails-at-plan" ||
    facts.some(({ isSetting }) => isSetting)
  );
}

/** Whether the plan shows the elements going, although apply will keep them. */
function showsInPlan({ loss, edit, facts, fact, isBlock }: DescribedLoss): boolean {
  if (edit === "empty" || whenEmpty(facts)?.empty === "kept") return true;
  if (isBlock)
    return fact?.origin !== "plan" && !loss.instance.schema?.computedBlocks.has(loss.path);
  // A row that cites a plan is about a difference that the provider hides.
  const isReadFromSource = fact?.origin === "table" && !fact.evidence?.includes("plan");
  return isReadFromSource && isPlainArgument(loss);
}

/** Whether the argument is known not to be computed, so that leaving it out changes the plan. */
function isPlainArgument({ instance: { schema }, path }: Loss): boolean {
  if (!schema || schema.otherRelease) return false;
  const member = memberAt(schema, path);
  return member !== undefined && "type" in member && !member.computed;
}
