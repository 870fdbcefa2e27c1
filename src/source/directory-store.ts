import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { memo } from "../support/memo.ts";
import { UnreadableFile, UserError } from "./errors.ts";
import type { DirectoryAddress } from "./revision.ts";
import {
  childOf,
  type EntryKind,
  type FileStore,
  splitPath,
  tooLarge,
  WORKING_FOLDERS,
} from "./store.ts";
import { workingTreeAt } from "./working-tree.ts";

/** Nearly every file fits in this buffer, and so need not be measured before it is read. */
const firstPart = Buffer.allocUnsafe(64 * 1024);

/** The files of a folder on disk. */
export class DirectoryStore implements FileStore {
  readonly #listings = new Map<string, ReadonlyMap<string, EntryKind>>();
  readonly #hidden: ReadonlySet<string>;
  private readonly top: string;

  constructor(private readonly address: DirectoryAddress) {
    this.top = address.top;
    this.#hidden = new Set(address.hidesUntracked ? workingTreeAt(address).untracked : []);
  }

  candidates(): readonly string[] {
    return this.listedByGit() ?? this.everythingIn(".");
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
      const length = readSync(descriptor, firstPart, 0, firstPart.length, 0);
      const isWhole = length < firstPart.length;
      const size = isWhole ? length : fstatSync(descriptor).size;
      if (size > sizeLimit) throw tooLarge(sizeLimit);
      return isWhole ? Buffer.from(firstPart.subarray(0, length)) : readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** Undefined if the folder is no checkout, or git cannot read it. */
  private listedByGit(): string[] | undefined {
    if (!existsSync(join(this.top, ".git"))) return undefined;
    try {
      const { tracked, untracked } = workingTreeAt(this.address);
      return [...untracked, ...tracked];
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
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
