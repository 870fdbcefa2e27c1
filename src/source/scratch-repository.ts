/** Makes the empty repositories that commits are fetched into, whatever git's defaults are. */
import { git } from "./git.ts";

export type ObjectFormat = "sha1" | "sha256";

const SHA256_DIGITS = 64;

/** The hash function of the repository that a full commit id comes from. */
export function objectFormatOf(commit: string): ObjectFormat {
  return commit.length === SHA256_DIGITS ? "sha256" : "sha1";
}

/**
 * Makes a repository in an empty folder, which can then be given to `git` and `openRevision`.
 * The format must be that of the repository to fetch from, since git cannot fetch across formats.
 *
 * It is bare and has no templates, so no fetched file, hook or filter lands where git would look.
 * It is kept in `.git`, because with `safe.bareRepository=explicit` git finds it nowhere else.
 */
export function initScratchRepository(folder: string, format: ObjectFormat): void {
  git(folder, ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`, ".git"]);
}
