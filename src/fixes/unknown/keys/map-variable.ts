import { code } from "../../../support/wording.ts";
import { literalString } from "../../../syntax/walk.ts";
import { isKind, nameIn, throughLocals, valueAt, type Cursor } from "../../edit/cursor.ts";
import { allOf } from "../origins.ts";
import { written } from "../text.ts";
import { argumentsFor, typeAndDefaultOf } from "../variable-arguments.ts";
import { byValue } from "./map-text.ts";
import { mapBehind, rekeySet } from "./rekey-set.ts";
import { combined, otherUses, type Rekeyed, type RekeyOptions } from "./rekeying.ts";

/** Makes a set or list variable a map, in its declaration, its other uses and every call. */
export function asMapVariable(cursor: Cursor, options: RekeyOptions): Rekeyed | undefined {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const [given, uses] = [argumentsFor(name, scope, options.trace), otherUses(cursor, options)];
  const { type, initial } = typeAndDefaultOf(name, scope);
  if (!given || !options.inPlace) return undefined;
  const isUntypedSet =
    !type && !initial && given.every((it) => it.cursor && valueAt(it.cursor).kind === "set");
  const [, kind] = isUntypedSet
    ? ["", "set"]
    : (/^(set|list)\((string|any)\)$/.exec(type ? written(type) : "") ?? []);
  if (kind === undefined) return undefined;
  // A list's other uses may rest on its order. With one caller and no names to give, positions do
  // as well and change less.
  const staysList =
    kind === "list" &&
    (uses.length > 0 ||
      (given.length === 1 && !given.some((it) => it.cursor && hasNames(it.cursor))));
  const mayBeNull = [initial, ...given.map((it) => it.node)].some(
    (node) => node && /\bnull\b/.test(written(node)),
  );
  const isPlainDefault =
    !initial ||
    written(initial) === "null" ||
    (initial.kind === "tuple" && allOf(initial.items.map(literalString)));
  if (staysList || (mayBeNull && uses.length > 0) || !isPlainDefault) return undefined;
  const results = allOf(
    given.map(({ node, cursor: argument }) =>
      written(node) === "null"
        ? combined([])
        : argument
          ? rekeySet(argument, { ...options, owned: [] })
          : combined([], [{ span: node, text: byValue(node) }]),
    ),
  );
  if (!results) return undefined;
  const result = combined(results);
  const note = `${code(`var.${name}`)} becomes a map; a caller outside this repository must pass one too.`;
  return {
    ...result,
    notes: [note, ...result.notes],
    changes: [
      ...(type ? [{ span: type, text: "map(string)" }] : []),
      ...(initial?.kind === "tuple" ? [{ span: initial, text: byValue(initial) }] : []),
      ...uses.map((node) => ({ span: node, text: `toset(values(var.${name}))` })),
      ...result.changes,
    ],
  };
}

function hasNames(argument: Cursor): boolean {
  const cursor = throughLocals(argument);
  return isKind(cursor, "tuple") || isKind(cursor, "for") || mapBehind(cursor) !== undefined;
}
