import { code } from "../../../support/wording.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { literalString } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import { isKind, valueAt, type Cursor } from "../../edit/cursor.ts";
import { nameIn, throughLocals } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import { replace } from "../../edit/text-edits.ts";
import { mapBehind } from "../origins.ts";
import { argumentsFor, typeAndDefaultOf, type PassedArgument } from "../variable-arguments.ts";
import { byValue } from "./map-text.ts";
import { combined, otherUses, rekeyed, type Rekeyed, type RekeyOptions } from "./rekeying.ts";

/**
 * Makes a set or list variable a map, in its declaration, its other uses and every call. `rekey`
 * makes a map of what a caller passes.
 */
export function asMapVariable(
  cursor: Cursor,
  options: RekeyOptions,
  rekey: (argument: Cursor, options: RekeyOptions) => Rekeyed | undefined,
): Rekeyed | undefined {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const passed = argumentsFor(name, scope, options.trace);
  const uses = otherUses(cursor, options);
  const { type, initial } = typeAndDefaultOf(name, scope);
  if (!passed || !options.inPlace || !mayBecomeMap(type, initial, passed, uses.length > 0))
    return undefined;
  const results = allOf(
    passed.map(({ node, cursor: argument }) => {
      if (print(node) === "null") return rekeyed([]);
      return argument
        ? rekey(argument, { ...options, owned: [] })
        : rekeyed([replace(node, byValue(node))]);
    }),
  );
  if (!results) return undefined;
  const changes = uses.map((node) => replace(node, `toset(values(var.${name}))`));
  if (type) changes.push(replace(type, "map(string)"));
  if (initial?.kind === "tuple") changes.push(replace(initial, byValue(initial)));
  const note = `${code(`var.${name}`)} becomes a map; a caller outside this repository must pass one too.`;
  return combined([rekeyed(changes, { notes: [note] }), ...results]);
}

function mayBecomeMap(
  type: Expression | undefined,
  initial: Expression | undefined,
  passed: readonly PassedArgument[],
  hasOtherUses: boolean,
): boolean {
  const mayBeNull = [initial, ...passed.map(({ node }) => node)].some(
    (node) => node && /\bnull\b/.test(print(node)),
  );
  if (mayBeNull && hasOtherUses) return false;
  if (!type)
    return !initial && passed.every(({ cursor }) => cursor && valueAt(cursor).kind === "set");
  if (initial && !isPlainDefault(initial)) return false;
  if (/^set\((string|any)\)$/.test(print(type))) return true;
  // A list's other uses may rest on its order.
  if (!/^list\((string|any)\)$/.test(print(type)) || hasOtherUses) return false;
  // With one caller and no names to give, positions do as well and change less.
  return passed.length !== 1 || passed.some(({ cursor }) => cursor && hasNames(cursor));
}

const isPlainDefault = (node: Expression): boolean =>
  print(node) === "null" ||
  (node.kind === "tuple" && allOf(node.items.map(literalString)) !== undefined);

function hasNames(argument: Cursor): boolean {
  const cursor = throughLocals(argument);
  return isKind(cursor, "tuple") || isKind(cursor, "for") || mapBehind(cursor) !== undefined;
}
