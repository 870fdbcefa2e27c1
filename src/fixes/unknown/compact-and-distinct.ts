import { code } from "../../support/wording.ts";
import { elementsOf, hasUnknown, isSequence } from "../../value/value.ts";
import {
  argumentsAt,
  childAt,
  isCall,
  isKind,
  throughLocals,
  valueAt,
  withoutParens,
  type Cursor,
} from "../edit/cursor.ts";
import { hasNoBlanks, presenceOf } from "./conditions/presence.ts";
import { willDiffer } from "./identifying-attributes.ts";
import { allOf } from "./origins.ts";
import { grouped, replaceAt, written } from "./text.ts";
import type { PartialFix, Rewrite, UnknownTrace } from "./unknown-trace.ts";

/** A stretch of a list: written-out items, or a list in its own right. */
export interface ListSegment {
  readonly cursors: Cursor[];
  readonly areItems: boolean;
  readonly isKnown: boolean;
}

export const segmentTree = ({ cursors, areItems }: ListSegment): string =>
  areItems
    ? `[${cursors.map(({ node }) => written(node)).join(", ")}]`
    : concatenated(cursors.map(({ node }) => written(node)));

const concatenated = (lists: readonly string[]): string =>
  lists.length === 1 ? lists.join("") : `concat(${lists.join(", ")})`;

/** A list, split where it turns from known to unknown or back. */
export function segmentsOf(list: Cursor, trace: UnknownTrace): ListSegment[] {
  const runs: ListSegment[] = [];
  const isKnown = (cursor: Cursor): boolean => !trace.isComputed(cursor);
  const add = (cursor: Cursor, areItems: boolean): void => {
    const [last, known] = [runs.at(-1), isKnown(cursor)];
    if (last?.isKnown === known && last.areItems === areItems && (known || areItems))
      last.cursors.push(cursor);
    else runs.push({ cursors: [cursor], areItems, isKnown: known });
  };
  const visit = (start: Cursor): void => {
    const cursor = isKnown(start) ? start : throughLocals(start);
    if (isKind(cursor, "tuple") && !isKnown(cursor))
      for (const item of cursor.node.items) add(childAt(cursor, item), true);
    else if (isCall(cursor, "concat") && !isKnown(cursor)) argumentsAt(cursor).forEach(visit);
    else add(start, false);
  };
  visit(list);
  return runs;
}

function withoutBlanks(list: Cursor, trace: UnknownTrace): Rewrite | undefined {
  if (hasNoBlanks(list, trace)) return { text: written(list.node), changes: [] };
  const parts = allOf(
    segmentsOf(list, trace).flatMap((run): (Rewrite | undefined)[] => {
      const text = segmentTree(run);
      if (run.isKnown) return [{ text: `compact(${text})`, changes: [] }];
      if (!run.areItems)
        return [
          run.cursors.every((it) => hasNoBlanks(it, trace)) ? { text, changes: [] } : undefined,
        ];
      const presences = run.cursors.map((item) => presenceOf(item, [null, ""], trace));
      if (presences.every((it) => it?.text === "true")) return [{ text, changes: [] }];
      return run.cursors.map(({ node }, at) => {
        const presence = presences[at];
        return (
          presence && {
            ...presence,
            text:
              presence.text === "true"
                ? `[${written(node)}]`
                : `${grouped(presence.text, "||")} ? [${written(node)}] : []`,
          }
        );
      });
    }),
  );
  return (
    parts && {
      text: concatenated(parts.map(({ text }) => text)),
      changes: parts.flatMap(({ changes }) => changes),
    }
  );
}

/** Known elements are still compared with each other, which needs them side by side. */
function withoutRepeats(list: Cursor, trace: UnknownTrace): Rewrite | undefined {
  const [value, runs] = [valueAt(list), segmentsOf(list, trace)];
  if (
    !isSequence(value) ||
    value.kind === "set" ||
    !willDiffer(list) ||
    runs.filter(({ isKnown }) => isKnown).length > 1
  )
    return undefined;
  const mayRepeat = (run: ListSegment): boolean =>
    run.isKnown && !(run.areItems && run.cursors.length === 1);
  const hidesKnown = (it: Cursor): boolean =>
    elementsOf(valueAt(it)).filter((item) => !hasUnknown(item)).length > 1;
  const lists = runs
    .filter(({ isKnown, areItems }) => !isKnown && !areItems)
    .flatMap(({ cursors }) => cursors);
  if (lists.flatMap(({ node }) => trace.cursorsAt(node)).some(hidesKnown)) return undefined;
  return {
    text: runs.some(mayRepeat)
      ? concatenated(
          runs.map((run) => (mayRepeat(run) ? `distinct(${segmentTree(run)})` : segmentTree(run))),
        )
      : written(list.node),
    changes: [],
  };
}

export const NO_MERGING =
  "Equal elements are no longer merged where one of them is computed, or is in a list with computed ones.";

/**
 * Keeps unknown elements away from `compact` and `distinct`, and counts a list before it becomes a
 * set.
 */
export function* compactAndDistinctFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "compact", "distinct")) {
    const [list] = argumentsAt(cursor);
    const isCompact = isCall(cursor, "compact");
    const inside = list && withoutParens(list);
    // In `distinct(compact(x))` neither can stay.
    const [innermost = list] =
      inside && isCall(inside, isCompact ? "distinct" : "compact") ? argumentsAt(inside) : [];
    const isDouble = innermost !== list;
    const rewrite =
      innermost &&
      (isDouble
        ? withoutEither(innermost, trace)
        : isCompact
          ? withoutBlanks(innermost, trace)
          : withoutRepeats(innermost, trace));
    if (!rewrite || (cursor.parent && isCall(cursor.parent, isCompact ? "distinct" : "compact")))
      continue;
    yield {
      title: `Keep the computed values out of ${code(isCompact ? "compact" : "distinct")}`,
      effect:
        isCompact && !isDouble ? "They are never empty, so the list stays the same." : NO_MERGING,
      changes: [replaceAt(cursor, rewrite.text), ...rewrite.changes],
    };
  }
  for (const cursor of trace.stepCursors("call", "length")) {
    const [measured] = argumentsAt(cursor);
    const set = measured && throughLocals(measured);
    const [list] = set && isCall(set, "toset") ? argumentsAt(set) : [];
    const rewrite = list && withoutRepeats(list, trace);
    if (!measured || !rewrite) continue;
    yield {
      title: "Count the list, not the set",
      effect: "The count assumes that the computed values all differ.",
      changes: [replaceAt(measured, rewrite.text)],
    };
  }
}

function withoutEither(list: Cursor, trace: UnknownTrace): Rewrite | undefined {
  const runs = segmentsOf(list, trace);
  const isSound = (run: ListSegment): boolean =>
    run.isKnown ||
    run.cursors.every((it) =>
      run.areItems ? presenceOf(it, [null, ""], trace)?.text === "true" : hasNoBlanks(it, trace),
    );
  if (!willDiffer(list) || !runs.every(isSound) || runs.filter(({ isKnown }) => isKnown).length > 1)
    return undefined;
  return {
    text: concatenated(
      runs.map((run) =>
        run.isKnown ? `distinct(compact(${segmentTree(run)}))` : segmentTree(run),
      ),
    ),
    changes: [],
  };
}
