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
 * Where our value contradicts a planned one, which comes as the three parallel trees of the plan's JSON.
 * An opaque part contradicts nothing, and is added to `tally.opaque`.
 */
export function differences(ours, planned, tally, path = "probe", marked = [false, false]) {
  const { value, unknown, sensitive } = planned;
  const differ = (real) => [
    `${path} is ${real}, and we have ${describeValue(withoutMarks(ours, SENSITIVE))}`,
  ];
  if (ours.kind === "opaque" || ours.flags & LOOSELY_TYPED) {
    tally.opaque++;
    return [];
  }
  if ((ours.kind === "unknown") !== (unknown === true))
    return differ(unknown === true ? "unknown" : JSON.stringify(value));
  if (ours.kind === "unknown") {
    tally.unknown++;
    return [];
  }
  const marks = [marked[0] || (ownMarks(ours) & SENSITIVE) !== 0, marked[1] || sensitive === true];
  // An opaque value may bring a mark that we cannot see, but we must never add one.
  if (marks[0] !== marks[1] && (marks[0] || !tally.mayHideMarks))
    return differ(marks[1] ? "sensitive" : "not sensitive");
  if (!isSequence(ours) && !isMapping(ours)) {
    tally.known++;
    return (ours.kind === "null" ? null : ours.value) === value
      ? []
      : differ(JSON.stringify(value));
  }
  if (ours.kind === "set" && ours.items.some((item) => item.flags & HAS_OPAQUE)) return [];
  const entries = new Map(
    isSequence(ours) ? ours.items.map((item, index) => [String(index), item]) : ours.entries,
  );
  const keys = new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})]);
  const isSameShape =
    value instanceof Object &&
    Array.isArray(value) === isSequence(ours) &&
    keys.size === entries.size;
  if (!isSameShape || [...keys].some((key) => !entries.has(key)))
    return differ(JSON.stringify(value));
  return [...entries].flatMap(([key, item]) => {
    return differences(
      item,
      { value: value[key], unknown: unknown?.[key], sensitive: sensitive?.[key] },
      tally,
      `${path}[${key}]`,
      marks,
    );
  });
}
