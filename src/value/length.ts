import { opaqueCall } from "./opaque.ts";
import { hasOpaqueLength, hasUnknownLength } from "./set.ts";
import { graphemes } from "./text.ts";
import { innerTypes, isMappingType, NUMBER } from "./type.ts";
import { derivedUnknown, NOT_NULL } from "./unknown.ts";
import { error, isMapping, isSequence, number, typeOf, type Value } from "./value.ts";

/** The number of elements or characters, without marks. */
export function lengthOf(value: Value): Value {
  if (value.kind === "string") return number(graphemes(value.value).length);
  if (hasUnknownLength(value) && isSequence(value))
    return derivedUnknown(NUMBER, [value], { notNull: true, min: 1, max: value.items.length });
  if (hasOpaqueLength(value)) return opaqueCall(NUMBER, "length", [value]);
  if (isSequence(value)) return number(value.items.length);
  if (isMapping(value)) return number(value.entries.size);
  const type = typeOf(value);
  if (
    (value.kind !== "unknown" && value.kind !== "opaque") ||
    type.kind === "number" ||
    type.kind === "bool"
  ) {
    return error("a string or a collection is required");
  }
  if (value.kind === "opaque") {
    return opaqueCall(
      NUMBER,
      "length",
      [value],
      type.kind === "string"
        ? undefined
        : { kind: "elements", subject: value, keyed: isMappingType(type) },
    );
  }
  if (type.kind === "tuple" || type.kind === "object") return number(innerTypes(type).length);
  if (type.kind === "any") return derivedUnknown(NUMBER, [value], NOT_NULL);
  const { prefix = "", min = graphemes(prefix).length, max } = value.refinement;
  return derivedUnknown(NUMBER, [value], { notNull: true, min, max });
}
