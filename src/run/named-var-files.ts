import { loadSettings, SETTINGS_FILE } from "../settings/settings.ts";
import { UnreadableFile, UserError } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { printable } from "../support/wording.ts";
import type { Session } from "./session.ts";

/** Throws if the settings name a missing variable file, whose deployment would go unchecked. */
export async function requireNamedVarFiles({
  request,
  head,
  selection,
  options,
  analyser: { inventory },
}: Session): Promise<void> {
  if (options.varFiles.length > 0) return;
  // The head's own settings count here, so that a pull request can rename a file or mend a name.
  const settings = request.settingsFrom === "base" ? await loadSettings(head) : options.settings;
  for (const folder of inventory.layout.values()) {
    const isChecked = folder.files.some(
      (path) => selection.coversFile(path) && !settings.ignores(path),
    );
    if (!inventory.isRoot(folder) || !isChecked) continue;
    const deployments = settings.deploymentsOf(folder.path, inventory.repository.files);
    if (deployments?.length === 0) {
      throw new UserError(
        `${SETTINGS_FILE}: no variable file matches the patterns for the root ` +
          `"${printable(folder.path)}"`,
      );
    }
    const missing = deployments?.flatMap(({ files }) => files).find((path) => !exists(head, path));
    if (missing === undefined) continue;
    throw new UserError(
      `${SETTINGS_FILE}: there is no variable file "${printable(missing)}" for the root ` +
        `"${printable(folder.path)}"`,
    );
  }
}

function exists(revision: Revision, path: string): boolean {
  try {
    return revision.read(path) !== undefined;
  } catch (error) {
    if (error instanceof UnreadableFile) return true;
    throw error;
  }
}
