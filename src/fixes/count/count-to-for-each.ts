// Proposes `for_each` in place of a `count` whose instances an edit renumbers.
import { isHcl } from "../../config/file-names.ts";
import type { Module } from "../../config/module.ts";
import { referenceAt } from "../../config/references.ts";
import { hasOpaqueKey } from "../../eval/resources/moves.ts";
import type { Scope } from "../../eval/scope.ts";
import type { IndexShiftEvidence } from "../../rules/count/count-index-shift.ts";
import { indexedRead } from "../../rules/count/count-index.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains, textOf } from "../../source/source-file.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed, compactText, isCallOf, unwrap } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isMapping, isSequence, type Value } from "../../value/value.ts";
import { allOf } from "../edit/all-of.ts";
import { outerNode, type Cursor } from "../edit/cursor.ts";
import { operand, print } from "../edit/expression-tree.ts";
import { areUnique, keyFromField, keyTextOf, namesFirst } from "../edit/instance-keys.ts";
import { isMovable, movedBlocks } from "../edit/moved-blocks.ts";
import { member, quoted } from "../edit/quoting.ts";
import { findIn, holdsAddresses, usesIn, usesOf } from "../edit/references.ts";
import { freeName, replace, stepsAfter, substitutions, type TextEdit } from "../edit/text-edits.ts";
import { instancesOf, servesOtherRoots } from "../engine/fix-context.ts";
import { unsafe, type Fixable, type FixContext, type Proposal } from "../engine/proposal.ts";

/** How the elements of a counted list get their keys. */
interface ListKeys {
  /** The loop variable, and the key in terms of it. */
  readonly item: string;
  readonly key: string;
  /** The elements' keys at the base, and now. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

interface Conversion extends ListKeys {
  readonly scope: Scope;
  readonly collection: Expression;
  /** The blocks that are counted in step, and so change together. */
  readonly group: readonly Block[];
  /** The ` if ...` of a loop over the list, or "" if the count has no condition. */
  readonly filter: string;
  readonly holdsStrings: boolean;
}

/**
 * Moves a counted block, and those counted in step with it, to `for_each`. Each old index moves to
 * the key of the element that it had at the base.
 */
export function* shiftFixes(
  found: Fixable<IndexShiftEvidence>,
  fixContext: FixContext,
): Iterable<Proposal> {
  const { evidence, scope } = found;
  if (!scope) return;
  if (!fixContext.root.configuration.tool.hasMovedBlocks || servesOtherRoots(found, fixContext))
    return;
  const { block, collection, before, after } = evidence;
  const scopes = instancesOf(scope.module, fixContext);
  if (!haveOneList(scopes, collection, after.length) || !haveOneAddress(scopes, scope)) return;
  const keys = keysOf(before, after, freeName("item", collection));
  const filter = filterFor(block, scope.module);
  if (!keys || filter === undefined) return;

  const group = inStepWith(block, scope);
  const holdsStrings = after.every(({ kind }) => kind === "string");
  const conversion = { ...keys, scope, collection, group, filter, holdsStrings };
  const converted = allOf(group.map((each) => convertBlock(each, conversion)))?.flat();
  if (!converted?.every(({ span }) => isHcl(span.file))) return;
  const moves = keys.before.map((to, from) => ({ from, to }));
  const names = listed(group.map((each) => code(blockAddress(each))));
  const moveCount = group.filter(isMovable).length * moves.length;
  yield unsafe(
    `Switch to ${term("for_each")}, and move each instance to its key`,
    `${names} will go by key. ${plural(moveCount, `${term("moved")} block`)} ` +
      "will keep what the base branch created, so only added and removed elements change. " +
      "They are right only if this pull request has not been applied yet.",
    [...converted, ...group.flatMap((each) => movedBlocks(each, moves, scope))],
  );
}

/** A `moved` block holds for every caller and environment, so all must have the same list. */
function haveOneList(scopes: readonly Scope[], collection: Expression, length: number): boolean {
  const lists = scopes.flatMap((scope) => {
    const list = scope.inspect(collection);
    return list.kind === "opaque" && scope.plan.inputs.deployment.name === "" ? [] : [list];
  });
  const [first] = lists;
  if (!first || !isSequence(first) || first.items.length !== length) return false;
  return lists.every((list) => identityOf(list) === identityOf(first));
}

/** The keys are the caller's data, so their moves go in the root and name one module instance. */
function haveOneAddress(scopes: readonly Scope[], { calls: [call], prefix }: Scope): boolean {
  if (call && !isHcl(call.block.file)) return false;
  return !hasOpaqueKey(prefix) && scopes.every((scope) => scope.prefix === prefix);
}

const countOf = (block: Block): Expression | undefined => attributeNamed(block, "count")?.value;

/** Keys elements by themselves, or objects by the first attribute that tells them apart. */
function keysOf(
  before: readonly Value[],
  after: readonly Value[],
  item: string,
): ListKeys | undefined {
  const keyedBy = (
    key: string,
    keyOf: (element: Value) => string | undefined,
  ): ListKeys | undefined => {
    const old = allOf(before.map(keyOf));
    const now = allOf(after.map(keyOf));
    return old && now && areUnique(old) && areUnique(now)
      ? { item, key, before: old, after: now }
      : undefined;
  };
  const [first] = after;
  if (!first || !isMapping(first)) return keyedBy(item, keyTextOf);
  return namesFirst(first.entries.keys())
    .filter((name) => first.entries.get(name)?.kind === "string")
    .map((name) => keyedBy(member(item, name), (element) => keyFromField(element, name)))
    .find((keys) => keys !== undefined);
}

