// Runs the rules on the plans of one root's deployments, and only where a finding can be new.
import type { ConfigFile } from "../config/module.ts";
import { isInRepository } from "../rules/places.ts";
import type { RuleFinding } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import type { Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { isDeclared } from "./counterparts.ts";
import { causesAmong, formerNames, newOrWorse } from "./new-findings.ts";
import { blamingEdit, withEdit } from "./placement.ts";
import type { Planner } from "./planner.ts";
import { reachBetween } from "./reach/difference.ts";
import { mayRead, readsFiles } from "./reach/file-readers.ts";
import { reachOfFindings, unionOf, type Reach } from "./reach/reach.ts";
import { reportable } from "./reportable.ts";
import type { RevisionDiff } from "./revision-diff.ts";
import { findingsInChange, findingsInPlan } from "./run-rules.ts";
import { mayShowValue, type Watch } from "./shown-values.ts";
import { uncheckedInDeployment } from "./unchecked.ts";
import type { Pair } from "./unplanned-workspaces.ts";

export class PlanChecks {
  /** The first deployment, and the declarations that hold its findings if we can tell them all. */
  #first: { readonly planner: Planner; readonly faulty: Reach | undefined } | undefined;

  /** `diff` is undefined without a base. */
  constructor(
    private readonly diff: RevisionDiff | undefined,
    private readonly settings: Settings,
    private readonly areKnownClean = false,
  ) {}

  /** Unless it `mayNarrow`, this looks at just what the pair's planner has in reach. */
  of({ planner, before }: Pair, mayNarrow: boolean): RuleFinding[] {
    const { diff } = this;
    if (!diff) {
      const findings = mayNarrow ? this.#besideFirst(planner) : findingsInPlan(planner, undefined);
      return this.#reportable(findings, planner);
    }
    if (!before || !mayNarrow) return this.#sinceBase(planner, before, diff);
    const reach = reachOfChange(planner, before, diff);
    return this.#sinceBase(planner.within(reach), before.within(reach), diff);
  }

  /**
   * The same, but whatever may show a value is found under watch. That is slower, so unless findings
   * `areExpected`, a check without it comes first and tells where to look.
   */
  async watched(pair: Pair, watch: Watch, areExpected: boolean): Promise<RuleFinding[]> {
    if (areExpected) return watch(() => this.of(pair, true));
    const { planner } = pair;
    const earlierNotes = planner.skipped.length;
    const findings = this.of(pair, true);
    const notes = planner.skipped.slice(earlierNotes).filter(({ span }) => isInRepository(span));
    // The first deployment was checked whole, and would now be taken for one of the others.
    const mayNarrow = planner !== this.#first?.planner;
    const repeat = (): RuleFinding[] => this.of(pair, mayNarrow);
    // There is no telling which declaration asked for the value that a note is about.
    if (notes.some(mayShowValue)) return watch(repeat);
    if (findings.length === 0) return findings;
    return watch(() => this.#foundAgain(findings, planner) ?? repeat());
  }

  /** Looks only at the declarations that hold these findings. Undefined if that gives others. */
  #foundAgain(findings: readonly RuleFinding[], planner: Planner): RuleFinding[] | undefined {
    // A pull request's check is already narrow.
    const reach = this.diff ? undefined : reachOfFindings(findings, planner.configuration);
    if (!reach) return undefined;
    // The first check has already noted what it skipped.
    const earlierNotes = planner.skipped.length;
    const again = this.#reportable(findingsInPlan(planner.within(reach), undefined), planner);
    planner.skipped.splice(earlierNotes);
    return textsOf(again) === textsOf(findings) ? again : undefined;
  }

  /** A declaration that no difference reaches has a finding only if it has one in the first. */
  #besideFirst(planner: Planner): RuleFinding[] {
    if (this.areKnownClean) return findingsInPlan(planner.within(new Set()), undefined);
    if (this.#first) {
      const { planner: first, faulty } = this.#first;
      const reach = faulty && unionOf(reachBetween(planner, first), faulty);
      return findingsInPlan(planner.within(reach), undefined);
    }
    const findings = findingsInPlan(planner, undefined);
    const isWhole = planner.limits.length === 0;
    const faulty = isWhole ? reachOfFindings(findings, planner.configuration) : undefined;
    this.#first = { planner, faulty };
    return findings;
  }

  #sinceBase(planner: Planner, before: Planner | undefined, diff: RevisionDiff): RuleFinding[] {
    const isEdited = (span: Span): boolean => diff.edits(span);
    const added = this.#newInPlan(planner, before, diff).map((it) => withEdit(it, isEdited));
    const inChange = before ? this.#reportable(findingsInChange(planner, before), planner) : [];
    const traced = [
      ...added,
      ...inChange.map((it) => withEdit(blamingEdit(it, isEdited), isEdited)),
    ];
    const unchecked = uncheckedInDeployment(planner, before, diff);
    return [...traced, ...this.#reportable(unchecked, planner)];
  }

  /** The findings in a deployment's plan that it did not have at the base. */
  #newInPlan(planner: Planner, before: Planner | undefined, diff: RevisionDiff): RuleFinding[] {
    const { root, targets } = planner.configuration;
    const namesOf = (name: string): string[] => formerNames(name, root, targets, diff.changes);
    // Most deployments have no finding, and so need no plan of the base.
    const old = new Map<Reach | undefined, RuleFinding[]>();
    const oldFindings = (reach: Reach | undefined): RuleFinding[] =>
      memo(old, reach, () =>
        before ? this.#reportable(findingsInPlan(before.within(reach), undefined), before) : [],
      );
    const found = findingsInPlan(planner, appliedOf(planner, before), (place) =>
      causesAmong(oldFindings(before?.reach), place, namesOf),
    );
    const findings = this.#reportable(found, planner);
    if (findings.length === 0 || !before) return findings;
    // Evaluating what is in reach can also meet a finding outside it, which the base had too.
    const reach = unionOf(before.reach, reachOfFindings(found, planner.configuration));
    return newOrWorse(findings, oldFindings(reach), namesOf);
  }

  #reportable(findings: readonly RuleFinding[], planner: Planner): RuleFinding[] {
    if (findings.length === 0) return [];
    const { configuration, deployment } = planner;
    const files: ConfigFile[] = [
      ...configuration.modules.flatMap((module) => module.files),
      ...deployment.inputFiles,
    ];
    return reportable(findings, files, this.settings, deployment.externalModule?.span);
  }
}

function textsOf(findings: readonly RuleFinding[]): string {
  return JSON.stringify(findings.map((it) => [it.span.start, it.severity, it.explanation]).sort());
}

/** It is undefined if the change may bring a finding anywhere. */
function reachOfChange(planner: Planner, before: Planner, diff: RevisionDiff): Reach | undefined {
  if (diff.mayDropSuppression) return undefined;
  if (diff.mayRedirectPaths) return reachBetween(planner, before, readsFiles);
  const paths = diff.pathsWithAliases;
  return reachBetween(planner, before, (it, module) => mayRead(it, module, paths));
}

/** What exists in a deployment once the base is applied. It is undefined if we cannot tell. */
function appliedOf(planner: Planner, before: Planner | undefined): Planner | undefined {
  if (before) return before;
  // A new variable file, or a workspace that is newly named, may well be for resources that exist.
  return isDeclared(planner.deployment) ? planner.emptied() : undefined;
}
