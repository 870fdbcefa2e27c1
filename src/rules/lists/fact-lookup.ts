import { providerOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Conditions, ListFact, Test } from "../../providers/list-fact.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import { isMappingType } from "../../value/type.ts";
import { isSequence, type Value } from "../../value/value.ts";
import { isVacant, membersAt, type Lineage, type Member } from "./members.ts";
import { undecidedCalls } from "../repeated-blocks.ts";

export function factsOf({
  scope,
  resource,
}: Pick<ResourceInstance, "scope" | "resource">): readonly ListFact[] {
  return resource.mode === "managed"
    ? scope.plan.inputs.catalog.listFacts(providerOf(resource, scope), resource.type)
    : [];
}

const literalOf = (value: Value): string | undefined =>
  value.kind === "string" || value.kind === "number" || value.kind === "bool"
    ? String(value.value)
    : undefined;

/** A value that we cannot see counts as set, and as passing no test of what it is. */
function passes(test: Test, members: readonly Member[]): boolean {
  if (typeof test === "string") return members.every(isVacant) === (test === "empty");
  const literals = members
    .filter((member) => !isVacant(member))
    .flatMap(({ value }) =>
      !value ? [undefined] : (isSequence(value) ? value.items : [value]).map(literalOf),
    );
  const named = new Set(("in" in test ? test.in : test.not).map(String));
  return "in" in test
    ? literals.some((it) => it !== undefined && named.has(it))
    : literals.every((it) => it !== undefined && !named.has(it));
}

/** The members at another path of the resource. Blocks that it shares with the collection's own path are the same blocks. */
export function relatives(lineage: Lineage, ownPath: string, path: string): Member[] {
  const [own, steps] = [ownPath.split("."), path.split(".")];
  let shared = 0;
  while (shared < Math.min(own.length, steps.length) - 1 && own[shared] === steps[shared]) shared++;
  const start = lineage[shared];
  return start ? membersAt(start, steps.slice(shared)) : [];
}

/** The facts whose conditions hold for one collection, most trusted first. */
export function factsAbout(
  instance: ResourceInstance,
  path: string,
  now: Lineage,
  then?: Lineage,
): ListFact[] {
  const hold = (conditions: Conditions | undefined, lineage: Lineage | undefined): boolean =>
    Object.entries(conditions ?? {}).every(
      ([other, test]) => lineage !== undefined && passes(test, relatives(lineage, path, other)),
    );
  return factsOf(instance).filter(
    (fact) => fact.path === path && hold(fact.when, now) && hold(fact.before, then),
  );
}

/** The fact that says what `[]` does. */
export const whenEmpty = (facts: readonly ListFact[]): ListFact | undefined =>
  facts.find(({ empty }) => empty);

export const lastStep = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

/** `name = []` or `name = {}`, unless the collection is a block, on which that is an error. */
export function emptyArgument(
  schema: ResourceSchema | undefined,
  path: string,
): string | undefined {
  const member = schema && memberAt(schema, path);
  if (member && "block" in member) return undefined;
  return `${lastStep(path)} = ${member && isMappingType(member.type) ? "{}" : "[]"}`;
}

/** Why `[]` cannot be offered although nothing says that it fails: it replaces the resource, or no plan has shown that it does not. */
export function riskOfEmptying(facts: readonly ListFact[]): "replaces" | "untried" | undefined {
  if (facts.some(({ emptyReplaces }) => emptyReplaces)) return "replaces";
  return whenEmpty(facts)?.origin === "schema" ? "untried" : undefined;
}

/** The line that empties a collection in place, if one is known to. */
export function emptyForm(
  facts: readonly ListFact[],
  schema: ResourceSchema | undefined,
  path: string,
): string | undefined {
  if (facts.some(({ emptyBlockClears }) => emptyBlockClears)) return `${lastStep(path)} {}`;
  if (whenEmpty(facts)?.empty !== "cleared" || riskOfEmptying(facts)) return undefined;
  // What is a block in the shipped release can be an argument in the one that the fact is about.
  return (
    emptyArgument(schema, path) ?? (schema?.otherRelease ? `${lastStep(path)} = []` : undefined)
  );
}

/** Whether the instance exists, whatever the values that we cannot see. */
export function certainlyExists({ scope, resource }: ResourceInstance): boolean {
  return (
    scope.expansion(resource.block).repetition?.value.kind !== "opaque" &&
    undecidedCalls(scope).length === 0
  );
}
