// What the ways of giving a `for_each` known keys have in common.

import { isOverrideFile } from "../../../config/file-names.ts";
import { contains, textOf, type Span } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Expression, For } from "../../../syntax/ast.ts";
import { string, type Value } from "../../../value/value.ts";
import { isCall, iterationsOf, valueAt, valueOfText, type Cursor } from "../../edit/cursor.ts";
import { localAt } from "../../edit/definitions.ts";
import { print, type ExpressionTree } from "../../edit/expression-tree.ts";
import { usesOf } from "../../edit/references.ts";
import {
  deleteAround,
  freeName,
  insertBefore,
  rename,
  replace,
  spliced,
  type TextEdit,
} from "../../edit/text-edits.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import { argumentsFor } from "../variable-arguments.ts";
import { variablePathAt, wholeUses } from "../variable-path.ts";

/** What a fix may change while it gives a `for_each` known keys. */
export interface RekeyOptions {
  readonly trace: UnknownTrace;
  /** The `for_each` arguments that change together. */
  readonly owned: readonly Span[];
  /** This is false within a local that others use, whose text is copied and must not change. */
  readonly inPlace: boolean;
}

/**
 * An expression that gives elements new keys, and each element's old and new key in one context.
 */
export interface Renaming {
  readonly node: Expression;
  readonly pairs: (cursor: Cursor) => readonly (readonly [Value | undefined, Value | undefined])[];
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

/** Written-out keys that get fixed names. Another caller may have given one a known value. */
export function renamedTo(
  keys: readonly Expression[],
  names: readonly (string | undefined)[],
): Renaming[] {
  return keys.flatMap((node, at): Renaming[] => {
    const name = names[at];
    return name === undefined
      ? []
      : [{ node, pairs: (cursor) => [[valueAt(cursor), string(name)]] }];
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
export function otherUses({ node, context }: Cursor, { owned }: RekeyOptions): Expression[] {
  return usesOf(context.scope, print(node))
    .map((use) => use.node)
    .filter((use) => use !== node && !owned.some((span) => contains(span, use)));
}

export function mayChangeLocal(cursor: Cursor, local: Cursor, options: RekeyOptions): boolean {
  // The definition that an override hides would keep the old shape.
  return (
    options.inPlace &&
    !isOverrideFile(local.node.file.path) &&
    otherUses(cursor, options).length === 0
  );
}

/** Changes a local where it is defined if nothing else uses it, and otherwise a copy of it. */
export function withinLocal(
  cursor: Cursor,
  options: RekeyOptions,
  rekey: (local: Cursor, options: RekeyOptions) => Rekeyed | undefined,
): Rekeyed | undefined {
  const local = localAt(cursor);
  if (!local) return undefined;
  const inPlace = mayChangeLocal(cursor, local, options);
  const result = rekey(local, { ...options, inPlace });
  if (!result || inPlace) return result;
  const copy = replace(cursor.node, spliced(local.node, result.changes));
  const outside = result.changes.filter(({ span }) => !contains(local.node, span));
  return { ...result, changes: [copy, ...outside] };
}

/**
 * Declares a set within a variable as a list, so that it has positions. This is done only where one
 * call and one use rest on it.
 */
export function setAsList(
  cursor: Cursor,
  { trace, owned, inPlace }: RekeyOptions,
): Rekeyed | undefined {
  const part = variablePathAt(cursor);
  if (!inPlace || part?.type?.kind !== "call" || part.type.name !== "set") return undefined;
  if (argumentsFor(part.variable, cursor.context.scope, trace)?.length !== 1) return undefined;
  const isHarmless = (use: Cursor): boolean =>
    [cursor.node, ...owned].some((span) => contains(span, use.node)) ||
    isCall(use.parent, "length");
  if (!wholeUses(part, cursor).every((use) => isHarmless(use.cursor))) return undefined;
  const note = `${code(print(cursor.node))} becomes a list, in which a repeated element counts twice.`;
  return rekeyed([rename(part.type, "list")], { notes: [note, BY_POSITION] });
}

/** From a loop's opening bracket to its first variable. */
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
    iterationsOf({ ...loop, node: { ...node, keyName } }, oldKey).map((iteration) => [
      valueAt(iteration),
      valueOfText(newKey, iteration),
    ]);
  return { node, pairs };
}
