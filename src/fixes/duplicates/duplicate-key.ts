import type { DuplicateKeyEvidence } from "../../rules/duplicates/key-evidence.ts";
import type { Proposer } from "../engine/proposal.ts";
import { repeatedEntryFixes } from "./repeated-entries.ts";

/** Of the keys that `zipmap` or `merge` computes twice, only the author knows which should stay. */
export const duplicateKeyFixes: Proposer<DuplicateKeyEvidence> = (finding, context) => {
  const { evidence } = finding;
  return evidence.kind === "entries" ? repeatedEntryFixes({ ...finding, evidence }, context) : [];
};
