// Replaces a null check of an unknown value by a condition that the plan can decide.

import { repeaters } from "../../../eval/dependencies.ts";
import { quote } from "../../../rules/places.ts";
import { code } from "../../../support/wording.ts";
import { unwrap, walk } from "../../../syntax/walk.ts";
import { isTrue, not, replaceCondition } from "../../edit/conditions.ts";
import { outerNode, withParens, type Cursor } from "../../edit/cursor.ts";
import { conditional, print, replaceAt } from "../../edit/expression-tree.ts";
import type { TextEdit } from "../../edit/text-edits.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import { presenceOf } from "./infer-presence.ts";
import { widestCheckAt, type NullCheck } from "./null-check-syntax.ts";
import type { Presence } from "./presence.ts";

/** The same test of a variable in the module's other blocks, which would fail next. */
function sameChecksElsewhere({ subject, cursor }: NullCheck, trace: UnknownTrace): NullCheck[] {
  const text = print(subject.node);
  if (!text.startsWith("var.")) return [];
  const others: NullCheck[] = [];
  for (const { value } of cursor.context.scope.module.blocks.flatMap(repeaters)) {
    walk(value, (node) => {
      if (node.kind !== "binary" || !print(node).includes(text)) return;
      const unknown = trace.unknownAt(node);
      const other = unknown && widestCheckAt(unknown);
      if (other && print(other.subject.node) === text) others.push(other);
    });
  }
  return others;
}

/** Decides whether a value is set from something that the plan knows. */
export function* nullCheckFixes(trace: UnknownTrace): Generator<PartialFix> {
  const steps = [
    ...trace.stepCursors("test"),
    ...trace.stepCursors("call", "signum", "min", "length"),
  ];
  const tests = steps.flatMap((cursor) => widestCheckAt(cursor) ?? []);
  const all = [...tests, ...tests.flatMap((test) => sameChecksElsewhere(test, trace))];
  for (const test of new Map(all.map((it) => [it.cursor.node, it])).values()) {
    const presence = presenceOf(test.subject, test.blanks, trace, test.condition);
    if (!presence || print(presence.condition) === print(test.condition)) continue;
    const changes = [...replaceCheck(test, presence), ...presence.changes];
    yield { ...describe(test.subject, presence), changes };
  }
}

function replaceCheck({ cursor, whenSet }: NullCheck, { condition, flag }: Presence): TextEdit[] {
  const outer = outerNode(cursor);
  const readsFlagAlready = flag !== undefined && outer && print(outer) === print(condition);
  if (readsFlagAlready) return [];
  if (whenSet !== 1) return [replaceCondition(cursor, whenSet ? condition : not(condition))];
  const count = isTrue(condition) ? "1" : conditional(condition, "1", "0");
  return [replaceAt(withParens(cursor), count)];
}

function describe(
  { node }: Cursor,
  { condition, flag, changes }: Presence,
): Omit<PartialFix, "changes"> {
  const subject = quote(unwrap(node));
  if (flag !== undefined) {
    const input = flag.replace(/^try\((.*), null\)$/, "$1");
    return {
      title: `Let the caller say whether ${subject} is set`,
      effect:
        `Adds the optional input ${code(input)}, and sets it where an unknown value is passed; ` +
        "the two must be kept in step. " +
        "Callers that leave it out get the old test.",
    };
  }
  if (isTrue(condition))
    return {
      title: "Drop a test of a value that is always set",
      effect: `${subject} is always set, wherever this repository takes it from.`,
    };
  const added = changes.length > 0 ? " The new flag must be kept in step with the value." : "";
  return {
    title: `Decide with ${code(print(condition))}`,
    effect: `That holds when ${subject} is set, and is known during the plan.${added}`,
  };
}
