// `compact`, `distinct` and `toset` give a list of unknown length once one element is unknown.

import { term } from "../../support/wording.ts";
import { elementsOf, hasUnknown } from "../../value/value.ts";
import { allOf } from "../edit/all-of.ts";
import {
  argumentsAt,
  firstArgument,
  isCall,
  valueAt,
  withoutParens,
  type Cursor,
} from "../edit/cursor.ts";
import { throughLocals } from "../edit/definitions.ts";
import {
  callOf,
  conditional,
  print,
  replaceAt,
  type ExpressionTree,
} from "../edit/expression-tree.ts";
import type { TextEdit } from "../edit/text-edits.ts";
import { hasNoBlanks, isNeverBlank, presenceOf } from "./conditions/infer-presence.ts";
import { isCertain } from "./conditions/presence.ts";
import { willDiffer } from "./identifying-attributes.ts";
import {
  concatenated,
  isOrdered,
  segmentsOf,
  segmentTree,
  type ListSegment,
} from "./list-segments.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";

const NO_MERGING =
  "Equal elements are no longer merged where one of them is computed, " +
  "or is in a list with computed ones.";

/** A new list, and what must change elsewhere for it to work. */
interface NewList {
  readonly tree: ExpressionTree;
  readonly changes: readonly TextEdit[];
}

const newList = (tree: ExpressionTree): NewList => ({ tree, changes: [] });

/**
 * Keeps unknown elements away from `compact` and `distinct`, and counts a list before it becomes a
 * set.
 */
export function* compactAndDistinctFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const call of trace.stepCursors("call", "compact", "distinct")) {
    const fix = fixForCall(call, trace);
    if (fix) yield fix;
  }
  for (const [measured] of trace.stepCursors("call", "length").map(argumentsAt)) {
    const list = measured && firstArgument(throughLocals(measured), "toset");
    const result = list && withoutRepeats(list, trace);
    if (!result) continue;
    yield {
      title: "Count the list, not the set",
      effect: "The count assumes that the computed values all differ.",
      changes: [replaceAt(measured, result.tree)],
    };
  }
}

function fixForCall(call: Cursor, trace: UnknownTrace): PartialFix | undefined {
  const isCompact = isCall(call, "compact");
  const other = isCompact ? "distinct" : "compact";
  const [list] = argumentsAt(call);
  // In `distinct(compact(x))` neither can stay, and the fix for the outer call removes both.
  if (!list || isCall(call.parent, other)) return undefined;
  const innermost = firstArgument(withoutParens(list), other);
  const rewrite = isCompact ? withoutBlanks : withoutRepeats;
  const result = innermost ? withoutBlanksOrRepeats(innermost, trace) : rewrite(list, trace);
  if (!result) return undefined;
  const keepsList = isCompact && !innermost;
  return {
    title: `Keep the computed values out of ${term(isCompact ? "compact" : "distinct")}`,
    effect: keepsList ? "They are never empty, so the list stays the same." : NO_MERGING,
    changes: [replaceAt(call, result.tree), ...result.changes],
  };
}

function withoutBlanks(list: Cursor, trace: UnknownTrace): NewList | undefined {
  if (hasNoBlanks(list, trace)) return newList(list.node);
  const parts = allOf(segmentsOf(list, trace).map((it) => segmentWithoutBlanks(it, trace)))?.flat();
  if (!parts) return undefined;
  return {
    tree: concatenated(parts.map(({ tree }) => tree)),
    changes: parts.flatMap(({ changes }) => changes),
  };
}

function segmentWithoutBlanks(segment: ListSegment, trace: UnknownTrace): NewList[] | undefined {
  const { cursors, areItems, isKnown } = segment;
  if (isKnown) return [newList(callOf("compact", segmentTree(segment)))];
  if (holdsNoBlanks(segment, trace)) return [newList(segmentTree(segment))];
  if (!areItems) return undefined;
  return allOf(
    cursors.map((item) => {
      const presence = presenceOf(item, [null, ""], trace);
      if (!presence) return undefined;
      const single = `[${print(item.node)}]`;
      const tree = isCertain(presence) ? single : conditional(presence.condition, single, "[]");
      return { tree, changes: presence.changes };
    }),
  );
}

function holdsNoBlanks({ cursors, areItems }: ListSegment, trace: UnknownTrace): boolean {
  return cursors.every((it) => (areItems ? isNeverBlank(it, trace) : hasNoBlanks(it, trace)));
}

/** Known elements are still compared with each other, which needs them side by side. */
const areKnownTogether = (segments: readonly ListSegment[]): boolean =>
  segments.filter(({ isKnown }) => isKnown).length <= 1;

function withoutRepeats(list: Cursor, trace: UnknownTrace): NewList | undefined {
  const value = valueAt(list);
  const segments = segmentsOf(list, trace);
  if (!isOrdered(value) || !willDiffer(list) || !areKnownTogether(segments)) return undefined;
  const computedLists = segments
    .filter(({ isKnown, areItems }) => !isKnown && !areItems)
    .flatMap(({ cursors }) => cursors)
    .flatMap(({ node }) => trace.cursorsAt(node));
  const mayHideRepeats = (it: Cursor): boolean =>
    elementsOf(valueAt(it)).filter((item) => !hasUnknown(item)).length > 1;
  if (computedLists.some(mayHideRepeats)) return undefined;
  const mayRepeat = ({ isKnown, areItems, cursors }: ListSegment): boolean =>
    isKnown && !(areItems && cursors.length === 1);
  if (!segments.some(mayRepeat)) return newList(list.node);
  const lists = segments.map((it) =>
    mayRepeat(it) ? callOf("distinct", segmentTree(it)) : segmentTree(it),
  );
  return newList(concatenated(lists));
}

function withoutBlanksOrRepeats(list: Cursor, trace: UnknownTrace): NewList | undefined {
  const segments = segmentsOf(list, trace);
  if (!willDiffer(list) || !areKnownTogether(segments)) return undefined;
  if (!segments.every((it) => it.isKnown || holdsNoBlanks(it, trace))) return undefined;
  const lists = segments.map((it) =>
    it.isKnown ? callOf("distinct", callOf("compact", segmentTree(it))) : segmentTree(it),
  );
  return newList(concatenated(lists));
}
