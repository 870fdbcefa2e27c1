import type { RuleId, Severity } from "../findings/finding.ts";
import { UnreadableFile, UserError } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import type { SourceFile } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";

export const SETTINGS_FILE = ".planahead.yml";

export interface NamedDeployment {
  /** Its variable files, in the order in which they apply. */
  readonly files: readonly string[];
  readonly workspace?: string | undefined;
}

export function nameOf({ files, workspace }: NamedDeployment): string {
  return [files.join(" + "), workspace && `workspace ${workspace}`].filter(Boolean).join(", ");
}

/** Paths are relative to the repository's top. Undefined means that the default holds. */
export interface Settings {
  severityOf(rule: RuleId): Severity | "off" | undefined;
  ignores(path: string): boolean;
  /** The root's deployments. Patterns are matched against `paths`, the repository's files. */
  deploymentsOf(root: string, paths: readonly string[]): readonly NamedDeployment[] | undefined;
}

const DEFAULTS: Settings = {
  severityOf: () => undefined,
  ignores: () => false,
  deploymentsOf: () => undefined,
};

export async function loadSettings(revision: Revision): Promise<Settings> {
  const file = readSettingsFile(revision);
  if (!file) return DEFAULTS;
  const [{ parseSettings }, { settingsFrom }] = await Promise.all([
    import("./settings-file.ts"),
    import("./matching.ts"),
  ]);
  return settingsFrom(parseSettings(file));
}

export function readSettingsFile(revision: Revision): SourceFile | undefined {
  try {
    return readSource(revision, SETTINGS_FILE);
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new UserError(`${SETTINGS_FILE}: ${error.message}`)
      : error;
  }
}
