/**
 * Thrown past a limit, and caught around one local, argument or output, which then counts as
 * opaque.
 */
export class LimitExceeded extends Error {}

/** The limit is a file's, which could not be read, and not the evaluation's. */
export class FileRefused extends LimitExceeded {}

/** In elements, where 16 characters of a string count as one. */
export const HEAVIEST_VALUE = 2_000_000;

export function checkWeight(weight: number): number {
  if (weight > HEAVIEST_VALUE)
    throw new LimitExceeded(
      "it makes a value of more than 2 million elements or 32 million characters",
    );
  return weight;
}
