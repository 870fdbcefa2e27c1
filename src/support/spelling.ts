import type * as Levenshtein from "fastest-levenshtein";
import { requireLibrary } from "./assets.ts";

const LONGEST_NAME = 200;
const MOST_CANDIDATES = 10_000;

const wordsOf = (name: string): string[] => name.toLowerCase().split(/[-_]/);

/** The candidate that a name is probably a misspelling of, if just one is nearest. */
export function nearestName(name: string, candidates: readonly string[]): string | undefined {
  if (name.length > LONGEST_NAME || candidates.length > MOST_CANDIDATES) return undefined;
  const { distance } = requireLibrary("fastest-levenshtein") as typeof Levenshtein;
  const words = wordsOf(name);
  const distanceTo = (candidate: string): number => {
    const other = wordsOf(candidate);
    const hasSameWords = words.toSorted().join() === other.toSorted().join();
    return hasSameWords ? 0 : distance(words.join("_"), other.join("_"));
  };
  const [best, next] = candidates
    .filter((candidate) => candidate !== name && candidate.length <= LONGEST_NAME)
    .map((candidate) => ({ candidate, edits: distanceTo(candidate) }))
    .filter(({ edits }) => edits <= Math.min(2, Math.floor(name.length / 3)))
    .sort((a, b) => a.edits - b.edits);
  return best?.edits === next?.edits ? undefined : best?.candidate;
}
