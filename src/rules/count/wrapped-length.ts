import { describeKind } from "../../eval/resources/expansion.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { occurrencesIn } from "../event-occurrences.ts";
import { placeIn, quote } from "../places.ts";
import type { Rule } from "../rule.ts";
import type { Call, Expression } from "../../syntax/ast.ts";

export interface WrappedLengthEvidence {
  /** The call of `length`. */
  readonly node: Call;
  /** The collection inside the brackets. */
  readonly wrapped: Expression;
}

export const wrappedLength: Rule<WrappedLengthEvidence> = {
  id: "wrapped-length",
  summary: "The length of a list in brackets is always 1",
  loadFixes: async () => (await import("../../fixes/count/lengths.ts")).wrappedLengthFixes,
  *inPlan({ plan }) {
    for (const { scope, event } of occurrencesIn(plan, "wrappedLength")) {
      const { node, wrapped, value } = event;
      if (node.file.remote !== undefined) continue;
      yield {
        rule: wrappedLength.id,
        severity: "warning",
        span: node,
        title: `This ${code("length")} is always 1`,
        explanation: `${quote(wrapped)} is already a ${describeKind(value)}. The brackets put it inside another list, whose one element is what gets counted.`,
        advice:
          value.kind === "unknown"
            ? "Removing the brackets is not enough: the list is unknown until apply, so its length cannot decide a count. Give the whole list to one resource, " +
              "write the number yourself if you know it, or apply what makes the list first."
            : "Remove the brackets.",
        trace: [],
        ...placeIn(scope.module, node),
        causes: [textOf(wrapped).replace(/\s/g, "")],
        scope,
        evidence: { node, wrapped },
      };
    }
  },
};
