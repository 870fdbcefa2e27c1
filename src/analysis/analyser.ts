// Runs the rules on each deployment of a root, and compares it with the same one at the base.
import type { StandInFinder } from "../config/loader.ts";
import type { ConfigFile, Module } from "../config/module.ts";
import { asReadBy } from "../config/tool.ts";
import type { Deployment } from "../deployments/deployment.ts";
import type { Inventory } from "../deployments/inventory.ts";
import { isInRepository } from "../rules/places.ts";
import { notChecked } from "../rules/not-checked.ts";
import type { Note, RuleFinding } from "../rules/rule.ts";
import type { FileChange, Revision } from "../source/revision.ts";
import { memo } from "../support/memo.ts";
import { deploymentAtBase, hasSameInputs, isDeclared } from "./counterparts.ts";
import { RevisionDiff } from "./revision-diff.ts";
import { isInPlan, withModified, type RootFinding, type RootJob } from "./job.ts";
import { withoutRepeatedReads } from "./missing-settings.ts";
import { PlanChecks } from "./plan-checks.ts";
import type { Planner } from "./planner.ts";
import type { Reach } from "./reach/reach.ts";
import { reportable } from "./reportable.ts";
import type { Watch } from "./shown-values.ts";
import type { Snapshot } from "./snapshot.ts";
import { StandIns } from "./stand-ins.ts";
import { TextChecks } from "./text-checks.ts";
import { unreadFiles } from "./unchecked.ts";
import { withoutUnplanned, type Pair } from "./unplanned-workspaces.ts";

export interface RootAnalysis {
  /** One for each of the root's deployments. */
  readonly planners: readonly Planner[];
  /** Their variable files, and other tools' files. */
  readonly inputFiles: readonly ConfigFile[];
  /** Each of them at the base, unless it is new, by the deployment's name. */
  readonly atBase: ReadonlyMap<string, Planner>;
  readonly found: readonly RootFinding[];
  /** Its plans met no limit and gave no finding, not even one that `found` leaves out. */
  readonly hasCleanPlans: boolean;
  readonly skipped: readonly Note[];
  /** The deployments whose plans were checked. A change may leave others as they were. */
  readonly checked: readonly Pair[];
}

export interface AnalysisOptions {
  /**
   * Chooses the part of each deployment to look at, or with undefined all of it. Without this, a
   * pull request's analysis looks at what its changes reach.
   */
  readonly reachOf?: (planner: Planner) => Reach | undefined;
  /** Chooses the called modules whose text is checked. */
  readonly checksTextOf?: (module: Module) => boolean;
  /** Each result that may show a value is found through this. It does not go with `reachOf`. */
  readonly watch?: Watch;
}

export class Analyser {
  readonly #diff: RevisionDiff;
  readonly #textChecks: TextChecks;

  constructor(
    readonly head: Snapshot,
    readonly base: Snapshot | undefined,
    readonly changes: readonly FileChange[],
  ) {
    this.#diff = new RevisionDiff(head.revision, base?.revision, changes);
    this.#textChecks = new TextChecks(head, base, this.#diff);
  }

  get revision(): Revision {
    return this.head.revision;
  }

  get inventory(): Inventory {
    return this.head.inventory;
  }

  /** An analyser of the same revisions that holds none of the files which were parsed so far. */
  emptied(): Analyser {
    const head = this.head.emptied();
    return new Analyser(head, this.base?.emptied(head), this.changes);
  }

  /** An analyser with the same base, and these files replaced. It parses only what differs. */
  async withFiles(files: ReadonlyMap<string, string>): Promise<Analyser> {
    const changes = this.base ? withModified(this.changes, files.keys()) : [];
    return new Analyser(await this.head.withFiles(files), this.base, changes);
  }

