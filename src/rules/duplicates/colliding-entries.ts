// Finds where two colliding values were written, which is often in a data file and not in the loop.
import type { Span } from "../../source/source-file.ts";
import { identityOf } from "../../value/identity.ts";
import { isMapping, isSequence, type Collision, type Value } from "../../value/value.ts";
import type { Note } from "../rule.ts";

/** Elements are searched this deep for the parts that they were built from. */
const DEEPEST_PART = 3;

type ValuePair = readonly [earlier: Value, later: Value];

const isWritten = (origin: Span | undefined): origin is Span =>
  origin !== undefined && origin.file.path !== "";

function areWrittenApart([{ origin: first }, { origin: second }]: ValuePair): boolean {
  if (!isWritten(first) || !isWritten(second)) return false;
  return first.file !== second.file || first.start !== second.start;
}

/** The parts that stand at the same place in both values, outermost first. */
function partsOf([earlier, later]: ValuePair, depth: number): ValuePair[] {
  const pairs: ValuePair[] = [];
  if (isMapping(earlier) && isMapping(later)) {
    for (const [name, part] of earlier.entries) {
      const other = later.entries.get(name);
      if (other) pairs.push([part, other]);
    }
  } else if (isSequence(earlier) && isSequence(later)) {
    for (const [at, part] of earlier.items.entries()) {
      const other = later.items[at];
      if (other) pairs.push([part, other]);
    }
  }
  if (depth === DEEPEST_PART) return pairs;
  return [...pairs, ...pairs.flatMap((pair) => partsOf(pair, depth + 1))];
}

/**
 * Where each of the two values comes from. Values that one loop body builds have the same origin,
 * so their parts are followed: first those that are repeated, since they make the keys equal.
 */
function entriesOf({ earlier, later }: Collision): readonly [Span?, Span?] {
  const whole: ValuePair = [earlier, later];
  if (areWrittenApart(whole)) return [earlier.origin, later.origin];
  const parts = partsOf(whole, 1).filter(areWrittenApart);
  const repeated = parts.find(([first, second]) => identityOf(first) === identityOf(second));
  const [first, second] = repeated ?? parts[0] ?? whole;
  return [first.origin, second.origin];
}

/** A step at each of the two entries that is written somewhere. */
export function collisionTrace(collision: Collision, notes: readonly [string, string]): Note[] {
  const entries = entriesOf(collision);
  return notes.flatMap((note, at) => {
    const span = entries[at];
    return span ? [{ span, note }] : [];
  });
}
