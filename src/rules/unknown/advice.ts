// The advice of `unknown-count` and `unknown-for-each`: the cures, and how to apply in two steps.
import type { RuleId } from "../../findings/finding.ts";
import { distinct, distinctBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Chain } from "../../value/cause.ts";
import { blockAddress, howToWaive, isInRepository } from "../places.ts";
import type { RepeatedBlock } from "../repeated-blocks.ts";
import { cureOf } from "./cures.ts";

const MOST_CURES = 2;
/** Working out a cure evaluates expressions, so only so many chains are looked at. */
const MOST_CHAINS = 10;
/** More flags than this are shortened, by naming whole resources and modules. */
const FEW_FLAGS = 3;

/** A block whose instances are unknown, and the ways back to the sources, the one to show first. */
export interface UnknownBlock {
  readonly site: RepeatedBlock;
  readonly chains: readonly [Chain, ...Chain[]];
}

const shellWord = (text: string): string =>
  /^[\w.=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** The address that covers every instance that we cannot tell apart. */
function addressOf({ scope, block }: RepeatedBlock): string {
  return (scope.prefix + blockAddress(block)).replace(/\[\*\].*/s, "");
}

/** One step of an address: a module call or a resource, and then its instance key. */
const ADDRESS_STEP = /module\.[^.[]+|[^.[]+\.[^.[]+|\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g;

/** The widest address that holds a target, and none of the blocks that cannot be planned yet. */
function widened(target: string, failing: readonly string[]): string {
  const holdsFailure = (address: string): boolean =>
    failing.some((it) => it.startsWith(`${address}.`) || it.startsWith(`${address}[`));
  const starts = [...target.matchAll(ADDRESS_STEP)].map((step) =>
    target.slice(0, step.index + step[0].length),
  );
  return starts.find((start) => !holdsFailure(start)) ?? target;
}

/** All the findings of a plan ask for the same list. */
const failingAddresses = new WeakMap<readonly RepeatedBlock[], string[]>();

/** The flags of a first apply, after which the block can be planned. */
function firstApplyFlags({ site, chains }: UnknownBlock, all: readonly RepeatedBlock[]): string[] {
  const failing = memo(failingAddresses, all, () => distinct(all.map(addressOf)));
  const { tool } = site.scope.plan.inputs.configuration;
  // What is left in must plan, so every failing block has to be excluded.
  const canExclude = tool.hasExclude && all.every(({ block }) => block.labels.length > 0);
  if (canExclude && failing.length <= FEW_FLAGS) return failing.map((it) => `-exclude=${it}`);
  const exact = distinct(chains.flatMap(({ source }) => source.target ?? []));
  const targets =
    exact.length > FEW_FLAGS ? distinct(exact.map((it) => widened(it, failing))) : exact;
  return targets.map((target) => `-target=${target}`);
}

/** The cure of the chain that is shown comes first, then cures of other kinds. */
function curesOf({ site, chains }: UnknownBlock): string {
  const cures = chains.slice(0, MOST_CHAINS).map((chain) => cureOf(chain, site));
  const withoutNames = (cure: string): string => cure.replace(/`[^`]*`/g, "");
  return distinctBy(cures, withoutNames).slice(0, MOST_CURES).join(" ");
}

/** `failing` holds every block of the plan whose instances are unknown. */
export function adviceFor(
  rule: RuleId,
  unknown: UnknownBlock,
  failing: readonly RepeatedBlock[],
): string {
  const cures = curesOf(unknown);
  if (unknown.chains.some(({ source }) => source.kind === "impure"))
    return `${cures} A targeted apply does not help.`;
  const { tool } = unknown.site.scope.plan.inputs.configuration;
  const flags = firstApplyFlags(unknown, failing).map(shellWord);
  const command = code([tool.command, "apply", ...flags].join(" "), 2000);
  const [{ source }] = unknown.chains;
  const isShared = failing.some(({ block }) => block !== unknown.site.block);
  const place = isShared && isInRepository(source.span) ? code(source.subject) : undefined;
  return (
    `${cures}\n\nTo keep the code as it is, ${howToWaive(rule, place)} and apply in two steps, ` +
    `starting with ${command}.`
  );
}
