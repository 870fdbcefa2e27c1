// Finds what may read a file's raw text, and so changes with any edit to it: a function such as
// `filemd5`, or a provider that is given the path of the file or of a folder above it.

import { posix } from "node:path";
import type { Planner } from "../../analysis/planner.ts";
import { calledBy, declarationsOf, type Declaration } from "../../analysis/reach/declarations.ts";
import { readsFiles } from "../../analysis/reach/file-readers.ts";
import { addPlace, placeOf, type Reach } from "../../analysis/reach/reach.ts";
import { isWithin } from "../../config/file-names.ts";
import type { Configuration } from "../../config/loader.ts";
import { CALL_ARGUMENTS, type ConfigFile, type Module } from "../../config/module.ts";
import { locateFile, type FilePlace } from "../../eval/expressions/file-paths.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesInFocus } from "../../eval/sweep.ts";
import type { Uncompared } from "../../plan-diff/uncompared.ts";
import { textOf, type SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, childrenOf, unwrap } from "../../syntax/walk.ts";
import { elementsOf, knownString, type Value } from "../../value/value.ts";
import { argumentsOfCall, cursorsAt, valueAt } from "../edit/cursor.ts";
import { MOST_INSTANCES } from "../edit/limits.ts";
import { isTerraformFile } from "./trial.ts";

export interface TextReader extends Uncompared {
  /** The declaration that reads, as `placeOf` names it. */
  readonly place: string;
  /** A function reads it at a known path, so the plan diff shows what comes of the edit. */
  readonly isCompared: boolean;
}

/** An expression whose value may be a path. */
interface PathExpression {
  readonly declaration: Declaration;
  readonly node: Expression;
  readonly isForProvider: boolean;
}

const READS_FILE = /^(file|templatefile|file(base64|md5|sha).*)$/;
const PATH_ARGUMENT = /(^|_)(source|path|dir|directory|file|filename|chart|context|program)s?(_|$)/;

/** The paths that functions read, apart from those whose text is only decoded. */
function pathsReadIn(node: Expression): Expression[] {
  const [decoded] = argumentsOfCall(node, "jsondecode", "yamldecode");
  const [onlyDecoded] = argumentsOfCall(decoded && unwrap(decoded), "file");
  if (onlyDecoded) return pathsReadIn(onlyDecoded);
  const own = node.kind === "call" && READS_FILE.test(node.name) ? node.args.slice(0, 1) : [];
  return [...own, ...childrenOf(node).flatMap(pathsReadIn)];
}

