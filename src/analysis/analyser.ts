import type { Environment, EnvironmentSources } from "../config/environments.ts";
import { FileReader } from "../config/file-reader.ts";
import { Loader, type LoaderOptions, type StandInFinder } from "../config/loader.ts";
import type { ConfigFile, Module } from "../config/module.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { rulesToRun } from "../rules/index.ts";
import type { Note, RuleFinding, TextContext } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { withFiles } from "../source/overlay.ts";
import type { Revision } from "../source/revision.ts";
import { appliedPlan, environmentAtBase, formerFolder } from "./counterparts.ts";
import { RevisionDiff } from "./revision-diff.ts";
import { pathAtBase, withModified, type Base, type RootJob, type RootPlace } from "./job.ts";
import { formerNames, newOrWorse } from "./new-findings.ts";
import { isInRepository, withEdit } from "./placement.ts";
import { reportable } from "./reportable.ts";
import { Root } from "./root.ts";
import { StandIns } from "./stand-ins.ts";
import { findingsInChange, findingsInPlan } from "./run-rules.ts";

export interface AnalyserOptions extends LoaderOptions {
  readonly settings: Settings;
  readonly catalog: ProviderCatalog;
  /** Variable files that the user named, for every root. */
  readonly varFiles: readonly (string | ConfigFile)[];
  readonly vars: EnvironmentSources["vars"];
  readonly confirmSyntax: boolean;
}

/** A rule's finding, with the root and environment that it was found in. */
export interface RootFinding extends RuleFinding {
  /** The folder of the root, or of the module if a text check found it. */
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
  readonly #diff: RevisionDiff;
  readonly #baseLoader: Loader | undefined;
  readonly #textFindings = new WeakMap<Module, readonly RootFinding[]>();

