// Tells a module that is written for other repositories from one that is deployed from this one.
import { posix } from "node:path";
import type { Folder } from "../config/layout.ts";
import type { Module } from "../config/module.ts";
import type { Inventory } from "../deployments/inventory.ts";

/** A wrapper only repeats a published module, for callers that cannot use `for_each`. */
const TRIAL_FOLDER = /(^|\/)[._]?(examples?|samples?|tests?|testdata|fixtures|e2e|wrappers)(\/|$)/i;
const TEST_FILE = /\.(tf|tofu)test\.(hcl|json)$/;

/** Whether only examples and tests call a module. */
export function isPublished(module: Module, inventory: Inventory): boolean {
  const folder = inventory.layout.get(module.folder);
  if (!folder || TRIAL_FOLDER.test(folder.path)) return false;
  const isTrial = (it: Folder): boolean => TRIAL_FOLDER.test(it.path) && !inventory.isDeployed(it);
  if (inventory.isDeployed(folder) || ![...folder.callers].every(isTrial)) return false;
  if (folder.callers.size > 0) return true;

  // A test file calls its own module, but a root module has tests too.
  const isRoot =
    module.blocks.some(({ type }) => type === "provider") ||
    inventory.fileSetsOf(folder.path).length > 0;
  const hasTests = (path: string): boolean =>
    inventory.revision.list(path).some(({ name }) => TEST_FILE.test(name));
  return !isRoot && [folder.path, posix.join(folder.path, "tests")].some(hasTests);
}
