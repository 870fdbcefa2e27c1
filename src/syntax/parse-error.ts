import type { Span } from "../source/source-file.ts";
import type { Body } from "./ast.ts";

export interface ParsedFile {
  /** With a doubt, only the top-level items that are sound. */
  readonly body: Body;
  /** The first thing that is either the author's mistake or a gap in the grammar; `findSyntaxError` tells which. */
  readonly doubt?: { readonly span: Span; readonly reason: string };
}

/** Abandons the top-level item that is being read. */
export class Doubt extends Error {
  constructor(
    readonly span: Span,
    reason: string,
  ) {
    super(reason);
  }
}

/** A doubt that needs no second opinion. */
export class Mistake extends Doubt {}

/** The result of `read`, or the doubt that it threw. */
export function attempt<Result>(read: () => Result): Result | Doubt {
  try {
    return read();
  } catch (error) {
    if (error instanceof Doubt) return error;
    throw error;
  }
}

/** A file with more unsound items than this is not read further. */
export const MAX_DOUBTS = 20;

export interface Reading {
  readonly body: Body;
  readonly doubts: readonly Doubt[];
}
