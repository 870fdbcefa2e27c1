// The user names variable files as they are in one revision. This finds them in the other.
import type { GivenInputs } from "../deployments/inventory.ts";
import type { Settings } from "../settings/settings.ts";
import type { FileChange } from "../source/revision.ts";

/** Where a file is in the other revision. It is undefined if the file is not there. */
type Follow = (path: string) => string | undefined;

function following(settings: Settings, follow: Follow): Settings {
  return {
    ...settings,
    deploymentsOf: (root, paths) =>
      settings
        .deploymentsOf(root, paths)
        // A deployment comes and goes with its last file, which is its own.
        ?.filter(({ files }) => files.slice(-1).every((path) => follow(path) !== undefined))
        .map((it) => ({ ...it, files: it.files.map((path) => follow(path) ?? path) })),
  };
}

/** What the head is given, as it was at the base. */
export function givenAtBase(given: GivenInputs, changes: readonly FileChange[]): GivenInputs {
  const follow: Follow = (path) => {
    const change = changes.find((it) => it.path === path);
    return change?.status === "added" ? undefined : (change?.previousPath ?? path);
  };
  return {
    vars: given.vars,
    settings: following(given.settings, follow),
    varFiles: given.varFiles.flatMap((it) => (typeof it === "string" ? (follow(it) ?? []) : it)),
  };
}

/** The base's settings, for a head that may have renamed or removed the files which they name. */
export function settingsAtHead(settings: Settings, changes: readonly FileChange[]): Settings {
  return following(settings, (path) => {
    const change = changes.find((it) => (it.previousPath ?? it.path) === path);
    return change?.status === "removed" ? undefined : (change?.path ?? path);
  });
}
