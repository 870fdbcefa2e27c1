// What a rule declares, what it is given, and what it reports.
import type { ConfigFile, Module } from "../config/module.ts";
import type { CallFilter, Plan } from "../eval/plan.ts";
import type { Scope } from "../eval/scope.ts";
import type { RuleId, Severity } from "../findings/finding.ts";
// eslint-disable-next-line no-restricted-imports -- A rule names its fixes, but loads them lazily.
import type { Proposer } from "../fixes/engine/proposal.ts";
import type { PlanDiff } from "../plan-diff/plan-diff.ts";
import type { Span } from "../source/source-file.ts";
import type { Attribute, Block } from "../syntax/ast.ts";
import type { Fault, Value } from "../value/value.ts";

/**
 * Everything that the rest of the program knows about a rule. `Evidence` is what its checks hand
 * to its fixes.
 *
 * Checks do no I/O. Rules that come from one piece of analysis may name the same function as their
 * check: it runs once, and each finding says which rule it belongs to.
 */
export interface Rule<Evidence = never> {
  readonly id: RuleId;
  /** One line of plain text with no full stop, for SARIF and the README. */
  readonly summary: string;

  /** Checks a module's text, once, whoever calls the module. */
  readonly inText?: (context: TextContext) => Iterable<RuleFinding<Evidence>>;
  /** Checks the plan of each deployment. */
  readonly inPlan?: (context: PlanContext) => Iterable<RuleFinding<Evidence>>;
  /** Compares the plans of a root before and after a pull request. */
  readonly inChange?: (context: ChangeContext) => Iterable<RuleFinding<Evidence>>;

  /**
   * What `inPlan` finds depends on which resources exist. Its warnings are checked against today's
   * plan too, which may reword them or turn them into errors.
   */
  readonly dependsOnState?: boolean;
  /** Picks the function calls whose arguments it needs. Each is recorded as a `call` event. */
  readonly recordsCall?: CallFilter;
  /** While it has a finding in a module, others there may be missing without being fixed. */
  readonly hidesOtherFindings?: boolean;

  /** Loads the rule's fixes with `import()`, which keeps their code out of start-up. */
  readonly loadFixes?: () => Promise<Proposer<Evidence>>;
  /** Its fixes may change a module's variables or instance keys, so they must see every caller. */
  readonly fixesNeedCallers?: boolean;
}

/** A rule as the engine sees it, which carries evidence from check to fix without looking at it. */
export interface AnyRule extends Omit<Rule<unknown>, "loadFixes"> {
  readonly loadFixes?: () => Promise<Proposer<never>>;
}

/** A finding as a rule reports it, before it is compared with the base and given fixes. */
export interface RuleFinding<Evidence = unknown> {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly span: Span;
  /** The three texts are Markdown, as in `Finding`. */
  readonly title: string;
  readonly explanation: string;
  readonly advice: string;
  /** The steps that lead from the cause to the finding. */
  readonly trace: readonly Note[];
  /**
   * Where it is within its module, such as `aws_vpc.main.tags`. It is part of the fingerprint, so
   * it never holds a line number or an instance key.
   */
  readonly address: string;
  /** The finding is new if one of these was not at the same address in the base. None is shown. */
  readonly causes: readonly string[];
  /** Findings that share this place are shown together. */
  readonly culprit?: Span;
  /** Findings that share this text are shown together too, for a cause with no one place. */
  readonly sharedCause?: string;
  /** The failure of evaluation that it reports. */
  readonly fault?: Fault;
  /** The module instance that it was found in. */
  readonly scope?: Scope;
  /** The attribute whose inputs led to it, from which the edit that caused it is traced. */
  readonly attribute?: Attribute;
  /** The top-level block that it is found from, if `span` and `attribute` may lie outside that. */
  readonly block?: Block;
  /** What the rule's fixes need to know. A finding without evidence gets no fix. */
  readonly evidence?: Evidence;
}

/** A remark, in Markdown, about a place in a file. */
export interface Note {
  readonly span: Span;
  readonly note: string;
  /** Its code spans hold only names that reports show anyway, so it needs no search for secrets. */
  readonly namesOnly?: boolean;
}

export interface TextContext {
  readonly module: Module;
  /** The module's own files and, for a root, its variable files. */
  readonly files: readonly ConfigFile[];
  /** A scope in which constant expressions can be evaluated. */
  readonly scope: Scope;
  /** A pull request is being checked, and only examples and tests call the module. */
  readonly isPublished: boolean;
}

/** What tells a finding from others, apart from its causes. */
export type FindingPlace = Pick<RuleFinding, "rule" | "scope" | "address">;

export interface PlanContext {
  readonly plan: Plan;
  /**
   * In the `fresh` plan nothing exists yet, and in `today`'s the base is applied. An error stays
   * one only if today's plan shows it, even with the root variables' defaults opaque.
   */
  readonly state: "fresh" | "today";
  /** Gives the same deployment's plan in which everything exists. */
  readonly settled: () => Plan;
  /** The causes that a finding had before the pull request, so that a rule can show a new one. */
  readonly causesAtBase: (finding: FindingPlace) => ReadonlySet<string>;
}

export interface ChangeContext {
  /** Compares the base's plan with the head's. In both every resource exists. */
  readonly diff: PlanDiff;
  /**
   * Tells the engine that the rule had to compare these values of the head and the base. If opaque
   * ones differ, the rule runs again under each choice that decides them.
   */
  readonly noteComparison: (now: readonly Value[], then: readonly Value[]) => void;
}
