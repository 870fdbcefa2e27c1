// Finds each `count` and `for_each` that depends on a value which is unknown until apply.
import { code, term } from "../../support/wording.ts";
import { someExpression } from "../../syntax/walk.ts";
import { chainsOf, sourceAddress, type Chain } from "../../value/cause.ts";
import { causeOf } from "../../value/unknown.ts";
import { blockAddress, onlyWhen } from "../places.ts";
import {
  failuresIn,
  repeatedBlocks,
  type Failure,
  type RepetitionEvidence,
  type RepeatedBlock,
} from "../repeated-blocks.ts";
import type { RuleFinding, PlanContext } from "../rule.ts";
import { adviceFor } from "./advice.ts";
import { isDeferral, sourceName, traceOf } from "./trace.ts";
import { keyedByUnreadOutput } from "./unread-output-keys.ts";

/** The check behind both `unknown-count` and `unknown-for-each`. */
export function* findUnknownInstances(
  context: PlanContext,
): Iterable<RuleFinding<RepetitionEvidence>> {
  const { plan } = context;
  const failures = failuresIn(plan).filter(({ sites }) => sites.some(isUnknown));
  const failing = failures.flatMap(({ sites }) => sites.filter(isUnknown));
  for (const failure of failures) yield describe(failure, context, failing);
  for (const sites of repeatedBlocks(plan)) yield* sites.slice(0, 1).flatMap(keyedByUnreadOutput);
}

const isUnknown = ({ repetition }: RepeatedBlock): boolean => repetition.verdict.kind === "unknown";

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
    return (
      `It depends on ${subject}. ` +
      `This ${source.isReplaced ? "plan replaces" : "pull request creates"} ` +
      `${code(source.instance ?? source.subject)}.`
    );
  return (
    `It depends on ${subject}. The plan fails whenever ${code(source.subject)} has yet to be ` +
    "created: on a first apply, in a new environment, or on replacement."
  );
}

/** Says so if the code would plan with a newer release. */
function versionNote({ scope, repetition }: RepeatedBlock): string {
  const { refines, shortCircuits } = scope.plan.inputs.configuration.tool;
  const hasLogic = someExpression(
    repetition.attribute.value,
    (node) => node.kind === "binary" && (node.operator === "&&" || node.operator === "||"),
  );
  if (hasLogic && !shortCircuits)
    return (
      " In the release that is allowed here, " +
      `${term("&&")} and ${term("||")} need both their sides.`
    );
  return refines
    ? ""
    : " The release that is allowed here keeps nothing certain about an unknown value, " +
        "not even that it is not null.";
}

function prediction(isSure: boolean, state: PlanContext["state"]): string {
  if (!isSure) return "can fail at plan time";
  return state === "today" ? "will fail at plan time" : "will fail on a fresh workspace";
}

/** Prefers a source that the pull request brings, and then the one that is surest to be unknown. */
function chainToShow(chains: readonly Chain[], oldCauses: ReadonlySet<string>): Chain {
  const added = chains.filter(({ source }) => !oldCauses.has(sourceAddress(source)));
  const candidates = added.length > 0 ? added : chains;
  const chain =
    candidates.find(({ source }) => source.kind === "impure") ??
    candidates.find(isCertain) ??
    candidates[0];
  if (!chain) throw new Error("an unknown has no source");
  return chain;
}

function describe(
  { sites, conditions }: Failure,
  { state, causesAtBase }: PlanContext,
  allFailing: readonly RepeatedBlock[],
): RuleFinding<RepetitionEvidence> {
  const failing = sites.filter(isUnknown);
  const [site = sites[0]] = failing;
  const { scope, block, repetition } = site;
  const chains = chainsOf(causeOf(failing.map((it) => it.repetition.value)));
  const isForEach = repetition.mode === "for_each";
  const rule = isForEach ? "unknown-for-each" : "unknown-count";
  const address = blockAddress(block);
  const chain = chainToShow(chains, causesAtBase({ rule, scope, address }));
  const isSure = conditions.length === 0 && chains.some(isCertain);
  const what = isForEach ? "every key" : "how many instances there are";
  const guess =
    chain.source.kind === "guessed"
      ? " There is no schema for that resource type, so this is reasoned from what its block sets."
      : "";
  return {
    rule,
    severity: isSure && state === "today" ? "error" : "warning",
    span: repetition.attribute,
    title: `This ${term(repetition.mode)} ${prediction(isSure, state)}`,
    explanation:
      `${reason(chain, state === "today")} A plan must know ${what} before it makes ` +
      `anything.${onlyWhen(conditions)}${guess}${versionNote(site)}`,
    advice: adviceFor(
      rule,
      { site, chains: [chain, ...chains.filter((it) => it !== chain)] },
      allFailing,
    ),
    trace: traceOf(chain, {
      span: repetition.attribute,
      note: `${term(repetition.mode)} needs it during the plan`,
    }),
    address,
    causes: chains.map(({ source }) => sourceAddress(source)),
    culprit: chain.source.span,
    scope,
    attribute: repetition.attribute,
    block,
    evidence: { block, repetition },
  };
}
