import { describeKind } from "../../eval/resources/expansion.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { occurrencesIn } from "../event-occurrences.ts";
import { placeIn, quote } from "../places.ts";
import type { Rule } from "../rule.ts";

export const wrappedLength: Rule = {
  *inPlan({ plan }) {
    for (const { scope, incident } of occurrencesIn(plan, "wrappedLength")) {
      const { node, wrapped, value } = incident;
      if (node.file.remote !== undefined) continue;
      yield {
        rule: "wrapped-length",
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
        evidence: { kind: "incident", incident },
      };
    }
  },
};
