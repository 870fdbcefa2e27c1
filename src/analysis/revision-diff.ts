import { changedPaths } from "../config/affected.ts";
import { UnreadableFile } from "../source/errors.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { textOf, type Span } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { memo } from "../support/memo.ts";
import { pathAtBase, type Base } from "./job.ts";
import { isInRepository } from "../rules/places.ts";

/** Tells what a revision has changed since its base. Without a base, nothing has changed. */
export class RevisionDiff {
  readonly paths: ReadonlySet<string>;
  readonly #baseTexts = new Map<string, string>();

  constructor(
    private readonly head: Revision,
    private readonly base: Revision | undefined,
    readonly changes: readonly FileChange[],
  ) {
    this.paths = changedPaths(changes);
  }

  /** Whether a file has changed, or the one that it links to. */
  changesFile(path: string): boolean {
    return this.paths.has(path) || this.paths.has(this.head.realPath(path));
  }

  /** Whether a span's text is nowhere in its file at the base. */
  edits(span: Span): boolean {
    const { base } = this;
    const { path } = span.file;
    if (!base || !isInRepository(span) || !this.changesFile(path)) return false;
    return !memo(this.#baseTexts, path, () =>
      textAtBase(path, { revision: base, changes: this.changes }),
    ).includes(textOf(span));
  }
}

function textAtBase(path: string, { revision, changes }: Base): string {
  try {
    return readSource(revision, pathAtBase(path, changes))?.text ?? "";
  } catch (error) {
    if (error instanceof UnreadableFile) return "";
    throw error;
  }
}
