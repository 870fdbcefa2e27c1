import { posix } from "node:path";
import { changedPaths } from "../config/affected.ts";
import type { Environment, EnvironmentSources } from "../config/environments.ts";
import { isConfigFile } from "../config/file-names.ts";
import { FileReader } from "../config/file-reader.ts";
import { Loader, type LoaderOptions } from "../config/loader.ts";
import type { ConfigFile, Module } from "../config/module.ts";
import type { Plan } from "../eval/plan.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { rulesToRun } from "../rules/index.ts";
import type { RuleFinding, Note } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { isSuppressed } from "../settings/suppressions.ts";
import { UnreadableFile } from "../source/errors.ts";
import { withFiles } from "../source/overlay.ts";
import type { Revision } from "../source/revision.ts";
import { textOf, type SourceFile, type Span } from "../source/source-file.ts";
import { readSource } from "../source/text.ts";
import { pathAtBase, withModified, type Base, type RootJob, type RootPlace } from "./job.ts";
import { formerNames, newOrWorse } from "./new-findings.ts";
import { inRepository, isInRepository, withEdit } from "./placement.ts";
import { Root } from "./root.ts";
import { draftsInChange, draftsInPlan } from "./run-rules.ts";

export interface AnalyserOptions extends LoaderOptions {
  readonly settings: Settings;
  readonly catalog: ProviderCatalog;
  /** Variable files that the user named, for every root. */
  readonly varFiles: readonly (string | ConfigFile)[];
  readonly vars: EnvironmentSources["vars"];
  readonly confirmSyntax: boolean;
}

/** A draft, with the root or module folder that it belongs to. */
export interface RootFinding extends RuleFinding {
  readonly home: string;
  /** That folder's name at the base, so that a rename keeps fingerprints. */
  readonly formerHome: string;
  readonly environment: string;
}

export interface RootAnalysis {
  readonly root: Root;
  readonly found: readonly RootFinding[];
  readonly skipped: readonly Note[];
}

/** Runs the rules on the roots of one revision, and compares them with a base. */
export class Analyser {
  readonly loader: Loader;
  readonly #changed: ReadonlySet<string>;
  readonly #baseLoader: Loader | undefined;
  readonly #textDrafts = new WeakMap<Module, readonly RootFinding[]>();
  readonly #baseTexts = new Map<string, string>();

  constructor(
    readonly revision: Revision,
    readonly base: Base | undefined,
    readonly options: AnalyserOptions,
    reader?: FileReader,
    baseLoader?: Loader,
  ) {
    this.#changed = changedPaths(base?.changes ?? []);
    const confirms = (path: string): boolean => options.confirmSyntax && this.#changed.has(path);
    this.loader = new Loader(reader ?? new FileReader(revision, { confirms }), options);
    const shares = {
      reader: this.loader.reader,
      differ: (path: string): boolean => this.#isChanged(path),
    };
    this.#baseLoader =
      baseLoader ?? (base && new Loader(new FileReader(base.revision, { shares }), options));
  }

  /** An analyser of the same revision and base, with these files replaced. It parses only what differs. */
  withFiles(files: ReadonlyMap<string, string>): Analyser {
    const revision = withFiles(this.revision, files);
    const shares = {
      reader: this.loader.reader,
      differ: (path: string): boolean => files.has(path) || files.has(revision.realPath(path)),
    };
    const base = this.base && {
      ...this.base,
      changes: withModified(this.base.changes, files.keys()),
    };
    return new Analyser(
      revision,
      base,
      this.options,
      new FileReader(revision, { shares }),
      this.#baseLoader,
    );
  }

  /** With `focusOf`, findings outside the focus may be missing. */
  async analyse(
    job: RootJob,
    focusOf?: (root: Root) => Promise<Root["focus"]>,
  ): Promise<RootAnalysis> {
    const root = await this.#load(this.loader, job);
    root.focus = await focusOf?.(root);
    const before =
      this.#baseLoader && job.atBase && (await this.#load(this.#baseLoader, job.atBase));
    const found = [...(await this.#inTexts(root)), ...this.#inPlans(root, before)];
    const unread = filesOf(root).flatMap(({ problem }) =>
      problem?.kind === "skipped" ? [{ span: problem.span, note: problem.message }] : [],
    );
    return {
      root,
      found,
      skipped: [...unread, ...root.skipped].filter(({ span }) => isInRepository(span)),
    };
  }

  #isChanged(path: string): boolean {
    return this.#changed.has(path) || this.#changed.has(this.revision.realPath(path));
  }

  #load(loader: Loader, { folder, variableFiles, terragruntFiles }: RootPlace): Promise<Root> {
    const { varFiles, vars, settings, catalog } = this.options;
    const named = varFiles.length > 0 ? [varFiles] : settings.varFilesOf(folder);
    return Root.load(loader, folder, { variableFiles, terragruntFiles, named, vars }, catalog);
  }

