// Groups the findings that have one cause, for every format that shows them together.
import { rankOf, type Finding, type Severity } from "../findings/finding.ts";
import { groupBy } from "../support/group-by.ts";

/** Findings that are shown together, most severe first. */
export type Group = readonly [Finding, ...Finding[]];

export function bySeverity(first: { severity: Severity }, second: { severity: Severity }): number {
  return rankOf(first.severity) - rankOf(second.severity);
}

/** One group for each cause, most severe first. */
export function groupByCause(findings: readonly Finding[]): Group[] {
  return [...groupBy(findings.toSorted(bySeverity), ({ causeId }) => causeId).values()];
}

const MOST_EXPLAINED_SIBLINGS = 3;

/** What a reader of the first finding has yet to be told about another with the same cause. */
export function moreAbout(sibling: Finding, first: Finding, siblingCount: number): string[] {
  // Another rule's finding is another fault, with a cure of its own.
  if (sibling.rule !== first.rule) return [sibling.explanation, sibling.advice];
  const isExplained =
    siblingCount <= MOST_EXPLAINED_SIBLINGS && sibling.explanation !== first.explanation;
  return isExplained ? [sibling.explanation] : [];
}