/**
 * The filter that stands for a count's condition. Only a length, with or without one, has a filter.
 */
function filterFor(block: Block, module: Module): string | undefined {
  const isLength = (written: Expression): boolean => {
    const localName = referenceAt(unwrap(written))?.replace(/^local\./, "");
    return isCallOf(unwrap(module.locals.get(localName ?? "")?.value ?? written), "length");
  };
  const count = countOf(block);
  if (!count) return undefined;
  const node = unwrap(count);
  if (node.kind !== "conditional") return isLength(node) ? "" : undefined;
  const { condition, whenTrue, whenFalse } = node;
  if (print(whenFalse) === "0" && isLength(whenTrue)) return ` if ${textOf(condition)}`;
  if (print(whenTrue) === "0" && isLength(whenFalse)) return ` if !${operand(condition)}`;
  return undefined;
}

/**
 * The block that `x[count.index]` or `element(x[*].y, count.index)` reads, and the steps after the
 * index.
 */
function instanceRead(node: Expression): { address: string; steps: string } | undefined {
  const read = indexedRead(node);
  if (!read) return undefined;
  const collection = unwrap(read.collection);
  const source = collection.kind === "splat" ? collection.source : collection;
  const address = referenceAt(source);
  return address === undefined ? undefined : { address, steps: stepsAfter(source, collection) };
}

const instanceReadsIn = (reader: Block, scope: Scope, read: Block): Cursor[] =>
  findIn(reader, scope, (node) => instanceRead(node)?.address === blockAddress(read));

/** The blocks with the same count that read each other by index, in written order. */
function inStepWith(start: Block, scope: Scope): Block[] {
  const countText = (block: Block): string | undefined => {
    const count = countOf(block);
    return count && compactText(count);
  };
  const alike = scope.module.blocks.filter((block) => countText(block) === countText(start));
  const reads = (reader: Block, read: Block): boolean =>
    instanceReadsIn(reader, scope, read).length > 0;
  const group = new Set([start]);
  for (const known of group)
    for (const other of alike) if (reads(known, other) || reads(other, known)) group.add(other);
  return alike.filter((block) => group.has(block));
}

function convertBlock(block: Block, conversion: Conversion): TextEdit[] | undefined {
  const { scope, collection, group, item, key, filter, holdsStrings } = conversion;
  const count = attributeNamed(block, "count");
  const inBody = convertBody(block, conversion);
  if (!count || !inBody) return undefined;
  const isInStep = (use: Cursor): boolean =>
    group.includes(use.block) &&
    instanceReadsIn(use.block, scope, block).some(({ node }) => contains(node, use.node));
  const uses = usesOf(scope, blockAddress(block)).filter((use) => !isInStep(use));
  const outside = allOf(uses.map((use) => convertReference(use, blockAddress(block), conversion)));
  const list = print(collection);
  const forEach =
    holdsStrings && filter === ""
      ? `toset(${list})`
      : `{ for ${item} in ${list} : ${key} => ${item}${filter} }`;
  return outside && [replace(count, `for_each = ${forEach}`), ...inBody, ...outside.flat()];
}

/** Replaces each use of `count.index`. */
function convertBody(
  block: Block,
  { scope, collection, group, item, key }: Conversion,
): TextEdit[] | undefined {
  const addresses = new Set(group.map(blockAddress));
  const list = print(collection);
  const position =
    key === item
      ? `index(${list}, each.value)`
      : `index([for ${item} in ${list} : ${key}], each.key)`;
  const textFor = (node: Expression): string | undefined => {
    const read = indexedRead(node);
    if (read && compactText(read.collection) === compactText(collection)) return "each.value";
    const instance = instanceRead(node);
    if (instance && addresses.has(instance.address))
      return `${instance.address}[each.key]${instance.steps}`;
    return referenceAt(node) === "count.index" ? position : undefined;
  };
  const changes = allAttributes(block)
    .filter(({ value }) => value !== countOf(block))
    .flatMap(({ value }) => substitutions(value, textFor));
  // A list that runs beside this one is still read by position. Anything else made from the index
  // would go on shifting.
  const stillShifts = usesIn(block, scope, "count.index")
    .filter(({ node }) =>
      changes.some(({ span, text }) => span.start === node.start && text === position),
    )
    .map(outerNode)
    .some((outer) => !outer || !indexedRead(outer));
  return stillShifts ? undefined : changes;
}

/** Other blocks still see a list of instances, in the same order. */
function convertReference(
  use: Cursor,
  address: string,
  conversion: Conversion,
): TextEdit[] | undefined {
  const { collection, item, key, filter, after } = conversion;
  const { block, attribute, node } = use;
  const outer = outerNode(use);
  if (holdsAddresses(block)) return undefined;
  if (["depends_on", "replace_triggered_by"].includes(attribute.name)) {
    if (outer?.kind !== "index" || outer.source !== node) return [];
    const chosen = outer.key.kind === "literal" ? after[Number(outer.key.value)] : undefined;
    return chosen === undefined ? undefined : [replace(outer, `${address}[${quoted(chosen)}]`)];
  }
  const loop = (steps: string): string =>
    `[for ${item} in ${print(collection)} : ${address}[${key}]${steps}${filter}]`;
  if (outer?.kind === "splat" && outer.source === node)
    return [replace(outer, loop(stepsAfter(node, outer)))];
  return isCallOf(outer, "length") ? [] : [replace(node, loop(""))];
}
