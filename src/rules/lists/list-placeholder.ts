import type { ModuleCall } from "../../config/module.ts";
import { BodyInstance } from "../../eval/resources/body.ts";
import { upstreamOf } from "../../eval/dependencies.ts";
import { ignoresChangesTo } from "../../eval/resources/history.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Scope } from "../../eval/scope.ts";
import { allScopes } from "../../eval/sweep.ts";
import type { ListFact, PlaceholderOutcome } from "../../providers/list-fact.ts";
import { typeAt } from "../../providers/schema.ts";
import { contains } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Block } from "../../syntax/ast.ts";
import { someExpression, unwrap } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { isSequenceType } from "../../value/type.ts";
import { isSequence, type Value } from "../../value/value.ts";
import { rankOf, type Severity } from "../../findings/finding.ts";
import {
  certainlyExists,
  emptyForm,
  factsAbout,
  lastStep,
  riskOfEmptying,
  whenEmpty,
} from "./fact-lookup.ts";
import { blockOf } from "./members.ts";
import {
  isWorthSearching,
  placeholderListsIn,
  type PlaceholderList,
} from "./placeholder-search.ts";
import { namesThings, refusesWord, type Placeholder } from "./placeholders.ts";
import { blockAddress, onlyWhen, quote, writtenAt } from "../places.ts";
import type { RuleFinding, Rule } from "../rule.ts";
import type { ListPlace } from "./list-place.ts";

type Consequence = Exclude<PlaceholderOutcome, "legal"> | "unchecked";

const CONSEQUENCES: Readonly<Record<Consequence, string>> = {
  "fails-at-plan": "The provider refuses it, so the plan fails.",
  "fails-at-apply": "The plan passes, and apply fails.",
  "passes-plan":
    "The plan passes with it in the list, and apply sends it to the service as if it were a real element.",
  unchecked: "Expect the provider or the service to refuse it, at plan time or during apply.",
};

const HIDDEN_BY_IGNORING =
  "The provider refuses it. `ignore_changes` hides that while the object exists, but the plan that creates it fails.";

const isOnlyPlaceholders = ({ list, placeholders }: PlaceholderList): boolean =>
  isSequence(list) && list.items.length === placeholders.length;

/** Whether a word or a blank can be no real element of a list with this name. */
function isOutOfPlace({ kind, value }: Placeholder, resourceType: string, name: string): boolean {
  if (kind === "word")
    return value.kind === "string" && refusesWord(resourceType, name, value.value);
  return namesThings(name) || (name === "resources" && resourceType === "aws_iam_policy_document");
}

/** Undefined if it may be a real element. */
function outcomeOf(
  instance: ResourceInstance,
  { path, ancestors }: PlaceholderList,
  placeholder: Placeholder,
  fact: ListFact | undefined,
): Consequence | undefined {
  const { schema, resource } = instance;
  const known = fact?.placeholders?.[placeholder.kind];
  if (known) return known === "legal" ? undefined : known;
  // The key of a map, or part of a free-form document, is not the provider's argument.
  const type = schema && typeAt(schema, path);
  if (type && !isSequenceType(type)) return undefined;
  const name = lastStep(path);
  if (placeholder.kind !== "null")
    return isOutOfPlace(placeholder, resource.type, name) ? "unchecked" : undefined;
  if (type) return schema.legacySdk ? "fails-at-plan" : "unchecked";
  return blockOf(ancestors) || namesThings(name) ? "unchecked" : undefined;
}

/** Whether the list comes from `split`, which gives `[""]` for an empty string. */
function splitsText(scope: Scope, { attribute }: PlaceholderList): boolean {
  for (const source of upstreamOf(scope, [attribute])) {
    if (source.named.length > 0) return false;
    if (
      someExpression(
        source.attribute.value,
        (node) => node.kind === "call" && node.name === "split",
      )
    )
      return true;
  }
  return false;
}

function adviceOn(
  found: PlaceholderList,
  { kind, value }: Placeholder,
  facts: readonly ListFact[],
): string {
  const written = unwrap(found.attribute.value);
  const isElement = written.kind === "tuple" && written.items.some((item) => item === value.origin);
  const drop =
    isElement || kind === "word"
      ? "Take it out of the list."
      : `Leave it out where the list is made, or drop it with ${code("compact(…)")}.`;
  if (!isOnlyPlaceholders(found)) return drop;
  const fact = whenEmpty(facts);
  if (riskOfEmptying(facts) === "replaces")
    return `Name a real element, or leave the argument out: ${code("[]")} would replace the resource.`;
  if (!fact || fact.empty === "cleared") return `${drop} An empty list is written ${code("[]")}.`;
  const cure =
    fact.cure ??
    "Name at least one real element, or remove the block or the resource that needs them.";
  return ["Emptying the list is no cure here.", fact.effect, cure].filter(Boolean).join(" ");
}

function conditionsOf(condition: Placeholder["condition"]): string[] {
  if (!condition) return [];
  const [test, result] = condition;
  return [`${test.origin ? quote(test.origin, 60) : "its condition"} is ${result}`];
}

