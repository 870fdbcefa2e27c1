// Works out which elements of a counted list have changed their index between two revisions.
import { referenceAt } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, unwrap, walk } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import {
  isMapping,
  isSequence,
  ownMarks,
  sortedEntries,
  string,
  withMarks,
  type Value,
} from "../../value/value.ts";
import { indexedRead, measuredBy } from "./count-index.ts";

/** A block with `count`, at one revision. */
export interface Counted {
  readonly scope: Scope;
  readonly block: Block;
  readonly attribute: Attribute;
  readonly count: number;
}

/** A counted list in which an element has changed its index. */
export interface Renumbering {
  readonly collection: Expression;
  readonly value: Value;
  readonly before: readonly Value[];
  readonly after: readonly Value[];
  /** What to call each element: itself, or the attribute that names it. */
  readonly formerLabels: readonly Value[];
  readonly labels: readonly Value[];
  /** The elements that stay in the list at another index. */
  readonly moves: readonly (readonly [from: number, to: number])[];
}

const NAMING_ATTRIBUTES = ["name", "key", "id"];

/** A switch that we cannot see is taken to be on. */
export function countedAt(scope: Scope, block: Block): Counted | undefined {
  const { repetition } = scope.expansion(block);
  if (repetition?.mode !== "count" || repetition.verdict.kind === "invalid") return undefined;
  const { attribute, value } = repetition;
  if (value.kind === "number") return { scope, block, attribute, count: value.value };
  const measured = measuredBy(attribute.value, scope);
  return measured && { scope, block, attribute, count: itemsOf(scope.inspect(measured)).length };
}

const spelling = (node: Expression): string => textOf(unwrap(node)).replace(/\s/g, "");

/** A counted resource or module is read by index too, but it is the list behind it that is edited. */
function isData(node: Expression, { module }: Scope): boolean {
  const address = referenceAt(unwrap(node)) ?? "";
  return !module.resources.has(address) && !address.startsWith("module.");
}

function collectionsRead({ block, scope }: Counted): Expression[] {
  const collections = new Map<string, Expression>();
  for (const { value } of allAttributes(block)) {
    walk(value, (node) => {
      const collection = indexedRead(node)?.collection;
      if (collection && isData(collection, scope))
        collections.set(spelling(collection), collection);
    });
  }
  return [...collections.values()];
}

function itemsOf(value: Value): readonly Value[] {
  const marked = (item: Value): Value => withMarks(item, ownMarks(value));
  if (isSequence(value)) return value.items.map(marked);
  if (isMapping(value)) return sortedEntries(value).map(([key]) => marked(string(key)));
  return [];
}

/** The index of each element that occurs once: a repeated one says nothing of which instance is which. */
function uniqueIndexes(labels: readonly Value[]): Map<string, number> {
  const indexes = new Map<string, number>();
  labels
    .map(identityOf)
    .forEach((identity, at) => indexes.set(identity, indexes.has(identity) ? -1 : at));
  return new Map([...indexes].filter(([, at]) => at >= 0));
}

/** Objects go by their names, so that one that is edited as it moves is still followed. */
function labelsOf(lists: readonly (readonly Value[])[]): readonly (readonly Value[])[] {
  const named = NAMING_ATTRIBUTES.map((name) =>
    lists.map((items) =>
      items
        .flatMap((item) => (isMapping(item) ? (item.entries.get(name) ?? []) : []))
        .map((label, at) => withMarks(label, ownMarks(items[at] ?? label))),
    ),
  );
  return (
    named.find((labels) =>
      labels.every((it, at) => uniqueIndexes(it).size === lists[at]?.length),
    ) ?? lists
  );
}

/** The collections that may decide which instance is which, each with its form at the base. */
interface Candidates {
  readonly pairs: readonly (readonly [now: Expression, then: Expression | undefined])[];
  /** The block counts a list that it does not read, so only one of the same length can stand for it. */
  readonly mustMatchCount: boolean;
}

function candidatesOf(now: Counted, then: Counted): Candidates {
  const formerReads = collectionsRead(then);
  const formerBySpelling = new Map(formerReads.map((read) => [spelling(read), read]));
  const pairs = collectionsRead(now).map(
    (read, at) => [read, formerBySpelling.get(spelling(read)) ?? formerReads[at]] as const,
  );
  const measured = measuredBy(now.attribute.value, now.scope);
  if (!measured) return { pairs, mustMatchCount: false };

  // Beside the list that is counted, others only hold its elements' settings.
  const counted = pairs.filter(([read]) => spelling(read) === spelling(measured));
  if (counted.length > 0) return { pairs: counted, mustMatchCount: false };
  if (isData(measured, now.scope))
    pairs.push([measured, measuredBy(then.attribute.value, then.scope)]);
  return { pairs, mustMatchCount: true };
}

function movesBetween(
  formerLabels: readonly Value[],
  labels: readonly Value[],
): Renumbering["moves"] {
  const formerIndexes = uniqueIndexes(formerLabels);
  return [...uniqueIndexes(labels)]
    .map(([identity, to]) => [formerIndexes.get(identity) ?? to, to] as const)
    .filter(([from, to]) => from !== to);
}

export function renumberingOf(now: Counted, then: Counted): Renumbering | undefined {
  const { pairs, mustMatchCount } = candidatesOf(now, then);
  for (const [collection, former] of pairs) {
    if (!former) continue;
    const value = now.scope.inspect(collection);
    const items = itemsOf(value);
    const before = itemsOf(then.scope.inspect(former)).slice(0, then.count);
    if (mustMatchCount && items.length !== now.count) continue;
    const after = items.slice(0, now.count);
    const [formerLabels = [], labels = []] = labelsOf([before, after]);
    const moves = movesBetween(formerLabels, labels);
    if (moves.length > 0) return { collection, value, before, after, formerLabels, labels, moves };
  }
  return undefined;
}
