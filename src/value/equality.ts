import { identityOf } from "./identity.ts";
import { isNeverNull, opaqueFrom } from "./opaque.ts";
import { BOOL, conforms, hasAny, isPrimitiveType, sameType } from "./type.ts";
import { hasDoubtfulType, NOT_NULL, unknownFrom } from "./unknown.ts";
import {
  bool,
  elementsOf,
  hasOpaque,
  hasUnknown,
  isConcrete,
  isMapping,
  isSequence,
  LOOSELY_TYPED,
  typeOf,
  type Mapping,
  type CaseSplit,
  type Opaque,
  type Refinement,
  type Unknown,
  type Value,
} from "./value.ts";

/**
 * Terraform's `==`, which never converts. Gives a bool, an unknown or an opaque value, without
 * marks.
 */
export function equals(a: Value, b: Value): Value {
  if (a.kind === "opaque") return equalsOpaque(a, b);
  if (b.kind === "opaque") return equalsOpaque(b, a);
  if (a.kind === "unknown") return equalsUnknown(a, b);
  if (b.kind === "unknown") return equalsUnknown(b, a);
  if (a.kind === "null" || b.kind === "null") return bool(a.kind === b.kind);
  if (isSequence(a) || isMapping(a)) return equalsContainer(a, b);
  return bool("value" in a && "value" in b && a.value === b.value);
}

function equalsContainer(a: Value, b: Value): Value {
  if ((a.flags | b.flags) & LOOSELY_TYPED) return opaqueEquality(a, b);
  if (a.kind !== b.kind) return bool(false);
  if (isConcrete(a) && isConcrete(b))
    return bool(sameType(typeOf(a), typeOf(b)) && identityOf(a) === identityOf(b));
  if (hasUntypedPart(a) || hasUntypedPart(b)) return equalsPartlyTyped(a, b);
  if (!sameType(typeOf(a), typeOf(b))) return bool(false);
  if (a.kind === "set") return equalsSet(a, b);
  if (elementsOf(a).length !== elementsOf(b).length) return bool(false);
  return isMapping(a) && isMapping(b) ? equalsMapping(a, b) : equalsInOrder(a, b);
}

/** Where part of a type is missing, only types that can never match settle the comparison. */
function equalsPartlyTyped(a: Value, b: Value): Value {
  if (hasDoubtfulType(a) || hasDoubtfulType(b)) return opaqueEquality(a, b);
  const mayMatch = conforms(typeOf(a), typeOf(b)) || conforms(typeOf(b), typeOf(a));
  return mayMatch ? undecided(a, b) : bool(false);
}

/** The first pair of elements that is not certainly equal gives the answer. */
function equalsInOrder(a: Value, b: Value): Value {
  const others = elementsOf(b);
  for (const [index, item] of elementsOf(a).entries()) {
    const same = equals(item, others[index] ?? item);
    if (same.kind === "opaque") return opaqueEquality(a, b);
    if (same.kind !== "bool" || !same.value) return same;
  }
  return bool(true);
}

/**
 * Terraform compares entries in a random order, so with both an unknown and a difference either
 * answer may come.
 */
function equalsMapping(a: Mapping, b: Mapping): Value {
  const answers = [...a.entries].map(([name, item]) => {
    const other = b.entries.get(name);
    return other ? equals(item, other) : bool(false);
  });
  const differs = answers.some((answer) => answer.kind === "bool" && !answer.value);
  if (answers.some(hasOpaque) || (differs && answers.some(hasUnknown))) return opaqueEquality(a, b);
  return answers.some(hasUnknown) ? unknownFrom(BOOL, answers, NOT_NULL) : bool(!differs);
}

/** An element with an unknown inside it is found in no other set. */
function equalsSet(a: Value, b: Value): Value {
  if ([a, b].some((side) => elementsOf(side).some((item) => item.kind === "unknown")))
    return undecided(a, b);
  return hasUnknown(a) || hasUnknown(b) ? bool(false) : undecided(a, b);
}

function hasUntypedPart(value: Value): boolean {
  if (value.kind === "unknown" || value.kind === "opaque") return hasAny(value.type);
  return !isConcrete(value) && elementsOf(value).some(hasUntypedPart);
}

function undecided(a: Value, b: Value): Value {
  return hasUnknown(a) || hasUnknown(b)
    ? unknownFrom(BOOL, [a, b], NOT_NULL)
    : opaqueEquality(a, b);
}

function equalsOpaque(subject: Opaque, other: Value): Value {
  if (other.kind === "null" && isNeverNull(subject)) return bool(false);
  // A value of another type, or one outside the refinement, would settle it.
  const isComparable =
    other.kind === "unknown" &&
    (other.type.kind === "any" ||
      (isPrimitiveType(other.type) && other.type.kind === subject.type.kind));
  if (isComparable && !other.refinement.notNull && !other.refinement.incomplete)
    return undecided(subject, other);
  return opaqueEquality(
    subject,
    other,
    isConcrete(other) ? { kind: "equality", subject, other } : undefined,
  );
}

function equalsUnknown(subject: Unknown, other: Value): Value {
  if (other.kind === "unknown") return undecided(subject, other);
  if (rulesOut(subject, other)) return bool(false);
  return subject.refinement.incomplete || hasOpaque(other)
    ? opaqueEquality(subject, other)
    : undecided(subject, other);
}

/** Whether what is certain about an unknown shows that it differs from a known value. */
function rulesOut({ type, refinement }: Unknown, known: Value): boolean {
  if (known.kind === "null") return refinement.notNull === true;
  if (type.kind === "any") return false;
  const knownType = typeOf(known);
  if (type.kind !== knownType.kind) return true;
  if (!conforms(knownType, type)) return !refinement.incomplete && !hasDoubtfulType(known);
  if (known.kind === "string") return !known.value.startsWith(refinement.prefix ?? "");
  return known.kind !== "bool" && isOutOfBounds(known, refinement);
}

function isOutOfBounds(known: Value, { min = -Infinity, max = Infinity }: Refinement): boolean {
  const size = known.kind === "number" ? known.value : elementsOf(known).length;
  // The elements of a set that are not concrete may all turn out equal.
  const smallest = known.kind === "set" && !isConcrete(known) ? 1 : size;
  return size < min || smallest > max;
}

function opaqueEquality(left: Value, right: Value, split?: CaseSplit): Value {
  return opaqueFrom(BOOL, { kind: "binary", operator: "==", left, right }, split);
}
