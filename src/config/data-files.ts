import { posix } from "node:path";
import { UnreadableFile } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";

/** Stands in `SourceFile.remote` for text that was computed, and so has no place in the repository. */
const COMPUTED = "computed text";
const MOST_LISTED = 100_000;

/** What file functions read, kept because every instance of a module reads the same. Throws `UnreadableFile`. */
export class DataFiles {
  readonly #files = new WeakMap<Revision, Map<string, SourceFile | undefined>>();
  readonly #listings = new WeakMap<Revision, Map<string, readonly string[]>>();
  readonly #refusals = new WeakMap<Revision, Map<string, string>>();
  readonly #texts = new Map<string, SourceFile>();
  /** How much text is held. */
  size = 0;

  file(revision: Revision, path: string, remote: string | undefined): SourceFile | undefined {
    const files = memo(this.#files, revision, () => new Map());
    try {
      return memo(files, path, () => this.#held(readSource(revision, path, remote)));
    } catch (error) {
      if (error instanceof UnreadableFile) this.refusalsIn(revision).set(path, error.message);
      throw error;
    }
  }

  /** Why each file that was asked for and could not be read was refused, by path. */
  refusalsIn(revision: Revision): Map<string, string> {
    return memo(this.#refusals, revision, () => new Map());
  }

  computed(text: string): SourceFile {
    return memo(this.#texts, text, () => this.#held(new SourceFile("", text, COMPUTED)));
  }

  /** The files under a folder, so many levels down, relative to it. */
  filesUnder(revision: Revision, top: string, levels: number): readonly string[] {
    const listings = memo(this.#listings, revision, () => new Map());
    return memo(listings, `${levels} ${top}`, () => listFiles(revision, top, levels));
  }

  #held<File extends SourceFile | undefined>(file: File): File {
    this.size += file?.text.length ?? 0;
    return file;
  }
}

function listFiles(revision: Revision, top: string, levels: number): string[] {
  const folders = [{ path: "", level: 1 }];
  const files: string[] = [];
  for (const { path, level } of folders) {
    for (const { name, isFolder } of revision.list(posix.join(top, path, "."))) {
      if (!isFolder) files.push(path + name);
      else if (level < levels) folders.push({ path: `${path}${name}/`, level: level + 1 });
    }
    if (files.length + folders.length > MOST_LISTED)
      throw new UnreadableFile(`the folder has more than ${MOST_LISTED} entries`);
  }
  return files;
}