function mayBePath({ name, value }: Attribute): boolean {
  if (name === "working_dir" || /\bfile\w*\(|templatefile\(/.test(textOf(value))) return false;
  return PATH_ARGUMENT.test(name) || /\bpath\.|\.(json|ya?ml|tfvars)"/.test(textOf(value));
}

/** The arguments that go to a provider, or to a module. A provisioner has no part in a plan. */
function argumentsOf(block: Block): readonly Attribute[] {
  if (block.type === "module")
    return block.attributes.filter(({ name }) => !CALL_ARGUMENTS.has(name));
  if (block.type !== "resource" && block.type !== "data") return [];
  const blocks = block.blocks.filter(({ type }) => type !== "provisioner");
  return allAttributes({ attributes: block.attributes, blocks });
}

const pathsByModule = new WeakMap<Module, PathExpression[]>();

function pathExpressionsIn(module: Module, configuration: Configuration): PathExpression[] {
  const all = memo(pathsByModule, module, () =>
    declarationsOf(module).flatMap((declaration) => [
      ...(readsFiles(declaration) ? allAttributes(declaration.block) : [])
        .flatMap(({ value }) => pathsReadIn(value))
        .map((node) => ({ declaration, node, isForProvider: false })),
      ...argumentsOf(declaration.block)
        .filter(mayBePath)
        .map(({ value }) => ({ declaration, node: value, isForProvider: true })),
    ]),
  );
  // A module that can be read is searched itself.
  return all.filter((it) => !it.isForProvider || !calledBy(it.declaration, module, configuration));
}

/** What a path that is not known starts and ends with. */
interface PathPattern {
  /** The folder that it lies under, if it starts with one. */
  readonly folder: FilePlace | undefined;
  readonly end: string;
}

/** The paths that an expression gives in one module instance. It holds no plan. */
interface PathUse {
  readonly reader: Omit<TextReader, "isCompared">;
  readonly isForProvider: boolean;
  readonly known: readonly FilePlace[];
  readonly patterns: readonly PathPattern[];
  /** Only so many instances were looked at. */
  readonly isCutShort: boolean;
}

/** Where a path leads, unless that is outside the repository. */
function placesOf(path: string | undefined, scope: Scope): FilePlace[] {
  const place = path ? locateFile(path, scope) : undefined;
  return place && place.remote === undefined ? [place] : [];
}

function patternsOf(path: Value, scope: Scope): PathPattern[] {
  if (!["opaque", "unknown", "error"].includes(path.kind)) return [];
  const isTemplate = path.kind === "opaque" && path.operation.kind === "template";
  const parts = isTemplate ? path.operation.parts : [];
  const start = knownString(parts[0]) ?? "";
  const end = knownString(parts.at(-1)) ?? "";
  const folder = start.slice(0, start.lastIndexOf("/") + 1);
  if (folder === "") return [{ folder: undefined, end }];
  return placesOf(folder, scope).map((place) => ({ folder: place, end }));
}

function useOf({ declaration, node, isForProvider }: PathExpression, scope: Scope): PathUse {
  const values = cursorsAt(scope, node).map(valueAt);
  const paths = values.flatMap((it) => (elementsOf(it).length > 0 ? elementsOf(it) : [it]));
  return {
    reader: {
      place: placeOf(scope.module, declaration.address),
      address: scope.prefix + declaration.address,
      span: node,
      reason: "it may read the text of an edited file",
    },
    isForProvider,
    known: paths.flatMap((it) => (it.kind === "string" ? placesOf(it.value, scope) : [])),
    patterns: paths.flatMap((it) => patternsOf(it, scope)),
    isCutShort: values.length >= MOST_INSTANCES,
  };
}

/** Whether a place is the file, or a folder above it. */
function leadsTo({ revision, path }: FilePlace, file: SourceFile): boolean {
  return (
    isWithin(file.path, path) || isWithin(revision.realPath(file.path), revision.realPath(path))
  );
}

function mayLeadTo(
  { folder, end }: PathPattern,
  file: SourceFile,
  isForProvider: boolean,
): boolean {
  if (folder && !leadsTo(folder, file)) return false;
  if (posix.extname(`name${end}`) !== "") return file.path.endsWith(posix.basename(end));
  // A path that comes wholly from outside is not taken for that of a configuration file.
  return !isTerraformFile(file) && (!isForProvider || folder !== undefined);
}

function readersIn(use: PathUse, file: SourceFile): TextReader[] {
  const { reader, isForProvider, known, patterns, isCutShort } = use;
  if (patterns.some((it) => mayLeadTo(it, file, isForProvider)))
    return [{ ...reader, isCompared: false }];
  const mayRead = known.some((it) => leadsTo(it, file)) || (isCutShort && !isTerraformFile(file));
  return mayRead ? [{ ...reader, isCompared: !isForProvider }] : [];
}

/** Configuration is rarely read as data, so only a path that is written like that is evaluated. */
function mayNameConfiguration(
  { node, declaration, isForProvider }: PathExpression,
  isNamedElsewhere: boolean,
): boolean {
  const text = textOf(node);
  if (/\.(tf|tofu|tfvars|hcl)\b/.test(text)) return true;
  if (/\w\.\w+"$/.test(text)) return false;
  if (/\bpath\.|"\.\.?["/]/.test(text)) return true;
  if (isForProvider) return /\b(source_dir|chart|context)\s*=/.test(declaration.text);
  return isNamedElsewhere && /\bfileset\(|\blocal\./.test(declaration.text);
}

const NAMES_CONFIGURATION =
  /\bfileset\(|\b(tf|tofu|tfvars|hcl)(\.json)?"|\b(json|yaml|csv)decode\(/;
const namingFiles = new WeakMap<SourceFile, boolean>();

/**
 * Whether a root spells the name of a configuration file, or lists or decodes something that may.
 */
function namesConfiguration({ configuration, deployment }: Planner): boolean {
  const names = ({ source }: ConfigFile): boolean =>
    memo(namingFiles, source, () => NAMES_CONFIGURATION.test(source.text));
  return (
    configuration.modules.some(({ files }) => files.some(names)) ||
    deployment.inputFiles.some(names)
  );
}

/** The expressions that may name a file, by module, and the reach that holds them. */
interface PathCandidates {
  readonly byModule: ReadonlyMap<Module, readonly PathExpression[]>;
  readonly reach: Reach;
  /** What they give in each deployment, by its name. That is the same whichever file is edited. */
  readonly uses: Map<string, readonly PathUse[]>;
}

const candidatesByConfiguration = new WeakMap<Configuration, Map<string, PathCandidates>>();

function candidatesFor(file: SourceFile, planner: Planner): PathCandidates {
  const { configuration } = planner;
  const isData = !isTerraformFile(file);
  const isNamedElsewhere = !isData && namesConfiguration(planner);
  const known = memo(candidatesByConfiguration, configuration, () => new Map());
  return memo(known, [isData, isNamedElsewhere].join(), () => {
    const byModule = new Map<Module, PathExpression[]>();
    const reach = new Set<string>();
    for (const module of configuration.modules) {
      const expressions = pathExpressionsIn(module, configuration).filter(
        (it) => isData || mayNameConfiguration(it, isNamedElsewhere),
      );
      byModule.set(module, expressions);
      for (const { declaration } of expressions) addPlace(reach, module, declaration.address);
    }
    return { byModule, reach, uses: new Map() };
  });
}

/** A pipeline may set any root variable, so no path that rests on a default counts as known. */
export function textReadersOf(file: SourceFile, planner: Planner): TextReader[] {
  const { byModule, reach, uses } = candidatesFor(file, planner);
  if (reach.size === 0) return [];
  const own = memo(uses, planner.deployment.name, () =>
    scopesInFocus(planner.within(reach).settled("defaults")).flatMap((scope) =>
      (byModule.get(scope.module) ?? []).map((it) => useOf(it, scope)),
    ),
  );
  return own.flatMap((use) => readersIn(use, file));
}
