import type { ModuleCall } from "../../config/module.ts";
import { BodyInstance, bodyOfInstance } from "../../eval/resources/body.ts";
import { ignoresChangesTo } from "../../eval/resources/history.ts";
import { schemaOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesInFocus } from "../../eval/sweep.ts";
import { rankOf, type Severity } from "../../findings/finding.ts";
import type { ListFact } from "../../providers/list-fact.ts";
import { distinctBy } from "../../support/group-by.ts";
import { code } from "../../support/wording.ts";
import type { Block } from "../../syntax/ast.ts";
import { elementsOf, type Value } from "../../value/value.ts";
import { certainlyExists, repeatedBlocks } from "../repeated-blocks.ts";
import type { ChangeContext, RuleFinding, Rule } from "../rule.ts";
import { emptyForm, factsAbout, lastStep, riskOfEmptying, whenEmpty } from "./fact-lookup.ts";
import type { ListPlace } from "./list-place.ts";
import { blockOf, membersAt } from "../../eval/resources/members.ts";
import {
  adviceOn,
  CONSEQUENCES,
  describePlaceholder,
  HIDDEN_BY_IGNORING,
  MAY_NOT_EXIST,
} from "./placeholder-messages.ts";
import { isLikely, outcomeOf, type Consequence } from "./placeholder-outcome.ts";
import {
  isOnlyPlaceholders,
  isWorthSearching,
  placeholderListsIn,
  type PlaceholderList,
} from "./placeholder-search.ts";
import { meansAnything, namesThings, placeholderKind, type Placeholder } from "./placeholders.ts";
import { blankInstanceIn } from "./empty-split.ts";

type PlaceholderFinding = RuleFinding<PlaceholderEvidence>;

function evidenceOf(
  { schema }: ResourceInstance,
  found: PlaceholderList,
  { kind }: Placeholder,
  facts: readonly ListFact[],
): PlaceholderEvidence {
  const { path, ancestors, attribute, placeholders } = found;
  const isEmptyHarmful =
    whenEmpty(facts)?.empty !== "cleared" || riskOfEmptying(facts) === "replaces";
  return {
    list: {
      path,
      holder: blockOf(ancestors),
      argument: attribute,
      blocks: [],
      emptyForm: emptyForm(facts, schema, path),
    },
    elements: placeholders.filter((it) => it.kind === kind).map(({ value }) => value),
    leavesFault: isOnlyPlaceholders(found) && isEmptyHarmful,
  };
}

function severityOf(outcome: Consequence, isCertain: boolean): Severity {
  return isCertain && outcome.startsWith("fails") ? "error" : "warning";
}

/** A word that the provider may take is worth a warning only where it replaces real elements. */
function severityOfWord(
  found: PlaceholderList,
  { value }: Placeholder,
  former: ResourceInstance | undefined,
): Severity | undefined {
  const members = former ? membersAt(former.body, found.path.split(".")) : [];
  const before = members.flatMap((member) => (member.value ? elementsOf(member.value) : []));
  const wereReal = before.length > 0 && before.every((it) => placeholderKind(it) === undefined);
  if (wereReal && isOnlyPlaceholders(found)) return "warning";
  return meansAnything(value) ? undefined : "notice";
}

function findingFor(
  instance: ResourceInstance,
  found: PlaceholderList,
  placeholder: Placeholder,
  facts: readonly ListFact[],
  former: ResourceInstance | undefined,
): PlaceholderFinding | undefined {
  const fact = facts.find((it) => it.placeholders?.[placeholder.kind]);
  const outcome = outcomeOf(instance, found, placeholder, fact);
  const isIgnored = ignoresChangesTo(instance, found.path);
  if (!outcome || (isIgnored && outcome !== "fails-at-plan")) return undefined;

  const isCertain =
    found.isCertain && certainlyExists(instance) && !placeholder.condition && !fact?.otherRelease;
  const severity =
    outcome === "unfamiliar"
      ? severityOfWord(found, placeholder, former)
      : severityOf(outcome, isCertain);
  if (!severity) return undefined;
  const effect = isIgnored ? HIDDEN_BY_IGNORING : CONSEQUENCES[outcome];
  const consequence = certainlyExists(instance) ? effect : `${effect} ${MAY_NOT_EXIST}`;
  const { block } = instance.resource;
  return {
    ...describePlaceholder(instance.scope, block, found, placeholder, consequence),
    severity: isIgnored ? "notice" : severity,
    advice: adviceOn(found, placeholder, facts),
    block,
    evidence: evidenceOf(instance, found, placeholder, facts),
  };
}

