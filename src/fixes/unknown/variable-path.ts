import type { Expression } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import {
  childAt,
  collectionOf,
  cursorsInModule,
  fieldAt,
  isKind,
  nameIn,
  withoutParens,
  type Cursor,
} from "../edit/cursor.ts";
import { written } from "./text.ts";
import { typeAndDefaultOf } from "./variable-arguments.ts";

/** A part of a variable. */
export interface VariablePath {
  readonly variable: string;
  /** The attributes that lead to it; undefined is any element. */
  readonly path: readonly (string | undefined)[];
  /** Undefined if the whole variable is of any type. */
  readonly type: Expression | undefined;
}

/** The part of a variable that a cursor reads. */
export function variablePathAt(start: Cursor): VariablePath | undefined {
  const cursor = withoutParens(start);
  const variable = nameIn(cursor, "var");
  const declared = typeAndDefaultOf(variable ?? "", cursor.context.scope).type;
  if (variable !== undefined)
    return {
      variable,
      path: [],
      type: declared && written(declared) !== "any" ? declared : undefined,
    };
  const field = fieldAt(cursor);
  const around =
    collectionOf(cursor) ??
    field?.holder ??
    (isKind(cursor, "index") ? childAt(cursor, cursor.node.source) : undefined);
  const part = around && variablePathAt(around);
  if (!part?.type) return part && { ...part, path: [...part.path, field?.name] };
  const [contents] = part.type.kind === "call" ? part.type.args : [];
  if (contents?.kind !== "object")
    return contents && { ...part, path: [...part.path, undefined], type: contents };
  const type = contents.entries.find(({ key }) => literalString(key) === field?.name)?.value;
  const [required = type] = type?.kind === "call" && type.name === "optional" ? type.args : [];
  return required && { ...part, path: [...part.path, field?.name], type: required };
}

/**
 * Where the module takes a slot whole, or something that holds it, and does not go on to pick from
 * it.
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
    const holds =
      part?.variable === variable &&
      part.path.length <= path.length &&
      part.path.every((step, at) => step === path[at] || !step || !path[at]);
    return holds ? [{ cursor, isExact: part.path.length === path.length }] : [];
  });
}
