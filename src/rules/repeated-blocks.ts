// Finds the blocks that have `count` or `for_each`, and those whose instances cannot be worked out.
import type { ResourceInstance } from "../eval/resources/resource-instance.ts";
import { nextAssumptions } from "../eval/search/assumptions.ts";
import { repeatingAttribute, type Repetition } from "../eval/resources/expansion.ts";
import { explore, type Probe } from "../eval/search/explore.ts";
import type { Plan } from "../eval/plan.ts";
import type { Scope } from "../eval/scope.ts";
import { mayBeUnknown } from "../eval/search/may-be-unknown.ts";
import { scopesByCall } from "../eval/sweep.ts";
import { code } from "../support/wording.ts";
import type { Block } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";

/** A `count`, `for_each` or `enabled` in one module instance. */
export interface RepeatedBlock {
  readonly scope: Scope;
  readonly block: Block;
  readonly repetition: Repetition;
}

/** The instances of one block's module in which it fails, and what must hold for that. */
export interface Failure {
  readonly sites: readonly [RepeatedBlock, ...RepeatedBlock[]];
  readonly conditions: readonly string[];
}

/** The `count` or `for_each` that a fix is to mend. */
export interface RepetitionEvidence {
  readonly block: Block;
  readonly repetition: Repetition;
}

const REPEATABLE = new Set(["resource", "data", "ephemeral", "module", "import", "provider"]);

/** For each repeated block under each call, its occurrence in each instance of the module. */
export const repeatedBlocks = (plan: Plan): readonly (readonly RepeatedBlock[])[] =>
  plan.answer(findSites);

function findSites(plan: Plan): RepeatedBlock[][] {
  return scopesByCall(plan).flatMap((scopes) => {
    const blocks =
      scopes[0]?.module.blocks.filter(
        (block) => REPEATABLE.has(block.type) && plan.isInFocus(block) && repeatingAttribute(block),
      ) ?? [];
    return blocks.map((block) => sitesOf(block, scopes));
  });
}

function sitesOf(block: Block, scopes: readonly Scope[]): RepeatedBlock[] {
  return scopes.flatMap((scope) => {
    const { repetition } = scope.expansion(block);
    return repetition ? [{ scope, block, repetition }] : [];
  });
}

/** The blocks whose instances Terraform cannot work out, on any path that opaque values allow. */
export const failuresIn = (plan: Plan): readonly Failure[] => plan.answer(findFailures);

const findFailures = (plan: Plan): Failure[] =>
  repeatedBlocks(plan).flatMap((sites) => failureAmong(sites, plan));

function failureAmong(sites: readonly RepeatedBlock[], start: Plan): Failure[] {
  const [first] = sites;
  const found =
    first &&
    explore(start, first.repetition.attribute, (plan) =>
      probe(plan === start ? sites : sitesOf(first.block, plan.scopesAt(first.scope.calls)), plan),
    );
  const [site, ...others] = found?.faults ?? [];
  if (!found || !site) return [];
  return [
    {
      sites: [site, ...others],
      conditions: [...found.conditions, ...existenceConditions(site.scope)],
    },
  ];
}

function probe(sites: readonly RepeatedBlock[], plan: Plan): Probe<RepeatedBlock> {
  const failing = sites.filter(
    ({ repetition: { verdict } }) =>
      verdict.kind === "unknown" || (verdict.kind === "invalid" && verdict.problem !== "other"),
  );
  const certain = failing.filter(({ scope }) => undecidedCalls(scope).length === 0);
  if (certain.length > 0) return { faults: certain, next: [] };
  const suspect =
    failing[0] ??
    sites.find(
      ({ repetition: { verdict, value } }) =>
        verdict.kind === "opaque" && (mayBeUnknown(value) || mayBeRefused(value)),
    );
  if (!suspect) return { faults: [], next: [] };
  // Whether the module exists at all is settled first, since the same condition often decides its
  // arguments.
  for (const { verdict, value } of [
    ...undecidedCalls(suspect.scope).map((it) => it.repetition),
    suspect.repetition,
  ]) {
    const next = verdict.kind === "opaque" ? nextAssumptions(plan, verdict.split, [value]) : [];
    if (next.length > 0) return { faults: [], next };
  }
  return { faults: failing, next: [] };
}

function mayBeRefused(value: Value): boolean {
  if (value.kind !== "opaque") return value.kind === "null" || value.kind === "list";
  if (
    value.type.kind === "set" &&
    value.type.element.kind !== "string" &&
    value.type.element.kind !== "any"
  )
    return true;
  const { operation } = value;
  return (
    operation.kind === "conditional" && [operation.whenTrue, operation.whenFalse].some(mayBeRefused)
  );
}

/** The calls around a scope that may have no instance. */
export function undecidedCalls(
  scope: Scope,
): { call: Scope["calls"][number]; repetition: Repetition }[] {
  return scope.callers.flatMap((caller) => {
    const { repetition } = caller.scope.expansion(caller.call.block);
    return repetition?.value.kind === "opaque" ? [{ call: caller.call, repetition }] : [];
  });
}

/** What must hold for a module instance to exist, as Markdown. */
export function existenceConditions(scope: Scope): string[] {
  return undecidedCalls(scope).map(({ call }) => `${code(call.address)} has an instance`);
}

/** Whether the instance exists, whatever the values that we cannot see. */
export function certainlyExists({ scope, resource }: ResourceInstance): boolean {
  return (
    scope.expansion(resource.block).repetition?.value.kind !== "opaque" &&
    undecidedCalls(scope).length === 0
  );
}
