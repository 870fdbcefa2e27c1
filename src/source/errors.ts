import { printable } from "../support/wording.ts";
import type { SourceFile } from "./source-file.ts";

/** The run cannot go on, for a reason that the user can mend. The message is one line. */
export class UserError extends Error {}

/** One file cannot be used. The message completes "skipped: ...", and the run goes on. */
export class UnreadableFile extends Error {}

export class NotText extends UnreadableFile {
  /** `garbled` has U+FFFD for each bad sequence. */
  constructor(readonly garbled: SourceFile) {
    super("the file is not UTF-8 text; save it as UTF-8");
  }
}

const OUT_OF_MEMORY = /out of memory|allocation failed|(not|cannot) allocate/i;

/** One line for a failure that the user or the machine caused. Undefined for a bug of ours. */
export function expectedFailure(error: unknown): string | undefined {
  if (error instanceof UserError) return error.message;
  if (!(error instanceof Error)) return undefined;
  if ("syscall" in error) return printable(error.message);
  if (OUT_OF_MEMORY.test(error.message))
    return `there is not enough memory (${printable(error.message)})`;
  return undefined;
}
