/** Opens a directory or a commit as a `Revision`. */
import { memo } from "../support/memo.ts";
import { CommitStore } from "./commit-store.ts";
import { DirectoryStore } from "./directory-store.ts";
import type { FolderEntry, Omission, Revision, RevisionAddress } from "./revision.ts";
import {
  childOf,
  FILE_SIZE_LIMIT,
  type FileStore,
  isForbiddenName,
  isInWorkingFolder,
  splitPath,
} from "./store.ts";

/** This is Linux's limit too. It also ends a cycle of links. */
const MOST_LINKS = 40;

/** A file or folder, by a path that passes through no symlink. */
interface RealPath {
  readonly path: string;
  readonly isFolder: boolean;
}

interface Survey {
  readonly files: readonly string[];
  readonly others: readonly string[];
  readonly links: readonly string[];
}

/** Why a path leads to nothing that can be read. */
type DeadEnd = "missing" | "outside";

interface Link {
  readonly linkTarget: string;
}

const isLink = (step: RealPath | DeadEnd | Link): step is Link =>
  typeof step !== "string" && "linkTarget" in step;

const TOP: RealPath = { path: ".", isFolder: true };

const LINK_PROBLEMS: Readonly<Record<DeadEnd, string>> = {
  missing: "a symbolic link that leads nowhere",
  outside: "a symbolic link that leads out of the repository",
};

export function openRevision(address: RevisionAddress): Revision {
  return new StoredRevision(
    address.kind === "directory" ? new DirectoryStore(address) : CommitStore.at(address),
  );
}

/**
 * Resolves paths one name at a time, so that a directory and a commit agree on where each leads and
 * none leads outside.
 */
class StoredRevision implements Revision {
  readonly #folders = new Map<string, RealPath | DeadEnd>();
  readonly #listings = new Map<string, readonly FolderEntry[]>();
  readonly #paths = new Map<string, RealPath | undefined>();
  #survey: Survey | undefined;
  #omissions: readonly Omission[] | undefined;

  constructor(private readonly store: FileStore) {}

  files(): readonly string[] {
    return this.survey().files;
  }

  omissions(): readonly Omission[] {
    this.#omissions ??= this.survey().others.flatMap((path) => {
      const what = this.whyOmitted(path);
      return what === undefined ? [] : [{ path, what }];
    });
    return this.#omissions;
  }

  hasOmissionIn(folder: string): boolean {
    if (this.resolve(folder)?.path !== folder) return false;
    return this.store
      .namesIn(folder)
      .filter((name) => !isForbiddenName(name))
      .map((name) => childOf(folder, name))
      .some((path) => this.whyOmitted(path) !== undefined && this.survey().others.includes(path));
  }

  links(): readonly string[] {
    return this.survey().links;
  }

  list(folder: string): readonly FolderEntry[] {
    return memo(this.#listings, folder, () => this.entriesIn(folder));
  }

  read(path: string, sizeLimit = FILE_SIZE_LIMIT): Uint8Array | undefined {
    const file = this.fileAt(path);
    return file === undefined ? undefined : this.store.read(file, sizeLimit);
  }

  realPath(path: string): string {
    return this.resolve(path)?.path ?? path;
  }

  prefetch(paths: readonly string[]): void {
    this.store.prefetch?.(paths.flatMap((path) => this.fileAt(path) ?? []));
  }

  private entriesIn(folder: string): FolderEntry[] {
    const parent = this.resolve(folder);
    if (!parent?.isFolder) return [];
    return this.store
      .namesIn(parent.path)
      .toSorted()
      .flatMap((name) => {
        const entry = this.walk(parent, name);
        return typeof entry === "string" ? [] : [{ name, isFolder: entry.isFolder }];
      });
  }

  private fileAt(path: string): string | undefined {
    const entry = this.resolve(path);
    return entry?.isFolder === false ? entry.path : undefined;
  }

  /** Sorts the store's candidates into those that are files, and the rest. */
  private survey(): Survey {
    if (this.#survey) return this.#survey;
    const files: string[] = [];
    const others: string[] = [];
    const links: string[] = [];
    for (const path of this.store.candidates()) {
      if (isInWorkingFolder(path)) continue;
      const entry = this.resolve(path);
      if (entry?.isFolder === false) files.push(path);
      else others.push(path);
      if (entry && entry.path !== path) links.push(path);
    }
    this.#survey = { files: files.sort(), others: others.sort(), links };
    return this.#survey;
  }

  private whyOmitted(path: string): string | undefined {
    const [folder] = splitPath(path);
    if (this.resolve(folder)?.path !== folder) return undefined;
    const kind = this.store.kindOf(path);
    // The only folder that git lists as an entry of its own is a submodule.
    if (kind === "folder" && this.store.namesIn(path).length === 0)
      return "a git submodule whose files are not available";
    if (kind !== "link") return undefined;
    const target = this.walk(TOP, path);
    return typeof target === "string" ? LINK_PROBLEMS[target] : undefined;
  }

  private resolve(path: string): RealPath | undefined {
    return memo(this.#paths, path, () => this.follow(path));
  }

  private follow(path: string): RealPath | undefined {
    if (path.startsWith("/")) return undefined;
    const [folder, name] = splitPath(path);
    const parent = memo(this.#folders, folder, () => this.walk(TOP, folder));
    if (typeof parent === "string") return undefined;
    const next = this.step(parent, name);
    const entry = isLink(next) ? this.walk(parent, name) : next;
    return typeof entry === "string" ? undefined : entry;
  }

  private walk(start: RealPath, path: string): RealPath | DeadEnd {
    const pending = path.split("/").reverse();
    let current = start;
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      const next = this.step(current, name);
      if (typeof next === "string") return next;
      if (!isLink(next)) {
        current = next;
        continue;
      }
      links++;
      if (links > MOST_LINKS) return "missing";
      pending.push(...next.linkTarget.split("/").reverse());
    }
    return current;
  }

  /** Finds what one name in a folder stands for. */
  private step(folder: RealPath, name: string): RealPath | DeadEnd | Link {
    if (!folder.isFolder || isForbiddenName(name)) return "missing";
    if (name === "" || name === ".") return folder;
    if (name === "..") {
      if (folder.path === ".") return "outside";
      return { path: splitPath(folder.path)[0], isFolder: true };
    }
    const path = childOf(folder.path, name);
    const kind = this.store.kindOf(path);
    if (kind === undefined) return "missing";
    if (kind !== "link") return { path, isFolder: kind === "folder" };
    const linkTarget = this.store.targetOf(path);
    if (linkTarget === undefined) return "missing";
    return linkTarget.startsWith("/") ? "outside" : { linkTarget };
  }
}