  async analyse(job: RootJob, options: AnalysisOptions = {}): Promise<RootAnalysis> {
    const { reachOf, checksTextOf, watch } = options;
    const whole = await this.head.planners(job.folder);
    const planners = reachOf ? whole.map((it) => it.within(reachOf(it))) : whole;
    const inputFiles = await this.#textChecks.inputFilesOf(job.folder, planners);
    const modules = new Set(planners.flatMap(({ configuration }) => configuration.modules));
    const files = [...[...modules].flatMap((module) => module.files), ...inputFiles].map((file) =>
      planners.reduce((it, { configuration }) => asReadBy(configuration.tool, it), file),
    );

    const checkText = (): Promise<RootFinding[]> =>
      this.#textChecks.ofRoot(job.folder, planners, inputFiles, checksTextOf);
    let found = await checkText();
    if (watch && found.length > 0) found = await watch(checkText);
    const skipped = files.flatMap(({ problem }) =>
      problem?.kind === "skipped" && isInRepository(problem.span)
        ? [{ span: problem.span, note: problem.message }]
        : [],
    );
    const inRoot = (findings: readonly RuleFinding[], planner?: Planner): RootFinding[] =>
      findings.map((it) => ({ ...it, home: job.folder, formerHome: job.formerFolder, planner }));
    const { pairs, bumps } = await this.#pairs(job, planners);
    const ownBumps = bumps.filter(({ span }) => isInRepository(span));
    skipped.push(...ownBumps);
    const inPlans = new PlanChecks(
      this.base && this.#diff,
      this.head.options.settings,
      job.hasCleanPlans,
    );
    const checked = pairs.filter((it) => isAffected(it, job));
    for (const pair of checked) {
      const { planner } = pair;
      const findings = watch
        ? await inPlans.watched(pair, watch, found.some(isInPlan))
        : inPlans.of(pair, reachOf === undefined);
      found.push(...inRoot(findings, planner));
      skipped.push(...planner.skipped.filter(({ span }) => isInRepository(span)));
    }
    if (this.base) {
      const unread = [
        ...unreadFiles(files, this.head, this.#diff, found),
        ...ownBumps.map(notChecked.bump),
      ];
      found.push(...inRoot(reportable(unread, files, this.head.options.settings)));
    }
    const planned = withoutUnplanned(found, pairs, this.#diff);
    skipped.push(...planned.notes.filter(({ span }) => isInRepository(span)));
    const atBase = new Map(
      pairs.flatMap(({ planner, before }) => (before ? [[planner.deployment.name, before]] : [])),
    );
    return {
      planners,
      atBase,
      inputFiles,
      found: withoutRepeatedReads(planned.found),
      hasCleanPlans: !found.some(isInPlan) && planners.every(({ limits }) => limits.length === 0),
      skipped,
      checked,
    };
  }

  /** `bumps` are the changed calls whose module could not be read at the base. */
  async #pairs(
    job: RootJob,
    planners: readonly Planner[],
  ): Promise<{ pairs: Pair[]; bumps: Note[] }> {
    const { base, changes } = this;
    if (!base)
      return { pairs: planners.map((planner) => ({ planner, before: undefined })), bumps: [] };
    const siblings = planners.map(({ deployment }) => deployment);
    const ofRoot = await base.deployments(job.formerFolder);
    const standIns = new Map<Planner["configuration"], { all: StandIns; find: StandInFinder }>();
    const pairs: Pair[] = [];
    for (const planner of planners) {
      const { deployment, configuration } = planner;
      const former =
        deploymentAtBase(deployment, siblings, ofRoot, changes) ??
        this.#underAnotherRoot(deployment, base);
      const { find } = memo(standIns, configuration, () => {
        const all = new StandIns(configuration);
        return { all, find: (caller, call) => all.find(caller, call) };
      });
      pairs.push({ planner, before: former && (await base.planner(former, find)) });
    }
    return { pairs, bumps: [...standIns.values()].flatMap(({ all }) => all.notes) };
  }

  /** A unit or a component stays the same deployment when it moves, or is given another module. */
  #underAnotherRoot(deployment: Deployment, base: Snapshot): Deployment | undefined {
    if (!isDeclared(deployment)) return undefined;
    const current = this.inventory.declarations;
    const left = base.inventory.declarations.all.filter(
      ({ root, name }) => !current.of(root).some((it) => it.name === name),
    );
    const isSameUnit = deployment.source === "terragrunt";
    const candidates = isSameUnit ? left : left.filter(({ name }) => name === deployment.name);
    return deploymentAtBase(deployment, [], candidates, this.changes);
  }
}

function isAffected({ planner, before }: Pair, { changesOnlyInputs }: RootJob): boolean {
  return !before || !changesOnlyInputs || !hasSameInputs(planner.deployment, before.deployment);
}
