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
import { isSequenceType } from "../../value/type.ts";
import { isSequence, type Value } from "../../value/value.ts";
import { rankOf } from "../../findings/finding.ts";
import {
  certainlyExists,
  emptyForm,
  factsAbout,
  lastStep,
  riskOfEmptying,
  whenEmpty,
} from "./fact-lookup.ts";
import { blockOf } from "./members.ts";
import { isWorthSearching, sightingsIn, type Sighting } from "./placeholder-search.ts";
import { namesThings, refusesWord, type Placeholder } from "./placeholders.ts";
import { blockAddress, onlyWhen, quote, writtenAt } from "../places.ts";
import { redactorFor } from "../secrets.ts";
import type { RuleFinding, Rule } from "../rule.ts";
import type { ListPlace } from "./list-place.ts";

type Outcome = Exclude<PlaceholderOutcome, "legal"> | "unchecked";

const CONSEQUENCES: Readonly<Record<Outcome, string>> = {
  "fails-at-plan": "The provider refuses it, so the plan fails.",
  "fails-at-apply": "The plan passes, and apply fails.",
  "passes-plan":
    "The plan passes with it in the list, and apply sends it to the service as if it were a real element.",
  unchecked: "Expect the provider or the service to refuse it, at plan time or during apply.",
};

const HIDDEN_BY_IGNORING =
  "The provider refuses it. `ignore_changes` hides that while the object exists, but the plan that creates it fails.";

const isOnlyPlaceholders = ({ list, placeholders }: Sighting): boolean =>
  isSequence(list) && list.items.length === placeholders.length;

/** Undefined if it may be a real element. */
function outcomeOf(
  instance: ResourceInstance,
  { path, lineage }: Sighting,
  { kind, value }: Placeholder,
  fact: ListFact | undefined,
): Outcome | undefined {
  const { schema, resource } = instance;
  const [known, name] = [fact?.placeholders?.[kind], lastStep(path)];
  if (known) return known === "legal" ? undefined : known;
  // The key of a map, or part of a free-form document, is not the provider's argument.
  const type = schema && typeAt(schema, path);
  if (type && !isSequenceType(type)) return undefined;
  if (kind === "word")
    return value.kind === "string" && refusesWord(resource.type, name, value.value)
      ? "unchecked"
      : undefined;
  if (kind === "blank")
    return namesThings(name) ||
      (name === "resources" && resource.type === "aws_iam_policy_document")
      ? "unchecked"
      : undefined;
  if (type) return schema.legacySdk ? "fails-at-plan" : "unchecked";
  return blockOf(lineage) || namesThings(name) ? "unchecked" : undefined;
}

function splitsText(scope: Scope, { attribute }: Sighting): boolean {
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
  sighting: Sighting,
  { kind, value }: Placeholder,
  facts: readonly ListFact[],
): string {
  const written = unwrap(sighting.attribute.value);
  const isElement = written.kind === "tuple" && written.items.some((item) => item === value.origin);
  const drop =
    isElement || kind === "word"
      ? "Take it out of the list."
      : `Leave it out where the list is made, or drop it with ${code("compact(…)")}.`;
  if (!isOnlyPlaceholders(sighting)) return drop;
  const fact = whenEmpty(facts);
  if (riskOfEmptying(facts) === "replaces")
    return `Name a real element, or leave the argument out: ${code("[]")} would replace the resource.`;
  if (!fact || fact.empty === "cleared") return `${drop} An empty list is written ${code("[]")}.`;
  const cure =
    fact.cure ??
    "Name at least one real element, or remove the block or the resource that needs them.";
  return ["Emptying the list is no cure here.", fact.effect, cure].filter(Boolean).join(" ");
}

