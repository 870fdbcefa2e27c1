// The files that `generate` writes into a unit's working folder.
import { posix } from "node:path";
import { isConfigFile, isOverrideFile, isVariableFile } from "../../config/file-names.ts";
import { skippedFile, type ConfigFile } from "../../config/module.ts";
import { SourceFile, type Span } from "../../source/source-file.ts";
import { UnreadableFile } from "../../source/errors.ts";
import { memo } from "../../support/memo.ts";
import { Lexer } from "../../syntax/hcl/lexer.ts";
import { parseFile } from "../../syntax/parse.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hashOf } from "../../value/identity.ts";
import { isMapping, knownString, type Value } from "../../value/value.ts";
import { isTrue, type Config } from "./config.ts";
import { absolute, type Evaluation } from "./evaluation.ts";
import type { Section } from "./file-scope.ts";

export interface GeneratedFile {
  readonly name: string;
  readonly file: ConfigFile;
  /** The `generate` that writes it. */
  readonly span: Span;
  /** It is not written if the working folder has a file of its name. */
  readonly skipsIfExists: boolean;
}

/** A `generate` block, or an entry of the `generate` argument. */
interface Generator {
  readonly span: Span;
  readonly argument: (name: string) => Value | undefined;
}

const GENERATED = "a generate block";
/** A configuration file of this name stands for generated files of which nothing is known. */
const UNKNOWN_FILE = "generated-by-terragrunt.tf";
/** The evaluator does not know this function, so a call of it is opaque. */
const OPAQUE_FUNCTION = "provider::terragrunt::opaque";
const PLACEHOLDER = /__opaque_(\w+?)__/g;

export function generatedFiles(config: Config, own: Span): GeneratedFile[] {
  const generators = new Map(config.sections.flatMap(generatorsIn));
  const files = [...generators.values()].flatMap(
    (it) => generatedFile(it, config.evaluation) ?? [],
  );
  if (!config.isIncomplete) return files;
  return [
    ...files,
    { name: UNKNOWN_FILE, file: unreadable(UNKNOWN_FILE), span: own, skipsIfExists: true },
  ];
}

/** Whether a file is generated that only a function of the module could read. */
export function generatesData(config: Config): boolean {
  return config.sections
    .flatMap(generatorsIn)
    .some(([, { argument }]) => !isConfigFile(knownString(argument("path")) ?? ""));
}

function generatorsIn({ scope, body }: Section): [string, Generator][] {
  const blocks = body.blocks
    .filter(({ type }) => type === "generate")
    .map((block): [string, Generator] => [
      block.labels[0] ?? "",
      { span: block, argument: (name) => scope.argument(block, name) },
    ]);
  const span = attributeNamed(body, "generate");
  if (!span) return blocks;
  const value = scope.valueOf(span);
  const entries = isMapping(value) ? [...value.entries] : [["", value] as const];
  const written = entries.map(([label, entry]): [string, Generator] => [
    label,
    { span, argument: (name) => (isMapping(entry) ? entry.entries.get(name) : entry) },
  ]);
  return [...blocks, ...written];
}

function generatedFile(
  { span, argument }: Generator,
  evaluation: Evaluation,
): GeneratedFile | undefined {
  const disable = argument("disable");
  const contents = argument("contents");
  if (isTrue(disable) || !contents) return undefined;
  const path = knownString(argument("path"));
  const name = path === undefined ? UNKNOWN_FILE : posix.normalize(path);
  if (name.includes("/") || !(isConfigFile(name) || isVariableFile(name))) return undefined;
  const isCertain = path !== undefined && disable?.kind !== "opaque";
  return {
    name,
    file: isCertain ? fileWith(name, contents, evaluation) : unreadable(name),
    span: contents.origin?.file.remote === undefined ? (contents.origin ?? span) : span,
    skipsIfExists: knownString(argument("if_exists")) === "skip",
  };
}

/** A file that is copied whole is read from the repository, so findings and fixes go there. */
function fileWith(name: string, contents: Value, evaluation: Evaluation): ConfigFile {
  const source = contents.origin?.file;
  const isCopy =
    source !== undefined &&
    source.text === knownString(contents) &&
    posix.extname(source.path) === posix.extname(name) &&
    isOverrideFile(source.path) === isOverrideFile(name);
  const copied = isCopy ? evaluation.parse(absolute(source.path)) : undefined;
  if (copied) return copied;
  const text = withPlaceholders(contents);
  return memo(evaluation.shared.generated, `${name}\n${text}`, () => parseGenerated(name, text));
}

function withPlaceholders(value: Value): string {
  if (value.kind === "string") return value.value;
  if (value.kind === "opaque" && value.operation.kind === "template")
    return value.operation.parts.map(withPlaceholders).join("");
  return `__opaque_${hashOf(value).toString(36)}__`;
}

/** Turns each placeholder into an opaque expression, which inside a string needs `${}`. */
function withOpaqueCalls(text: string): string {
  const lexer = new Lexer(text);
  return text.replace(PLACEHOLDER, (_, hash: string, offset: number) => {
    while (lexer.end <= offset && lexer.type !== "end") lexer.next();
    const call = `${OPAQUE_FUNCTION}("${hash}")`;
    const isInCode = lexer.start <= offset;
    return isInCode ? call : `\${${call}}`;
  });
}

function parseGenerated(name: string, text: string): ConfigFile {
  const isJson = name.endsWith(".json");
  if (isJson && text.search(PLACEHOLDER) >= 0) return unreadable(name);
  const source = new SourceFile(name, withOpaqueCalls(text), GENERATED);
  try {
    const { body, error } = parseFile(source);
    return error ? { ...unreadable(name), source, body } : { source, body };
  } catch (error) {
    if (error instanceof UnreadableFile) return unreadable(name);
    throw error;
  }
}

function unreadable(name: string): ConfigFile {
  return skippedFile(new SourceFile(name, "", GENERATED), "its text could not be worked out");
}
