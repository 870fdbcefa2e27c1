// Gives a map whose keys collide a longer key, and moves the instances that exist to their new
// keys.

import type { RootFinding } from "../../analysis/analyser.ts";
import type { Context } from "../../eval/context.ts";
import { quote } from "../../rules/places.ts";
import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code, listed, plural } from "../../support/wording.ts";
import type { Call, Expression, For } from "../../syntax/ast.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { argumentsOfCall } from "../edit/cursor.ts";
import { operand } from "../edit/expression-tree.ts";
import { areUnique } from "../edit/instance-keys.ts";
import { MOST_MOVES_BELOW_BLOCK } from "../edit/limits.ts";
import { isMovable, movedBlocks, type KeyMove } from "../edit/moved-blocks.ts";
import { member } from "../edit/quoting.ts";
import { usesIn, usesLoopVariable } from "../edit/references.ts";
import {
  compactText,
  freeName,
  parsed,
  replace,
  stepsAfter,
  substitutions,
  textWith,
  type TextEdit,
} from "../edit/text-edits.ts";
import { instancesOf, servesOtherRoots } from "../engine/fix-context.ts";
import type { FixContext, Proposal } from "../engine/proposal.ts";
import type { MapReaders } from "./map-readers.ts";
import { iterationContexts, keysIn, widerKeys, type WiderKey } from "./wider-keys.ts";

export interface KeyedMap {
  /** The loops that make the map, outermost first. The last makes the keys. */
  readonly loops: readonly For[];
  readonly key: Expression;
  readonly value: Expression;
  /** Of two equal keys the later wins, so the plan passes today. */
  readonly isSilent: boolean;
  readonly withKey: (text: string) => TextEdit[];
}

/** The loops behind a `for` expression, a `zipmap` or a `merge` of generated maps. */
export function keyedMapAt(node: Expression): KeyedMap | undefined {
  if (node.kind === "for") return loopedMap([node], false);
  if (node.kind !== "call") return undefined;
  if (node.name === "zipmap") return zippedMap(node);
  return node.args.length === 1 ? loopedMap(nestedLoops(node.args[0]), true) : undefined;
}

function loopedMap(loops: readonly For[], isSilent: boolean): KeyedMap | undefined {
  const { key, value } = loops.at(-1) ?? {};
  return key && value && { loops, key, value, isSilent, withKey: (text) => [replace(key, text)] };
}

function nestedLoops(expression: Expression | undefined): For[] {
  if (!expression) return [];
  const node = unwrap(expression);
  if (node.kind !== "for") return nestedLoops(argumentsOfCall(node, "flatten")[0]);
  return node.key ? [node] : [node, ...nestedLoops(node.value)];
}

/** `zipmap(list[*].a, list[*].b)` is a loop over the list. */
function zippedMap(node: Call): KeyedMap | undefined {
  const [keys, values] = node.args.map(unwrap);
  if (keys?.kind !== "splat" || !values) return undefined;
  const item = freeName("item", node);
  const list = values.kind === "splat" ? values.source : values;
  const isSameList = (it: Expression): boolean => compactText(it) === compactText(keys.source);
  if (!isSameList(values) && !isSameList(list)) return undefined;
  const value = isSameList(values) ? item : item + stepsAfter(list, values);
  const loopWith = (key: string): string =>
    `{ for ${item} in ${textOf(keys.source)} : ${key} => ${value} }`;
  const loop = parsed(loopWith(item + stepsAfter(keys.source, keys)));
  const map = loop?.kind === "for" ? loopedMap([loop], true) : undefined;
  return map && { ...map, withKey: (text) => [replace(node, loopWith(text))] };
}

/** The old key, worked out from `each.value`, if the value holds all that the key was made of. */
function oldKeyFromValue({ loops, key, value }: KeyedMap): string | undefined {
  const known = new Map<string, string>();
  for (const entry of value.kind === "object" ? value.entries : []) {
    const name = literalString(entry.key);
    if (name !== undefined) known.set(compactText(entry.value), member("each.value", name));
  }
  known.set(compactText(value), "each.value");
  const changes = substitutions(key, (node) =>
    node.kind === "literal" || node.kind === "wrapped" ? undefined : known.get(compactText(node)),
  );
  const result = parsed(textWith(key, changes));
  return result && !usesLoopVariable(result, loops) ? operand(result) : undefined;
}

interface KeyMoves {
  readonly moves: readonly KeyMove[];
  /** The old keys that cannot be given one new key. */
  readonly unsure: readonly string[];
}

