import { code } from "../../support/wording.ts";
import { literalString } from "../../syntax/walk.ts";
import { argumentsFor, declarationOf } from "./callers.ts";
import { keyedSet, mapBehind } from "./keyed-set.ts";
import { combined, otherUses, type Keying, type Rekeyed } from "./keying.ts";
import { byValue } from "./map-text.ts";
import { allOf } from "./origins.ts";
import { is, nameIn, throughLocals, valueAt, type Point } from "../edit/expression-cursor.ts";
import { written } from "./text.ts";

/** Makes a set or list variable a map, in its declaration, its other uses and every call. */
export function asMapVariable(point: Point, keying: Keying): Rekeyed | undefined {
  const { scope } = point.context;
  const name = nameIn(point, "var") ?? "";
  const [given, uses] = [argumentsFor(name, scope, keying.fault), otherUses(point, keying)];
  const { type, initial } = declarationOf(name, scope);
  if (!given || !keying.inPlace) return undefined;
  const isUntypedSet =
    !type && !initial && given.every((it) => it.point && valueAt(it.point).kind === "set");
  const [, kind] = isUntypedSet
    ? ["", "set"]
    : (/^(set|list)\((string|any)\)$/.exec(type ? written(type) : "") ?? []);
  if (kind === undefined) return undefined;
  // A list's other uses may rest on its order. With one caller and no names to give, positions do as well and change less.
  const staysList =
    kind === "list" &&
    (uses.length > 0 ||
      (given.length === 1 && !given.some((it) => it.point && hasNames(it.point))));
  const mayBeNull = [initial, ...given.map((it) => it.node)].some(
    (node) => node && /\bnull\b/.test(written(node)),
  );
  const isPlainDefault =
    !initial ||
    written(initial) === "null" ||
    (initial.kind === "tuple" && allOf(initial.items.map(literalString)));
  if (staysList || (mayBeNull && uses.length > 0) || !isPlainDefault) return undefined;
  const results = allOf(
    given.map(({ node, point: argument }) =>
      written(node) === "null"
        ? combined([])
        : argument
          ? keyedSet(argument, { ...keying, owned: [] })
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

function hasNames(argument: Point): boolean {
  const point = throughLocals(argument);
  return is(point, "tuple") || is(point, "for") || mapBehind(point) !== undefined;
}
