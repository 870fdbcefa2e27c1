// Works out which elements of a counted list have changed their index between two revisions.
import { referenceAt } from "../../config/references.ts";
import type { Instance } from "../../eval/resources/expansion.ts";
import type { Scope } from "../../eval/scope.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, compactText, unwrap, walk } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import {
  isMapping,
  isSequence,
  number,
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

/** One instance of a block, and the element of a list that it stands for. */
export interface Slot {
  readonly instance: Instance;
  readonly element: Value;
  /** What to call the element: itself, or the attribute that names it. */
  readonly label: Value;
}

/** A list in which an element has gone from one instance to another. */
export interface Renumbering {
  readonly collection: Expression;
  readonly value: Value;
  readonly before: readonly Slot[];
  readonly after: readonly Slot[];
  /** The elements that stay in the list at another position. */
  readonly moves: readonly (readonly [from: Slot, to: Slot])[];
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

/** A counted resource or module is read by index too, but the edit is to the list behind it. */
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
        collections.set(compactText(collection), collection);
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

/** The index of each element that occurs once. A repeated one identifies no instance. */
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
  /** The block counts a list that it does not read, so only one as long can stand for it. */
  readonly mustMatchCount: boolean;
}

function candidatesOf(now: Counted, then: Counted): Candidates {
  const formerReads = collectionsRead(then);
  const formerBySpelling = new Map(formerReads.map((read) => [compactText(read), read]));
  const pairs = collectionsRead(now).map(
    (read, at) => [read, formerBySpelling.get(compactText(read)) ?? formerReads[at]] as const,
  );
  const measured = measuredBy(now.attribute.value, now.scope);
  if (!measured) return { pairs, mustMatchCount: false };

  // Beside the list that is counted, others only hold its elements' settings.
  const counted = pairs.filter(([read]) => compactText(read) === compactText(measured));
  if (counted.length > 0) return { pairs: counted, mustMatchCount: false };
  if (isData(measured, now.scope))
    pairs.push([measured, measuredBy(then.attribute.value, then.scope)]);
  return { pairs, mustMatchCount: true };
}

/** The slots of both revisions, with the elements that change theirs. */
export function slotsCompared(
  then: readonly Omit<Slot, "label">[],
  now: readonly Omit<Slot, "label">[],
): Pick<Renumbering, "before" | "after" | "moves"> {
  const elements = [then, now].map((slots) => slots.map(({ element }) => element));
  const [formerLabels = [], labels = []] = labelsOf(elements);
  const before = then.map((slot, at) => ({ ...slot, label: formerLabels[at] ?? slot.element }));
  const after = now.map((slot, at) => ({ ...slot, label: labels[at] ?? slot.element }));
  const formerIndexes = uniqueIndexes(formerLabels);
  const moves = [...uniqueIndexes(labels)].flatMap(([identity, at]) => {
    const from = before[formerIndexes.get(identity) ?? -1];
    const to = after[at];
    return from && to && from.instance.suffix !== to.instance.suffix ? [[from, to] as const] : [];
  });
  return { before, after, moves };
}

function countedSlots(elements: readonly Value[], count: number): Omit<Slot, "label">[] {
  return elements.slice(0, count).map((element, index) => ({
    instance: { suffix: `[${index}]`, key: number(index), value: undefined },
    element,
  }));
}

export function renumberingOf(now: Counted, then: Counted): Renumbering | undefined {
  const { pairs, mustMatchCount } = candidatesOf(now, then);
  for (const [collection, former] of pairs) {
    if (!former) continue;
    const value = now.scope.inspect(collection);
    const items = itemsOf(value);
    if (mustMatchCount && items.length !== now.count) continue;
    const slots = slotsCompared(
      countedSlots(itemsOf(then.scope.inspect(former)), then.count),
      countedSlots(items, now.count),
    );
    if (slots.moves.length > 0) return { collection, value, ...slots };
  }
  return undefined;
}
