import type { Rule } from "../rule.ts";
import { evaluatedRepeats, mergedRepeats, zippedRepeats } from "./computed-keys.ts";
import type { DuplicateKeyEvidence } from "./key-evidence.ts";
import { decodedRepeats, writtenRepeats } from "./written-keys.ts";

export const duplicateKey: Rule<DuplicateKeyEvidence> = {
  id: "duplicate-key",
  summary: "A repeated key silently loses an entry",
  loadFixes: async () =>
    (await import("../../fixes/duplicates/duplicate-key.ts")).duplicateKeyFixes,
  fixesNeedCallers: true,
  inText: writtenRepeats,
  inPlan: ({ plan }) => [
    ...evaluatedRepeats(plan),
    ...zippedRepeats(plan),
    ...mergedRepeats(plan),
    ...decodedRepeats(plan),
  ],
};
