/**
 * The interface of the place that keeps a revision's files, with shared limits and path helpers.
 */
import { UnreadableFile } from "./errors.ts";

export const MEGABYTE = 1024 * 1024;
export const FILE_SIZE_LIMIT = 5 * MEGABYTE;
export const PACKAGE_SIZE_LIMIT = 200 * MEGABYTE;

/** Matches `.git` as any file system may spell it, and names that Windows would split. */
const FORBIDDEN_NAME =
  process.platform === "win32" ? /^(\.git[. ]*|git~\d+)$|[\\:\0]/i : /^\.git$|\0/i;

export type EntryKind = "file" | "folder" | "link";

/**
 * Where a revision's files are kept. A store is only given paths that are inside it and pass
 * through no symlink.
 */
export interface FileStore {
  /** Lists the files, symlinks and submodules worth searching. Some may have been deleted. */
  candidates(): readonly string[];
  kindOf(path: string): EntryKind | undefined;
  namesIn(folder: string): readonly string[];
  targetOf(link: string): string | undefined;
  read(file: string, sizeLimit: number): Uint8Array;
  /** A store that gains nothing from a batch leaves this out. */
  prefetch?(files: readonly string[]): void;
}

export function tooLarge(sizeLimit: number): UnreadableFile {
  return new UnreadableFile(`the file is larger than the limit of ${sizeLimit / MEGABYTE} MB`);
}

/** Nothing of this name is ever read or written. */
export function isForbiddenName(name: string): boolean {
  return FORBIDDEN_NAME.test(name);
}

export function childOf(folder: string, name: string): string {
  return folder === "." ? name : `${folder}/${name}`;
}

export function splitPath(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf("/");
  return [slash < 0 ? "." : path.slice(0, slash), path.slice(slash + 1)];
}

/** Terraform and Terragrunt fill these with copies, which are not searched. */
export const WORKING_FOLDERS = [".terraform", ".terragrunt-cache", ".terragrunt-stack"];

const IN_WORKING_FOLDER = new RegExp(`(^|/)(${WORKING_FOLDERS.join("|").replaceAll(".", "\\.")})/`);

export function isInWorkingFolder(path: string): boolean {
  return IN_WORKING_FOLDER.test(path);
}
