import type { RootFinding } from "../../analysis/analyser.ts";
import type { CollisionEvidence } from "../../rules/duplicates/key-evidence.ts";
import type { Context } from "../../eval/context.ts";
import { quote } from "../../rules/places.ts";
import { contains, textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code, listed, plural } from "../../support/wording.ts";
import type { Call, Expression, For } from "../../syntax/ast.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isHcl } from "../edit/layout.ts";
import { movedBlocks } from "../edit/moved-blocks.ts";
import { placesIn, usesIn, usesName } from "../edit/references.ts";
import {
  compactText,
  freeName,
  insertAfter,
  member,
  operand,
  parsed,
  replace,
  stepsAfter,
  substitutions,
  surround,
  textWith,
  type TextEdit,
} from "../edit/text-edits.ts";
import { instancesOf, servesOtherRoots } from "../engine/fix-context.ts";
import type { Fixable, FixContext, Proposal } from "../engine/proposal.ts";
import { readersOf, type MapReaders } from "./map-readers.ts";
import { areUnique, iterationContexts, keysIn, widerKeys } from "./wider-keys.ts";

const MOST_MOVES = 100;

/** A map whose keys are made in loops. */
interface KeyedMap {
  readonly node: Expression;
  /** Outermost first. The last makes the keys. */
  readonly loops: readonly For[];
  readonly key: Expression;
  readonly value: Expression;
  /** Of two equal keys the later wins, so the plan passes today. */
  readonly isSilent: boolean;
  readonly withKey: (text: string) => TextEdit[];
}

/** For keys that collide in a `for` expression, a `zipmap` or a `merge` of generated maps. */
export function* collisionFixes(
  found: Fixable<CollisionEvidence>,
  fixContext: FixContext,
): Iterable<Proposal> {
  const { evidence, scope, span } = found;
  const event = evidence.kind === "merge" ? undefined : evidence;
  const merge = event
    ? undefined
    : scope?.module.blocks
        .filter((block) => contains(block, span))
        .flatMap((block) => placesIn(block, (it) => it === span))[0];
  const node = event?.node ?? merge?.node;
  if (!scope || !node || !isHcl(node.file)) return;
  if (
    event?.kind === "forKey" &&
    identityOf(event.collision.earlier) === identityOf(event.collision.later) &&
    event.node.keyName === undefined
  ) {
    const effect =
      "Elements that are the same count once. Elements of different types are converted to one.";
    yield {
      title: `Loop over ${code("distinct(…)")}`,
      safe: false,
      effect,
      changes: surround(event.node.collection, "distinct(", ")"),
    };
  }
  const map =
    node.kind === "for"
      ? loopedMap(node, [node], false)
      : node.kind !== "call"
        ? undefined
        : event
          ? zippedMap(node)
          : mergedMap(node);
  const readers = readersOf(node, scope.module);
  if (map && !readers.readsKeys && readers.repeated.length > 0)
    yield* widening(map, readers, found, fixContext);
  if (
    !readers.readsValues &&
    readers.repeated.every((block) => usesIn(block, "each.value").length === 0)
  )
    yield* grouping(node, readers);
}

function loopedMap(
  node: Expression,
  loops: readonly For[],
  isSilent: boolean,
): KeyedMap | undefined {
  const { key, value } = loops.at(-1) ?? {};
  return (
    key && value && { node, loops, key, value, isSilent, withKey: (text) => [replace(key, text)] }
  );
}

function mergedMap(node: Call): KeyedMap | undefined {
  const loops: For[] = [];
  for (let inner = node.args.length === 1 ? node.args[0] : undefined; inner;) {
    inner = unwrap(inner);
    if (inner.kind === "for") loops.push(inner);
    inner =
      inner.kind === "for" && !inner.key
        ? inner.value
        : inner.kind === "call" && inner.name === "flatten"
          ? inner.args[0]
          : undefined;
  }
  return loopedMap(node, loops, true);
}

/** `zipmap(list[*].a, list[*].b)` is a loop over the list. */
function zippedMap(node: Call): KeyedMap | undefined {
  const [keys, values] = node.args.map(unwrap);
  if (keys?.kind !== "splat" || !values) return undefined;
  const item = freeName("item", node);
  const pathOf = (part: Expression): string | undefined =>
    compactText(part) === compactText(keys.source)
      ? item
      : part.kind === "splat" && compactText(part.source) === compactText(keys.source)
        ? item + stepsAfter(part.source, part)
        : undefined;
  const value = pathOf(values);
  const written = (key: string | undefined): string =>
    `{ for ${item} in ${textOf(keys.source)} : ${key ?? ""} => ${value ?? ""} }`;
  const loop = value === undefined ? undefined : parsed(written(pathOf(keys)));
  const map = loop?.kind === "for" ? loopedMap(node, [loop], true) : undefined;
  return map && { ...map, withKey: (text) => [replace(node, written(text))] };
}

