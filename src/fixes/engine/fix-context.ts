// What a proposer may know of the callers and deployments around a finding.
import { posix } from "node:path";
import type { Analyser } from "../../analysis/analyser.ts";
import type { RootFinding } from "../../analysis/job.ts";
import type { Planner } from "../../analysis/planner.ts";
import { isLocalSource, resolvePath } from "../../config/file-names.ts";
import { stringAttribute, type Module, type ModuleCall } from "../../config/module.ts";
import type { Scope } from "../../eval/scope.ts";
import { allScopes } from "../../eval/sweep.ts";
import { ruleWithId } from "../../rules/index.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import type { CallInRepository, FixContext } from "./proposal.ts";

/**
 * Loads the callers of the modules whose interface or instance keys a fix for this finding may
 * change.
 */
export async function fixContextFor(
  found: RootFinding,
  planners: readonly Planner[],
  { head }: Analyser,
): Promise<FixContext> {
  const { loader, revision } = head;
  const { layout } = head.inventory;
  const root = found.planner ?? planners[0];
  if (!root) throw new Error("a root has no deployment");
  const calls = new Map<string, CallInRepository[]>();
  const scopes = found.scope?.withCallers ?? [];
  const folders = [
    ...scopes
      .filter(({ module }) => module.remote === undefined)
      .map(({ module }) => module.folder),
    ...found.trace.map(({ span }) => posix.dirname(span.file.path)),
  ];
  const needsCallers = found.scope && ruleWithId(found.rule)?.fixesNeedCallers;
  for (const folder of new Set(needsCallers ? folders : [])) {
    const callers = await Promise.all(
      [...(layout.get(folder)?.callers ?? [])].map(({ path }) =>
        loader.module({ revision, folder: path }),
      ),
    );
    calls.set(
      folder,
      callers.flatMap((module) => callsTo(folder, module)),
    );
  }
  return {
    root,
    planners,
    callsOf: ({ folder, remote }: Module) => (remote === undefined ? calls.get(folder) : undefined),
  };
}

const localCalls = new WeakMap<Module, Map<string | undefined, ModuleCall[]>>();

function callsTo(folder: string, module: Module): CallInRepository[] {
  const folderOf = ({ block }: ModuleCall): string | undefined => {
    const source = stringAttribute(block, "source") ?? "";
    return isLocalSource(source) ? resolvePath(module.folder, source) : undefined;
  };
  const byFolder = memo(localCalls, module, () => groupBy(module.calls.values(), folderOf));
  return (byFolder.get(folder) ?? []).map((call) => ({ module, call }));
}

/** Every instance of a module in the finding's root, in every deployment. */
export function instancesOf(module: Module, { planners }: FixContext): Scope[] {
  return planners.flatMap((planner) => {
    const plan = planner.fresh();
    // A deployment that adds files to the root has a module of its own for it.
    const isSame = ({ folder, remote }: Module): boolean =>
      folder === module.folder && remote === module.remote;
    return isSame(plan.root.module)
      ? [plan.root]
      : allScopes(plan).filter((scope) => isSame(scope.module));
  });
}

/**
 * Whether the finding's module may also have instances in another root's state, for which no moves
 * are worked out.
 */
export function servesOtherRoots({ scope }: RootFinding, { root, callsOf }: FixContext): boolean {
  const own = new Set(
    root.configuration.modules
      .filter(({ remote }) => remote === undefined)
      .map(({ folder }) => folder),
  );
  return (scope?.withCallers ?? []).some(
    ({ module }) => callsOf(module)?.some((site) => !own.has(site.module.folder)) ?? true,
  );
}
