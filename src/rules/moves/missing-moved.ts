import { headerOf } from "../../config/module.ts";
import { formerBlock } from "../../eval/resources/history.ts";
import type { PlanDiff } from "../../plan-diff/plan-diff.ts";
import { distinct, groupBy } from "../../support/group-by.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import type { Attribute } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { blockAddress, howToWaive } from "../places.ts";
import type { Rule, RuleFinding } from "../rule.ts";
import { neededMoves, type NeededMoves } from "./needed-moves.ts";
import { pathTo, type PlacedInstance, type Rename } from "./rename.ts";
import { changedCalls, movedIntoCalls, movedOutOfCalls, renamedCalls } from "./renamed-calls.ts";
import { renamedResources } from "./renamed-resources.ts";

const MOST_SHOWN = 3;

const EVIDENCE_OF_RENAME = {
  name: "has the same name",
  arguments: "has the same arguments",
  inputs: "seems to be the same",
};

function renamesIn(diff: PlanDiff): Rename[] {
  const created = diff.appeared();
  const { added, gone } = changedCalls(diff);
  if (created.length === 0 && added.length === 0) return [];
  const destroyed = diff.vanished().filter((former) => !diff.isForgotten(former));

  const renames = [
    ...renamedResources(diff, created, destroyed),
    ...renamedCalls(diff, added, gone),
  ];
  const paired = new Set(renames.flatMap(({ from, to }) => [from.address, to.address]));
  const unpaired = <Item extends { address: string }>(items: readonly Item[]): Item[] =>
    items.filter(({ address }) => !paired.has(address));
  return [
    ...renames,
    ...movedIntoCalls(diff, unpaired(added), unpaired(destroyed)),
    ...movedOutOfCalls(diff, unpaired(created), unpaired(gone)),
  ];
}

/** The outermost new block on the way to the new instance, or the last one in the repository. */
function newBlockOf(diff: PlanDiff, { to }: Rename): PlacedInstance {
  const path = pathTo(to).filter(({ scope }) => scope.module.remote === undefined);
  return path.find(({ address }) => diff.isNew(address)) ?? path.at(-1) ?? to;
}

/**
 * Renames with the same key make one finding. A rename within a module has the same key for all
 * the module's callers.
 */
function findingKeyOf(diff: PlanDiff, rename: Rename): string {
  const { scope, block } = newBlockOf(diff, rename);
  const isWithinModule = rename.from.address.startsWith(scope.prefix);
  return JSON.stringify([
    block.file.path,
    block.start,
    isWithinModule ? scope.calls.length : scope.path,
  ]);
}

/** The block's `for_each`, if the block had one before and is the source of every rename. */
function rekeyedForEach(
  diff: PlanDiff,
  { scope, block, address }: PlacedInstance,
  renames: readonly Rename[],
): Attribute | undefined {
  const former = formerBlock(scope, blockAddress(block), diff.base);
  if (!former || !attributeNamed(former.block, "for_each") || !diff.isNew(address))
    return undefined;
  const isRekeyed = renames.every(({ from }) =>
    pathTo(from).some((it) => it.block === former.block),
  );
  return isRekeyed ? attributeNamed(block, "for_each") : undefined;
}

/** An instance under a `count` or `for_each` that is not known here may never have been made. */
function certainlyExisted({ from }: Rename): boolean {
  return pathTo(from).every(
    ({ scope, block }) => (scope.expansion(block).repetition?.verdict.kind ?? "known") === "known",
  );
}

const losesData = (rename: Rename): boolean => rename.holdsData && certainlyExisted(rename);

function explanationOf(first: Rename, renames: readonly Rename[]): string {
  const { from, to, sharedBy, isImported, holdsData } = first;
  const ifItExists = certainlyExisted(first) ? "" : ", if it exists,";
  const creates = isImported ? "imports" : "creates";
  const sentences = [
    "Terraform knows an object by its address.",
    `The plan destroys ${code(from.address)}${ifItExists} and ${creates} ${code(to.address)},`,
    `which ${EVIDENCE_OF_RENAME[sharedBy]}.`,
  ];
  if (isImported) sentences.push("The import does not stop the real object from being deleted.");
  else if (holdsData) sentences.push("Its data or identity is lost.");
  if (sharedBy === "inputs")
    sentences.push("The module could not be read, so what it holds is not known.");
  const others = renames.filter((it) => it !== first).map((it) => code(it.from.address));
  if (others.length > 0) sentences.push(`The same goes for ${listed(others, MOST_SHOWN)}.`);
  return sentences.join(" ");
}

/** Not every argument that forces replacement is known, so a move is not promised to be enough. */
function caveatFor(renames: readonly Rename[]): string {
  const names = distinct(renames.flatMap(({ changed }) => changed)).map((name) => term(name));
  if (names.length === 0) return "";
  return (
    ` A move may not be enough: if a change to ${listed(names)} forces replacement, ` +
    "the object is destroyed all the same. Check the plan."
  );
}

function adviceFor({ head }: PlanDiff, needed: NeededMoves | undefined): string {
  const otherwise = `If a new object is meant, or the state is moved by hand, ${howToWaive(missingMoved.id)}.`;
  if (!head.inputs.configuration.tool.hasMovedBlocks)
    return `Run ${term("terraform state mv")} before this is applied. ${otherwise}`;
  const [first, ...others] = needed?.moves ?? [];
  if (!first)
    return (
      `Add a ${term("moved")} block from each old address to the new address of the same ` +
      `object. ${otherwise}`
    );
  const more = others.length > 0 ? `, and ${others.length} more likewise` : "";
  return (
    `Add a ${term("moved")} block from ${code(first.from)} to ` +
    `${code(first.to)}${more}. ${otherwise}`
  );
}

/** The same `moved` blocks mend a rename for every caller and deployment that needs them. */
function sharedCauseOf({ below, moves }: NeededMoves): string {
  return JSON.stringify([below.file.path, below.start, moves.map(({ from, to }) => [from, to])]);
}

/** Makes one finding of all the renames that one new block brings. */
function toFinding(
  diff: PlanDiff,
  renames: readonly Rename[],
): RuleFinding<NeededMoves> | undefined {
  const first = renames.find(losesData) ?? renames.find((it) => it.holdsData) ?? renames[0];
  if (!first) return undefined;
  const place = newBlockOf(diff, first);
  const { scope, block } = place;
  const forEach = rekeyedForEach(diff, place, renames);
  const needed = neededMoves(diff, renames, scope.calls.length);
  const subject =
    renames.length === 1 ? code(first.from.address) : plural(renames.length, "object");
  return {
    rule: missingMoved.id,
    severity: losesData(first) ? "warning" : "notice",
    span: forEach ?? headerOf(block),
    title: `Without a ${term("moved")} block, this change destroys and recreates ${subject}`,
    explanation: explanationOf(first, renames) + caveatFor(renames),
    advice: adviceFor(diff, needed),
    trace: [],
    address: blockAddress(block),
    causes: ["renamed"],
    sharedCause: needed && sharedCauseOf(needed),
    scope,
    attribute: forEach,
    block,
    evidence: needed,
  };
}

export const missingMoved: Rule<NeededMoves> = {
  id: "missing-moved",
  summary: "A rename without a moved block destroys the object and creates it again",
  loadFixes: async () => (await import("../../fixes/moves/missing-moved.ts")).missingMovedFixes,
  inChange({ diff }) {
    const byBlock = groupBy(renamesIn(diff), (rename) => findingKeyOf(diff, rename));
    return [...byBlock.values()].flatMap((renames) => toFinding(diff, renames) ?? []);
  },
};
