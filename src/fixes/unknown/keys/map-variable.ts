// Changes a set or list variable into a map, so that its callers can choose the keys.

import { code } from "../../../support/wording.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { literalString } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import { valueAt, type Cursor } from "../../edit/cursor.ts";
import { nameIn } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import { replace } from "../../edit/text-edits.ts";
import { argumentsFor, typeAndDefaultOf, type PassedArgument } from "../variable-arguments.ts";
import { mapKeyedByValue } from "./map-text.ts";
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
  const { type, defaultValue } = typeAndDefaultOf(name, scope);
  if (!passed || otherUses(cursor, options).length > 0) return undefined;
  if (!mayBecomeMap(type, defaultValue, passed)) return undefined;
  const results = allOf(
    passed.map(({ node, cursor: argument }) => {
      if (print(node) === "null") return rekeyed([]);
      if (argument) return rekey(argument, { ...options, editedTogether: [] });
      return rekeyed([replace(node, mapKeyedByValue(node))]);
    }),
  );
  if (!results) return undefined;
  const changes = type ? [replace(type, "map(string)")] : [];
  if (defaultValue?.kind === "tuple")
    changes.push(replace(defaultValue, mapKeyedByValue(defaultValue)));
  const note =
    `${code(`var.${name}`)} becomes a map; ` +
    "a caller outside this repository must pass one too.";
  return combined([rekeyed(changes, { notes: [note] }), ...results]);
}

function mayBecomeMap(
  type: Expression | undefined,
  defaultValue: Expression | undefined,
  passed: readonly PassedArgument[],
): boolean {
  if (!type)
    return !defaultValue && passed.every(({ cursor }) => cursor && valueAt(cursor).kind === "set");
  if (defaultValue && !isPlainDefault(defaultValue)) return false;
  return /^(set|list)\((string|any)\)$/.test(print(type));
}

/** Whether a default is null, or a list of literal strings. */
function isPlainDefault(node: Expression): boolean {
  if (print(node) === "null") return true;
  return node.kind === "tuple" && node.items.every((item) => literalString(item) !== undefined);
}
