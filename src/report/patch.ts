import { formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";

/** `git apply` needs a line of context. */
const CONTEXTS = [3, 1];

/**
 * A diff whose paths start at the repository's top, as those of `git diff` do. Undefined if it
 * cannot help showing a secret.
 */
export function patchOf(
  path: string,
  before: string,
  after: string,
  mayShowLines: (first: number, last: number) => boolean,
): string | undefined {
  const mayShow = ({ oldStart, oldLines }: StructuredPatchHunk): boolean =>
    mayShowLines(oldStart, oldStart + oldLines - 1);
  for (const context of CONTEXTS) {
    const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
      context,
    });
    if (patch.hunks.every(mayShow)) return formatPatch({ ...patch, isGit: true });
  }
  return undefined;
}
