import { opaqueCall } from "./opaque.ts";
import { hasOpaqueLength, hasUnknownLength } from "./set.ts";
import { graphemes } from "./text.ts";
import { innerTypes, isMappingType, NUMBER } from "./type.ts";
import { derivedUnknown, NOT_NULL } from "./unknown.ts";
import {
  error,
  isMapping,
  isSequence,
  number,
  type Opaque,
  type Unknown,
  type Value,
} from "./value.ts";

/** The number of elements or characters, without marks. */
export function lengthOf(value: Value): Value {
  if (value.kind === "string") return number(graphemes(value.value).length);
  if (hasUnknownLength(value) && isSequence(value))
    return derivedUnknown(NUMBER, [value], { notNull: true, min: 1, max: value.items.length });
  if (hasOpaqueLength(value)) return opaqueCall(NUMBER, "length", [value]);
  if (isSequence(value)) return number(value.items.length);
  if (isMapping(value)) return number(value.entries.size);
  if (value.kind !== "unknown" && value.kind !== "opaque") return hasNoLength();
  if (value.type.kind === "number" || value.type.kind === "bool") return hasNoLength();
  return value.kind === "opaque" ? lengthOfOpaque(value) : lengthOfUnknown(value);
}

const hasNoLength = (): Value => error("a string or a collection is required");

function lengthOfOpaque(subject: Opaque): Value {
  if (subject.type.kind === "string") return opaqueCall(NUMBER, "length", [subject]);
  const keyed = isMappingType(subject.type);
  return opaqueCall(NUMBER, "length", [subject], { kind: "elements", subject, keyed });
}

function lengthOfUnknown(value: Unknown): Value {
  const { type } = value;
  if (type.kind === "tuple" || type.kind === "object") return number(innerTypes(type).length);
  if (type.kind === "any") return derivedUnknown(NUMBER, [value], NOT_NULL);
  const { prefix = "", min = graphemes(prefix).length, max } = value.refinement;
  return derivedUnknown(NUMBER, [value], { notNull: true, min, max });
}
