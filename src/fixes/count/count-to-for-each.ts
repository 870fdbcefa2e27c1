import type { IndexShiftEvidence } from "../../rules/count/count-index-shift.ts";
import type { Module } from "../../config/module.ts";
import { isReferenceTo, referenceAt } from "../../config/references.ts";
import { indexedRead } from "../../rules/count/count-index.ts";
import { blockAddress } from "../../rules/places.ts";
import { textOf } from "../../source/source-file.ts";
import { code, listed, plural } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed, unwrap } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { elementsOf, isMapping, isSequence, type Value } from "../../value/value.ts";
import { areUnique, keyTextOf, namesFirst } from "../duplicates/wider-keys.ts";
import { isHcl } from "../edit/layout.ts";
import { movedBlocks } from "../edit/moved-blocks.ts";
import { placesIn, usesIn, usesOf, type Use } from "../edit/references.ts";
import {
  compactText,
  freeName,
  member,
  operand,
  quoted,
  replace,
  stepsAfter,
  substitutions,
  type TextEdit,
} from "../edit/text-edits.ts";
import { instancesOf, servesOtherRoots } from "../engine/fix-context.ts";
import type { Fixable, FixContext, Proposal } from "../engine/proposal.ts";

/** How the elements of a counted list get their keys. */
interface RekeyOptions {
  readonly collection: Expression;
  /** The loop variable, and the key in terms of it. */
  readonly item: string;
  readonly key: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The condition under which there are instances at all. */
  readonly gate: string | undefined;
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
  if (
    !scope ||
    !fixContext.root.configuration.tool.hasMovedBlocks ||
    servesOtherRoots(found, fixContext)
  )
    return;
  const { block, collection, before, after } = evidence;
  const { module } = scope;
  // A `moved` block holds for every caller and environment, so all must have this one list.
  const scopes = instancesOf(module, fixContext);
  const lists = scopes
    .map((it) => it.inspect(collection))
    .filter(
      (list, at) => list.kind !== "opaque" || scopes[at]?.plan.inputs.environment.name !== "",
    );
  const [list, count] = [lists[0], countOf(block)];
  if (
    !list ||
    !count ||
    !isSequence(list) ||
    list.items.length !== after.length ||
    lists.some((other) => identityOf(other) !== identityOf(list))
  )
    return;
  const item = freeName("item", collection);
  const [keys, gate] = [keysOf(before, after, item), gateOf(count, module)];
  if (!keys || gate === null) return;
  const options = { collection, item, gate, ...keys };

