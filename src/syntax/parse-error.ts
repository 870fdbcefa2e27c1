import type { Span } from "../source/source-file.ts";
import type { Body } from "./ast.ts";

/** A file is not read further once this many of its top-level items have failed to parse. */
export const MAX_PARSE_ERRORS = 20;

/** Abandons the top-level block or argument that is being read. */
export class ParseError extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

export interface ParsedBody {
  /** The top-level blocks and arguments that have no error in them. */
  readonly body: Body;
  readonly errors: readonly ParseError[];
}

/** The result of `parse`, or the error that it threw. */
export function attempt<Result>(parse: () => Result): Result | ParseError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}
