import { UnreadableFile } from "../source/errors.ts";

/** How deep blocks, brackets and chains of operators may go. Later layers recurse this deep. */
export const MAX_NESTING = 256;

/** How many names, numbers, quotes and symbols one argument may have. */
export const MAX_ARGUMENT_TOKENS = 500_000;

/** How many keys and values a JSON or YAML file may spell out. Each takes about 200 bytes. */
export const MAX_WRITTEN_VALUES = 1_000_000;

/** How many values a YAML file's aliases may add to those that are written out. */
export const MAX_ALIASED_VALUES = 1_000_000;

/** HashiCorp's parser needs over a kilobyte for each word or symbol, so it gets no longer file. */
export const MAX_HCL2JSON_WORDS = 100_000;

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) {
    throw new UnreadableFile(`it is nested more than ${MAX_NESTING} levels deep`);
  }
}

export function checkWrittenValues(count: number): void {
  if (count > MAX_WRITTEN_VALUES) {
    throw new UnreadableFile(`it has more than ${MAX_WRITTEN_VALUES} keys and values`);
  }
}
