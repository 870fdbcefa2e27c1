import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { memo } from "../support/memo.ts";
import { UnreadableFile } from "./errors.ts";
import { askGit, git, records } from "./git.ts";
import type { DirectoryAddress } from "./revision.ts";
import {
  childOf,
  type EntryKind,
  type FileStore,
  splitPath,
  tooLarge,
  WORKING_FOLDERS,
} from "./store.ts";

export const UNTRACKED_FILES = [
  "ls-files",
  "-z",
  "--others",
  "--exclude-standard",
  ...WORKING_FOLDERS.map((name) => `--exclude=${name}/`),
];

/** The files of a folder on disk. */
export class DirectoryStore implements FileStore {
  readonly #listings = new Map<string, ReadonlyMap<string, EntryKind>>();
  readonly #hidden: ReadonlySet<string>;
  private readonly top: string;

  constructor({ top, hidesUntracked }: DirectoryAddress) {
    this.top = top;
    this.#hidden = new Set(hidesUntracked ? records(git(top, UNTRACKED_FILES)) : []);
  }

  candidates(): readonly string[] {
    const listing = existsSync(join(this.top, ".git"))
      ? askGit(this.top, [...UNTRACKED_FILES, "--cached", "--deduplicate"])
      : undefined;
    return listing === undefined ? this.everythingIn(".") : records(listing);
  }

  kindOf(path: string): EntryKind | undefined {
    const [folder, name] = splitPath(path);
    return this.listing(folder).get(name);
  }

  namesIn(folder: string): readonly string[] {
    return [...this.listing(folder).keys()];
  }

  targetOf(link: string): string {
    const location = join(this.top, link);
    const target = readlinkSync(location);
    return (isAbsolute(target) ? relative(dirname(location), target) : target).replaceAll(sep, "/");
  }

  read(file: string, sizeLimit: number): Uint8Array {
    const descriptor = open(`${this.top}/${file}`);
    try {
      const { size } = fstatSync(descriptor);
      if (size > sizeLimit) throw tooLarge(sizeLimit);
      const bytes = Buffer.allocUnsafe(size);
      return bytes.subarray(0, readSync(descriptor, bytes));
    } finally {
      closeSync(descriptor);
    }
  }

  prefetch(): void {
    // Reading from disk gains nothing from a batch.
  }

  private everythingIn(folder: string): string[] {
    return [...this.listing(folder)].flatMap(([name, kind]) => {
      if (name === ".git" || WORKING_FOLDERS.includes(name)) return [];
      return kind === "folder" ? this.everythingIn(childOf(folder, name)) : childOf(folder, name);
    });
  }

  private listing(folder: string): ReadonlyMap<string, EntryKind> {
    return memo(this.#listings, folder, () => {
      const listing = readFolder(`${this.top}/${folder}`);
      if (this.#hidden.size === 0) return listing;
      return new Map([...listing].filter(([name]) => !this.#hidden.has(childOf(folder, name))));
    });
  }
}

function open(location: string): number {
  try {
    return openSync(location, "r");
  } catch (error) {
    throw new UnreadableFile(
      `the file cannot be opened (${(error as NodeJS.ErrnoException).code ?? "unknown cause"})`,
    );
  }
}

/**
 * Pipes and devices are left out, since reading one may never end. As in git, a folder that may not
 * be read counts as empty.
 */
function readFolder(location: string): Map<string, EntryKind> {
  const listing = new Map<string, EntryKind>();
  try {
    for (const entry of readdirSync(location, { withFileTypes: true })) {
      if (entry.isFile()) listing.set(entry.name, "file");
      else if (entry.isDirectory()) listing.set(entry.name, "folder");
      else if (entry.isSymbolicLink()) listing.set(entry.name, "link");
    }
  } catch (error) {
    if (!["ENOENT", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? ""))
      throw error;
  }
  return listing;
}
