// Accounts for the files that no root has read.
import { posix } from "node:path";
import { toFinding } from "../analysis/findings.ts";
import { reportable } from "../analysis/reportable.ts";
import { isConfigFile, isVariableFile, isWithin } from "../config/file-names.ts";
import { FINDERS } from "../deployments/finders.ts";
import { isTemplate } from "../deployments/layers.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import { notChecked } from "../rules/not-checked.ts";
import type { Session } from "./session.ts";

function isReadByName(path: string): boolean {
  return (
    isConfigFile(path) || isVariableFile(path) || FINDERS.some(({ marker }) => marker.test(path))
  );
}

/** The symlinks and submodules that may hold configuration, and that could not be read. */
export function unreadPaths({ head, base, selection, options }: Session): Skipped[] {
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
  return [...links, ...submodules].filter(({ file }) => !options.settings.ignores(file));
}

/** The changed files that feed no deployment, and the changed symlinks and submodules that could not be read. */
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
