import { formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";
import { spellsSecret } from "../rules/secrets.ts";

/** `git apply` needs a line of context. */
const CONTEXTS = [3, 1];

/** A diff whose paths start at the repository's top, as those of `git diff` do. Undefined if it cannot help showing a secret. */
export function patchOf(
  path: string,
  before: string,
  after: string,
  secretLines: ReadonlySet<number> = new Set(),
): string | undefined {
  const showsSecret = ({ oldStart, oldLines, lines }: StructuredPatchHunk): boolean =>
    spellsSecret(lines.join("\n")) ||
    Array.from({ length: oldLines }, (_, at) => oldStart + at).some((line) =>
      secretLines.has(line),
    );
  for (const context of CONTEXTS) {
    const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
      context,
    });
    if (!patch.hunks.some(showsSecret)) return formatPatch({ ...patch, isGit: true });
  }
  return undefined;
}
