// Tells which part of an input variable an expression reads.

import type { Expression } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { argumentsOfCall, isKind, withoutParens, type Cursor } from "../edit/cursor.ts";
import { collectionOf, fieldAt, nameIn, withoutIndex } from "../edit/definitions.ts";
import { print } from "../edit/expression-tree.ts";
import { cursorsInModule } from "../edit/references.ts";
import { typeAndDefaultOf } from "./variable-arguments.ts";

/** A part of an input variable. */
export interface VariablePath {
  readonly variable: string;
  /** The attributes that lead to the part. An undefined step stands for any element. */
  readonly path: readonly (string | undefined)[];
  /** The part's declared type. It is undefined if the whole variable is of any type. */
  readonly type: Expression | undefined;
}

/** The part of a variable that a cursor reads. */
export function variablePathAt(start: Cursor): VariablePath | undefined {
  const cursor = withoutParens(start);
  const variable = nameIn(cursor, "var");
  if (variable !== undefined) {
    const { type } = typeAndDefaultOf(variable, cursor.context.scope);
    return { variable, path: [], type: type && print(type) !== "any" ? type : undefined };
  }
  const field = fieldAt(cursor);
  const holder = collectionOf(cursor) ?? field?.holder ?? withoutIndex(cursor);
  const outer = holder === cursor ? undefined : variablePathAt(holder);
  return outer && stepInto(outer, field?.name);
}

function stepInto(
  { variable, path, type }: VariablePath,
  name: string | undefined,
): VariablePath | undefined {
  if (!type) return { variable, path: [...path, name], type };
  const [contents] = type.kind === "call" ? type.args : [];
  if (!contents) return undefined;
  if (contents.kind !== "object") return { variable, path: [...path, undefined], type: contents };
  const declared = contents.entries.find(({ key }) => literalString(key) === name)?.value;
  const [required = declared] = argumentsOfCall(declared, "optional");
  return required && { variable, path: [...path, name], type: required };
}

/**
 * Where the module takes a part of a variable whole (`isExact`), or something that holds it, and
 * does not go on to pick from it.
 */
export function wholeUses(
  { variable, path }: VariablePath,
  from: Cursor,
): { cursor: Cursor; isExact: boolean }[] {
  return cursorsInModule(from.context.scope).flatMap((cursor) => {
    const around = cursor.parent?.node;
    const isPicked =
      (around?.kind === "attribute" || around?.kind === "index") && around.source === cursor.node;
    const part = isPicked || isKind(cursor, "wrapped") ? undefined : variablePathAt(cursor);
    if (part?.variable !== variable || !startsWith(path, part.path)) return [];
    return [{ cursor, isExact: part.path.length === path.length }];
  });
}

/** A step that stands for any element matches every other step. */
function startsWith(path: VariablePath["path"], start: VariablePath["path"]): boolean {
  if (start.length > path.length) return false;
  return start.every((step, at) => step === path[at] || !step || !path[at]);
}