function* grouping(node: Expression, { isOutput }: MapReaders): Iterable<Proposal> {
  const [keys, values] = node.kind === "call" && node.name === "zipmap" ? node.args : [];
  const [index, key] = [freeName("index", node), freeName("key", node)];
  const changes =
    node.kind === "for"
      ? [insertAfter(node.value, "...")]
      : // Where nothing reads the values of a `zipmap`, grouping them would only hide the loss.
        keys && values && isOutput
        ? [
            replace(
              node,
              `{ for ${index}, ${key} in ${textOf(keys)} : ${key} => ${operand(values)}[${index}]... }`,
            ),
          ]
        : [];
  const effect = `Each key then holds a list of all its values${isOutput ? ", which whoever reads the output must expect" : ""}.`;
  yield { title: `Group the values with ${code("...")}`, safe: false, effect, changes };
}

/**
 * The old key, worked out from `each.value`. Undefined if the value does not hold all that it
 * needs.
 */
function oldKeyFromValue({ loops, key, value }: KeyedMap): string | undefined {
  const fields =
    value.kind === "object"
      ? value.entries.flatMap((entry) => {
          const name = literalString(entry.key);
          return name === undefined
            ? []
            : [[compactText(entry.value), member("each.value", name)] as const];
        })
      : [];
  const known = new Map([...fields, [compactText(value), "each.value"]]);
  const text = textWith(
    key,
    substitutions(key, (node) =>
      node.kind === "literal" || node.kind === "wrapped" ? undefined : known.get(compactText(node)),
    ),
  );
  const result = parsed(text);
  return result &&
    !loops.some(
      ({ keyName, valueName }) => usesName(result, keyName) || usesName(result, valueName),
    )
    ? operand(result)
    : undefined;
}

/**
 * From old keys to new, over all instances of the module. `unsure` are old keys that cannot be
 * given one new key.
 */
function movesOf(
  map: KeyedMap,
  rounds: readonly (readonly Context[])[],
  wider: Expression,
  most: number,
): { moves: [string, string][]; unsure: string[] } {
  const pairs = rounds.flatMap((some) => {
    const [old, now] = [keysIn(some, map.key), keysIn(some, wider)];
    const all = old.map((key, at) => [key ?? "", now[at] ?? ""] as const);
    return map.isSilent ? [...new Map(all)] : all;
  });
  const targets = new Map<string, Set<string>>();
  for (const [from, to] of pairs) memo(targets, from, () => new Set()).add(to);
  const stillUsed = new Set(rounds.flatMap((some) => keysIn(some, wider)));
  const [moves, unsure, taken] = [[] as [string, string][], [] as string[], new Set<string>()];
  for (const [from, [to = "", ...others]] of targets) {
    if (from === to && others.length === 0) continue;
    if (others.length > 0 || stillUsed.has(from) || taken.has(to) || moves.length === most)
      unsure.push(from);
    else moves.push([from, to]);
    taken.add(to);
  }
  return { moves, unsure: map.isSilent ? unsure : unsure.filter((from) => !stillUsed.has(from)) };
}

function* widening(
  map: KeyedMap,
  { repeated, isOutput }: MapReaders,
  found: RootFinding,
  fixContext: FixContext,
): Iterable<Proposal> {
  const rounds = found.scope
    ? instancesOf(found.scope.module, fixContext).map((scope) =>
        iterationContexts(map.loops, scope),
      )
    : [];
  const colliding = rounds.find((some) => !areUnique(keysIn(some, map.key)))?.[0];
  if (!colliding || rounds.some((some) => keysIn(some, map.key).includes(undefined))) return;
  const keyUses =
    map.key.kind === "literal" ? [] : repeated.flatMap((block) => usesIn(block, "each.key"));
  const oldKey = oldKeyFromValue(map);
  if (keyUses.length > 0 && oldKey === undefined) return;
  for (const { text, wasLossy } of widerKeys(map.key, map.loops, colliding)) {
    const wider = parsed(text);
    if (!wider || !rounds.every((some) => areUnique(keysIn(some, wider)))) continue;
    if (wasLossy && keyUses.length > 0) return;
    const { moves, unsure } = movesOf(
      map,
      rounds,
      wider,
      fixContext.root.configuration.tool.hasMovedBlocks ? MOST_MOVES : 0,
    );
    const managed = repeated.filter(({ type }) => type !== "data");
    const isShared = servesOtherRoots(found, fixContext);
    const effects = [
      `Every element gets an instance, under a new key${isOutput ? ", in the output too" : ""}.`,
      moves.length > 0 &&
        managed.length > 0 &&
        `${plural(moves.length * managed.length, `${code("moved")} block`)} will keep what exists.`,
      unsure.length > 0 &&
        `Whatever exists under ${found.secret ? "a repeated key" : listed(unsure.map((key) => code(key)))} is replaced, ` +
          `unless you say with a ${code("moved")} block which element it is.`,
      isShared &&
        `Other root modules call this one, and need ${code("moved")} blocks for their own keys.`,
      keyUses.length > 0 &&
        `Arguments that read ${code("each.key")} keep the old key, so check that they need not be unique.`,
    ];
    yield {
      title: `Key by ${quote(wider)}`,
      safe: false,
      needsChoice: isShared || (map.isSilent && unsure.length > 0),
      effect: effects.filter(Boolean).join(" "),
      changes: [
        ...map.withKey(text),
        ...keyUses.map(({ node }) => replace(node, oldKey ?? "")),
        ...managed.flatMap((block) =>
          movedBlocks(
            block,
            moves.map(([from, to]) => ({ from, to })),
          ),
        ),
      ],
    };
    return;
  }
}
