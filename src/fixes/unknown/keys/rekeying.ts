// Holds the types and helpers that all the ways of giving a `for_each` known keys share.

import { contains, textOf, type Span } from "../../../source/source-file.ts";
import type { Expression, For } from "../../../syntax/ast.ts";
import { string, type Value } from "../../../value/value.ts";
import {
  childAt,
  collectionAt,
  isKind,
  iterationsOf,
  valueAt,
  valueOfText,
  type Cursor,
} from "../../edit/cursor.ts";
import { blockAt, localAt, throughLocals } from "../../edit/definitions.ts";
import { print, type ExpressionTree } from "../../edit/expression-tree.ts";
import { usesOf } from "../../edit/references.ts";
import { deleteAround, freeName, insertBefore, type TextEdit } from "../../edit/text-edits.ts";
import type { UnknownTrace } from "../unknown-trace.ts";

/** What a fix may change while it gives a `for_each` known keys. */
export interface RekeyOptions {
  readonly trace: UnknownTrace;
  /** The `for_each` arguments that change together. */
  readonly editedTogether: readonly Span[];
}

/**
 * An expression that gives elements new keys, and each element's old and new key in one context.
 */
export interface Renaming {
  readonly node: Expression;
  /** The new key, if the expression is a single element or key. */
  readonly label?: string;
  readonly pairs: (cursor: Cursor) => readonly KeyPair[];
}

/** An element's old and new key. Either is undefined if it cannot be worked out. */
interface KeyPair {
  readonly from: Value | undefined;
  readonly to: Value | undefined;
}

/** The changes that turn an expression into a map with known keys. */
export interface Rekeyed {
  readonly changes: readonly TextEdit[];
  readonly renamings: readonly Renaming[];
  /** These sentences are added to the fix's effect. */
  readonly notes: readonly string[];
  /** Works out the old key from an element of the new map. */
  readonly oldKey?: (element: string) => ExpressionTree;
}

export const rekeyed = (changes: readonly TextEdit[], rest: Partial<Rekeyed> = {}): Rekeyed => ({
  renamings: [],
  notes: [],
  ...rest,
  changes,
});

export const BY_POSITION =
  "The keys are positions, so removing an element renumbers those after it.";

/** Records that written keys get fixed names. In some call, such a key may be known today. */
export function renamedTo(
  keys: readonly Expression[],
  names: readonly (string | undefined)[],
): Renaming[] {
  return keys.flatMap((node, at): Renaming[] => {
    const name = names[at];
    if (name === undefined) return [];
    return [
      { node, label: name, pairs: (cursor) => [{ from: valueAt(cursor), to: string(name) }] },
    ];
  });
}

export function combined(parts: readonly Rekeyed[]): Rekeyed {
  return {
    changes: parts.flatMap(({ changes }) => changes),
    renamings: parts.flatMap(({ renamings }) => renamings),
    notes: parts.flatMap(({ notes }) => notes),
  };
}

export const withChanges = (result: Rekeyed, changes: readonly TextEdit[]): Rekeyed => ({
  ...result,
  changes: [...result.changes, ...changes],
});

/**
 * Takes the result for a part as that for the whole node, and deletes what is written around the
 * part.
 */
export function withoutSurroundings(
  node: Span,
  part: Span,
  result: Rekeyed | undefined,
): Rekeyed | undefined {
  return result && withChanges(result, deleteAround(node, part));
}

/** The other references to what a cursor names, apart from those that change with it. */
export function otherUses(
  { node, context }: Cursor,
  { editedTogether }: RekeyOptions,
): Expression[] {
  return usesOf(context.scope, print(node))
    .map((use) => use.node)
    .filter((use) => use !== node && !editedTogether.some((span) => contains(span, use)));
}

/** The definition of the local that a cursor names, if it has no other use and so may change. */
export function ownLocalAt(cursor: Cursor, options: RekeyOptions): Cursor | undefined {
  const local = localAt(cursor);
  return local && otherUses(cursor, options).length === 0 ? local : undefined;
}

/** Whether a loop runs over the instances of a counted block, whose real keys are their indexes. */
export function isOverInstances(loop: Cursor<For>): boolean {
  const collection = throughLocals(collectionAt(loop));
  const source = isKind(collection, "splat")
    ? childAt(collection, collection.node.source)
    : collection;
  return blockAt(source) !== undefined;
}

/** This matches from a loop's opening bracket up to its first variable. */
const LOOP_OPENING = /^[[{](?:\s|(?:#|\/\/)[^\n]*\n|\/\*[^]*?\*\/)*for\s+/;

/** The name of a loop's key, and the change that declares it if it has none. */
export function keyOfLoop(
  { node, attribute }: Cursor<For>,
  wanted: string,
): { name: string; changes: TextEdit[] } {
  if (node.keyName !== undefined) return { name: node.keyName, changes: [] };
  const name = freeName(wanted, attribute.value);
  const [opening = ""] = LOOP_OPENING.exec(textOf({ ...node, end: node.collection.start })) ?? [];
  const declaration = insertBefore({ ...node, start: node.start + opening.length }, `${name}, `);
  return { name, changes: [declaration] };
}

/** Pairs each iteration's old key with its new one, which may read the loop's key as `keyName`. */
export function loopRenaming(
  node: For,
  keyName: string | undefined,
  oldKey: Expression,
  newKey: string,
): Renaming {
  const pairs: Renaming["pairs"] = (loop) =>
    iterationsOf({ ...loop, node: { ...node, keyName } }, oldKey).map((iteration) => ({
      from: valueAt(iteration),
      to: valueOfText(newKey, iteration),
    }));
  return { node, pairs };
}
