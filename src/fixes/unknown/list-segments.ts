// Splits a list into its known and its computed stretches, so that a fix can treat them apart.

import { isSequence, type Value } from "../../value/value.ts";
import { argumentsAt, childAt, isCall, isKind, type Cursor } from "../edit/cursor.ts";
import { throughLocals } from "../edit/definitions.ts";
import { callOf, print, type ExpressionTree } from "../edit/expression-tree.ts";
import type { UnknownTrace } from "./unknown-trace.ts";

export interface ListSegment {
  readonly cursors: Cursor[];
  /** The cursors are written-out items. Otherwise each is a list. */
  readonly areItems: boolean;
  readonly isKnown: boolean;
}

export function segmentsOf(list: Cursor, trace: UnknownTrace): ListSegment[] {
  const segments: ListSegment[] = [];
  const add = (cursor: Cursor, areItems: boolean): void => {
    const last = segments.at(-1);
    const isKnown = !trace.isComputed(cursor);
    const continues = last?.isKnown === isKnown && last.areItems === areItems;
    if (continues && (isKnown || areItems)) last.cursors.push(cursor);
    else segments.push({ cursors: [cursor], areItems, isKnown });
  };
  const visit = (start: Cursor): void => {
    const cursor = trace.isComputed(start) ? throughLocals(start) : start;
    if (isKind(cursor, "tuple") && trace.isComputed(cursor)) {
      for (const item of cursor.node.items) add(childAt(cursor, item), true);
    } else if (isCall(cursor, "concat") && trace.isComputed(cursor)) {
      for (const part of argumentsAt(cursor)) visit(part);
    } else {
      add(start, false);
    }
  };
  visit(list);
  return segments;
}

/** A segment as a list. */
export function segmentTree({ cursors, areItems }: ListSegment): ExpressionTree {
  const nodes = cursors.map(({ node }) => node);
  return areItems ? `[${nodes.map(print).join(", ")}]` : concatenated(nodes);
}

export function concatenated(lists: readonly ExpressionTree[]): ExpressionTree {
  const [first, ...others] = lists;
  return first && others.length === 0 ? first : callOf("concat", ...lists);
}

/** Whether a value's elements have positions. */
export const isOrdered = (value: Value): boolean => isSequence(value) && value.kind !== "set";
