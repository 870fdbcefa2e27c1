/** Lists all that a commit holds, which needs none of its blobs. */
import { git, records } from "./git.ts";
import type { CommitAddress } from "./revision.ts";
import type { EntryKind } from "./store.ts";
import { SUBMODULE_MODE } from "./submodules.ts";

export interface ListedEntry {
  readonly path: string;
  readonly kind: EntryKind;
  readonly id: string;
  readonly isSubmodule: boolean;
}

/** The first two digits of a tree entry's mode give its kind. A submodule is read as a folder. */
const KINDS: Readonly<Record<string, EntryKind>> = {
  "10": "file",
  "12": "link",
  "04": "folder",
  "16": "folder",
};

/** A folder comes before what is in it. */
export function listTree({ repository, commit, env }: CommitAddress): ListedEntry[] {
  const listing = git(repository, ["ls-tree", "-r", "-t", "-z", "--full-tree"], {
    operands: [commit],
    env,
  });
  const entries: ListedEntry[] = [];
  // A record is "<mode> <type> <id>", a tab, and the path.
  for (const record of records(listing)) {
    const kind = KINDS[record.slice(0, 2)];
    if (!kind) continue;
    const tab = record.indexOf("\t");
    entries.push({
      path: record.slice(tab + 1),
      kind,
      id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
      isSubmodule: record.startsWith(SUBMODULE_MODE),
    });
  }
  return entries;
}
