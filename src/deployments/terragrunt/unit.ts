// Turns one Terragrunt unit into a deployment.
import { posix } from "node:path";
import { isConfigFile } from "../../config/file-names.ts";
import { CHECKOUT } from "../../eval/expressions/file-paths.ts";
import { startOf, type Span } from "../../source/source-file.ts";
import { elementsOf, knownString, type Value } from "../../value/value.ts";
import type { Deployment } from "../deployment.ts";
import { blocksIn, isTrue, lastArgument, type Config } from "./config.ts";
import { absolute } from "./evaluation.ts";
import { generatedFiles, generatesData } from "./generated-files.ts";
import { locateSource, type UnitSource } from "./source.ts";
import { rootInputsOf } from "./unit-layers.ts";
import { WorkingFolder } from "./working-folder.ts";

/** A deployment, without what is gathered from the files that it read. */
export type Unit = Omit<Deployment, "inputFiles" | "decoded">;

const ACTIONS_WITH_PLAN = new Set<string | undefined>(["plan", "all", "all_except_output"]);

/** Undefined if the unit is excluded from plans, or has no configuration to plan. */
export function unitOf(config: Config): Unit | undefined {
  const { evaluation, place } = config;
  const { source: file } = place.file;
  const start = startOf(file);
  const unitFolder = posix.dirname(file.path);
  const { revision } = evaluation.repository.reader;
  config.evaluateLocals();
  const hasOwnFiles = [...evaluation.list(unitFolder).keys()].some(isConfigFile);
  const { source, span } = sourceOf(config, unitFolder, hasOwnFiles, start);
  const moduleFolder = source.kind === "local" ? source.folder : undefined;
  const generated = generatedFiles(config, start);
  const folder = new WorkingFolder(evaluation, unitFolder, moduleFolder, generated);
  const unit: Unit = {
    name: posix.relative(CHECKOUT, config.folder) || ".",
    source: "terragrunt",
    root: moduleFolder ?? unitFolder,
    externalModule:
      source.kind === "local"
        ? undefined
        : { source: source.source, version: source.version, span },
    definedIn: [file.path],
    copiedFolder: moduleFolder === unitFolder ? undefined : { revision, folder: unitFolder },
    mayMakeFiles: mayMakeFiles(config),
    addedFiles: folder.addedFiles(),
    ...rootInputsOf(config, folder),
  };
  const isEmpty = moduleFolder === unitFolder && !hasOwnFiles && unit.addedFiles?.length === 0;
  return isEmpty || isExcluded(config) ? undefined : unit;
}

function sourceOf(
  config: Config,
  unitFolder: string,
  hasOwnFiles: boolean,
  start: Span,
): { source: UnitSource; span: Span } {
  const written = lastArgument(config.blocks("terraform"), "source");
  if (written && !isBlank(written.value)) {
    const folders = [config.folder, absolute(unitFolder)];
    const source = locateSource(written.value, folders, config.evaluation);
    return { source, span: written.attribute };
  }
  // The source may be in what could not be read.
  if (config.isIncomplete && !hasOwnFiles) return { source: { kind: "external" }, span: start };
  return { source: { kind: "local", folder: unitFolder }, span: start };
}

function mayMakeFiles(config: Config): boolean {
  const terraform = config.blocks("terraform");
  const hooks = ["before_hook", "after_hook"].flatMap((type) => blocksIn(terraform, type));
  return hooks.length > 0 || config.isIncomplete || generatesData(config);
}

const isBlank = (value: Value): boolean => value.kind === "null" || knownString(value) === "";

/** `skip` is not taken from an included file, where it keeps only that file from being run. */
function isExcluded(config: Config): boolean {
  if (isTrue(config.own.argument(config.place.file.body, "skip"))) return true;
  const exclude = config.blocks("exclude").at(-1);
  if (!exclude || !isTrue(exclude.scope.argument(exclude.body, "if"))) return false;
  const actions = exclude.scope.argument(exclude.body, "actions");
  return actions !== undefined && elementsOf(actions).some(includesPlan);
}

const includesPlan = (action: Value): boolean => ACTIONS_WITH_PLAN.has(knownString(action));
