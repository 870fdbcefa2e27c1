import type { RuleId } from "../rules/finding.ts";
import { collisionFixes } from "./collisions.ts";
import { shiftFixes } from "./count-to-for-each.ts";
import { indexMismatchFixes, wrappedLengthFixes } from "./lengths.ts";
import { emptiedListFixes } from "./lists.ts";
import { placeholderFixes } from "./placeholders.ts";
import type { Proposer } from "./proposal.ts";
import { refusedForEachFixes } from "./refused-for-each.ts";
import { repeatedElementFixes } from "./repeated-elements.ts";
import { repeatedEntryFixes } from "./repeats.ts";
import { unknownFixes } from "./unknown/index.ts";

export const PROPOSERS: Partial<Record<RuleId, Proposer>> = {
  "unknown-count": unknownFixes,
  "unknown-for-each": unknownFixes,
  "invalid-for-each": refusedForEachFixes,
  "wrapped-length": wrappedLengthFixes,
  "count-index-mismatch": indexMismatchFixes,
  "duplicate-key": (found, workshop) =>
    (found.evidence?.kind === "entries" ? repeatedEntryFixes : collisionFixes)(found, workshop),
  "duplicate-for-key": collisionFixes,
  "duplicate-set-element": repeatedElementFixes,
  "count-index-shift": shiftFixes,
  "list-placeholder": placeholderFixes,
  "list-not-cleared": emptiedListFixes,
};
