// Bounds the findings of a file that repeats keys without end.
import type { Plan } from "../../eval/plan.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import { plural } from "../../support/wording.ts";
import type { RuleFinding } from "../rule.ts";
import type { Repeat } from "./repeated-entries.ts";

const MOST_REPEATS_IN_A_FILE = 500;

const isSpelledAlike = ({ earlier, later }: Repeat): boolean =>
  textOf(earlier.value) === textOf(later.value);

/**
 * Describes the repeats of one file up to the limit, and lists the rest as skipped: at `place`, or
 * else at the first of them.
 */
export function withinLimit<Item extends Repeat, Evidence>(
  repeats: readonly Item[],
  plan: Plan,
  describe: (repeat: Item) => RuleFinding<Evidence>[],
  place?: Span,
): RuleFinding<Evidence>[] {
  // Those that may lose a value come first, so that harmless ones cannot crowd out an error.
  const worstFirst = [
    ...repeats.filter((repeat) => !isSpelledAlike(repeat)),
    ...repeats.filter(isSpelledAlike),
  ];
  const firstSkipped = worstFirst[MOST_REPEATS_IN_A_FILE];
  if (!firstSkipped) return repeats.flatMap(describe);

  const rest = plural(repeats.length - MOST_REPEATS_IN_A_FILE, "more repeated key");
  plan.inputs.skip(
    place ?? firstSkipped.later,
    `only ${MOST_REPEATS_IN_A_FILE} repeats are reported for one file, and this has ${rest}`,
  );
  // No fix can be proved, since each would bring the next repeat to light.
  return worstFirst
    .slice(0, MOST_REPEATS_IN_A_FILE)
    .flatMap(describe)
    .map((finding) => ({ ...finding, evidence: undefined }));
}