function draftAt(
  scope: Scope,
  block: Block,
  sighting: Sighting,
  { kind, value, condition }: Placeholder,
  consequence: string,
): Omit<RuleFinding<PlaceholderEvidence>, "severity" | "advice"> {
  const { path, attribute } = sighting;
  const shown =
    kind === "word" ? redactorFor(path).show(value) : code(kind === "null" ? "null" : '""');
  const [test, holds] = condition ?? [];
  const split =
    kind === "blank" && !value.origin && splitsText(scope, sighting)
      ? ` Splitting an empty string gives ${code('[""]')}, not ${code("[]")}.`
      : "";
  return {
    rule: listPlaceholder.id,
    span: attribute,
    title: isOnlyPlaceholders(sighting)
      ? `A list that holds ${shown} is not empty`
      : `This list holds ${shown} among its elements`,
    explanation:
      `${code(path)} holds ${shown}, which counts as an element.${split} ${consequence}` +
      onlyWhen(
        test ? [`${test.origin ? quote(test.origin, 60) : "its condition"} is ${holds ?? ""}`] : [],
      ),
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
  { attribute, isCertain }: Sighting,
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

function inResource(instance: ResourceInstance): RuleFinding<PlaceholderEvidence>[] {
  const {
    scope,
    resource: { block },
  } = instance;
  return sightingsIn(instance.body).flatMap((sighting) => {
    const { path, lineage, attribute, placeholders } = sighting;
    const facts = factsAbout(instance, path, lineage);
    const firstOfEachKind = new Map(
      placeholders
        .filter((it) => isLikely(instance, sighting, it))
        .reverse()
        .map((it) => [it.kind, it]),
    );
    return [...firstOfEachKind.values()].flatMap(
      (placeholder): RuleFinding<PlaceholderEvidence>[] => {
        const fact = facts.find((it) => it.placeholders?.[placeholder.kind]);
        const [outcome, isIgnored] = [
          outcomeOf(instance, sighting, placeholder, fact),
          ignoresChangesTo(instance, path),
        ];
        if (!outcome || (isIgnored && outcome !== "fails-at-plan")) return [];
        const isSure =
          sighting.isCertain &&
          certainlyExists(instance) &&
          !placeholder.condition &&
          !fact?.otherRelease;
        return [
          {
            ...draftAt(
              scope,
              block,
              sighting,
              placeholder,
              isIgnored ? HIDDEN_BY_IGNORING : CONSEQUENCES[outcome],
            ),
            severity: isIgnored
              ? "notice"
              : isSure && outcome.startsWith("fails")
                ? "error"
                : "warning",
            advice: adviceOn(sighting, placeholder, facts),
            block,
            evidence: {
              list: {
                path,
                holder: blockOf(lineage),
                argument: attribute,
                blocks: [],
                emptyForm: emptyForm(facts, instance.schema, path),
              },
              elements: placeholders
                .filter(({ kind }) => kind === placeholder.kind)
                .map(({ value }) => value),
              leavesFault:
                isOnlyPlaceholders(sighting) &&
                ((whenEmpty(facts)?.empty ?? "cleared") !== "cleared" ||
                  riskOfEmptying(facts) === "replaces"),
            },
          },
        ];
      },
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
    .flatMap((body) => (isSwitchedOff(body) ? [] : sightingsIn(body)))
    .flatMap((sighting): RuleFinding<PlaceholderEvidence>[] => {
      const [placeholder] = sighting.placeholders;
      if (!placeholder || placeholder.kind === "word" || placeholder.condition) return [];
      if (!isOnlyPlaceholders(sighting) || !namesThings(lastStep(sighting.path))) return [];
      const consequence = `${code(address)} could not be read. Unless it filters the list, its provider or the service will refuse the element.`;
      return [
        {
          ...draftAt(scope, block, sighting, placeholder, consequence),
          severity: "notice",
          advice: adviceOn(sighting, placeholder, []),
        },
      ];
    });
}

function* draftsIn(scope: Scope): Generator<RuleFinding<PlaceholderEvidence>> {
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
  /** Without them the list is empty, which here fails, changes nothing or allows everything. */
  readonly leavesFault: boolean;
}

export const listPlaceholder: Rule<PlaceholderEvidence> = {
  id: "list-placeholder",
  summary: "A placeholder element stands for an empty list",
  loadFixes: async () => (await import("../../fixes/lists/placeholders.ts")).placeholderFixes,
  inPlan({ plan }) {
    const drafts = allScopes(plan)
      .flatMap((scope) => [...draftsIn(scope)])
      .sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
    const gravest = new Map<string, RuleFinding<PlaceholderEvidence>>();
    for (const draft of drafts) {
      const key = JSON.stringify([draft.scope?.path, draft.span.file.path, draft.span.start]);
      if (!gravest.has(key)) gravest.set(key, draft);
    }
    return gravest.values();
  },
};
