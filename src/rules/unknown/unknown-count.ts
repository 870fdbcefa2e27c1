import type { RepetitionEvidence } from "../repeated-blocks.ts";
import type { Rule } from "../rule.ts";
import { findInputTraps } from "./published-inputs.ts";
import { findUnknownInstances } from "./unknown-instances.ts";

export const unknownCount: Rule<RepetitionEvidence> = {
  id: "unknown-count",
  summary: "A count is not known at plan time",
  inText: findInputTraps,
  inPlan: findUnknownInstances,
  dependsOnState: true,
  loadFixes: async () => (await import("../../fixes/unknown/index.ts")).unknownFixes,
  fixesNeedCallers: true,
};
