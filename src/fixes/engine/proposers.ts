import type { RuleId } from "../../findings/finding.ts";
import { collisionFixes } from "../duplicates/colliding-keys.ts";
import { shiftFixes } from "../count/count-to-for-each.ts";
import { indexMismatchFixes, wrappedLengthFixes } from "../count/lengths.ts";
import { emptiedListFixes } from "../lists/emptied-lists.ts";
import { placeholderFixes } from "../lists/placeholders.ts";
import type { Proposer } from "./proposal.ts";
import { refusedForEachFixes } from "../unknown/invalid-for-each.ts";
import { repeatedElementFixes } from "../duplicates/repeated-elements.ts";
import { repeatedEntryFixes } from "../duplicates/repeated-entries.ts";
import { unknownFixes } from "../unknown/index.ts";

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
