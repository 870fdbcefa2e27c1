import type { ConfigFile, Module } from "../config/module.ts";
import type { Plan } from "../eval/plan.ts";
import type { ResourceInstance } from "../eval/resources/resource-instance.ts";
import type { Scope } from "../eval/scope.ts";
import type { Span } from "../source/source-file.ts";
import type { Attribute } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import type { Evidence } from "./evidence.ts";
import type { RuleId, Severity } from "../findings/finding.ts";

/** A finding as a rule makes it, before it is compared with the base, given fixes and located. */
export interface Draft {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly span: Span;
  readonly title: string;
  readonly explanation: string;
  readonly advice: string;
  readonly trace: readonly Note[];
  /** Where it is within its module, such as `aws_vpc.main.tags`: never a line, a file or an instance key. */
  readonly address: string;
  /** It is new if one of these was not at the same address in the base. They are never shown. */
  readonly causes: readonly string[];
  /** Findings that share this place are shown together. */
  readonly culprit?: Span;
  /** The module instance that it was found in, and the attribute whose inputs led to it. */
  readonly scope?: Scope;
  readonly attribute?: Attribute;
  readonly secret?: boolean;
  readonly evidence?: Evidence;
}

export interface Note {
  readonly span: Span;
  readonly note: string;
}

/** A module's files and its variable files, whoever calls it. */
export interface Texts {
  readonly module: Module;
  readonly files: readonly ConfigFile[];
  /** For evaluating constants. */
  readonly scope: Scope;
}

export interface Planned {
  readonly plan: Plan;
  /**
   * `fresh`: nothing exists yet. `today`: the base is applied, and root variables that a pipeline may set are opaque.
   * A rule that finds something when fresh is asked again for today, and only an error found then stays an error.
   */
  readonly state: "fresh" | "today";
}

export interface Change {
  /** The head, and the base, with every computed attribute opaque. */
  readonly plan: Plan;
  readonly base: Plan;
  /** The same object at the base, following `moved` blocks. */
  readonly before: (instance: ResourceInstance) => ResourceInstance | undefined;
  /** Says that these values, at the head and at the base, had to be compared. If opaque ones differ, the rule is asked again under each choice. */
  readonly doubt: (now: readonly Value[], then: readonly Value[]) => void;
}

/** Rules do no I/O. Each may look at text alone, at one plan, or at what the pull request changes. */
export interface Rule {
  readonly inText?: (texts: Texts) => Iterable<Draft>;
  readonly inPlan?: (planned: Planned) => Iterable<Draft>;
  readonly inChange?: (change: Change) => Iterable<Draft>;
}