  #inPlans(root: Root, before: Root | undefined): RootFinding[] {
    const { root: module, targets } = root.configuration;
    const changes = this.base?.changes ?? [];
    const homes = {
      home: module.folder,
      formerHome: before?.configuration.root.folder ?? module.folder,
    };
    const twinOf = ({ name }: Environment): Environment | undefined =>
      before?.variables.environments.find(
        (it) =>
          it.name ===
          name
            .split(" + ")
            .map((path) => pathAtBase(path, changes))
            .join(" + "),
      );
    const each = (find: (environment: Environment) => RuleFinding[]): RootFinding[] =>
      root.variables.environments.flatMap((environment) =>
        this.#reportable(find(environment), root).map((draft) => ({
          ...draft,
          ...homes,
          environment: environment.name,
        })),
      );

    let found = each((environment) =>
      draftsInPlan(root, environment, (): Plan | undefined => {
        // A new variable file may well be for resources that exist.
        const twin =
          twinOf(environment) ??
          (before?.configuration.root.files.length === 0
            ? before.variables.environments[0]
            : undefined);
        return twin && before?.settled(twin);
      }),
    );
    if (!before) return found;
    if (found.length > 0) {
      const old = before.variables.environments.flatMap((environment) =>
        this.#reportable(
          draftsInPlan(before, environment, () => undefined),
          before,
        ),
      );
      found = newOrWorse(found, old, (name) => formerNames(name, module, targets, changes));
    }
    const inChange = each((environment) => {
      const twin = twinOf(environment);
      return twin ? draftsInChange(root, environment, before.settled(twin)) : [];
    });
    return [...found, ...inChange].map((draft) => ({
      ...draft,
      ...withEdit(draft, (span) => this.#isEdited(span)),
    }));
  }

  async #inTexts(root: Root): Promise<RootFinding[]> {
    const found: RootFinding[] = [];
    for (const module of root.configuration.modules.filter(({ remote }) => remote === undefined)) {
      const isRoot = module === root.configuration.root;
      if (!isRoot && root.focus && !module.blocks.some((block) => root.focus?.has(block))) continue;
      const drafts =
        (isRoot ? undefined : this.#textDrafts.get(module)) ??
        (await this.#inText(module, root, isRoot ? root.variables.variableFiles : []));
      if (!isRoot) this.#textDrafts.set(module, drafts);
      for (const draft of drafts) found.push(draft);
    }
    return found;
  }

  async #inText(
    module: Module,
    root: Root,
    variableFiles: readonly ConfigFile[],
  ): Promise<RootFinding[]> {
    const files = [...module.files, ...variableFiles];
    if (this.base && !files.some(({ source }) => this.#isChanged(source.path))) return [];
    const scope = root.settled({ name: "", assignments: new Map(), doubtful: new Set() }).root;
    const check = (texts: { module: Module; files: readonly ConfigFile[] }): RuleFinding[] =>
      this.#reportable(
        rulesToRun("inText").flatMap(({ inText }) => [...(inText?.({ ...texts, scope }) ?? [])]),
        root,
        texts.files,
      );
    let [drafts, formerHome] = [check({ module, files }), module.folder];
    if (this.base && this.#baseLoader && drafts.length > 0) {
      const { changes, revision } = this.base;
      const former = files.map(({ source }) => pathAtBase(source.path, changes));
      const wasHere =
        revision.list(module.folder).some(({ name }) => isConfigFile(name)) ||
        module.files.length === 0;
      // A folder that is still there was copied, not renamed.
      const isGone = (folder: string): boolean =>
        !this.revision.list(folder).some(({ name }) => isConfigFile(name));
      if (!wasHere)
        formerHome = former.map((path) => posix.dirname(path)).find(isGone) ?? formerHome;
      const old = await this.#baseLoader.module({ revision, folder: formerHome });
      const oldFiles = [
        ...old.files,
        ...(await this.#baseLoader.reader.readAll(former.slice(module.files.length))),
      ];
      drafts = newOrWorse(drafts, check({ module: old, files: oldFiles }), (name) =>
        formerNames(name, module, new Map(), changes),
      );
    }
    return drafts.map((draft) => ({ ...draft, home: module.folder, formerHome, environment: "" }));
  }

  /** Places drafts in the repository, and applies settings and suppression comments. */
  #reportable(
    drafts: readonly RuleFinding[],
    root: Root,
    files?: readonly ConfigFile[],
  ): RuleFinding[] {
    if (drafts.length === 0) return [];
    const { settings } = this.options;
    const bodies = new Map<SourceFile, ConfigFile["body"]>(
      (files ?? filesOf(root)).map(({ source, body }) => [source, body]),
    );
    return drafts
      .flatMap((draft) => inRepository(draft) ?? [])
      .filter(
        ({ rule, span, trace }) =>
          settings.severityOf(rule) !== "off" &&
          !settings.ignores(span.file.path) &&
          ![span, ...trace.map((step) => step.span)].some(({ file, start }) =>
            isSuppressed(file, bodies.get(file), rule, file.lineAt(start)),
          ),
      );
  }

  #isEdited(span: Span): boolean {
    const { path } = span.file;
    if (!this.base || !isInRepository(span) || !this.#isChanged(path)) return false;
    let text = this.#baseTexts.get(path);
    try {
      text ??= readSource(this.base.revision, pathAtBase(path, this.base.changes))?.text ?? "";
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
    }
    this.#baseTexts.set(path, text ?? "");
    return !text?.includes(textOf(span));
  }
}

function filesOf({ configuration, variables }: Root): ConfigFile[] {
  return [...configuration.modules.flatMap(({ files }) => files), ...variables.variableFiles];
}
