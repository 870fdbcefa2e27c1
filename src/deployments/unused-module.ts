import { memo } from "../support/memo.ts";
import type { Inventory } from "./inventory.ts";

/**
 * The start of a path, up to the end of its first folder with a name such as `modules` or
 * `azure_modules`.
 */
const LIBRARY = /^(.*?[/_-])??modules\//;

const librariesInUse = new WeakMap<Inventory, ReadonlySet<string>>();

const libraryOf = (path: string): string | undefined => LIBRARY.exec(path)?.[0];

function findLibrariesInUse(inventory: Inventory): Set<string> {
  const deployed = [...inventory.layout.values()].filter((it) => inventory.isDeployed(it));
  const runByTool = inventory.declarations.all.map(({ root }) => root);
  const called = deployed.flatMap(({ callees }) => [...callees].map(({ path }) => path));
  return new Set([...runByTool, ...called].flatMap((path) => libraryOf(path) ?? []));
}

/**
 * Whether a root lies among the modules that the repository's own deployments use, and is not
 * deployed itself. It was most likely left behind, or is not finished.
 */
export function isUnusedModule(root: string, inventory: Inventory): boolean {
  const folder = inventory.layout.get(root);
  const library = libraryOf(root);
  if (!folder || library === undefined || inventory.isDeployed(folder)) return false;
  if (folder.variableFiles.length > 0) return false;
  return memo(librariesInUse, inventory, () => findLibrariesInUse(inventory)).has(library);
}
