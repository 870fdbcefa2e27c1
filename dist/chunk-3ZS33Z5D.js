import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  allScopes,
  groupBy,
  isLocalSource,
  memo,
  resolvePath,
  ruleWithId,
  stringAttribute
} from "./chunk-FAWV5GVS.js";

// src/fixes/engine/fix-context.ts
import { posix } from "node:path";
async function fixContextFor(found, planners, { head }) {
  const { loader, revision } = head;
  const { layout } = head.inventory;
  const root = found.planner ?? planners[0];
  if (!root) throw new Error("a root has no deployment");
  const calls = /* @__PURE__ */ new Map();
  const scopes = found.scope?.withCallers ?? [];
  const folders = [
    ...scopes.filter(({ module }) => module.remote === void 0).map(({ module }) => module.folder),
    ...found.trace.map(({ span }) => posix.dirname(span.file.path))
  ];
  const needsCallers = found.scope && ruleWithId(found.rule)?.fixesNeedCallers;
  for (const folder of new Set(needsCallers ? folders : [])) {
    const callers = await Promise.all(
      [...layout.get(folder)?.callers ?? []].map(
        ({ path }) => loader.module({ revision, folder: path })
      )
    );
    calls.set(
      folder,
      callers.flatMap((module) => callsTo(folder, module))
    );
  }
  return {
    root,
    planners,
    callsOf: ({ folder, remote }) => remote === void 0 ? calls.get(folder) : void 0
  };
}
var localCalls = /* @__PURE__ */ new WeakMap();
function callsTo(folder, module) {
  const folderOf = ({ block }) => {
    const source = stringAttribute(block, "source") ?? "";
    return isLocalSource(source) ? resolvePath(module.folder, source) : void 0;
  };
  const byFolder = memo(localCalls, module, () => groupBy(module.calls.values(), folderOf));
  return (byFolder.get(folder) ?? []).map((call) => ({ module, call }));
}
function instancesOf(module, { planners }) {
  return planners.flatMap((planner) => {
    const plan = planner.fresh();
    const isSame = ({ folder, remote }) => folder === module.folder && remote === module.remote;
    return isSame(plan.root.module) ? [plan.root] : allScopes(plan).filter((scope) => isSame(scope.module));
  });
}
function servesOtherRoots({ scope }, { root, callsOf }) {
  const own = new Set(
    root.configuration.modules.filter(({ remote }) => remote === void 0).map(({ folder }) => folder)
  );
  return (scope?.withCallers ?? []).some(
    ({ module }) => callsOf(module)?.some((site) => !own.has(site.module.folder)) ?? true
  );
}

export {
  fixContextFor,
  instancesOf,
  servesOtherRoots
};
