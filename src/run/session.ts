import { Analyser, type AnalysisOptions, type RootAnalysis } from "../analysis/analyser.ts";
import { toFinding, toSkipped } from "../analysis/findings.ts";
import { settingsAtHead } from "../analysis/given-files.ts";
import type { Base, RootJob } from "../analysis/job.ts";
import type { Planner } from "../analysis/planner.ts";
import { mayShowValue, type Watch } from "../analysis/shown-values.ts";
import { Snapshot, type SnapshotOptions } from "../analysis/snapshot.ts";
import { changedPaths } from "../config/affected.ts";
import { FileReader } from "../config/file-reader.ts";
import { scanLayout, type Layout } from "../config/layout.ts";
import type { ConfigFile } from "../config/module.ts";
import { parseToolChoice } from "../config/tool.ts";
import type { Fixer } from "../fixes/engine/fixer.ts";
import { ProviderCatalog } from "../providers/catalog.ts";
import { RemoteModules } from "../remote/remote-modules.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import type { Secrets, SecretSearch } from "../secrets/find-secrets.ts";
import { loadSettings, type Settings } from "../settings/settings.ts";
import { UserError } from "../source/errors.ts";
import { openRevision } from "../source/open.ts";
import { withFiles } from "../source/overlay.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { printable } from "../support/wording.ts";
import { parseFile } from "../syntax/parse.ts";
import type { NamedText, Request } from "./request.ts";
import { filesNamed, select, type Selection } from "./selection.ts";

export interface JobResult {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
  /** The repository's folders that the root really calls. */
  readonly reached: readonly string[];
  /** They are worked out only if the result could show one. The gate takes them out of it. */
  readonly secrets?: Secrets;
  /** Without a base, its plans were checked in full, and gave no finding and met no limit. */
  readonly hasCleanPlans: boolean;
  /** A file has been fixed since, so the root must be analysed again. */
  readonly isStale?: boolean;
}

/** Parsed files are dropped between roots once they come from this much text. */
const MOST_CONFIGURATION_HELD = 2_000_000;
const MOST_DATA_HELD = 12_000_000;

const NO_CHECKS: AnalysisOptions = { reachOf: () => new Set(), checksTextOf: () => false };

const isFull = ({ size, data }: FileReader): boolean =>
  size > MOST_CONFIGURATION_HELD || data.size > MOST_DATA_HELD;

/** What one thread needs to analyse any root of a request. */
export class Session {
  #selection: Selection | undefined;
  #fixer: Fixer | undefined;

  private constructor(
    readonly request: Request,
    readonly head: Revision,
    readonly base: Base | undefined,
    readonly options: SnapshotOptions,
    public analyser: Analyser,
  ) {}

  /** A worker is given the layout, so that it need not scan the repository again. */
  static async open(
    request: Request,
    changes: readonly FileChange[],
    layout?: Layout,
  ): Promise<Session> {
    const head = request.edited
      ? withFiles(openRevision(request.head), request.edited)
      : openRevision(request.head);
    const base = request.base && { revision: openRevision(request.base), changes };
    const settings = await settingsFor(request, head, base);
    const remote = new RemoteModules(request.remoteModules ?? {});
    const options: SnapshotOptions = {
      settings,
      catalog: await catalogFor(request),
      tool: request.tool === undefined ? undefined : parseToolChoice(request.tool),
      locateRemote: (call) => remote.locate(call),
      varFiles: (request.varFiles ?? []).map((file) => variableFile(file, head)),
      vars: new Map((request.vars ?? []).map(assignment)),
    };
    const changed = changedPaths(base?.changes ?? []);
    const confirms = (path: string): boolean => request.confirmSyntax === true && changed.has(path);
    const snapshot = await Snapshot.open(
      new FileReader(head, { confirms }),
      layout ?? scanLayout(head, [...head.files(), ...filesNamed(request.paths ?? [], head)]),
      options,
    );
    const atBase = base && (await snapshot.atBase(base));
    const analyser = new Analyser(snapshot, atBase, base?.changes ?? []);
    return new Session(request, head, base, options, analyser);
  }

