import type { Finding } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import type { Diff, LineRange } from "./diff.ts";
import type { Suggestion } from "./fix-text.ts";

/** The finding's own lines, then its trace back towards the cause. A diff knows a file by its real path. */
export function rangesOf(finding: Finding, head: Revision): LineRange[] {
  return [finding, ...finding.trace.toReversed()].map(({ file, line, endLine, endColumn }) => ({
    path: head.realPath(file),
    start: line,
    end: Math.max(line, endColumn === 1 ? endLine - 1 : endLine),
  }));
}

/** Where a comment sits: where a fix can be applied with a click, else on what the pull request changed, else anywhere in the diff. */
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
