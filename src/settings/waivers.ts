import { UnreadableFile, UserError } from "../source/errors.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { readSource } from "../source/text.ts";
import { code, listed } from "../support/wording.ts";
import { nameOf, readSettingsFile, SETTINGS_FILE } from "./settings.ts";
import { canHoldSuppressions, suppressionsIn } from "./suppressions.ts";

/** A suppression comment or a change of settings, which reviewers are told about. */
export interface Waiver {
  readonly file: string;
  readonly line: number;
  /** Markdown. */
  readonly note: string;
}

/** Two statements with one identity are the same waiver, wherever in the file they stand. */
interface Statement extends Waiver {
  readonly identity: string;
}

/**
 * The suppression comments and setting changes that the head adds. Throws a `UserError` if it makes
 * the settings invalid.
 */
export async function addedWaivers(
  base: Revision,
  head: Revision,
  changes: readonly FileChange[],
): Promise<Waiver[]> {
  const files = changes.filter(
    ({ status, path }) => status !== "removed" && canHoldSuppressions(path),
  );
  head.prefetch(files.map(({ path }) => path));
  const marked = files
    .map(({ path, previousPath = path }) => ({ previousPath, comments: commentsIn(head, path) }))
    .filter(({ comments }) => comments.length > 0);
  base.prefetch(marked.map(({ previousPath }) => previousPath));
  const comments = marked.flatMap(({ previousPath, comments }) =>
    without(comments, commentsIn(base, previousPath)),
  );
  return [...(await settingChanges(base, head, changes)), ...comments].map(
    ({ file, line, note }) => ({ file, line, note }),
  );
}

function commentsIn(revision: Revision, path: string): Statement[] {
  try {
    const file = readSource(revision, path);
    if (!file) return [];
    return suppressionsIn(file)
      .filter(({ rules }) => rules.length > 0)
      .map(({ line, target, rules, reason }) => ({
        file: path,
        line,
        note: `Suppresses ${listed(
          rules.map((rule) => code(rule)),
          rules.length,
        )}${reason ? `: ${code(reason)}` : ", with no reason given"}`,
        // The identity includes the code, so moving a comment to another block counts as adding
        // one.
        identity: JSON.stringify([
          rules.toSorted(),
          file.lineText(target).replace(/(#|\/\/)\s*planahead-ignore:.*|\s/g, ""),
        ]),
      }));
  } catch (error) {
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}

async function settingChanges(
  base: Revision,
  head: Revision,
  changes: readonly FileChange[],
): Promise<Waiver[]> {
  const names = [SETTINGS_FILE, head.realPath(SETTINGS_FILE)];
  const isChanged = changes.some(
    ({ path, previousPath = path }) => names.includes(path) || names.includes(previousPath),
  );
  if (!isChanged) return [];
  const [before, after] = await Promise.all([settingsIn(base), settingsIn(head)]);
  // Once merged, such a file would stop the check of every pull request, the one that mends it
  // included.
  if (after instanceof UserError) throw after;
  const old = before instanceof UserError ? [] : before;
  const removed = without(old, after).map(({ note }) => ({
    file: SETTINGS_FILE,
    line: 1,
    note: `No longer ${note}`,
  }));
  return [
    ...without(after, old).map((setting) => ({ ...setting, note: `Now ${setting.note}` })),
    ...removed,
  ];
}

async function settingsIn(revision: Revision): Promise<Statement[] | UserError> {
  const { parseSettings } = await import("./settings-file.ts");
  const statement = (line: number, note: string, ...written: unknown[]): Statement => ({
    file: SETTINGS_FILE,
    line,
    note,
    identity: JSON.stringify(written),
  });
  try {
    const file = readSettingsFile(revision);
    if (!file) return [];
    const { rules, ignore, varFiles } = parseSettings(file);
    return [
      ...rules.map(({ line, rule, severity }) =>
        statement(line, `sets ${code(rule)} to ${code(severity)}`, rule, severity),
      ),
      ...ignore.map(({ line, pattern }) => statement(line, `ignores ${code(pattern)}`, pattern)),
      ...varFiles.map(({ line, root, deployments }) => {
        const files =
          listed(deployments.map((deployment) => code(nameOf(deployment)))) || "no variable files";
        return statement(line, `checks ${code(root)} with ${files}`, root, deployments);
      }),
    ];
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** The statements that are left once each of `others` has cancelled one that is equal to it. */
function without(statements: readonly Statement[], others: readonly Statement[]): Statement[] {
  const counts = new Map<string, number>();
  for (const { identity } of others) counts.set(identity, (counts.get(identity) ?? 0) + 1);
  return statements.filter(({ identity }) => {
    const left = counts.get(identity) ?? 0;
    counts.set(identity, left - 1);
    return left <= 0;
  });
}
