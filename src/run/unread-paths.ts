// Accounts for the files that no root has read.
import { posix } from "node:path";
import { toFinding } from "../analysis/findings.ts";
import { reportable } from "../analysis/reportable.ts";
import { isConfigFile, isVariableFile, isWithin } from "../config/file-names.ts";
import { FINDERS } from "../deployments/finders.ts";
import { ATLANTIS_FILE } from "../deployments/inventory.ts";
import { isTemplate } from "../deployments/layers.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import { notChecked } from "../rules/not-checked.ts";
import { UnreadableFile } from "../source/errors.ts";
import type { Revision } from "../source/revision.ts";
import { readSource } from "../source/text.ts";
import type { Session } from "./session.ts";

export function isReadByName(path: string): boolean {
  return isConfigFile(path) || isVariableFile(path) || declaresDeployments(path);
}

function declaresDeployments(path: string): boolean {
  return path === ATLANTIS_FILE || FINDERS.some(({ marker }) => marker.test(path));
}

/** A tool's YAML settings that cannot be read name no deployment, so no root would tell of them. */
function unreadSettings(files: readonly string[], head: Revision): Skipped[] {
  const settings = files.filter((path) => /\.ya?ml$/.test(path) && declaresDeployments(path));
  return settings.flatMap((file) => {
    try {
      readSource(head, file);
      return [];
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      return [{ file, line: 1, reason: error.message }];
    }
  });
}

/** The unreadable symlinks, submodules and tool settings that may hold configuration. */
export function unreadPaths({ head, base, selection, options, analyser }: Session): Skipped[] {
  const changes = base?.changes ?? [];
  const changed = new Set(changes.map(({ path }) => path));
  const folders = new Set([...selection.folders].map(({ path }) => path));
  const isRelevant = (path: string): boolean =>
    !base || changed.has(path) || folders.has(posix.dirname(path));

  // A folder that cannot be read is listed at each module call that leads into it.
  const links = head
    .omissions()
    .filter(({ path }) => isReadByName(path) && isRelevant(path))
    .map(({ path, what }) => ({ file: path, line: 1, reason: `the file is ${what}` }));
  const submodules = changes
    .filter(({ isSubmodule }) => isSubmodule)
    .map(({ path }) => ({
      file: path,
      line: 1,
      reason: "this git submodule changed, and its commits are not at hand to be compared",
    }));
  const settings = unreadSettings(analyser.inventory.repository.files, head);
  return [...links, ...submodules, ...settings].filter(
    ({ file }) => !options.settings.ignores(file),
  );
}

/** The changed files that feed no deployment, and changed, unreadable links and submodules. */
export async function uncheckedFiles(session: Session): Promise<Finding[]> {
  const { head, base, analyser, options } = session;
  const { inventory } = analyser;
  const changed = (base?.changes ?? [])
    .filter(({ status }) => status !== "removed")
    .map(({ path }) => path);
  const isCalled = (path: string): boolean =>
    [...inventory.layout.values()].some(({ sources }) =>
      [...sources].some((source) => isWithin(source, path)),
    );
  const bearsOnTerraform = (path: string): boolean => isReadByName(path) || isCalled(path);
  const unread = unreadPaths(session)
    .filter(({ file }) => changed.includes(file) && bearsOnTerraform(file))
    .map(({ file, reason }) => notChecked.unreadFile(file, reason));
  const unused = await analyser.head.loader.reader.readAll(
    changed.filter((path) => isVariableFile(path) && inventory.feedsNothing(path)),
  );
  const paths = [
    ...unused.filter((file) => !isTemplate(file)).map(({ source }) => source.path),
    ...changed.filter((path) => !isVariableFile(path) && inventory.feedsNothing(path)),
  ];
  const findings = [...unread, ...paths.map(notChecked.unusedFile)];
  return reportable(findings, [], options.settings).map((finding) => {
    const home = posix.dirname(finding.span.file.path);
    return toFinding({ ...finding, home, formerHome: home }, [], options.settings, head);
  });
}
