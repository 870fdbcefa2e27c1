import { describeValue } from "../../src/value/describe.ts";
import {
  HAS_OPAQUE,
  isMapping,
  isSequence,
  LOOSELY_TYPED,
  ownMarks,
  SENSITIVE,
  withoutMarks,
} from "../../src/value/value.ts";

/**
 * Where our value contradicts a planned one, which comes as the three parallel trees of the plan's
 * JSON. An opaque part contradicts nothing, and is added to `tally.opaque`.
 */
export function differences(ours, planned, tally, path = "probe", outerMarks = UNMARKED) {
  const { value, unknown, sensitive } = planned;
  const differ = (real) => [
    `${path} is ${real}, and we have ${describeValue(withoutMarks(ours, SENSITIVE))}`,
  ];
  if (ours.kind === "opaque" || ours.flags & LOOSELY_TYPED) {
    tally.opaque++;
    return [];
  }
  if (unknown === true) {
    if (ours.kind !== "unknown") return differ("unknown");
    tally.unknown++;
    return [];
  }
  if (ours.kind === "unknown") return differ(JSON.stringify(value));
  const marks = marksWithin(outerMarks, ours, sensitive);
  const realMark = contradictingMark(marks, tally);
  if (realMark) return differ(realMark);
  if (isSequence(ours) || isMapping(ours))
    return innerDifferences(ours, planned, tally, path, marks) ?? differ(JSON.stringify(value));
  tally.known++;
  return primitiveOf(ours) === value ? [] : differ(JSON.stringify(value));
}

const UNMARKED = { ours: false, real: false };
const primitiveOf = (value) => (value.kind === "null" ? null : value.value);

/** A value is sensitive if it, or anything around it, is marked. */
function marksWithin(outer, ours, sensitive) {
  return {
    ours: outer.ours || (ownMarks(ours) & SENSITIVE) !== 0,
    real: outer.real || sensitive === true,
  };
}

/** An opaque value may bring a mark that we cannot see, but we must never add one. */
function contradictingMark({ ours, real }, { mayHideMarks }) {
  if (ours && !real) return "not sensitive";
  return real && !ours && !mayHideMarks ? "sensitive" : undefined;
}

/** The differences between the elements. Undefined if the two do not even have the same keys. */
function innerDifferences(ours, { value, unknown, sensitive }, tally, path, marks) {
  if (ours.kind === "set" && ours.items.some((item) => item.flags & HAS_OPAQUE)) return [];
  const entries = new Map(
    isSequence(ours) ? ours.items.map((item, index) => [String(index), item]) : ours.entries,
  );
  const keys = new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})]);
  const isSameShape =
    value instanceof Object &&
    Array.isArray(value) === isSequence(ours) &&
    keys.size === entries.size;
  if (!isSameShape || [...keys].some((key) => !entries.has(key))) return undefined;
  return [...entries].flatMap(([key, item]) => {
    const planned = { value: value[key], unknown: unknown?.[key], sensitive: sensitive?.[key] };
    return differences(item, planned, tally, `${path}[${key}]`, marks);
  });
}
