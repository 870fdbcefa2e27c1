import type { RepetitionEvidence } from "../repeated-blocks.ts";
import type { Rule } from "../rule.ts";
import { findInputsThatMustBeKnown } from "./published-inputs.ts";
import { findUnknownInstances } from "./unknown-instances.ts";

export const unknownForEach: Rule<RepetitionEvidence> = {
  id: "unknown-for-each",
  summary: "The keys of a for_each are not known at plan time",
  inText: findInputsThatMustBeKnown,
  inPlan: findUnknownInstances,
  dependsOnState: true,
  loadFixes: async () => (await import("../../fixes/unknown/unknown-instances.ts")).unknownFixes,
  fixesNeedCallers: true,
};
