import { posix } from "node:path";
import { changedPaths, withAliases } from "../config/affected.ts";
import { canHoldSuppressions, suppressionsIn } from "../settings/suppressions.ts";
import { UnreadableFile } from "../source/errors.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { SourceFile, textOf, type Span } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { memo } from "../support/memo.ts";
import { pathAtBase, type Base } from "./job.ts";
import { isInRepository } from "../rules/places.ts";

/** Tells what a revision has changed since its base. Without a base, nothing has changed. */
export class RevisionDiff {
  readonly paths: ReadonlySet<string>;
  readonly #baseTexts = new Map<string, string>();
  #pathsWithAliases: readonly string[] | undefined;
  #mayRedirectPaths: boolean | undefined;
  #mayDropSuppression: boolean | undefined;

  constructor(
    private readonly head: Revision,
    private readonly base: Revision | undefined,
    readonly changes: readonly FileChange[],
  ) {
    this.paths = changedPaths(changes);
  }

  /** The changed paths, and those that lead to the same files through links. */
  get pathsWithAliases(): readonly string[] {
    return (this.#pathsWithAliases ??= [...withAliases(this.paths, this.head)]);
  }

  /** Whether a link has changed, or a `.gitignore`, which tells what files a pipeline supplies. */
  get mayRedirectPaths(): boolean {
    return (this.#mayRedirectPaths ??=
      [...this.paths].some((path) => posix.basename(path) === ".gitignore") ||
      this.head.links().some((link) => this.paths.has(link)));
  }

  /** Whether a changed file had a suppression comment, which may no longer cover what it did. */
  get mayDropSuppression(): boolean {
    const { base, changes } = this;
    const hadSuppression = (path: string): boolean => {
      const text =
        base && canHoldSuppressions(path) && textAtBase(path, { revision: base, changes });
      return !!text && suppressionsIn(new SourceFile(path, text)).length > 0;
    };
    return (this.#mayDropSuppression ??= changes.some(({ path }) => hadSuppression(path)));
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
