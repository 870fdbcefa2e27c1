// The functions that read files: Terragrunt's own, and Terraform's with Terragrunt's paths.
import { posix } from "node:path";
import { DIGESTS, FILE_FUNCTIONS } from "../../eval/expressions/file-functions.ts";
import { PARSING_FUNCTIONS } from "../../eval/expressions/parsing-functions.ts";
import { memo } from "../../support/memo.ts";
import { LimitExceeded } from "../../value/limits.ts";
import { callFunction, type FunctionSpec } from "../../value/functions/call.ts";
import { toJson } from "../../value/functions/json.ts";
import { ANY, STRING } from "../../value/type.ts";
import { error, isConcrete, string, type Value } from "../../value/value.ts";
import { asJson } from "../../eval/environment-value.ts";
import { absolute, type Evaluation } from "./evaluation.ts";
import { UNIT_FILES, VALUES_FILE } from "./file-names.ts";
import type { FunctionSite, TerragruntFunctions } from "./function-site.ts";
import { configMembers } from "./names.ts";
import { wholeValue } from "./namespace.ts";
import { chooseFile } from "./opaque-paths.ts";
import type { Tracked } from "./provenance.ts";

const A_PATH = { type: STRING, takes: "anything" } as const;
const ANY_VALUE = { type: ANY, takes: "anything", nullable: true } as const;

const MISSING = error("there is no such file");

/** Terragrunt's functions start from the configuration's folder, even in an included file. */
function pathFromConfig(given: Value | undefined, { config }: FunctionSite): string | undefined {
  const isAbsolute = given?.kind === "string" && posix.isAbsolute(given.value);
  if (!isAbsolute) config.evaluation.current.dependsOnConfig = true;
  return given && chooseFile(given, config.folder, config);
}

/** The configuration file that a path names, which may be a folder's. */
export function configFileAt(path: string, evaluation: Evaluation): string | undefined {
  const entry = evaluation.find(path);
  if (!entry?.isFolder) return entry && path;
  return UNIT_FILES.map((name) => posix.join(path, name)).find((it) => evaluation.find(it));
}

function readTerragruntConfig(
  [given, fallback]: readonly Value[],
  site: FunctionSite,
): Value | undefined {
  const { evaluation } = site.config;
  const named = pathFromConfig(given, site);
  if (named === undefined || evaluation.realPath(named) === undefined) return undefined;
  const path = configFileAt(named, evaluation);
  if (path === undefined) return fallback ?? MISSING;
  return evaluation.use(evaluation.shared.configs.get(path) ?? readForUnit(path, site));
}

/** For each unit's evaluation, what it has read. A file that is still being read has no result. */
const readsByEvaluation = new WeakMap<Evaluation, Map<string, Tracked | undefined>>();

function readForUnit(path: string, site: FunctionSite): Tracked {
  const { evaluation, place } = site.config;
  const reads = memo(readsByEvaluation, evaluation, () => new Map());
  const key = `${place.unitFolder}\n${path}`;
  const known = reads.get(key);
  if (known) return known;
  if (reads.has(key)) throw new LimitExceeded("it reads a file that is reading it");
  reads.set(key, undefined);
  const tracked = evaluation.track(undefined, () => configValue(path, site));
  // The file is a configuration of its own, whichever file reads it.
  tracked.provenance.dependsOnConfig = false;
  reads.set(key, tracked);
  if (!tracked.provenance.dependsOnUnit) evaluation.shared.configs.set(path, tracked);
  return tracked;
}

function configValue(path: string, { config: reader, openConfig }: FunctionSite): Value {
  const file = reader.evaluation.parse(path);
  if (!file) return MISSING;
  const config = openConfig({ path, file, unitFolder: reader.place.unitFolder });
  if (path.endsWith(VALUES_FILE)) return wholeValue(config.own.argumentsOf(file.body.attributes));
  return wholeValue(configMembers(config));
}

/** What the texts from `read_tfvars_file` stand for, so that decoded values keep their spans. */
const decodedForms = new WeakMap<Value, Value>();

function readTfvarsFile([given]: readonly Value[], site: FunctionSite): Value | undefined {
  const path = pathFromConfig(given, site);
  if (path === undefined) return undefined;
  const file = site.config.evaluation.parse(path);
  if (!file) return MISSING;
  if (file.problem) return undefined;
  const value = asJson(wholeValue(site.file.argumentsOf(file.body.attributes)));
  if (!isConcrete(value)) return undefined;
  const text = string(toJson(value));
  decodedForms.set(text, value);
  return text;
}

function callBuiltIn(name: string, args: readonly Value[], site: FunctionSite): Value | undefined {
  const spec = FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name);
  return spec && callFunction(name, spec, args, site);
}

/** One of Terraform's file functions, which reads beside the file that holds the call. */
function besideFile(name: string, kind: "file" | "test" | "folder"): FunctionSpec<FunctionSite> {
  const run = ([given, ...rest]: readonly Value[], site: FunctionSite): Value | undefined => {
    const { evaluation } = site.config;
    const isInHome = given?.kind === "string" && given.value.startsWith("~");
    const path = given && !isInHome ? chooseFile(given, site.file.folder, site.config) : undefined;
    const real = path === undefined ? undefined : evaluation.realPath(path);
    if (path === undefined || real === undefined) return undefined;
    if (kind === "folder") evaluation.note({ kind: "read", path: `${real}/` });
    else if (!evaluation.find(path) && kind === "file") return MISSING;
    return callBuiltIn(name, [string(absolute(real)), ...rest], site);
  };
  const returns = (FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name))?.returns ?? ANY;
  return { params: [A_PATH], variadic: ANY_VALUE, returns, run, ownMarks: true };
}

/** A function whose file counts as read, although only Terragrunt looks into it. */
function namingFile(result: (path: Value) => Value | undefined): FunctionSpec<FunctionSite> {
  const run = ([given]: readonly Value[], site: FunctionSite): Value | undefined => {
    const path = pathFromConfig(given, site);
    if (path !== undefined) site.config.evaluation.find(path);
    return given && result(given);
  };
  return { params: [A_PATH], returns: STRING, run };
}

export const READING_FUNCTIONS: TerragruntFunctions = {
  read_terragrunt_config: {
    params: [A_PATH],
    variadic: ANY_VALUE,
    returns: ANY,
    run: readTerragruntConfig,
  },
  read_tfvars_file: { params: [A_PATH], returns: STRING, run: readTfvarsFile },
  sops_decrypt_file: namingFile(() => undefined),
  mark_as_read: namingFile((path) => path),
  jsondecode: {
    params: [ANY_VALUE],
    returns: ANY,
    ownMarks: true,
    run: (args, site) =>
      (args[0] && decodedForms.get(args[0])) ?? callBuiltIn("jsondecode", args, site),
  },
  file: besideFile("file", "file"),
  templatefile: besideFile("templatefile", "file"),
  fileexists: besideFile("fileexists", "test"),
  fileset: besideFile("fileset", "folder"),
  ...Object.fromEntries(DIGESTS.map((name) => [name, besideFile(name, "test")])),
};