  constructor(
    readonly revision: Revision,
    readonly base: Base | undefined,
    readonly options: AnalyserOptions,
    reader?: FileReader,
    baseLoader?: Loader,
  ) {
    this.#diff = new RevisionDiff(revision, base);
    const confirms = (path: string): boolean => options.confirmSyntax && this.#diff.paths.has(path);
    this.loader = new Loader(reader ?? new FileReader(revision, { confirms }), options);
    const shares = {
      reader: this.loader.reader,
      differ: (path: string): boolean => this.#diff.changesFile(path),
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
    const standIns = new StandIns(root.configuration);
    const standIn: StandInFinder = (caller, call) => standIns.find(caller, call);
    const before =
      this.#baseLoader && job.atBase && (await this.#load(this.#baseLoader, job.atBase, standIn));
    const found = [...(await this.#inTexts(root)), ...this.#inPlans(root, before)];
    const unread = filesOf(root).flatMap(({ problem }) =>
      problem?.kind === "skipped" ? [{ span: problem.span, note: problem.message }] : [],
    );
    return {
      root,
      found,
      skipped: [...unread, ...root.skipped, ...standIns.notes].filter(({ span }) =>
        isInRepository(span),
      ),
    };
  }

  #load(loader: Loader, place: RootPlace, standIn?: StandInFinder): Promise<Root> {
    const { folder, variableFiles, terragruntFiles } = place;
    const { varFiles, vars, settings, catalog } = this.options;
    const named = varFiles.length > 0 ? [varFiles] : settings.varFilesOf(folder);
    const sources = { variableFiles, terragruntFiles, named, vars };
    return Root.load(loader, folder, sources, catalog, standIn);
  }

  /** Runs the plan and change checks in each environment. `before` is the same root at the base. */
  #inPlans(root: Root, before: Root | undefined): RootFinding[] {
    const changes = this.base?.changes ?? [];
    const inPlans = this.#inEnvironments(root, before, (environment) =>
      findingsInPlan(root, environment, () => before && appliedPlan(before, environment, changes)),
    );
    if (!before) return inPlans;

    const added = this.#newSince(before, root, inPlans);
    const inChange = this.#inEnvironments(root, before, (environment) => {
      const former = environmentAtBase(before, environment, changes);
      return former ? findingsInChange(root, environment, before.settled(former)) : [];
    });
    return [...added, ...inChange].map((finding) => ({
      ...finding,
      ...withEdit(finding, (span) => this.#diff.edits(span)),
    }));
  }

  #inEnvironments(
    root: Root,
    before: Root | undefined,
    check: (environment: Environment) => RuleFinding[],
  ): RootFinding[] {
    const home = root.configuration.root.folder;
    const formerHome = before?.configuration.root.folder ?? home;
    const files = filesOf(root);
    return root.variables.environments.flatMap((environment) =>
      reportable(check(environment), files, this.options.settings).map((finding) => ({
        ...finding,
        home,
        formerHome,
        environment: environment.name,
      })),
    );
  }

  /** Drops the findings that the root's plans already had at the base. */
  #newSince(before: Root, root: Root, findings: readonly RootFinding[]): RootFinding[] {
    if (findings.length === 0) return [];
    const old = this.#inEnvironments(before, undefined, (environment) =>
      findingsInPlan(before, environment, () => undefined),
    );
    const { root: module, targets } = root.configuration;
    const changes = this.base?.changes ?? [];
    return newOrWorse(findings, old, (name) => formerNames(name, module, targets, changes));
  }

  /** Runs the text checks on each of the root's modules that is in the repository. */
  async #inTexts(root: Root): Promise<RootFinding[]> {
    const byModule: (readonly RootFinding[])[] = [];
    for (const module of root.configuration.modules) {
      if (module === root.configuration.root)
        byModule.push(await this.#inText(module, root, root.variables.variableFiles));
      else if (module.remote === undefined) byModule.push(await this.#inCalledModule(module, root));
    }
    return byModule.flat();
  }

  /** Many roots may call one module, whose text need be checked only once. */
  async #inCalledModule(module: Module, root: Root): Promise<readonly RootFinding[]> {
    const { focus } = root;
    if (focus && !module.blocks.some((block) => focus.has(block))) return [];
    const findings = this.#textFindings.get(module) ?? (await this.#inText(module, root, []));
    this.#textFindings.set(module, findings);
    return findings;
  }

  async #inText(
    module: Module,
    root: Root,
    variableFiles: readonly ConfigFile[],
  ): Promise<RootFinding[]> {
    const files = [...module.files, ...variableFiles];
    if (this.base && !files.some(({ source }) => this.#diff.changesFile(source.path))) return [];
    const scope = root.settled({ name: "", assignments: new Map(), doubtful: new Set() }).root;
    let findings = this.#checkText({ module, files, scope });
    let formerHome = module.folder;
    if (this.base && this.#baseLoader && findings.length > 0) {
      const { changes, revision } = this.base;
      const formerPaths = files.map(({ source }) => pathAtBase(source.path, changes));
      formerHome = formerFolder(module, formerPaths, this.revision, revision);
      const former = await this.#baseLoader.module({ revision, folder: formerHome });
      const formerVariableFiles = await this.#baseLoader.reader.readAll(
        formerPaths.slice(module.files.length),
      );
      const old = this.#checkText({
        module: former,
        files: [...former.files, ...formerVariableFiles],
        scope,
      });
      findings = newOrWorse(findings, old, (name) => formerNames(name, module, new Map(), changes));
    }
    return findings.map((finding) => ({
      ...finding,
      home: module.folder,
      formerHome,
      environment: "",
    }));
  }

  #checkText(context: TextContext): RuleFinding[] {
    const findings = rulesToRun("inText").flatMap(({ inText }) => [...(inText?.(context) ?? [])]);
    return reportable(findings, context.files, this.options.settings);
  }
}

function filesOf({ configuration, variables }: Root): ConfigFile[] {
  return [...configuration.modules.flatMap(({ files }) => files), ...variables.variableFiles];
}
