import { isOverrideFile } from "../../../config/file-names.ts";
import { contains, type Span } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Expression, For } from "../../../syntax/ast.ts";
import { string, type Value } from "../../../value/value.ts";
import { isCall, localAt, valueAt, type Cursor } from "../../edit/cursor.ts";
import { usesOf } from "../../edit/references.ts";
import { freeName, insertBefore, type TextEdit } from "../../edit/text-edits.ts";
import { spliced, written } from "../text.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import { argumentsFor } from "../variable-arguments.ts";
import { variablePathAt, wholeUses } from "../variable-path.ts";

/** How a `for_each` is being given known keys. */
export interface RekeyOptions {
  readonly trace: UnknownTrace;
  /** The `for_each` arguments that change together. */
  readonly owned: readonly Span[];
  /**
   * False within a local that others use: its text is copied, and what it refers to must stay as it
   * is.
   */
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
  /** Sentences for the fix's effect. */
  readonly notes: readonly string[];
  /** The old key, from the text of an element of the new map. */
  readonly oldKey?: (value: string) => string;
}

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

export function combined(
  parts: readonly Rekeyed[],
  changes = parts.flatMap((part) => part.changes),
): Rekeyed {
  return {
    changes,
    renamings: parts.flatMap(({ renamings }) => renamings),
    notes: parts.flatMap(({ notes }) => notes),
  };
}

/** Also takes away what is written around a part. */
export function withoutSurroundings(
  node: Span,
  part: Span,
  result: Rekeyed | undefined,
): Rekeyed | undefined {
  const around = [
    { ...node, end: part.start },
    { ...node, start: part.end },
  ].filter(({ start, end }) => start < end);
  return (
    result && {
      ...result,
      changes: [...result.changes, ...around.map((span) => ({ span, text: "" }))],
    }
  );
}

/** An expression's new text, and the changes that lie outside it. */
export function split(
  node: Expression,
  changes: readonly TextEdit[],
): { text: string; outside: TextEdit[] } {
  return {
    text: spliced(
      node,
      changes.filter(({ span }) => contains(node, span)),
    ),
    outside: changes.filter(({ span }) => !contains(node, span)),
  };
}

/** The other references to what a cursor names, apart from those that change with it. */
export function otherUses({ node, context }: Cursor, { owned }: RekeyOptions): Expression[] {
  return usesOf(context.scope.module, written(node))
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
  const { text, outside } = split(local.node, result.changes);
  return { ...result, changes: [{ span: cursor.node, text }, ...outside] };
}

/**
 * Declares a set within a variable as a list, so that it has positions. Only where one call and one
 * use rest on it.
 */
export function setAsList(
  cursor: Cursor,
  { trace, owned, inPlace }: RekeyOptions,
): Rekeyed | undefined {
  const part = variablePathAt(cursor);
  const type = part?.type;
  if (
    !part ||
    !inPlace ||
    type?.kind !== "call" ||
    type.name !== "set" ||
    argumentsFor(part.variable, cursor.context.scope, trace)?.length !== 1
  )
    return undefined;
  const isOwn = (use: Cursor): boolean =>
    contains(cursor.node, use.node) || owned.some((span) => contains(span, use.node));
  if (
    !wholeUses(part, cursor).every(
      (use) => isOwn(use.cursor) || isCall(use.cursor.parent, "length"),
    )
  )
    return undefined;
  const notes = [
    `${code(written(cursor.node))} becomes a list, in which a repeated element counts twice.`,
    BY_POSITION,
  ];
  return {
    changes: [{ span: { ...type, end: type.start + "set".length }, text: "list" }],
    renamings: [],
    notes,
  };
}

/** The name of a loop's key, and the change that declares it if it has none. */
export function keyOfLoop(
  loop: Cursor<For>,
  wanted: string,
): { name: string; changes: TextEdit[] } {
  const { node } = loop;
  if (node.keyName !== undefined) return { name: node.keyName, changes: [] };
  let outermost: Cursor = loop;
  while (outermost.parent) outermost = outermost.parent;
  const name = freeName(wanted, outermost.node);
  const [opening = ""] =
    /^[[{](?:\s|(?:#|\/\/)[^\n]*\n|\/\*[^]*?\*\/)*for\s+/.exec(
      node.file.text.slice(node.start, node.collection.start),
    ) ?? [];
  return {
    name,
    changes: [insertBefore({ ...node, start: node.start + opening.length }, `${name}, `)],
  };
}