  get selection(): Selection {
    return (this.#selection ??= select(this));
  }

  /** The code for fixes loads only when there is a finding. */
  async fixer(): Promise<Fixer> {
    const { Fixer } = await import("../fixes/engine/fixer.ts");
    return (this.#fixer ??= new Fixer(this.request.fixes === "confirmed", this.request.fixLimits));
  }

  async run(job: RootJob): Promise<JobResult> {
    if (isFull(this.analyser.head.loader.reader)) this.analyser = this.analyser.emptied();
    const { analyser } = this;
    // Watching the evaluation slows it, so a root with nothing to show is never watched.
    let search: SecretSearch | undefined;
    const watch: Watch = async (work) => (search ??= await this.#secretSearch()).watching(work);
    const analysis = await analyser.analyse(job, { watch });
    const report = (): Promise<JobResult> => this.#resultOf(analysis, analyser, job);
    if (analysis.found.length === 0 && !analysis.skipped.some(mayShowValue)) return report();

    search ??= await this.#secretSearch();
    const result = await search.watching(report);
    return { ...result, secrets: search.secrets(analysis, result, !this.request.showsAnyLine) };
  }

  /** The secrets of a root that has nothing to report. */
  async secretsOf(job: RootJob): Promise<Secrets> {
    const search = await this.#secretSearch();
    const analysis = await this.analyser.analyse(job, NO_CHECKS);
    return search.secrets(analysis, { findings: [], skipped: [] }, false);
  }

  async #secretSearch(): Promise<SecretSearch> {
    const { SecretSearch } = await import("../secrets/find-secrets.ts");
    return new SecretSearch(this.head, this.base?.revision);
  }

  async #resultOf(outcome: RootAnalysis, analyser: Analyser, job: RootJob): Promise<JobResult> {
    const { planners, found, skipped } = outcome;
    const { settings } = this.options;
    const wanted =
      (this.request.fixes ?? "none") === "none"
        ? []
        : found.filter((finding) =>
            this.selection.covers(toFinding(finding, [], settings, this.head)),
          );
    const offers =
      wanted.length > 0
        ? await (await this.fixer()).offersFor(wanted, analyser, job, outcome)
        : undefined;
    return {
      findings: found.map((finding) => {
        const { fixes = [], refusals = [] } = offers?.get(finding) ?? {};
        const reported = toFinding(finding, fixes, settings, this.head);
        return refusals.length > 0 ? { ...reported, refusals } : reported;
      }),
      skipped: skipped.map(toSkipped),
      reached: [job.folder, ...new Set(planners.flatMap(foldersIn))].map((it) =>
        this.head.realPath(it),
      ),
      hasCleanPlans: !this.base && outcome.hasCleanPlans,
    };
  }
}

async function settingsFor(
  request: Request,
  head: Revision,
  base: Base | undefined,
): Promise<Settings> {
  if (request.settingsFrom !== "base" || !base) return loadSettings(head);
  return settingsAtHead(await loadSettings(base.revision), base.changes);
}

async function catalogFor(request: Request): Promise<ProviderCatalog> {
  const { providerSchemas: schemas = [], providerFacts: facts = [] } = request;
  if (schemas.length + facts.length === 0) return new ProviderCatalog();
  const { readSupplied } = await import("../providers/supplied.ts");
  return new ProviderCatalog(readSupplied({ schemas, facts }));
}

function foldersIn({ configuration }: Planner): string[] {
  return configuration.modules
    .filter(({ remote }) => remote === undefined)
    .map(({ folder }) => folder);
}

function variableFile(file: string | NamedText, head: Revision): string | ConfigFile {
  if (typeof file === "string") {
    if (!head.read(file)) throw new UserError(`there is no variable file "${printable(file)}"`);
    return file;
  }
  const source = new SourceFile(file.name, file.text, "outside the repository");
  const { body, error } = parseFile(source);
  if (error)
    throw new UserError(
      `${printable(file.name)}:${source.lineAt(error.span.start)}: ` +
        "this variable file cannot be parsed",
    );
  return { source, body };
}

function assignment(text: string): [string, SourceFile] {
  const split = text.indexOf("=");
  if (split < 1) throw new UserError("a variable must be given as name=value");
  return [text.slice(0, split), new SourceFile("", text.slice(split + 1), "the command line")];
}