  const group = inStepWith(block, module);
  const converted = group.map((each) =>
    conversion(
      each,
      group,
      options,
      module,
      after.every(({ kind }) => kind === "string"),
    ),
  );
  if (converted.includes(undefined)) return;
  const moves = keys.before.map((to, from) => ({ from, to }));
  const managed = group.filter(({ type }) => type !== "data");
  // The keys are the caller's data, so their moves belong with it.
  const call = scope.callers[0]?.call.block;
  if (
    (call && !isHcl(call.file)) ||
    scopes.some(({ prefix }) => prefix !== scope.prefix) ||
    /\[(\*|"[<#])/.test(scope.prefix)
  )
    return;
  yield {
    title: `Switch to ${code("for_each")}, and move each instance to its key`,
    safe: false,
    effect:
      `${listed(group.map((each) => code(blockAddress(each))))} will go by key. ${plural(managed.length * before.length, `${code("moved")} block`)} ` +
      "will keep what the base branch created, so only added and removed elements change. They are right only if this pull request has not been applied yet.",
    changes: [
      ...converted.flatMap((some) => some ?? []),
      ...managed.flatMap((each) => movedBlocks(each, moves, scope)),
    ],
  };
}

const countOf = (block: Block): Expression | undefined => attributeNamed(block, "count")?.value;

function keysOf(
  before: readonly Value[],
  after: readonly Value[],
  item: string,
): Pick<RekeyOptions, "key" | "before" | "after"> | undefined {
  const [first] = after;
  const fields =
    first && isMapping(first)
      ? namesFirst(first.entries.keys()).filter(
          (name) => first.entries.get(name)?.kind === "string",
        )
      : [undefined];
  for (const field of fields) {
    const [old = [], now = []] = [before, after].map((elements) =>
      elements.map((element) => {
        const key =
          field === undefined
            ? element
            : isMapping(element)
              ? element.entries.get(field)
              : undefined;
        return key && elementsOf(key).length === 0 ? keyTextOf(key) : undefined;
      }),
    );
    if (areUnique(old) && areUnique(now))
      return {
        key: field === undefined ? item : member(item, field),
        before: old.map(String),
        after: now.map(String),
      };
  }
  return undefined;
}

/**
 * Undefined for a plain length, the condition for one that is switched, and null for any other
 * count.
 */
function gateOf(count: Expression, module: Module): string | undefined | null {
  const isLength = (written: Expression): boolean => {
    const node = unwrap(
      module.locals.get(referenceAt(unwrap(written))?.replace(/^local\./, "") ?? "")?.value ??
        written,
    );
    return node.kind === "call" && node.name === "length";
  };
  const node = unwrap(count);
  if (node.kind !== "conditional") return isLength(node) ? undefined : null;
  if (compactText(node.whenFalse) === "0" && isLength(node.whenTrue)) return textOf(node.condition);
  return compactText(node.whenTrue) === "0" && isLength(node.whenFalse)
    ? `!${operand(node.condition)}`
    : null;
}

/**
 * The block that `x[count.index]` or `element(x[*].y, count.index)` reads, and the steps after the
 * index.
 */
function instanceRead(node: Expression): { address: string; steps: string } | undefined {
  const read = indexedRead(node);
  const collection = read && unwrap(read.collection);
  const source = collection?.kind === "splat" ? collection.source : collection;
  const address = source && referenceAt(source);
  return collection && source && address !== undefined
    ? { address, steps: stepsAfter(source, collection) }
    : undefined;
}

/** The blocks with the same count that read each other by index, in written order. */
function inStepWith(start: Block, module: Module): Block[] {
  const spelled = (block: Block): string | undefined => {
    const count = countOf(block);
    return count && compactText(count);
  };
  const alike = module.blocks.filter((block) => spelled(block) === spelled(start));
  const reads = (reader: Block, read: Block): boolean =>
    placesIn(reader, (node) => instanceRead(node)?.address === blockAddress(read)).length > 0;
  const group = new Set([start]);
  for (const known of group)
    for (const other of alike) if (reads(known, other) || reads(other, known)) group.add(other);
  return alike.filter((block) => group.has(block));
}

function conversion(
  block: Block,
  group: readonly Block[],
  options: RekeyOptions,
  module: Module,
  holdsStrings: boolean,
): TextEdit[] | undefined {
  const { collection, item, key, gate } = options;
  const [count, address] = [attributeNamed(block, "count"), blockAddress(block)];
  const addresses = new Set(group.map(blockAddress));
  const list = textOf(unwrap(collection));
  const position = `index(${key === item ? list : `[for ${item} in ${list} : ${key}]`}, ${key === item ? "each.value" : "each.key"})`;
  const inBody = allAttributes(block)
    .filter((attribute) => attribute !== count)
    .flatMap(({ value }) =>
      substitutions(value, (node) => {
        const [read, instance] = [indexedRead(node), instanceRead(node)];
        if (read && compactText(read.collection) === compactText(collection)) return "each.value";
        if (instance && addresses.has(instance.address))
          return `${instance.address}[each.key]${instance.steps}`;
        return isReferenceTo(node, "count.index") && node.kind !== "wrapped" ? position : undefined;
      }),
    );
  // A list that runs beside this one is still read by position. Anything else made from the index
  // would go on shifting.
  const positional = usesIn(block, "count.index").filter(({ node }) =>
    inBody.some(({ span, text }) => span.start === node.start && text === position),
  );
  if (!count || positional.some(({ parent }) => !parent || !indexedRead(parent))) return undefined;

  const isInStep = ({ block: user, node }: Use): boolean =>
    group.includes(user) &&
    placesIn(user, (it) => instanceRead(it)?.address === address).some(
      (read) => read.node.start <= node.start && node.end <= read.node.end,
    );
  const outside = usesOf(module, address)
    .filter((use) => !isInStep(use))
    .map((use) => reference(use, address, options));
  const forEach =
    holdsStrings && gate === undefined
      ? `toset(${list})`
      : `{ for ${item} in ${list} : ${key} => ${item}${gate === undefined ? "" : ` if ${gate}`} }`;
  const changes = [
    replace(count, `for_each = ${forEach}`),
    ...inBody,
    ...outside.flatMap((some) => some ?? []),
  ];
  return outside.includes(undefined) || !changes.every(({ span }) => isHcl(span.file))
    ? undefined
    : changes;
}

/** Others still see a list, in the same order. */
function reference(
  { block, attribute, node, parent }: Use,
  address: string,
  { collection, item, key, gate, after }: RekeyOptions,
): TextEdit[] | undefined {
  if (["moved", "import", "removed"].includes(block.type)) return undefined;
  const isIndexed = parent?.kind === "index" && parent.source === node;
  if (attribute.name === "depends_on" || attribute.name === "replace_triggered_by") {
    const chosen =
      isIndexed && parent.key.kind === "literal" ? after[Number(parent.key.value)] : undefined;
    return !isIndexed
      ? []
      : chosen === undefined
        ? undefined
        : [replace(parent, `${address}[${quoted(chosen)}]`)];
  }
  const loop = (steps: string): string =>
    `[for ${item} in ${textOf(unwrap(collection))} : ${address}[${key}]${steps}${gate === undefined ? "" : ` if ${gate}`}]`;
  const steps =
    parent?.kind === "splat" && parent.source === node ? stepsAfter(node, parent) : undefined;
  if (parent && steps !== undefined) return [replace(parent, loop(steps))];
  return parent?.kind === "call" && parent.name === "length" ? [] : [replace(node, loop(""))];
}
