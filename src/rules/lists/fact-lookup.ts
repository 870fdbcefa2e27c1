// Finds the provider facts that apply to one collection of a resource, and reads what they say.
import { providerOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Conditions, ListFact, Test } from "../../providers/list-fact.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import { isMappingType } from "../../value/type.ts";
import { isSequence, type Value } from "../../value/value.ts";
import {
  isEmptyOrUnset,
  membersAt,
  type Ancestors,
  type Member,
} from "../../eval/resources/members.ts";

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

/** The text of each element. Undefined stands for one that is not a known literal. */
function literalsIn({ value }: Member): (string | undefined)[] {
  if (!value) return [undefined];
  return isSequence(value) ? value.items.map(literalOf) : [literalOf(value)];
}

/** A value that we cannot see counts as set, and as passing no test of what it is. */
function passes(test: Test, members: readonly Member[]): boolean {
  if (typeof test === "string") return members.every(isEmptyOrUnset) === (test === "empty");
  const literals = members.filter((member) => !isEmptyOrUnset(member)).flatMap(literalsIn);
  const named = new Set(("in" in test ? test.in : test.not).map(String));
  return "in" in test
    ? literals.some((it) => it !== undefined && named.has(it))
    : literals.every((it) => it !== undefined && !named.has(it));
}

/**
 * The members at another path of the resource. Blocks that it shares with the collection's own path
 * are the same blocks.
 */
export function membersNear(ancestors: Ancestors, ownPath: string, path: string): Member[] {
  const own = ownPath.split(".");
  const steps = path.split(".");
  let shared = 0;
  while (shared < Math.min(own.length, steps.length) - 1 && own[shared] === steps[shared]) shared++;
  const start = ancestors[shared];
  return start ? membersAt(start, steps.slice(shared)) : [];
}

/** The facts whose conditions hold for one collection, most trusted first. */
export function factsAbout(
  instance: ResourceInstance,
  path: string,
  now: Ancestors,
  then?: Ancestors,
): ListFact[] {
  const hold = (conditions: Conditions | undefined, ancestors: Ancestors | undefined): boolean =>
    Object.entries(conditions ?? {}).every(
      ([other, test]) =>
        ancestors !== undefined && passes(test, membersNear(ancestors, path, other)),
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

/**
 * Why `[]` cannot be offered even though it is not known to fail. Either it replaces the resource,
 * or no real plan has tried it.
 */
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
