import type { RepetitionEvidence } from "../repeated-blocks.ts";
import type { Rule } from "../rule.ts";
import { findInputsThatMustBeKnown } from "./published-inputs.ts";
import { findUnknownInstances } from "./unknown-instances.ts";

export const unknownCount: Rule<RepetitionEvidence> = {
  id: "unknown-count",
  summary: "A count is not known at plan time",
  inText: findInputsThatMustBeKnown,
  inPlan: findUnknownInstances,
  dependsOnState: true,
  loadFixes: async () => (await import("../../fixes/unknown/unknown-instances.ts")).unknownFixes,
  fixesNeedCallers: true,
};
