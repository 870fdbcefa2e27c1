// Translates between the paths that a configuration sees and the files of a revision.
import { posix } from "node:path";
import { hasFile } from "../../config/data-files.ts";
import { isWithin, resolvePath } from "../../config/file-names.ts";
import type { Configuration } from "../../config/loader.ts";
import type { Module, ModulePlace } from "../../config/module.ts";
import { memo } from "../../support/memo.ts";
import type { Scope } from "../scope.ts";

/** Where the repository is taken to be, for the paths that a configuration makes absolute. */
export const CHECKOUT = "/checkout";

/** Under it, remote packages are numbered by the first of their modules in the configuration. */
const PACKAGES = ".terraform/modules/";

export interface FilePlace extends Omit<ModulePlace, "folder"> {
  readonly path: string;
}

const modulePaths = new WeakMap<Configuration, Map<Module, string>>();

/** The value of `path.module`. */
export function modulePath({ module, plan }: Scope): string {
  const { configuration } = plan.inputs;
  const known = memo(modulePaths, configuration, () => new Map());
  return memo(known, module, () => pathFromRoot(module, configuration));
}

function pathFromRoot(module: Module, { root, modules }: Configuration): string {
  if (module.remote === undefined)
    return posix.relative(`/${root.folder}`, `/${module.folder}`) || ".";
  return posix.join(
    PACKAGES,
    String(modules.findIndex(({ remote }) => remote === module.remote)),
    module.folder,
  );
}

const filePlaces = new WeakMap<Configuration, Map<string, FilePlace | undefined>>();

/**
 * The revision and path that a path in the configuration leads to. Undefined if it leads outside.
 */
export function locateFile(given: string, scope: Scope): FilePlace | undefined {
  const { configuration } = scope.plan.inputs;
  const known = memo(filePlaces, configuration, () => new Map());
  const place = memo(known, given, () => locateInModules(given, configuration));
  const copied = place && copiedOver(place, scope);
  return copied && exists(copied) ? copied : place;
}

/** The place whose file another tool would copy over this one of the root module. */
export function copiedOver({ path, remote }: FilePlace, { plan }: Scope): FilePlace | undefined {
  const { configuration, deployment } = plan.inputs;
  const { root } = configuration;
  const { copiedFolder } = deployment;
  if (!copiedFolder || remote !== root.remote || !isWithin(path, root.folder)) return undefined;
  const { revision, folder } = copiedFolder;
  return { revision, path: posix.join(folder, posix.relative(`/${root.folder}`, `/${path}`)) };
}

export function exists({ revision, path }: FilePlace): boolean {
  return hasFile(revision, path);
}

function locateInModules(given: string, { root, modules }: Configuration): FilePlace | undefined {
  if (given.startsWith("~")) return undefined;
  const absolute = posix.resolve(CHECKOUT, root.folder, given);
  const [number, ...inPackage] = absolute.split(PACKAGES)[1]?.split("/") ?? [];
  const place = number === undefined ? root : modules[Number(number)];
  const path = resolvePath(
    ".",
    number === undefined ? posix.relative(CHECKOUT, absolute) : inPackage.join("/"),
  );
  return place && path !== undefined
    ? { revision: place.revision, remote: place.remote, path }
    : undefined;
}