/** Pairs old keys with new ones, over the iterations in each instance of the module. */
function movesOf(
  map: KeyedMap,
  instances: readonly (readonly Context[])[],
  wider: Expression,
  most: number,
): KeyMoves {
  const pairs = instances.flatMap((iterations) => {
    const now = keysIn(iterations, wider);
    const all = keysIn(iterations, map.key).map((key, at) => [key ?? "", now[at] ?? ""] as const);
    return map.isSilent ? [...new Map(all)] : all;
  });
  const targets = new Map<string, Set<string>>();
  for (const [from, to] of pairs) memo(targets, from, () => new Set()).add(to);
  const stillUsed = new Set(instances.flatMap((iterations) => keysIn(iterations, wider)));
  const moves: KeyMove[] = [];
  const unsure: string[] = [];
  const taken = new Set<string>();
  for (const [from, [to = "", ...others]] of targets) {
    if (from === to && others.length === 0) continue;
    if (others.length > 0 || stillUsed.has(from) || taken.has(to) || moves.length === most)
      unsure.push(from);
    else moves.push({ from, to });
    taken.add(to);
  }
  return { moves, unsure: map.isSilent ? unsure : unsure.filter((from) => !stillUsed.has(from)) };
}

/** The first wider key that is unique in every instance of the module. */
function uniqueKey(
  map: KeyedMap,
  instances: readonly (readonly Context[])[],
): (WiderKey & { node: Expression }) | undefined {
  const colliding = instances.find((iterations) => !areUnique(keysIn(iterations, map.key)))?.[0];
  if (!colliding || instances.some((it) => keysIn(it, map.key).includes(undefined)))
    return undefined;
  for (const key of widerKeys(map.key, map.loops, colliding)) {
    const node = parsed(key.text);
    if (node && instances.every((it) => areUnique(keysIn(it, node)))) return { ...key, node };
  }
  return undefined;
}

export function* widening(
  map: KeyedMap,
  readers: MapReaders,
  found: RootFinding,
  fixContext: FixContext,
): Iterable<Proposal> {
  const { scope } = found;
  if (!scope) return;
  const instances = instancesOf(scope.module, fixContext).map((it) =>
    iterationContexts(map.loops, it),
  );
  const wider = uniqueKey(map, instances);
  if (!wider) return;
  const keyUses =
    map.key.kind === "literal"
      ? []
      : readers.repeated.flatMap((block) => usesIn(block, scope, "each.key"));
  const oldKey = oldKeyFromValue(map);
  if (keyUses.length > 0 && (oldKey === undefined || wider.wasLossy)) return;

  const most = fixContext.root.configuration.tool.hasMovedBlocks ? MOST_MOVES_BELOW_BLOCK : 0;
  const keyMoves = movesOf(map, instances, wider.node, most);
  const isShared = servesOtherRoots(found, fixContext);
  const effects = [
    ...describeMoves(keyMoves, readers, found),
    isShared &&
      `Other root modules call this one, and need ${code("moved")} blocks for their own keys.`,
    keyUses.length > 0 &&
      `Arguments that read ${code("each.key")} keep the old key, so check that they need not be unique.`,
  ];
  yield {
    title: `Key by ${quote(wider.node)}`,
    safe: false,
    needsChoice: isShared || (map.isSilent && keyMoves.unsure.length > 0),
    effect: effects.filter(Boolean).join(" "),
    changes: [
      ...map.withKey(wider.text),
      ...keyUses.map(({ node }) => replace(node, oldKey ?? "")),
      ...readers.repeated.flatMap((block) => movedBlocks(block, keyMoves.moves)),
    ],
  };
}

function describeMoves(
  { moves, unsure }: KeyMoves,
  { repeated, isOutput }: MapReaders,
  { secret }: RootFinding,
): string[] {
  const sentences = [
    `Every element gets an instance, under a new key${isOutput ? ", in the output too" : ""}.`,
  ];
  const count = moves.length * repeated.filter(isMovable).length;
  if (count > 0)
    sentences.push(`${plural(count, `${code("moved")} block`)} will keep what exists.`);
  if (unsure.length > 0) {
    const keys = secret ? "a repeated key" : listed(unsure.map((key) => code(key)));
    sentences.push(
      `Whatever exists under ${keys} is replaced, unless you say with a ${code("moved")} block which element it is.`,
    );
  }
  return sentences;
}
