import type { DuplicateKeyEvidence } from "../../rules/duplicates/key-evidence.ts";
import type { Proposer } from "../engine/proposal.ts";
import { collisionFixes } from "./colliding-keys.ts";
import { repeatedEntryFixes } from "./repeated-entries.ts";

/** A key that is written twice and one that is computed twice have different fixes. */
export const duplicateKeyFixes: Proposer<DuplicateKeyEvidence> = (finding, context) => {
  const { evidence } = finding;
  if (evidence.kind === "entries") return repeatedEntryFixes({ ...finding, evidence }, context);
  return collisionFixes({ ...finding, evidence }, context);
};