/** `former` is the same instance before the pull request. */
function inResource(instance: ResourceInstance, former?: ResourceInstance): PlaceholderFinding[] {
  return placeholderListsIn(instance.body).flatMap((found) => {
    const facts = factsAbout(instance, found.path, found.ancestors);
    const likely = found.placeholders.filter((it) => isLikely(instance, found, it));
    const firstOfEachKind = new Map(likely.reverse().map((it) => [it.kind, it]));
    return [...firstOfEachKind.values()].flatMap(
      (placeholder) => findingFor(instance, found, placeholder, facts, former) ?? [],
    );
  });
}

const isSwitchedOff = (call: BodyInstance): boolean =>
  ["create", "enabled"]
    .map((name) => call.argument(name))
    .some((value) => value?.kind === "bool" && !value.value);

/** The module may filter its input, so only a list with nothing but placeholders is reported. */
function inUnreadCall(scope: Scope, { block, address }: ModuleCall): PlaceholderFinding[] {
  const bodies = scope
    .expansion(block)
    .instances.map((instance) => bodyOfInstance(scope, block, instance, address));
  return bodies
    .flatMap((body) => (isSwitchedOff(body) ? [] : placeholderListsIn(body)))
    .flatMap((found): PlaceholderFinding[] => {
      const [placeholder] = found.placeholders;
      if (!placeholder || placeholder.kind === "word" || placeholder.condition) return [];
      if (!isOnlyPlaceholders(found) || !namesThings(lastStep(found.path))) return [];
      const consequence =
        `${code(address)} could not be read. ` +
        "Unless it filters the list, its provider or the service will refuse the element.";
      return [
        {
          ...describePlaceholder(scope, block, found, placeholder, consequence),
          severity: "notice",
          advice: adviceOn(found, placeholder, []),
        },
      ];
    });
}

function* findingsIn(scope: Scope): Generator<PlaceholderFinding> {
  const { resources, calls } = scope.module;
  const isWanted = (block: Block): boolean =>
    scope.plan.isInFocus(block) && isWorthSearching(block);
  for (const resource of resources.values())
    if (isWanted(resource.block))
      yield* scope.instancesOf(resource).flatMap((it) => inResource(it));
  for (const call of calls.values()) {
    if (
      typeof scope.plan.inputs.configuration.targets.get(call) !== "object" &&
      isWanted(call.block)
    )
      yield* inUnreadCall(scope, call);
  }
}

/** Finds the words that a change puts in place of real elements, on resources with no schema. */
function* replacingWords({ diff }: ChangeContext): Generator<PlaceholderFinding> {
  const plan = diff.head;
  for (const scope of scopesInFocus(plan)) {
    const unfamiliar = [...scope.module.resources.values()].filter(
      (it) => plan.isInFocus(it.block) && isWorthSearching(it.block) && !schemaOf(it, scope),
    );
    for (const instance of unfamiliar.flatMap((resource) => scope.instancesOf(resource))) {
      if (placeholderListsIn(instance.body).length === 0) continue;
      const former = diff.predecessorOf(instance);
      if (typeof former !== "object") continue;
      // What is a warning without the base is reported by the check of the plan.
      const known = inResource(instance).filter(({ severity }) => severity !== "notice");
      yield* inResource(instance, former).filter(
        ({ severity, span }) => severity === "warning" && !known.some((it) => it.span === span),
      );
    }
  }
}

export interface PlaceholderEvidence {
  readonly list: ListPlace;
  /** The placeholders in the list. */
  readonly elements: readonly Value[];
  /** Without them the list is empty, which is not known to work here. */
  readonly leavesFault: boolean;
}

export const listPlaceholder: Rule<PlaceholderEvidence> = {
  id: "list-placeholder",
  summary: "A placeholder element stands for an empty list",
  loadFixes: async () => (await import("../../fixes/lists/placeholders.ts")).placeholderFixes,
  inPlan({ plan }) {
    const findings = scopesInFocus(plan)
      .flatMap((scope) => [...findingsIn(scope)])
      .sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
    const mostSevere = distinctBy(findings, ({ scope, span }) =>
      JSON.stringify([scope?.path, span.file.path, span.start]),
    );
    const inRepetitions = repeatedBlocks(plan).flatMap((sites) =>
      sites.flatMap(blankInstanceIn).slice(0, 1),
    );
    return [...mostSevere, ...inRepetitions];
  },
  inChange: replacingWords,
};
