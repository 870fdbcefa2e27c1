import { posix } from "node:path";
import { UnreadableFile } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";

/** Stands in `SourceFile.remote` for computed text, which has no place in the repository. */
const COMPUTED = "computed text";
const MOST_LISTED = 100_000;

/** Another revision, whose files serve for all paths but those that `differ`. */
interface SharedFiles {
  readonly revision: Revision;
  readonly differ: (path: string) => boolean;
}

/** Keeps what file functions read, for a module's other instances. Throws `UnreadableFile`. */
export class DataFiles {
  readonly #files = new WeakMap<Revision, Map<string, SourceFile | undefined>>();
  readonly #listings = new WeakMap<Revision, Map<string, readonly string[]>>();
  readonly #refusals = new WeakMap<Revision, Map<string, string>>();
  readonly #texts = new Map<string, SourceFile>();
  readonly #shares = new WeakMap<Revision, SharedFiles>();
  /** How much text is held. */
  size = 0;

  /** From now on, what is read and decoded for another revision serves this one too. */
  share(revision: Revision, shares: SharedFiles): void {
    this.#shares.set(revision, shares);
  }

  file(revision: Revision, path: string, remote: string | undefined): SourceFile | undefined {
    const files = memo(this.#files, revision, () => new Map());
    try {
      return memo(files, path, () => this.#read(revision, path, remote));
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

  #read(revision: Revision, path: string, remote: string | undefined): SourceFile | undefined {
    const shares = this.#shares.get(revision);
    // A file that git ignores is no change, and yet a commit lacks it.
    const isShared =
      shares &&
      !shares.differ(revision.realPath(path)) &&
      !shares.differ(path) &&
      hasFile(revision, path);
    const shared = isShared ? this.file(shares.revision, path, remote) : undefined;
    return shared ?? this.#held(readSource(revision, path, remote));
  }

  #held<File extends SourceFile | undefined>(file: File): File {
    this.size += file?.text.length ?? 0;
    return file;
  }
}

export function hasFile(revision: Revision, path: string): boolean {
  const wanted = posix.basename(path);
  return revision
    .list(posix.dirname(path))
    .some(({ name, isFolder }) => !isFolder && name === wanted);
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
