import type { RootFinding } from "../../analysis/job.ts";
import type { Planner } from "../../analysis/planner.ts";
import type { Module, ModuleCall } from "../../config/module.ts";
import type { TextEdit } from "../edit/text-edits.ts";

/** A fix that is not yet proved. Its texts are Markdown. */
export interface Proposal {
  readonly title: string;
  /**
   * The engine may call the fix safe, and does if no plan changes. Set it to false if the edit
   * decides something that a plan would not show, such as a module's interface.
   */
  readonly safe: boolean;
  /** What a plan would not show. The engine puts what changes in the plans before it. */
  readonly effect: string;
  /** In any order, but never overlapping. Insertions at one place keep their order. */
  readonly changes: readonly TextEdit[];
  /** The author must choose between this fix and another, so it is applied only when named. */
  readonly needsChoice?: boolean;
  /** It is tried only if no earlier proposal became a fix that needs no choice. */
  readonly isLastResort?: boolean;
}

/** A `module` block, wherever in the repository it stands. */
export interface CallInRepository {
  /** The module that holds the call. */
  readonly module: Module;
  readonly call: ModuleCall;
}

/** What a proposer may know beyond the finding. */
export interface FixContext {
  /** The finding's deployment or, for a finding in the text, the first of its root. */
  readonly root: Planner;
  /** Every deployment of that root. */
  readonly planners: readonly Planner[];
  /**
   * Every call of a module in the repository, from whichever root. The calls are loaded only for
   * rules whose fixes concern callers, and for the modules that lead to the finding or hold a step
   * of its trace. Where they are not, the module's interface must stay as it is.
   */
  readonly callsOf: (module: Module) => readonly CallInRepository[] | undefined;
}

/** A finding with the evidence that its rule gave it. */
export type Fixable<Evidence> = RootFinding & { readonly evidence: Evidence };

export type Proposer<Evidence> = (
  found: Fixable<Evidence>,
  fixContext: FixContext,
) => Iterable<Proposal>;

export const unsafe = (title: string, effect: string, changes: readonly TextEdit[]): Proposal => ({
  title,
  safe: false,
  effect,
  changes,
});
