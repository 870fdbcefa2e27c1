import { textOf } from "../../source/source-file.ts";
import type { Expression } from "../../syntax/ast.ts";
import { literalString } from "../../syntax/walk.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY, NUMBER } from "../../value/type.ts";
import { bool, nullOf, number, object, string, tuple, type Value } from "../../value/value.ts";

/** The value of a literal, or of a tree of JSON or YAML, in which nothing needs a scope. */
export function dataValue(node: Expression): Value {
  if (node.kind === "tuple") return tuple(node.items.map(dataValue), node);
  if (node.kind === "object")
    return object(
      new Map(
        node.entries.map(({ key, value }) => [literalString(key) ?? textOf(key), dataValue(value)]),
      ),
      node,
    );
  if (node.kind !== "literal") return opaque(NUMBER, textOf(node));
  const { value } = node;
  if (typeof value === "string") return string(value, node);
  if (typeof value === "number") return number(value, node);
  return value === null ? nullOf(ANY, node) : bool(value, node);
}
