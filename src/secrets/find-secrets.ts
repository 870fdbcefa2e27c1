// Works out the secrets of one root, once it has been analysed with a recording.
import type { Root } from "../analysis/root.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { addBrokenParts } from "./broken-files.ts";
import { definitionsIn } from "./definitions.ts";
import type { Recording } from "./recording.ts";
import { SecretText } from "./secret-text.ts";
import { Sources } from "./sources.ts";
import { BackTrace } from "./trace-back.ts";
import { traceForward } from "./trace-forward.ts";

/** Plain data, so that a worker thread can return it. */
export interface Secrets {
  /** The secrets, and all that was computed from them. */
  readonly strings: ReadonlySet<string>;
  /** The lines of the head that hold one, by each file's real path. */
  readonly lines: ReadonlyMap<string, ReadonlySet<number>>;
}

/** `roots` are the root at the head and, if there is one, at the base. */
export function findSecrets(roots: readonly Root[], recording: Recording, head: Revision): Secrets {
  const found = new SecretText();
  for (const root of roots) {
    const trace = new BackTrace(definitionsIn(root), recording, found);
    const sources = new Sources(root, trace);
    sources.inConfiguration();
    sources.inValues(recording);
    trace.finish();
    addBrokenParts(root, found);
  }
  traceForward(recording, found);
  return { strings: found.strings, lines: linesOf(found.spans, head) };
}

function linesOf(spans: readonly Span[], head: Revision): Map<string, Set<number>> {
  const inHead = new Map<SourceFile, boolean>();
  const lines = new Map<string, Set<number>>();
  for (const { file, start, end } of new Set(spans)) {
    if (!memo(inHead, file, () => isInRevision(file, head))) continue;
    const numbers = memo(lines, head.realPath(file.path), () => new Set());
    const last = file.lineAt(Math.max(start, end - 1));
    for (let line = file.lineAt(start); line <= last; line++) numbers.add(line);
    if (end === file.text.length && start === 0) numbers.add(file.lineAt(end));
  }
  return lines;
}

function isInRevision(file: SourceFile, revision: Revision): boolean {
  if (file.remote !== undefined || file.text === "") return false;
  return new TextDecoder().decode(revision.read(file.path)) === file.text;
}
