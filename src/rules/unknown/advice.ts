// The advice of `unknown-count` and `unknown-for-each`.
import type { Tool } from "../../config/tool.ts";
import { code } from "../../support/wording.ts";
import type { Chain, Step } from "../../value/cause.ts";
import { isCollectionType } from "../../value/type.ts";
import type { RuleId } from "../../findings/finding.ts";
import { blockAddress, howToWaive } from "../places.ts";
import type { RepeatedBlock } from "../repeated-blocks.ts";
import { isDeferral, turningPoint } from "./trace.ts";
import type { Scope } from "../../eval/scope.ts";

/** These make a collection whose size is in the value itself. */
const UNPACKERS = new Set([
  "split",
  "range",
  "regexall",
  "jsondecode",
  "yamldecode",
  "csvdecode",
  "chunklist",
]);
/** These must compare or inspect elements, so one unknown element hides the length of the result. */
const COMPARING = new Set([
  "compact",
  "distinct",
  "setsubtract",
  "setintersection",
  "coalesce",
  "contains",
  "flatten",
  "tolist",
]);

const MOST_TARGETS = 5;

/** Whether only the provider can say how many instances there are. */
function isTrulyUnknown(chain: Chain, { scope, repetition }: RepeatedBlock): boolean {
  const turning = turningPoint(chain);
  if (turning?.kind === "call" && UNPACKERS.has(turning.subject)) return true;
  if (turning && turning.subject !== "length" && turning.subject !== "toset") return false;
  return isComputedCollection(chain, scope, repetition.mode === "count");
}

/** Whether the source is a whole collection, or for a `count` a number, that the provider computes. */
function isComputedCollection(chain: Chain, scope: Scope, isCount: boolean): boolean {
  const owner = [...scope.plan.scopes.values()].find(({ path }) => path === chain.source.module);
  const resource = owner?.module.resources.get(chain.source.subject);
  const value = resource && owner?.instancesOf(resource)[0]?.attribute(chain.source.attribute);
  return (
    value?.kind === "unknown" &&
    (isCollectionType(value.type) || (value.type.kind === "number" && isCount))
  );
}

function cure(chain: Chain, site: RepeatedBlock): string {
  const deferral = chain.steps.findLast(isDeferral);
  if (deferral?.kind === "dependsOn") {
    return `Remove this ${code("depends_on")}, or move it to the resources that need the ordering, so that ${code(deferral.subject)} is read during the plan.`;
  }
  if (deferral)
    return `Take the value from the resources themselves and not from ${code(deferral.subject)}, or decide with an input that is known, such as a boolean.`;
  if (isTrulyUnknown(chain, site)) {
    return (
      "No edit to this expression can help, because only the provider knows how many there will be. Brackets or quotes around it are no cure. " +
      "Either give the whole list to one resource that takes a list or a dynamic block; or, if you know the number, write it as the count and " +
      "index the list in the body; or move this block to a configuration that is applied afterwards."
    );
  }
  return cureAt(turningPoint(chain), site);
}

/** Advises by the step at which the unknown value spoils the result. */
function cureAt(turning: Step | undefined, site: RepeatedBlock): string {
  if (turning?.subject === "try" || turning?.subject === "can") {
    return `${code(turning.subject)} gives up on a value with an unknown anywhere in it. Use ${code("lookup")}, or test something known, such as a length or a boolean input.`;
  }
  if (turning?.kind === "test" || turning?.kind === "filter")
    return "Decide with a value that is known, such as a boolean input, or drop the test if the value is always set.";
  if (site.repetition.mode === "for_each")
    return "Use a map whose keys you write yourself, or take from a configured name, and keep the computed value in the map's values.";
  return turning && COMPARING.has(turning.subject)
    ? `Count the list as it is before ${code(turning.subject)}, or count something that is known.`
    : "Count something that is known: a list (a set of unknown values has no known length), a number or a boolean input.";
}

const shellWord = (text: string): string =>
  /^[\w.=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** The command that applies what must exist first. */
function firstApply(chains: readonly Chain[], { scope, block }: RepeatedBlock, tool: Tool): string {
  const [excluded = ""] = (scope.prefix + blockAddress(block)).split("[*]");
  const exact = [...new Set(chains.flatMap(({ source }) => source.target ?? []))];
  // Many instances of a module are named at once, unless that takes in the failing block.
  const whole = (target: string): string => {
    const [call = target] = target.split("[");
    return excluded.startsWith(`${call}[`) ? target : call;
  };
  const targets = exact.length > MOST_TARGETS ? [...new Set(exact.map(whole))] : exact;
  const flags =
    tool.hasExclude && block.labels.length > 0
      ? [`-exclude=${excluded}`]
      : targets.map((target) => `-target=${target}`);
  return code([tool.command, "apply", ...flags.map(shellWord)].join(" "), 2000);
}

export function adviceFor(
  rule: RuleId,
  chain: Chain,
  chains: readonly Chain[],
  site: RepeatedBlock,
): string {
  if (chain.source.kind === "impure") {
    const instead =
      chain.source.subject === "timestamp()"
        ? code("plantimestamp()")
        : `${code("uuidv5")} or a name of your own`;
    return `Use ${instead}, which is known during the plan. A targeted apply does not help.`;
  }
  const command = firstApply(chains, site, site.scope.plan.inputs.configuration.tool);
  return `${cure(chain, site)}\n\nTo keep the code as it is, ${howToWaive(rule)} and apply in two steps, starting with ${command}.`;
}
