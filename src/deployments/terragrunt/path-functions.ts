// Terragrunt's functions that give paths.
import { posix } from "node:path";
import { isWithin } from "../../config/file-names.ts";
import { CHECKOUT } from "../../eval/expressions/file-paths.ts";
import { textOf } from "../../value/functions/arguments.ts";
import type { FunctionSpec } from "../../value/functions/call.ts";
import { opaque } from "../../value/opaque.ts";
import { STRING } from "../../value/type.ts";
import { error, knownString, string, type Value } from "../../value/value.ts";
import { UNIT_FILES } from "./file-names.ts";
import type { FunctionSite, TerragruntFunctions } from "./function-site.ts";
import { chooseAmong, spellingsOf } from "./opaque-paths.ts";

const relative = (from: string, to: string): string => posix.relative(from, to) || ".";

/** The folder of the configuration, which for an included file is that of the file including it. */
function configFolder({ config }: FunctionSite): string {
  config.evaluation.current.dependsOnConfig = true;
  return config.folder;
}

function unitFolder({ config }: FunctionSite): string {
  config.evaluation.current.dependsOnUnit = true;
  return config.place.unitFolder;
}

function pathFunction(path: (site: FunctionSite) => string): FunctionSpec<FunctionSite> {
  return { params: [], returns: STRING, run: (_, site) => string(path(site)) };
}

/** A function of an included file's folder: the calling one, the only one, or the one named. */
function includeFunction(
  path: (included: string, including: string) => string,
): FunctionSpec<FunctionSite> {
  const run = ([name]: readonly Value[], site: FunctionSite): Value => {
    const { file, config } = site;
    const { includes } = config;
    const folder = configFolder(site);
    if (file !== config.own || includes.length === 0) return string(path(file.folder, folder));
    const chosen =
      includes.length === 1 ? includes[0] : includes.find((it) => it.name === knownString(name));
    if (!chosen) return error("the name of an include is needed");
    if (!chosen.scope) return opaque(STRING, `${site.node.name} of include.${chosen.name}`);
    return string(path(chosen.scope.folder, folder));
  };
  return { params: [], variadic: { type: STRING }, returns: STRING, run };
}

function foldersAbove(folder: string): string[] {
  const folders: string[] = [];
  for (let at = posix.dirname(folder); isWithin(at, CHECKOUT); at = posix.dirname(at))
    folders.push(at);
  return folders;
}

function findInParentFolders(
  [name, fallback]: readonly Value[],
  site: FunctionSite,
): Value | undefined {
  const folders = foldersAbove(configFolder(site));
  const within = (names: readonly string[]): string[] =>
    folders.flatMap((folder) => names.map((it) => posix.join(folder, it)));
  if (name?.kind === "opaque") {
    const chosen = chooseAmong(within(spellingsOf(name)), site.config);
    return chosen === undefined ? undefined : string(chosen);
  }
  const names = name && textOf(name) !== "" ? [textOf(name)] : UNIT_FILES;
  const found = within(names).find((path) => site.config.evaluation.find(path));
  if (found !== undefined) return string(found);
  return fallback ?? error("no parent folder holds the file");
}

export const PATH_FUNCTIONS: TerragruntFunctions = {
  get_terragrunt_dir: pathFunction(configFolder),
  get_original_terragrunt_dir: pathFunction(unitFolder),
  get_repo_root: pathFunction(() => CHECKOUT),
  get_path_from_repo_root: pathFunction((site) => relative(CHECKOUT, configFolder(site))),
  get_path_to_repo_root: pathFunction((site) => relative(configFolder(site), CHECKOUT)),
  get_parent_terragrunt_dir: includeFunction((included) => included),
  path_relative_to_include: includeFunction((included, including) => relative(included, including)),
  path_relative_from_include: includeFunction((included, including) =>
    relative(including, included),
  ),
  find_in_parent_folders: {
    params: [],
    variadic: { type: STRING, takes: "anything" },
    returns: STRING,
    run: findInParentFolders,
  },
  // What the repository's own folder is called depends on who checks it out.
  basename: {
    params: [{ type: STRING }],
    returns: STRING,
    run: ([given]) => {
      const path = textOf(given);
      if (posix.isAbsolute(path) && posix.resolve(path) === CHECKOUT) return undefined;
      return string(posix.basename(path) || posix.normalize(path));
    },
  },
  abspath: {
    params: [{ type: STRING }],
    returns: STRING,
    run: ([given], site) => {
      const path = textOf(given);
      return string(posix.resolve(posix.isAbsolute(path) ? "/" : unitFolder(site), path));
    },
  },
};
