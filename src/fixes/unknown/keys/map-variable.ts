import { code } from "../../../support/wording.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { literalString } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import { valueAt, type Cursor } from "../../edit/cursor.ts";
import { nameIn } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import { replace } from "../../edit/text-edits.ts";
import { argumentsFor, typeAndDefaultOf, type PassedArgument } from "../variable-arguments.ts";
import { byValue } from "./map-text.ts";
import { combined, otherUses, rekeyed, type Rekeyed, type RekeyOptions } from "./rekeying.ts";

/**
 * Makes a set or list variable a map, in its declaration and every call, if nothing else in the
 * module uses it. `rekey` makes a map of what a caller passes.
 */
export function asMapVariable(
  cursor: Cursor,
  options: RekeyOptions,
  rekey: (argument: Cursor, options: RekeyOptions) => Rekeyed | undefined,
): Rekeyed | undefined {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const passed = argumentsFor(name, scope, options.trace);
  const { type, initial } = typeAndDefaultOf(name, scope);
  if (!passed || otherUses(cursor, options).length > 0) return undefined;
  if (!mayBecomeMap(type, initial, passed)) return undefined;
  const results = allOf(
    passed.map(({ node, cursor: argument }) => {
      if (print(node) === "null") return rekeyed([]);
      return argument
        ? rekey(argument, { ...options, owned: [] })
        : rekeyed([replace(node, byValue(node))]);
    }),
  );
  if (!results) return undefined;
  const changes = type ? [replace(type, "map(string)")] : [];
  if (initial?.kind === "tuple") changes.push(replace(initial, byValue(initial)));
  const note =
    `${code(`var.${name}`)} becomes a map; ` +
    "a caller outside this repository must pass one too.";
  return combined([rekeyed(changes, { notes: [note] }), ...results]);
}

function mayBecomeMap(
  type: Expression | undefined,
  initial: Expression | undefined,
  passed: readonly PassedArgument[],
): boolean {
  if (!type)
    return !initial && passed.every(({ cursor }) => cursor && valueAt(cursor).kind === "set");
  if (initial && !isPlainDefault(initial)) return false;
  return /^(set|list)\((string|any)\)$/.test(print(type));
}

const isPlainDefault = (node: Expression): boolean =>
  print(node) === "null" ||
  (node.kind === "tuple" && allOf(node.items.map(literalString)) !== undefined);
