// Runs the rules' text checks on modules and on the files that give them values.
import { posix } from "node:path";
import { isVariableFile } from "../config/file-names.ts";
import { ownerOf } from "../config/layout.ts";
import type { ConfigFile, Module } from "../config/module.ts";
import { asReadBy } from "../config/tool.ts";
import { isOldTerragruntFile, isTemplate, readVariableFiles } from "../deployments/layers.ts";
import type { Scope } from "../eval/scope.ts";
import { rulesToRun } from "../rules/index.ts";
import type { RuleFinding, TextContext } from "../rules/rule.ts";
import { memo } from "../support/memo.ts";
import { formerFolder } from "./counterparts.ts";
import type { RevisionDiff } from "./revision-diff.ts";
import { pathAtBase, type RootFinding } from "./job.ts";
import { formerNames, newOrWorse } from "./new-findings.ts";
import type { Planner } from "./planner.ts";
import { isPublished } from "./published.ts";
import { reportable } from "./reportable.ts";
import type { Snapshot } from "./snapshot.ts";

export class TextChecks {
  /** Many roots may call one module, whose text need be checked only once. */
  readonly #ofCalled = new Map<string, Promise<RootFinding[]>>();

  constructor(
    private readonly head: Snapshot,
    private readonly base: Snapshot | undefined,
    private readonly diff: RevisionDiff,
  ) {}

  /** The files that give values to a root, and the other variable files that are kept with it. */
  async inputFilesOf(root: string, planners: readonly Planner[]): Promise<ConfigFile[]> {
    const { inventory, loader } = this.head;
    const kept = inventory.layout.get(root)?.variableFiles ?? [];
    const files = [
      ...(await readVariableFiles(loader.reader, kept)),
      ...planners.flatMap(({ deployment }) => [
        ...deployment.inputFiles,
        ...(deployment.addedFiles ?? []),
      ]),
    ].filter(({ source }) => source.remote === undefined);
    const distinct = new Map(files.map((file) => [file.source.path, file]));
    const isForTerraform = (file: ConfigFile): boolean =>
      !isTemplate(file) &&
      !isOldTerragruntFile(file) &&
      !(file.problem && inventory.isExample(file.source.path));
    return [...distinct.values()].filter(isForTerraform);
  }

  async ofRoot(
    root: string,
    planners: readonly Planner[],
    inputFiles: readonly ConfigFile[],
    isWanted: (called: Module) => boolean = () => true,
  ): Promise<RootFinding[]> {
    const [first] = planners;
    if (!first) return [];
    const scope = first.settled().root;
    const byHome = new Map<string, ConfigFile[]>([[root, []]]);
    for (const file of inputFiles) memo(byHome, this.#homeOf(file, root), () => []).push(file);
    const findings: RootFinding[][] = [];
    for (const [home, files] of byHome) findings.push(await this.#check(home, files, scope));

    for (const { configuration } of planners) {
      const called = configuration.modules
        .slice(1)
        .filter(({ remote }) => remote === undefined)
        .filter(isWanted);
      for (const { folder } of called)
        findings.push(await memo(this.#ofCalled, folder, () => this.#check(folder, [], scope)));
    }
    return [...new Set(findings)].flat();
  }

  /** A variable file is checked with its own folder, so every root gets the same findings. */
  #homeOf({ source: { path } }: ConfigFile, root: string): string {
    if (!isVariableFile(path)) return root;
    return ownerOf(path, this.head.inventory.layout)?.path ?? posix.dirname(path);
  }

  async #check(
    folder: string,
    inputFiles: readonly ConfigFile[],
    scope: Scope,
  ): Promise<RootFinding[]> {
    const module = await this.head.loader.module({ revision: this.head.revision, folder });
    const files = [...new Set([...module.files, ...inputFiles])];
    if (this.base && !files.some(({ source }) => this.diff.changesFile(source.path))) return [];
    const published = this.base !== undefined && isPublished(module, this.head.inventory);
    const context = { module, files, scope, isPublished: published };
    const findings = this.#run(context);
    const { kept, formerHome } =
      this.base && findings.length > 0
        ? await this.#newSince(this.base, findings, context)
        : { kept: findings, formerHome: folder };
    return kept.map((finding) => ({ ...finding, home: folder, formerHome }));
  }

  async #newSince(
    { loader, revision }: Snapshot,
    findings: readonly RuleFinding[],
    context: TextContext,
  ): Promise<{ kept: RuleFinding[]; formerHome: string }> {
    const { module, files } = context;
    const { changes } = this.diff;
    const formerPaths = files.map(({ source }) => pathAtBase(source.path, changes));
    const formerHome = formerFolder(module, formerPaths, this.head.revision, revision);
    const former = await loader.module({ revision, folder: formerHome });
    const formerInputs = await loader.reader.readAll(formerPaths.slice(module.files.length));
    const old = this.#run({
      ...context,
      module: former,
      files: [...former.files, ...formerInputs],
    });
    const kept = newOrWorse(findings, old, (name) => formerNames(name, module, new Map(), changes));
    return { kept, formerHome };
  }

  #run(context: TextContext): RuleFinding[] {
    const { tool } = context.scope.plan.inputs.configuration;
    const read = { ...context, files: context.files.map((file) => asReadBy(tool, file)) };
    const findings = rulesToRun("inText").flatMap(({ inText }) => [...(inText?.(read) ?? [])]);
    return reportable(findings, context.files, this.head.options.settings);
  }
}
