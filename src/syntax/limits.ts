import { UnreadableFile } from "../source/errors.ts";

/** How deep blocks, brackets, and chains of operators or attributes may go. Later layers recurse this deep. */
export const MAX_NESTING = 256;

/** How many names, numbers, quotes and symbols one argument may have. The parser needs hundreds of bytes for each. */
export const MAX_ARGUMENT_TOKENS = 500_000;

/** How many values a YAML file's aliases may add to those that are written out. */
export const MAX_ALIASED_VALUES = 1_000_000;

/** The most words and symbols in a file that is put to HashiCorp's parser, which needs over a kilobyte of memory for each. */
export const MAX_SECOND_OPINION_WORDS = 100_000;

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING)
    throw new UnreadableFile(`it is nested more than ${MAX_NESTING} levels deep`);
}
