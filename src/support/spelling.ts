import type * as Levenshtein from "fastest-levenshtein";
import { requireLibrary } from "./assets.ts";

const LONGEST_NAME = 200;
const MOST_CANDIDATES = 10_000;

const snakeCased = (name: string): string => name.toLowerCase().replaceAll("-", "_");
const sortedWords = (name: string): string => name.split("_").sort().join();

/** The candidate that a name is probably a misspelling of, if just one is nearest. */
export function nearestName(name: string, candidates: readonly string[]): string | undefined {
  if (name.length > LONGEST_NAME || candidates.length > MOST_CANDIDATES) return undefined;
  const { distance } = requireLibrary("fastest-levenshtein") as typeof Levenshtein;
  const mostEdits = Math.min(2, Math.floor(name.length / 3));
  const wanted = snakeCased(name);
  const wantedWords = sortedWords(wanted);
  const distanceTo = (candidate: string): number => {
    const other = snakeCased(candidate);
    const hasSameWords = other.length === wanted.length && sortedWords(other) === wantedWords;
    return hasSameWords ? 0 : distance(wanted, other);
  };
  const [best, next] = candidates
    .filter(
      (candidate) => candidate !== name && Math.abs(candidate.length - name.length) <= mostEdits,
    )
    .map((candidate) => ({ candidate, edits: distanceTo(candidate) }))
    .filter(({ edits }) => edits <= mostEdits)
    .sort((a, b) => a.edits - b.edits);
  return best?.edits === next?.edits ? undefined : best?.candidate;
}
