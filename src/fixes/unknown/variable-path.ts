import { literalString } from "../../syntax/walk.ts";
import type { Expression } from "../../syntax/ast.ts";
import { declarationOf } from "./callers.ts";
import {
  bare,
  collectionOf,
  fieldAt,
  inner,
  is,
  nameIn,
  pointsInModule,
  type Point,
} from "../edit/expression-cursor.ts";
import { written } from "./text.ts";

/** A part of a variable. */
export interface Slot {
  readonly variable: string;
  /** The attributes that lead to it; undefined is any element. */
  readonly path: readonly (string | undefined)[];
  /** Undefined if the whole variable is of any type. */
  readonly type: Expression | undefined;
}

/** The part of a variable that a point reads. */
export function slotAt(start: Point): Slot | undefined {
  const point = bare(start);
  const variable = nameIn(point, "var");
  const declared = declarationOf(variable ?? "", point.context.scope).type;
  if (variable !== undefined)
    return {
      variable,
      path: [],
      type: declared && written(declared) !== "any" ? declared : undefined,
    };
  const field = fieldAt(point);
  const around =
    collectionOf(point) ??
    field?.holder ??
    (is(point, "index") ? inner(point, point.node.source) : undefined);
  const slot = around && slotAt(around);
  if (!slot?.type) return slot && { ...slot, path: [...slot.path, field?.name] };
  const [contents] = slot.type.kind === "call" ? slot.type.args : [];
  if (contents?.kind !== "object")
    return contents && { ...slot, path: [...slot.path, undefined], type: contents };
  const type = contents.entries.find(({ key }) => literalString(key) === field?.name)?.value;
  const [required = type] = type?.kind === "call" && type.name === "optional" ? type.args : [];
  return required && { ...slot, path: [...slot.path, field?.name], type: required };
}

/** Where the module takes a slot whole, or something that holds it, and does not go on to pick from it. */
export function wholeUses(
  { variable, path }: Slot,
  from: Point,
): { point: Point; isExact: boolean }[] {
  return pointsInModule(from.context.scope).flatMap((point) => {
    const around = point.parent?.node;
    const isPicked =
      (around?.kind === "attribute" || around?.kind === "index") && around.source === point.node;
    const slot = isPicked || is(point, "wrapped") ? undefined : slotAt(point);
    const holds =
      slot?.variable === variable &&
      slot.path.length <= path.length &&
      slot.path.every((step, at) => step === path[at] || !step || !path[at]);
    return holds ? [{ point, isExact: slot.path.length === path.length }] : [];
  });
}
