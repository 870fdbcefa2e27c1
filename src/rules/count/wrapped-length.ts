import { describeKind } from "../../eval/resources/expansion.ts";
import { withoutSpaces } from "../../source/source-file.ts";
import { term } from "../../support/wording.ts";
import { occurrencesIn, type EventOf } from "../event-occurrences.ts";
import { placeIn, quote } from "../places.ts";
import type { Rule } from "../rule.ts";
import type { Call, Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { isSequenceType } from "../../value/type.ts";
import { elementsOf, typeOf, type Value } from "../../value/value.ts";

export interface WrappedLengthEvidence {
  /** The call of `length`. */
  readonly node: Call;
  /** The collection inside the brackets. */
  readonly wrapped: Expression;
}

export const wrappedLength: Rule<WrappedLengthEvidence> = {
  id: "wrapped-length",
  summary: "The length of a list in brackets is always 1",
  loadFixes: async () => (await import("../../fixes/count/wrapped-length.ts")).wrappedLengthFixes,
  recordsCall: isLengthOfBrackets,
  *inPlan({ plan }) {
    for (const { scope, event } of occurrencesIn(plan, "call", (it) => !!wrappedList(it))) {
      const { node } = event;
      const list = wrappedList(event);
      if (!list || node.file.remote !== undefined) continue;
      const { wrapped, value } = list;
      yield {
        rule: wrappedLength.id,
        severity: "warning",
        span: node,
        title: `This ${term("length")} is always 1`,
        explanation:
          `${quote(wrapped)} is already a ${describeKind(value)}. ` +
          "The brackets put it inside another list, whose one element is what gets counted.",
        advice:
          value.kind === "unknown"
            ? "Removing the brackets is not enough: the list is unknown until apply, " +
              "so its length cannot decide a count. Give the whole list to one resource, " +
              "write the number yourself if you know it, or apply what makes the list first."
            : "Remove the brackets.",
        trace: [],
        ...placeIn(scope.module, node),
        causes: [withoutSpaces(wrapped)],
        scope,
        evidence: { node, wrapped },
      };
    }
  },
};

function isLengthOfBrackets({ name, args }: Call): boolean {
  const isLength = name === "length" || name === "core::length";
  return isLength && args.some((argument) => unwrap(argument).kind === "tuple");
}

/** The `x` of `length([x])`, as written and as evaluated, if it is a list, a set or a tuple. */
function wrappedList({
  node,
  args,
}: EventOf<"call">): { wrapped: Expression; value: Value } | undefined {
  if (!isLengthOfBrackets(node) || node.spread) return undefined;
  const brackets = node.args[0] && unwrap(node.args[0]);
  if (brackets?.kind !== "tuple" || brackets.items.length !== 1) return undefined;
  const [wrapped] = brackets.items;
  const [value] = args.flatMap(elementsOf);
  return wrapped && value && isSequenceType(typeOf(value)) ? { wrapped, value } : undefined;
}
