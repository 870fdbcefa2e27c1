import { CommitStore } from "./commit-store.ts";
import { DirectoryStore } from "./directory-store.ts";
import type { FolderEntry, Revision, RevisionAddress } from "./revision.ts";
import { childOf, FILE_SIZE_LIMIT, isUnderDotTerraform, splitPath, type Store } from "./store.ts";

/** As on Linux. It also ends a cycle of links. */
const MOST_LINKS = 40;

/** `.git` as any file system may spell it, and names that Windows would take for several. */
const FORBIDDEN_NAME =
  process.platform === "win32" ? /^(\.git[. ]*|git~\d+)$|[\\:\0]/i : /^\.git$|\0/i;

interface Entry {
  readonly path: string;
  readonly isFolder: boolean;
}

const TOP: Entry = { path: ".", isFolder: true };

export function openRevision(address: RevisionAddress): Revision {
  return new StoredRevision(
    address.kind === "directory" ? new DirectoryStore(address.top) : new CommitStore(address),
  );
}

/** Resolves paths one name at a time, so that a directory and a commit agree on where each leads and none leads outside. */
class StoredRevision implements Revision {
  readonly #folders = new Map<string, Entry | undefined>();
  #files: readonly string[] | undefined;

  constructor(private readonly store: Store) {}

  files(): readonly string[] {
    return (this.#files ??= this.store
      .candidates()
      .filter((path) => !isUnderDotTerraform(path) && this.fileAt(path))
      .sort());
  }

  list(folder: string): readonly FolderEntry[] {
    const parent = this.resolve(folder);
    if (!parent?.isFolder) return [];
    return this.store
      .namesIn(parent.path)
      .toSorted()
      .flatMap((name) => {
        const entry = this.walk(parent, name);
        return entry ? [{ name, isFolder: entry.isFolder }] : [];
      });
  }

  read(path: string, sizeLimit = FILE_SIZE_LIMIT): Uint8Array | undefined {
    const file = this.fileAt(path);
    return file === undefined ? undefined : this.store.read(file, sizeLimit);
  }

  realPath(path: string): string {
    return this.resolve(path)?.path ?? path;
  }

  prefetch(paths: readonly string[]): void {
    this.store.prefetch(paths.flatMap((path) => this.fileAt(path) ?? []));
  }

  private fileAt(path: string): string | undefined {
    const entry = this.resolve(path);
    return entry?.isFolder === false ? entry.path : undefined;
  }

  private resolve(path: string): Entry | undefined {
    if (path.startsWith("/")) return undefined;
    const [folder, name] = splitPath(path);
    if (!this.#folders.has(folder)) this.#folders.set(folder, this.walk(TOP, folder));
    const parent = this.#folders.get(folder);
    return parent && this.walk(parent, name);
  }

  private walk(start: Entry, path: string): Entry | undefined {
    const pending = path.split("/").reverse();
    let [entry, links] = [start, 0];
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (!entry.isFolder || FORBIDDEN_NAME.test(name)) return undefined;
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (entry.path === ".") return undefined;
        entry = { path: splitPath(entry.path)[0], isFolder: true };
        continue;
      }
      const child = childOf(entry.path, name);
      const kind = this.store.kindOf(child);
      if (kind === undefined) return undefined;
      if (kind === "link") {
        const target = ++links > MOST_LINKS ? undefined : this.store.targetOf(child);
        if (target === undefined || target.startsWith("/")) return undefined;
        pending.push(...target.split("/").reverse());
      } else entry = { path: child, isFolder: kind === "folder" };
    }
    return entry;
  }
}
