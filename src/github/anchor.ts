// Chooses the lines of the diff on which a comment sits.
import type { Finding } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import type { Diff, LineRange } from "./diff.ts";
import type { Suggestion } from "./fix-text.ts";

/**
 * Gives the finding's own lines, then its trace back to the cause, by the paths that a diff has.
 */
export function rangesOf(finding: Finding, head: Revision): LineRange[] {
  return [finding, ...finding.trace.toReversed()].map(({ file, line, endLine, endColumn }) => ({
    path: head.realPath(file),
    start: line,
    end: Math.max(line, endColumn === 1 ? endLine - 1 : endLine),
  }));
}

/** Prefers the lines of a suggestion, then a changed line, then any line that the diff shows. */
export function chooseAnchor(
  ranges: readonly LineRange[],
  suggestions: readonly Suggestion[],
  diff: Diff,
): LineRange | undefined {
  const usable = suggestions.filter((suggestion) => diff.fitsOneHunk(suggestion));
  const firstLine = (find: (range: LineRange) => number | undefined): LineRange | undefined =>
    ranges.flatMap((range) => {
      const line = find(range);
      return line === undefined ? [] : [{ path: range.path, start: line, end: line }];
    })[0];
  return (
    usable.find((suggestion) => diff.firstChangedLine(suggestion) !== undefined) ??
    usable[0] ??
    firstLine((range) => diff.firstChangedLine(range)) ??
    firstLine((range) => diff.firstShownLine(range))
  );
}
