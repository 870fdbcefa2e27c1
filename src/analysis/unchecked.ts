// Finds the parts of a change that could not be checked.
import { headerOf, type ConfigFile } from "../config/module.ts";
import { notChecked } from "../rules/not-checked.ts";
import type { RuleFinding } from "../rules/rule.ts";
import { textOf, type Span } from "../source/source-file.ts";
import type { RevisionDiff } from "./revision-diff.ts";
import { isInRepository } from "../rules/places.ts";
import type { Planner } from "./planner.ts";
import type { Snapshot } from "./snapshot.ts";

/** The changed files of any kind that could not be read, and have no error that says so. */
export function unreadFiles(
  files: readonly ConfigFile[],
  { loader, revision }: Snapshot,
  diff: RevisionDiff,
  found: readonly RuleFinding[],
): RuleFinding[] {
  const unread = new Map(loader.reader.data.refusalsIn(revision));
  for (const { source, problem } of files) {
    const isUnread = problem && problem.kind !== "syntax" && source.remote === undefined;
    if (isUnread) unread.set(source.path, problem.message);
  }
  const hasError = (path: string): boolean =>
    found.some(({ span, severity }) => severity === "error" && span.file.path === path);
  return [...unread]
    .filter(([path]) => diff.changesFile(path) && !hasError(path))
    .map(([path, reason]) => notChecked.unreadFile(path, reason));
}

/** The limits that an affected deployment ran into, and its changed calls of unread modules. */
export function uncheckedInDeployment(
  { deployment, configuration, limits }: Planner,
  before: Planner | undefined,
  diff: RevisionDiff,
): RuleFinding[] {
  const formerCalls = new Set(
    [...(before?.configuration.targets.keys() ?? [])].map(({ block }) => textOf(block)),
  );
  const calls = [...configuration.targets].flatMap(([{ block, address }, target]) => {
    const isChanged = diff.changesFile(block.file.path) && !formerCalls.has(textOf(block));
    return typeof target === "string" && isInRepository(block) && isChanged
      ? [notChecked.unreadModule(headerOf(block), address, target)]
      : [];
  });
  const { externalModule, name } = deployment;
  if (externalModule && configuration.whyUnread !== undefined)
    calls.push(notChecked.unreadModule(externalModule.span, name, configuration.whyUnread));

  // Once the budget is spent, every later value stops for the same reason.
  const stops = limits.map(({ span, note }) => ({
    note,
    span: isInRepository(span) ? span : (externalModule?.span ?? callLeadingOut(configuration)),
  }));
  const firstStops = new Map(stops.toReversed().map(({ note, span }) => [note, span]));
  const atLimits = [...firstStops].flatMap(([note, span]) =>
    span ? [notChecked.limit(span, note)] : [],
  );
  return [...calls, ...atLimits];
}

/** The first call in the repository of a remote module. */
function callLeadingOut({ targets }: Planner["configuration"]): Span | undefined {
  const call = [...targets].find(
    ([{ block }, target]) => isInRepository(block) && typeof target === "object" && target.remote,
  )?.[0];
  return call && headerOf(call.block);
}
