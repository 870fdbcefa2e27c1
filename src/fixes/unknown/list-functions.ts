import { code } from "../../support/wording.ts";
import { elementsOf, hasUnknown, isSequence } from "../../value/value.ts";
import { willDiffer } from "./always-set.ts";
import type { Fault, Repair, Rewrite } from "./fault.ts";
import { allOf } from "./origins.ts";
import {
  argumentsAt,
  bare,
  inner,
  is,
  isCall,
  throughLocals,
  valueAt,
  type Point,
} from "../edit/expression-cursor.ts";
import { hasNoBlanks, presenceOf } from "./presence.ts";
import { grouped, inPlaceOf, written } from "./text.ts";

/** A stretch of a list: written-out items, or a list in its own right. */
export interface Run {
  readonly points: Point[];
  readonly areItems: boolean;
  readonly isKnown: boolean;
}

export const textOfRun = ({ points, areItems }: Run): string =>
  areItems
    ? `[${points.map(({ node }) => written(node)).join(", ")}]`
    : concatenated(points.map(({ node }) => written(node)));

const concatenated = (lists: readonly string[]): string =>
  lists.length === 1 ? lists.join("") : `concat(${lists.join(", ")})`;

/** A list, split where it turns from known to unknown or back. */
export function runsOf(list: Point, fault: Fault): Run[] {
  const runs: Run[] = [];
  const isKnown = (point: Point): boolean => !fault.isComputed(point);
  const add = (point: Point, areItems: boolean): void => {
    const [last, known] = [runs.at(-1), isKnown(point)];
    if (last?.isKnown === known && last.areItems === areItems && (known || areItems))
      last.points.push(point);
    else runs.push({ points: [point], areItems, isKnown: known });
  };
  const visit = (start: Point): void => {
    const point = isKnown(start) ? start : throughLocals(start);
    if (is(point, "tuple") && !isKnown(point))
      for (const item of point.node.items) add(inner(point, item), true);
    else if (isCall(point, "concat") && !isKnown(point)) argumentsAt(point).forEach(visit);
    else add(start, false);
  };
  visit(list);
  return runs;
}

function withoutBlanks(list: Point, fault: Fault): Rewrite | undefined {
  if (hasNoBlanks(list, fault)) return { text: written(list.node), changes: [] };
  const parts = allOf(
    runsOf(list, fault).flatMap((run): (Rewrite | undefined)[] => {
      const text = textOfRun(run);
      if (run.isKnown) return [{ text: `compact(${text})`, changes: [] }];
      if (!run.areItems)
        return [
          run.points.every((it) => hasNoBlanks(it, fault)) ? { text, changes: [] } : undefined,
        ];
      const presences = run.points.map((item) => presenceOf(item, [null, ""], fault));
      if (presences.every((it) => it?.text === "true")) return [{ text, changes: [] }];
      return run.points.map(({ node }, at) => {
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
function withoutRepeats(list: Point, fault: Fault): Rewrite | undefined {
  const [value, runs] = [valueAt(list), runsOf(list, fault)];
  if (
    !isSequence(value) ||
    value.kind === "set" ||
    !willDiffer(list) ||
    runs.filter(({ isKnown }) => isKnown).length > 1
  )
    return undefined;
  const mayRepeat = (run: Run): boolean =>
    run.isKnown && !(run.areItems && run.points.length === 1);
  const hidesKnown = (it: Point): boolean =>
    elementsOf(valueAt(it)).filter((item) => !hasUnknown(item)).length > 1;
  const lists = runs
    .filter(({ isKnown, areItems }) => !isKnown && !areItems)
    .flatMap(({ points }) => points);
  if (lists.flatMap(({ node }) => fault.pointsAt(node)).some(hidesKnown)) return undefined;
  return {
    text: runs.some(mayRepeat)
      ? concatenated(
          runs.map((run) => (mayRepeat(run) ? `distinct(${textOfRun(run)})` : textOfRun(run))),
        )
      : written(list.node),
    changes: [],
  };
}

export const NO_MERGING =
  "Equal elements are no longer merged where one of them is computed, or is in a list with computed ones.";

/** Keeps unknown elements away from `compact` and `distinct`, and counts a list before it becomes a set. */
export function* wrappers(fault: Fault): Generator<Repair> {
  for (const point of fault.blamed("call", "compact", "distinct")) {
    const [list] = argumentsAt(point);
    const isCompact = isCall(point, "compact");
    const inside = list && bare(list);
    // In `distinct(compact(x))` neither can stay.
    const [innermost = list] =
      inside && isCall(inside, isCompact ? "distinct" : "compact") ? argumentsAt(inside) : [];
    const isDouble = innermost !== list;
    const rewrite =
      innermost &&
      (isDouble
        ? withoutEither(innermost, fault)
        : isCompact
          ? withoutBlanks(innermost, fault)
          : withoutRepeats(innermost, fault));
    if (!rewrite || (point.parent && isCall(point.parent, isCompact ? "distinct" : "compact")))
      continue;
    yield {
      title: `Keep the computed values out of ${code(isCompact ? "compact" : "distinct")}`,
      effect:
        isCompact && !isDouble ? "They are never empty, so the list stays the same." : NO_MERGING,
      changes: [inPlaceOf(point, rewrite.text), ...rewrite.changes],
    };
  }
  for (const point of fault.blamed("call", "length")) {
    const [measured] = argumentsAt(point);
    const set = measured && throughLocals(measured);
    const [list] = set && isCall(set, "toset") ? argumentsAt(set) : [];
    const rewrite = list && withoutRepeats(list, fault);
    if (!measured || !rewrite) continue;
    yield {
      title: "Count the list, not the set",
      effect: "The count assumes that the computed values all differ.",
      changes: [inPlaceOf(measured, rewrite.text)],
    };
  }
}

function withoutEither(list: Point, fault: Fault): Rewrite | undefined {
  const runs = runsOf(list, fault);
  const isSound = (run: Run): boolean =>
    run.isKnown ||
    run.points.every((it) =>
      run.areItems ? presenceOf(it, [null, ""], fault)?.text === "true" : hasNoBlanks(it, fault),
    );
  if (!willDiffer(list) || !runs.every(isSound) || runs.filter(({ isKnown }) => isKnown).length > 1)
    return undefined;
  return {
    text: concatenated(
      runs.map((run) => (run.isKnown ? `distinct(compact(${textOfRun(run)}))` : textOfRun(run))),
    ),
    changes: [],
  };
}