function describePlaceholder(
  scope: Scope,
  block: Block,
  found: PlaceholderList,
  { kind, value, condition }: Placeholder,
  consequence: string,
): Omit<RuleFinding<PlaceholderEvidence>, "severity" | "advice"> {
  const { path, attribute } = found;
  const literal = kind === "null" ? "null" : '""';
  const shown = kind === "word" ? describeValue(value) : code(literal);
  const split =
    kind === "blank" && !value.origin && splitsText(scope, found)
      ? ` Splitting an empty string gives ${code('[""]')}, not ${code("[]")}.`
      : "";
  return {
    rule: listPlaceholder.id,
    span: attribute,
    title: isOnlyPlaceholders(found)
      ? `A list that holds ${shown} is not empty`
      : `This list holds ${shown} among its elements`,
    explanation:
      `${code(path)} holds ${shown}, which counts as an element.${split} ${consequence}` +
      onlyWhen(conditionsOf(condition)),
    trace: writtenAt(value, `the ${shown} comes from here`).filter(
      ({ span }) => !contains(attribute, span),
    ),
    address: `${blockAddress(block)}.${path}`,
    causes: [kind],
    scope,
    attribute,
  };
}

/**
 * Under an opaque condition, only one that the module spells out counts. A block that may not exist, or the user of a
 * data source or an output, is often switched by the same condition, and a default is set by the same caller.
 */
function isLikely(
  instance: ResourceInstance,
  { attribute, isCertain }: PlaceholderList,
  { condition, value: { origin } }: Placeholder,
): boolean {
  if (!condition) return true;
  const isSpeltOut =
    !!origin &&
    [attribute, ...instance.scope.module.locals.values()].some((written) =>
      contains(written, origin),
    );
  return (
    isSpeltOut && isCertain && instance.resource.mode === "managed" && certainlyExists(instance)
  );
}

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

function findingFor(
  instance: ResourceInstance,
  found: PlaceholderList,
  placeholder: Placeholder,
  facts: readonly ListFact[],
): RuleFinding<PlaceholderEvidence> | undefined {
  const fact = facts.find((it) => it.placeholders?.[placeholder.kind]);
  const outcome = outcomeOf(instance, found, placeholder, fact);
  const isIgnored = ignoresChangesTo(instance, found.path);
  if (!outcome || (isIgnored && outcome !== "fails-at-plan")) return undefined;

  const isCertain =
    found.isCertain && certainlyExists(instance) && !placeholder.condition && !fact?.otherRelease;
  const severity: Severity = isCertain && outcome.startsWith("fails") ? "error" : "warning";
  const consequence = isIgnored ? HIDDEN_BY_IGNORING : CONSEQUENCES[outcome];
  const { block } = instance.resource;
  return {
    ...describePlaceholder(instance.scope, block, found, placeholder, consequence),
    severity: isIgnored ? "notice" : severity,
    advice: adviceOn(found, placeholder, facts),
    block,
    evidence: evidenceOf(instance, found, placeholder, facts),
  };
}

function inResource(instance: ResourceInstance): RuleFinding<PlaceholderEvidence>[] {
  return placeholderListsIn(instance.body).flatMap((found) => {
    const facts = factsAbout(instance, found.path, found.ancestors);
    const likely = found.placeholders.filter((it) => isLikely(instance, found, it));
    const firstOfEachKind = new Map(likely.reverse().map((it) => [it.kind, it]));
    return [...firstOfEachKind.values()].flatMap(
      (placeholder) => findingFor(instance, found, placeholder, facts) ?? [],
    );
  });
}

const isSwitchedOff = (call: BodyInstance): boolean =>
  ["create", "enabled"]
    .map((name) => call.argument(name))
    .some((value) => value?.kind === "bool" && !value.value);

/** The module may well filter its input, so only a list with nothing else in it is worth a word. */
function inUnreadCall(
  scope: Scope,
  { block, address }: ModuleCall,
): RuleFinding<PlaceholderEvidence>[] {
  const bodies = scope
    .expansion(block)
    .instances.map(
      (instance) =>
        new BodyInstance(
          block,
          { scope, instance, bindings: undefined },
          address + instance.suffix,
        ),
    );
  return bodies
    .flatMap((body) => (isSwitchedOff(body) ? [] : placeholderListsIn(body)))
    .flatMap((found): RuleFinding<PlaceholderEvidence>[] => {
      const [placeholder] = found.placeholders;
      if (!placeholder || placeholder.kind === "word" || placeholder.condition) return [];
      if (!isOnlyPlaceholders(found) || !namesThings(lastStep(found.path))) return [];
      const consequence = `${code(address)} could not be read. Unless it filters the list, its provider or the service will refuse the element.`;
      return [
        {
          ...describePlaceholder(scope, block, found, placeholder, consequence),
          severity: "notice",
          advice: adviceOn(found, placeholder, []),
        },
      ];
    });
}

function* findingsIn(scope: Scope): Generator<RuleFinding<PlaceholderEvidence>> {
  const { resources, calls } = scope.module;
  const isWanted = (block: Block): boolean =>
    scope.plan.isInFocus(block) && isWorthSearching(block);
  for (const resource of resources.values())
    if (isWanted(resource.block)) yield* scope.instancesOf(resource).flatMap(inResource);
  for (const call of calls.values()) {
    if (
      typeof scope.plan.inputs.configuration.targets.get(call) !== "object" &&
      isWanted(call.block)
    )
      yield* inUnreadCall(scope, call);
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
    const findings = allScopes(plan)
      .flatMap((scope) => [...findingsIn(scope)])
      .sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
    const mostSevere = new Map<string, RuleFinding<PlaceholderEvidence>>();
    for (const finding of findings) {
      const key = JSON.stringify([finding.scope?.path, finding.span.file.path, finding.span.start]);
      if (!mostSevere.has(key)) mostSevere.set(key, finding);
    }
    return mostSevere.values();
  },
};
