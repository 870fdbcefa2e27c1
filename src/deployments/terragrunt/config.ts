// A Terragrunt configuration: one file, and the files that it includes.
import { posix } from "node:path";
import type { ConfigFile } from "../../config/module.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { code } from "../../support/wording.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { knownString, type Value } from "../../value/value.ts";
import type { Evaluation } from "./evaluation.ts";
import { FileScope, type FileSurroundings, type Section } from "./file-scope.ts";
import { chooseFile } from "./opaque-paths.ts";

export interface Include {
  /** It is empty for a bare `include`. */
  readonly name: string;
  /** It is undefined if the file could not be found. */
  readonly scope: FileScope | undefined;
  /** `shallow`, `deep`, `no_merge`, or undefined if it is opaque. */
  readonly strategy: string | undefined;
  readonly isExposed: boolean;
}

export interface ConfigPlace {
  readonly path: string;
  readonly file: ConfigFile;
  /** The folder of the unit being run, even in a file that `read_terragrunt_config` reads. */
  readonly unitFolder: string;
  /** A stack's `autoinclude` block for this unit, which outranks the unit's own file. */
  readonly autoInclude?: Section;
}

export const isTrue = (value: Value | undefined): boolean =>
  (value?.kind === "bool" && value.value) || (value?.kind === "string" && value.value === "true");

export class Config {
  readonly own: FileScope;
  readonly includes: Include[] = [];
  readonly #surroundings: FileSurroundings;

  constructor(
    readonly evaluation: Evaluation,
    readonly place: ConfigPlace,
    surroundingsOf: (config: Config) => FileSurroundings,
  ) {
    this.#surroundings = surroundingsOf(this);
    this.own = new FileScope(evaluation, place.path, place.file, this.#surroundings);
  }

  get folder(): string {
    return this.own.folder;
  }

  /** The constructor cannot do this, since the functions in a `path` read the configuration. */
  loadIncludes(): this {
    for (const block of this.place.file.body.blocks)
      if (block.type === "include") this.includes.push(this.#include(block));
    return this;
  }

  /** The bodies that are merged. A later one outranks an earlier one. */
  get sections(): Section[] {
    const scopes = [...this.mergedIncludes.flatMap(({ scope }) => scope ?? []), this.own];
    const sections = scopes.map((scope) => ({ scope, body: scope.file.body }));
    return this.place.autoInclude ? [...sections, this.place.autoInclude] : sections;
  }

  get mergedIncludes(): Include[] {
    return this.includes.filter(({ strategy }) => strategy !== "no_merge");
  }

  /** Whether something that is merged could not be read. */
  get isIncomplete(): boolean {
    const scopes = [this.own, ...this.mergedIncludes.map(({ scope }) => scope)];
    return scopes.some((scope) => !scope || scope.file.problem !== undefined);
  }

  blocks(type: string): Section<Block>[] {
    return blocksIn(this.sections, type);
  }

  /** Terragrunt evaluates every local, so even the files that unused ones read count. */
  evaluateLocals(): void {
    for (const scope of [this.own, ...this.includes.flatMap(({ scope }) => scope ?? [])])
      for (const local of scope.locals) scope.valueOf(local);
  }

  #include(block: Block): Include {
    const { own, evaluation } = this;
    const given = own.argument(block, "path");
    const path = given && chooseFile(given, own.folder, this);
    const file = path === undefined ? undefined : evaluation.parse(path);
    if (!file) {
      const name = path === undefined ? "its file" : code(posix.basename(path));
      const note = `the ${code("include")} is opaque: ${name} could not be found`;
      evaluation.note({ kind: "skipped", span: block, note });
    }
    const strategy = own.argument(block, "merge_strategy");
    return {
      name: block.labels[0] ?? "",
      scope: file && path ? new FileScope(evaluation, path, file, this.#surroundings) : undefined,
      strategy: strategy ? knownString(strategy) : "shallow",
      isExposed: isTrue(own.argument(block, "expose")),
    };
  }
}

export function blocksIn(sections: readonly Section[], type: string): Section<Block>[] {
  return sections.flatMap(({ scope, body }) =>
    body.blocks.filter((block) => block.type === type).map((block) => ({ scope, body: block })),
  );
}

/** A later block replaces an earlier one of the same label, and takes its position. */
export function lastByLabel(blocks: readonly Section<Block>[]): Map<string, Section<Block>> {
  return new Map(blocks.map((block) => [block.body.labels[0] ?? "", block]));
}

/** The argument of this name that outranks the others. */
export function lastArgument(
  sections: readonly Section[],
  name: string,
): { attribute: Attribute; value: Value } | undefined {
  for (const { scope, body } of sections.toReversed()) {
    const attribute = attributeNamed(body, name);
    if (attribute) return { attribute, value: scope.valueOf(attribute) };
  }
  return undefined;
}
