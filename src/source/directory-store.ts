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
import { UnreadableFile } from "./errors.ts";
import { askGit, records } from "./git.ts";
import { childOf, type EntryKind, splitPath, type Store, tooLarge } from "./store.ts";

export const UNTRACKED_FILES = [
  "ls-files",
  "-z",
  "--others",
  "--exclude-standard",
  "--exclude=.terraform/",
];

export class DirectoryStore implements Store {
  readonly #listings = new Map<string, ReadonlyMap<string, EntryKind>>();

  constructor(private readonly top: string) {}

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
      if (name === ".git" || name === ".terraform") return [];
      return kind === "folder" ? this.everythingIn(childOf(folder, name)) : childOf(folder, name);
    });
  }

  private listing(folder: string): ReadonlyMap<string, EntryKind> {
    let listing = this.#listings.get(folder);
    if (!listing) this.#listings.set(folder, (listing = readFolder(`${this.top}/${folder}`)));
    return listing;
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

/** Pipes and devices are left out, since reading one may never end. Like git, we take a closed folder for empty. */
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
