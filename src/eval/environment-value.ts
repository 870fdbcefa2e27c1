// What Terraform makes of a value that reaches it as the text of a `TF_VAR_` variable.
import { parseExpression } from "../syntax/parse.ts";
import { toJson } from "../value/functions/json.ts";
import { opaqueDerived } from "../value/opaque.ts";
import { convert } from "../value/convert.ts";
import { ANY, isPrimitiveType, STRING } from "../value/type.ts";
import {
  error,
  isConcrete,
  isMapping,
  isSequence,
  kindOf,
  MARKS,
  nullOf,
  object,
  string,
  tuple,
  withoutMarks,
  type Value,
} from "../value/value.ts";
import { evaluate } from "./expressions/evaluate.ts";
import type { Scope } from "./scope.ts";

/** The value after a trip through JSON, which has no sets, maps, types or marks. Spans are kept. */
export function asJson(value: Value): Value {
  if (isSequence(value)) return tuple(value.items.map(asJson), value.origin);
  if (isMapping(value)) {
    const entries = [...value.entries].map(([name, item]) => [name, asJson(item)] as const);
    return object(new Map(entries), value.origin);
  }
  if (value.kind === "null") return nullOf(ANY, value.origin);
  if (value.kind === "opaque" && value.type.kind !== "any" && !isPrimitiveType(value.type))
    return opaqueDerived(ANY, "json", [value]);
  return value.flags & MARKS ? withoutMarks(value, MARKS) : value;
}

/** A variable with a primitive type, or with none, takes the text as it is. */
export function asLiteralText(given: Value): Value {
  const value = asJson(given);
  if (value.kind === "null" || kindOf(value) === "string") return value;
  if (isConcrete(value)) return string(toJson(value), value.origin);
  return value.kind === "opaque" ? convert(value, STRING) : opaqueDerived(STRING, "json", [value]);
}

/** Any other variable parses the text as HCL, even a text that was a string. */
export function asParsedText(given: Value, scope: Scope): Value {
  const value = asJson(given);
  if (kindOf(value) !== "string" || value.kind === "null") return value;
  if (value.kind !== "string") return opaqueDerived(ANY, "parsed", [value]);
  const expression = parseExpression(scope.plan.inputs.configuration.data.computed(value.value));
  const parsed = expression && evaluate(expression, scope.context);
  if (parsed && parsed.kind !== "error") return parsed;
  return error(
    "a variable of its type parses the string as HCL, and the string is not a value in HCL",
  );
}
