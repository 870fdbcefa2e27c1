// Works out the sets of variable values with which a root is planned.
import { posix } from "node:path";
import type { SourceFile } from "../source/source-file.ts";
import type { Attribute } from "../syntax/ast.ts";
import { attributeNamed, literalString, someExpression, unwrap } from "../syntax/walk.ts";
import { isAutoLoaded } from "./file-names.ts";
import type { FileReader } from "./file-reader.ts";
import type { ConfigFile, Module } from "./module.ts";

/** A value given to a root variable: an expression, text as on a command line, or something we cannot read. */
export type Assignment =
  { readonly attribute: Attribute } | { readonly text: SourceFile } | "unreadable";

/** One way in which a root is planned. */
export interface Environment {
  /** Its own variable files; empty for the one that has only the auto-loaded files. */
  readonly name: string;
  readonly assignments: ReadonlyMap<string, Assignment>;
  /** Variables that are unset here, and that something else may well set. */
  readonly doubtful: ReadonlySet<string>;
}

export interface EnvironmentSources {
  /** Found in or under the root's folder. */
  readonly variableFiles: readonly string[];
  readonly terragruntFiles: readonly string[];
  /** Sets of files that the user named, in place of those found. */
  readonly named: readonly (readonly (string | ConfigFile)[])[] | undefined;
  readonly vars: ReadonlyMap<string, SourceFile>;
}

export interface Environments {
  readonly environments: readonly Environment[];
  readonly variableFiles: readonly ConfigFile[];
}

type Assignments = [string, Assignment][];

export async function loadEnvironments(
  reader: FileReader,
  root: Module,
  sources: EnvironmentSources,
): Promise<Environments> {
  const inFolder = reader.revision
    .list(root.folder)
    .map(({ name }) => posix.join(root.folder, name))
    .filter(isAutoLoaded);
  const isAuto = (path: string): boolean => path.includes(".auto.tfvars");
  const auto = await reader.readAll([
    ...inFolder.filter((path) => !isAuto(path)),
    ...inFolder.filter(isAuto),
  ]);
  const found = await reader.readAll(
    sources.variableFiles.filter((path) => !inFolder.includes(path)),
  );
  const named =
    sources.named &&
    (await Promise.all(
      sources.named.map(async (files) =>
        (
          await Promise.all(
            files.map(async (file) => (typeof file === "string" ? reader.read(file) : file)),
          )
        ).filter((file) => file !== undefined),
      ),
    ));

  const assignmentsIn = (file: ConfigFile): Assignments => [
    ...(file.problem
      ? [...root.variables.keys()].map((name): Assignments[number] => [name, "unreadable"])
      : []),
    ...file.body.attributes
      .filter(({ name }) => root.variables.has(name))
      .map((attribute): Assignments[number] => [attribute.name, { attribute }]),
  ];
  const common = auto.flatMap(assignmentsIn);
  const last = [...sources.vars].map(([name, text]): Assignments[number] => [name, { text }]);
  const environment = (
    name: string,
    assignments: Assignments,
    doubtful: Iterable<string>,
  ): Environment => ({
    name,
    assignments: new Map([...assignments, ...last]),
    doubtful: new Set(doubtful),
  });

  const layers = (named ?? found.map((file) => [file]))
    .map((files) => ({
      name: files.map((file) => file.source.path).join(" + "),
      assignments: files.flatMap(assignmentsIn),
    }))
    .filter((layer) => named ?? layer.assignments.length > 0);
  // Files that were only found may be meant to be used together.
  const setSomewhere = named
    ? []
    : layers.flatMap((layer) => layer.assignments.map(([name]) => name));
  const terragruntFiles = await reader.readAll(sources.terragruntFiles);
  const callers = (named ? [] : terragruntFiles).map((file) => {
    const { assignments, isComplete } = terragruntInputs(file);
    return environment(
      file.source.path,
      [...assignments, ...common],
      isComplete ? [] : root.variables.keys(),
    );
  });
  const environments = [
    ...(named || callers.length > 0 ? [] : [environment("", common, setSomewhere)]),
    ...layers.map((layer) =>
      environment(layer.name, [...common, ...layer.assignments], setSomewhere),
    ),
    ...callers,
  ];
  return {
    environments,
    variableFiles: [
      ...new Set([
        ...auto,
        ...found,
        ...(named?.flat() ?? []),
        ...terragruntFiles.filter(({ problem }) => !problem),
      ]),
    ],
  };
}

function terragruntInputs({ body, problem }: ConfigFile): {
  assignments: Assignments;
  isComplete: boolean;
} {
  const written = attributeNamed(body, "inputs")?.value;
  const inputs = written && unwrap(written);
  const objects = (
    inputs?.kind === "call" && inputs.name === "merge" ? inputs.args.slice(-1) : [inputs]
  ).filter((it) => it?.kind === "object");
  const assignments = objects
    .flatMap(({ entries }) => entries)
    .map((entry): Assignments[number] => {
      const isLiteral = !someExpression(
        entry.value,
        ({ kind }) => kind === "variable" || kind === "call",
      );
      const name = literalString(entry.key) ?? "";
      return [name, isLiteral ? { attribute: { ...entry, name } } : "unreadable"];
    });
  return {
    assignments,
    isComplete:
      !problem &&
      inputs?.kind === "object" &&
      !body.blocks.some((block) => block.type === "include"),
  };
}
