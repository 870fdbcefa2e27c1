import { contains, textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { identityOf } from "../../value/identity.ts";
import { blockAddress, shower } from "../places.ts";
import { repeatedBlocks } from "../repeated-blocks.ts";
import type { Rule } from "../rule.ts";

export const duplicateSetElement: Rule = {
  *inPlan({ plan }) {
    for (const {
      scope,
      block,
      repetition: { value, attribute },
    } of repeatedBlocks(plan).flat()) {
      const list = value.origin;
      if (value.kind !== "set" || !list || list.file.remote !== undefined) continue;
      for (const {
        key,
        earlier: { origin: earlier },
        later: { origin: later },
      } of value.collisions ?? []) {
        // A set that is put together from elsewhere is often there to remove repeats.
        if (
          !earlier ||
          !later ||
          !contains(list, earlier) ||
          !contains(list, later) ||
          earlier.start === later.start
        )
          continue;
        if (textOf(later).includes("${") && textOf(later) !== textOf(earlier)) continue;
        const { show, secret } = shower(textOf(attribute.value).replace(textOf(list), ""), value);
        yield {
          rule: "duplicate-set-element",
          severity: "notice",
          span: later,
          title: `${show(key)} is listed twice`,
          explanation: `The list becomes a set, which keeps one of the two, so ${code("for_each")} makes one instance fewer than is written.`,
          advice: "Delete the repeat, or correct it if another element was meant.",
          trace: [{ span: earlier, note: "first listed here" }],
          address: blockAddress(block),
          causes: [identityOf(key)],
          scope,
          secret,
          evidence: { kind: "setElement", list, later },
        };
      }
    }
  },
};
