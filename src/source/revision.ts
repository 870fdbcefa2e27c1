/**
 * The files of one revision. Paths are relative to the repository's top, use "/", and the top
 * itself is ".". Symlinks are followed while they stay inside the repository; nothing outside it
 * can be read.
 */
export interface Revision {
  /** Every file, sorted, except untracked ignored ones and those in a tool's working folder. */
  files(): readonly string[];
  /** The symlinks and submodules that `files` would search, but that cannot be read. */
  omissions(): readonly Omission[];
  /** Whether one of the `omissions` is directly in this folder. It seldom needs a survey of all. */
  hasOmissionIn(folder: string): boolean;
  /** The symlinks, to files or to folders, among those that `files` searches. */
  links(): readonly string[];
  /** The direct children of a folder, sorted, ignored ones included. Empty if it is missing. */
  list(folder: string): readonly FolderEntry[];
  /**
   * Undefined if there is no such file. Throws `UnreadableFile` past `sizeLimit`, by default
   * `FILE_SIZE_LIMIT` bytes.
   */
  read(path: string, sizeLimit?: number): Uint8Array | undefined;
  /** The path with its symlinks resolved. A path that leads nowhere comes back as it is. */
  realPath(path: string): string;
  /** Says that these files are about to be read, so that they can be loaded in one batch. */
  prefetch(paths: readonly string[]): void;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface Omission {
  readonly path: string;
  /** It completes "the path is ...". */
  readonly what: string;
}

/** Plain data that names a revision, so that a worker thread can open it too. */
export type RevisionAddress = DirectoryAddress | CommitAddress;

export interface DirectoryAddress {
  readonly kind: "directory";
  readonly top: string;
  /** Hides the files that git neither tracks nor ignores, since a commit would leave them out. */
  readonly hidesUntracked?: boolean;
}

export interface CommitAddress {
  readonly kind: "git";
  /** The top of a checkout or a scratch repository. Submodules checked out there are read. */
  readonly repository: string;
  readonly commit: string;
  /** It is added to git's environment. A partial clone needs its credentials here. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface FileChange {
  readonly status: "added" | "removed" | "modified" | "renamed";
  readonly path: string;
  /** It is set for a rename. */
  readonly previousPath?: string;
  /** The path is a submodule whose two commits could not be compared file by file. */
  readonly isSubmodule?: true;
}
