import { AsyncLocalStorage } from "node:async_hooks";
import type { Configuration } from "../config/loader.ts";
import type { ModuleCall } from "../config/module.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { memo } from "../support/memo.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { convert } from "../value/convert.ts";
import { hashOf } from "../value/identity.ts";
import { ownMarks, withMarks, type Opaque, type Value } from "../value/value.ts";
import type { Budget } from "./budget.ts";
import type { EvalEvent } from "./eval-event.ts";
import type { ResourceInstance } from "./resources/resource-instance.ts";
import type { DecodedData, RootInputs } from "./root-inputs.ts";
import { Scope } from "./scope.ts";

/**
 * What the plan does to a managed resource's instance. An instance that is `kept` has its
 * attributes in state.
 */
export type PlannedAction = "created" | "replaced" | "kept";

/** Which of a root's inputs are taken as opaque, to test whether a finding rests on them. */
export type OpaqueInputs = "none" | "blankDefaults" | "defaults" | "workspace" | "variables";

export type CallFilter = (call: Call) => boolean;

/** The blocks and locals that rules must look at. What they read is still evaluated on demand. */
export type Focus = ReadonlySet<Span>;

export interface PlanInputs {
  readonly configuration: Configuration;
  readonly deployment: RootInputs;
  readonly catalog: ProviderCatalog;
  readonly budget: Budget;
  readonly actionOf: (instance: ResourceInstance) => PlannedAction;
  readonly opaqueInputs: OpaqueInputs;
  /** Without one, rules look at every block and local. */
  readonly focus?: Focus | undefined;
  /**
   * Makes opaque whatever a real plan may see otherwise: what a provider decides, a file that the
   * pipeline may make, an error that rests on a guessed type. The errors that remain are certain.
   */
  readonly certainOnly?: boolean;
  /** As in Terraform's validation, variables, resources and instance keys have no values. */
  readonly isValidation?: boolean;
  /** Picks, by their syntax, the calls that give a `call` event. */
  readonly recordsCall: CallFilter;
  readonly skip: (span: Span, reason: string, isLimit?: boolean) => void;
}

/** Something taken to be true of an opaque value. */
export interface Assumption {
  /** The hash of the opaque value. */
  readonly symbol: number;
  readonly value: Value;
  /** The assumption in words, as Markdown. It is empty if the assumption loses no generality. */
  readonly text: string;
}

export type { DecodedData };

/** Is told of each finished evaluation. Its operands finished just before, one level deeper. */
export type Observer = (node: Expression, value: Value, depth: number) => void;

/** Work that is run in this store has each of its plans observed, whichever code makes them. */
export const planObservers = new AsyncLocalStorage<(plan: Plan) => Observer | undefined>();

/** The plan phase of one deployment, evaluated on demand. */
export class Plan {
  readonly root: Scope;
  readonly scopes = new Map<string, Scope>();
  readonly decoded: Map<SourceFile, DecodedData>;
  /**
   * The events of the expressions being evaluated. A scope takes them over when its value is done.
   */
  readonly pendingEvents: EvalEvent[] = [];
  readonly assumed: ReadonlyMap<number, Value>;
  readonly observe: Observer | undefined;
  instanceCount = 0;
  readonly #branches = new Map<string, Plan>();
  readonly #answers = new Map<unknown, unknown>();

  constructor(
    readonly inputs: PlanInputs,
    readonly parent?: Plan,
    assumption?: Assumption,
  ) {
    this.assumed = new Map([
      ...(parent?.assumed ?? []),
      ...(assumption ? [[assumption.symbol, assumption.value] as const] : []),
    ]);
    this.decoded =
      parent?.decoded ?? new Map(inputs.deployment.decoded?.map((it) => [it.tree.file, it]));
    this.observe = planObservers.getStore()?.(this);
    this.root = new Scope(this, inputs.configuration.root, undefined);
    this.root.adopt(inputs.deployment.events ?? []);
  }

  /** The same plan with one more assumption. */
  assuming(assumption: Assumption): Plan {
    return memo(
      this.#branches,
      `${assumption.symbol}=${hashOf(assumption.value)}`,
      () => new Plan(this.inputs, this, assumption),
    );
  }

  /** Asks a question of this plan only once. */
  answer<Answer>(question: (plan: Plan) => Answer): Answer {
    return memo(this.#answers, question, () => question(this)) as Answer;
  }

  /** What is assumed of an opaque value, or else the value. */
  resolve(value: Opaque): Value {
    const assumed = this.assumed.size === 0 ? undefined : this.assumed.get(hashOf(value));
    const converted = assumed && convert(assumed, value.type);
    return converted && converted.kind !== "error" ? withMarks(converted, ownMarks(value)) : value;
  }

  isInFocus(part: Span): boolean {
    return this.inputs.focus?.has(part) ?? true;
  }

  /** The instances of the module that these calls lead to. */
  scopesAt(calls: readonly ModuleCall[]): readonly Scope[] {
    return calls.reduce<readonly Scope[]>(
      (scopes, call) => scopes.flatMap((scope) => scope.children(call)),
      [this.root],
    );
  }
}
