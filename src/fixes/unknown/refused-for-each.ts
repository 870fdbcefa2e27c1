// Describes a `for_each` whose value Terraform refuses, for the fixes of `invalid-for-each`.

import type { Module } from "../../config/module.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { isCollectionType, type Type } from "../../value/type.ts";
import { typeOf, type Value } from "../../value/value.ts";
import { argumentsOfCall, type Cursor } from "../edit/cursor.ts";

export interface RefusedForEach {
  readonly module: Module;
  readonly block: Block;
  readonly attribute: Attribute;
  /** The attribute's expression, without parentheses. */
  readonly node: Expression;
  readonly value: Value;
  readonly keyUses: readonly Cursor[];
  readonly valueUses: readonly Cursor[];
}

export function elementTypes(value: Value): readonly Type[] {
  const type = typeOf(value);
  if (isCollectionType(type)) return [type.element];
  return type.kind === "tuple" ? type.elements : [];
}

export const withoutToset = (node: Expression): Expression =>
  argumentsOfCall(node, "toset")[0] ?? node;
