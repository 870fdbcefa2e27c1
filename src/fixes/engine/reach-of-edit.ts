// What an edit changes in one deployment.

import type { Planner } from "../../analysis/planner.ts";
import { declarationsOf } from "../../analysis/reach/declarations.ts";
import {
  givenTo,
  hasSameText,
  reachBetween,
  type ReadsDifference,
} from "../../analysis/reach/difference.ts";
import { addPlace, placeOf, reachedIn, type Reach } from "../../analysis/reach/reach.ts";
import { ReachSearch, type PlansToCover } from "../../analysis/reach/search.ts";
import { isHcl } from "../../config/file-names.ts";
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { assignmentOf } from "../../eval/root-inputs.ts";
import { textOf, type SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { TextReader } from "./text-readers.ts";

/** The declarations whose values an edit to these files may affect. */
export function reachOfEdit(
  files: readonly SourceFile[],
  readers: readonly TextReader[],
  before: Planner,
  after: Planner,
  plans: PlansToCover = "all",
): Reach {
  const reading = new Set(readers.map(({ place }) => place));
  const editsData = !files.every(isHcl);
  const readsEdit: ReadsDifference = (declaration, module) =>
    reading.has(placeOf(module, declaration.address)) ||
    (editsData && /(json|yaml)decode/.test(declaration.text));
  return reachBetween(after, before, reading.size > 0 || editsData ? readsEdit : undefined, plans);
}

const reachesOfVariables = new WeakMap<Configuration, Map<string, Reach>>();

/** Whether anything in a planner's focus may depend on these root variables, once all exists. */
export function mayRestOn(names: readonly string[], { configuration, reach }: Planner): boolean {
  if (!reach) return true;
  const known = memo(reachesOfVariables, configuration, () => new Map());
  const ofVariables = memo(known, names.join(), () => {
    const search = new ReachSearch(configuration, "settled");
    for (const name of names) search.changeVariable(configuration.root, name);
    return search.finish();
  });
  return configuration.modules.some((module) =>
    reachedIn(module, reach).some(({ address }) => ofVariables.has(placeOf(module, address))),
  );
}

/** Adds to a reach the declarations that only the base has, which may have been renamed. */
export function withDeleted(reach: Reach, base: Planner, head: Planner): Reach {
  const modules = new Map(head.configuration.modules.map((it) => [placeOf(it), it]));
  const wider = new Set(reach);
  for (const module of base.configuration.modules) {
    const current = modules.get(placeOf(module));
    const kept = new Set(current && declarationsOf(current).map(({ address }) => address));
    for (const { address } of declarationsOf(module))
      if (!kept.has(address)) addPlace(wider, module, address);
  }
  return wider;
}

/** Whether another tool, such as Terragrunt, works out other values for the root's variables. */
export function hasOtherValues(before: Planner, after: Planner): boolean {
  return [...after.configuration.root.variables.keys()].some((name) => {
    const assignment = assignmentOf(after.deployment, name);
    const isWritten = typeof assignment === "object" && "attribute" in assignment;
    return !isWritten && givenTo(name, before) !== givenTo(name, after);
  });
}

/** Whether two versions of a deployment differ in the root's variables, and in nothing else. */
export function differsOnlyInVariables(before: Planner, after: Planner): boolean {
  const withoutVariables = (module: Module): string =>
    module.blocks
      .filter(({ type }) => type !== "variable")
      .map(textOf)
      .join("\n");
  const { root, modules } = before.configuration;
  const [newRoot, ...called] = after.configuration.modules;
  if (!newRoot || hasSameText(root, newRoot)) return false;
  return (
    withoutVariables(root) === withoutVariables(newRoot) &&
    called.every((module, at) => hasSameText(modules[at + 1] ?? root, module))
  );
}
