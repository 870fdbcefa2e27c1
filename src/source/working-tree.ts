/** Lists the files of a git checkout, once for each address, since git must walk all of it. */
import { memo } from "../support/memo.ts";
import { git, records } from "./git.ts";
import type { DirectoryAddress } from "./revision.ts";
import { WORKING_FOLDERS } from "./store.ts";

export interface WorkingTree {
  /** What is in the index. Some of it may have been deleted. */
  readonly tracked: readonly string[];
  /** What git neither tracks nor ignores. A name that ends in "/" is another repository. */
  readonly untracked: readonly string[];
}

const LIST_FILES = [
  "ls-files",
  "-z",
  "-t",
  "--cached",
  "--others",
  "--exclude-standard",
  ...WORKING_FOLDERS.map((name) => `--exclude=${name}/`),
];
const UNTRACKED_TAG = "? ";

const listings = new WeakMap<DirectoryAddress, WorkingTree>();

export function workingTreeAt(address: DirectoryAddress): WorkingTree {
  return memo(listings, address, () => {
    // A file with a merge conflict is listed once for each side.
    const tracked = new Set<string>();
    const untracked: string[] = [];
    for (const record of records(git(address.top, LIST_FILES))) {
      const path = record.slice(UNTRACKED_TAG.length);
      if (record.startsWith(UNTRACKED_TAG)) untracked.push(path);
      else tracked.add(path);
    }
    return { tracked: [...tracked], untracked };
  });
}
