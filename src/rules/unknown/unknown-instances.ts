import { code } from "../../support/wording.ts";
import { someExpression } from "../../syntax/walk.ts";
import { chainsOf, sourceAddress, type Chain } from "../../value/cause.ts";
import { causeOf } from "../../value/unknown.ts";
import { elementsOf, type Operation, type Value } from "../../value/value.ts";
import { blockAddress, onlyWhen } from "../places.ts";
import {
  failuresIn,
  repeatedBlocks,
  type Failure,
  type RepetitionEvidence,
  type Site,
} from "../repeated-blocks.ts";
import type { RuleFinding, PlanContext } from "../rule.ts";
import { adviceFor } from "./advice.ts";
import { isDeferral, sourceName, traceOf } from "./trace.ts";

/** The check behind both `unknown-count` and `unknown-for-each`. */
export function* findUnknownInstances({
  plan,
  state,
}: PlanContext): Iterable<RuleFinding<RepetitionEvidence>> {
  for (const failure of failuresIn(plan))
    if (failure.sites.some(isUnknown)) yield describe(failure, state);
  for (const sites of repeatedBlocks(plan)) yield* sites.slice(0, 1).flatMap(keyedByUnreadOutput);
}

const isUnknown = ({ repetition }: Site): boolean => repetition.verdict.kind === "unknown";

/** Every provider computes an `id`; anything else that a block leaves unset may have a default. */
const isCertain = ({ source }: Chain): boolean =>
  source.kind !== "guessed" || source.attribute === "id";

function reason({ source, steps }: Chain, isToday: boolean): string {
  const name = sourceName(source);
  const waiting = steps.findLast(isDeferral);
  const subject = waiting
    ? `${code(waiting.subject)}, which is not read until apply because it waits for ${name}`
    : `${name}, which is unknown until apply`;
  if (source.kind === "impure") return `It depends on ${subject} in every plan.`;
  if (isToday)
    return `It depends on ${subject}. This ${source.isReplaced ? "plan replaces" : "pull request creates"} ${code(source.instance ?? source.subject)}.`;
  return `It depends on ${subject}. The plan fails whenever ${code(source.subject)} has yet to be created: on a first apply, in a new environment, or on replacement.`;
}

/** Says so if the code would plan with a newer release. */
function versionNote({ scope, repetition }: Site): string {
  const { refines, shortCircuits } = scope.plan.inputs.configuration.tool;
  const hasLogic = someExpression(
    repetition.attribute.value,
    (node) => node.kind === "binary" && (node.operator === "&&" || node.operator === "||"),
  );
  if (hasLogic && !shortCircuits)
    return ` In the release that is allowed here, ${code("&&")} and ${code("||")} need both their sides.`;
  return refines
    ? ""
    : " The release that is allowed here keeps nothing certain about an unknown value, not even that it is not null.";
}

function describe(
  { sites, conditions }: Failure,
  state: PlanContext["state"],
): RuleFinding<RepetitionEvidence> {
  const failing = sites.filter(isUnknown);
  const [site = sites[0]] = failing;
  const { scope, block, repetition } = site;
  const chains = chainsOf(causeOf(failing.map((it) => it.repetition.value)));
  const chain =
    chains.find(({ source }) => source.kind === "impure") ?? chains.find(isCertain) ?? chains[0];
  if (!chain) throw new Error("an unknown has no source");
  const isError = state === "today" && conditions.length === 0 && isCertain(chain);
  const [rule, what] =
    repetition.mode === "for_each"
      ? (["unknown-for-each", "every key"] as const)
      : (["unknown-count", "how many instances there are"] as const);
  const guess =
    chain.source.kind === "guessed"
      ? " There is no schema for that resource type, so this is reasoned from what its block sets."
      : "";
  const verdict = isError
    ? "will fail at plan time"
    : conditions.length > 0 || !isCertain(chain)
      ? "can fail at plan time"
      : "will fail on a fresh workspace";
  return {
    rule,
    severity: isError ? "error" : "warning",
    span: repetition.attribute,
    title: `This ${code(repetition.mode)} ${verdict}`,
    explanation: `${reason(chain, state === "today")} A plan must know ${what} before it makes anything.${onlyWhen(conditions)}${guess}${versionNote(site)}`,
    advice: adviceFor(rule, chain, chains, site),
    trace: traceOf(chain, {
      span: repetition.attribute,
      note: `${code(repetition.mode)} needs it during the plan`,
    }),
    address: blockAddress(block),
    causes: chains.map(({ source }) => sourceAddress(source)),
    culprit: chain.source.span,
    scope,
    attribute: repetition.attribute,
    block,
    evidence: { block, repetition },
  };
}

const KEEPS_ELEMENTS = new Set([
  "toset",
  "concat",
  "flatten",
  "compact",
  "distinct",
  "element",
  "tolist",
]);

/** The operands whose text can end up in the operation's result. */
function operandsKept(operation: Operation): readonly Value[] {
  switch (operation.kind) {
    case "call":
      return KEEPS_ELEMENTS.has(operation.name) ? operation.args : [];
    case "template":
      return operation.parts;
    case "element":
      return [operation.collection];
    case "conditional":
      return [operation.whenTrue, operation.whenFalse];
    case "index":
      // One entry of a written map or list says nothing of the others.
      return operation.collection.kind === "opaque" ? [operation.collection, operation.key] : [];
    default:
      return [];
  }
}

/** The address of the id or ARN output of an unread module that a key is made from. */
function outputInKey(key: Value, seen: Set<Value>): string | undefined {
  if (seen.has(key)) return undefined;
  seen.add(key);
  if (key.kind === "opaque" && key.operation.kind === "unreadOutput") {
    const { module, output } = key.operation;
    return /(^|_)(id|arn)s?$/.test(output) ? `${module}.${output}` : undefined;
  }
  for (const part of key.kind === "opaque" ? operandsKept(key.operation) : elementsOf(key)) {
    const found = outputInKey(part, seen);
    if (found) return found;
  }
  return undefined;
}

/** The part of a `for_each` value that holds its keys. */
function keysOf(value: Value): Value | undefined {
  if (value.kind !== "opaque" || value.type.kind === "set") return value;
  if (value.operation.kind === "objectFor") return value.operation.key;
  return value.operation.kind === "object" ? value.operation.opaqueKeys : undefined;
}

function keyedByUnreadOutput({
  scope,
  block,
  repetition: { mode, value, attribute, verdict },
}: Site): RuleFinding<never>[] {
  if (mode !== "for_each" || verdict.kind !== "opaque") return [];
  const keys = keysOf(value);
  const name = keys && outputInKey(keys, new Set());
  if (name === undefined) return [];
  return [
    {
      rule: "unknown-for-each",
      severity: "notice",
      span: attribute,
      title: `This ${code("for_each")} may fail on a fresh workspace`,
      explanation: `Its keys come from ${code(name)}. That module could not be read, but ids and ARNs are usually unknown until apply.`,
      advice:
        "If the module creates what the output names, use a map whose keys you write yourself, with the output in its values.",
      trace: [],
      address: blockAddress(block),
      causes: [name],
      scope,
      attribute,
    },
  ];
}
