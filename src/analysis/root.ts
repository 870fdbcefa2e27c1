import {
  loadEnvironments,
  type Environment,
  type Environments,
  type EnvironmentSources,
} from "../config/environments.ts";
import type { Configuration, Loader, StandInFinder } from "../config/loader.ts";
import { Budget } from "../eval/budget.ts";
import { actionAfter } from "../eval/resources/history.ts";
import { Plan, type PlanInputs } from "../eval/plan.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { anyRuleRecordsCall } from "../rules/index.ts";
import type { Note } from "../rules/rule.ts";
import { memo } from "../support/memo.ts";

/** A root module at one revision, and the ways in which it can be planned. */
export class Root {
  /** What could not be evaluated. */
  readonly skipped: Note[] = [];
  /** Narrows the plans that are made from now on; see `PlanInputs`. */
  focus: PlanInputs["focus"];
  readonly #fresh = new Map<Environment, Plan>();
  readonly #budget = new Budget();
  readonly #settled = new Map<Environment, Plan>();

  private constructor(
    readonly configuration: Configuration,
    readonly variables: Environments,
    private readonly catalog: ProviderCatalog,
  ) {}

  static async load(
    loader: Loader,
    folder: string,
    sources: EnvironmentSources,
    catalog: ProviderCatalog,
    standIn?: StandInFinder,
  ): Promise<Root> {
    const configuration = await loader.configuration(folder, standIn);
    return new Root(
      configuration,
      await loadEnvironments(loader.reader, configuration.root, sources),
      catalog,
    );
  }

  /** The plan in which nothing exists yet. */
  fresh(environment: Environment): Plan {
    const plan = this.#fresh.get(environment) ?? this.#plan(environment, () => "created", false);
    // A whole plan for each of many environments is too much to hold.
    if (this.focus) this.#fresh.set(environment, plan);
    return plan;
  }

  /** The plan in which everything exists. A `cautious` one does not rely on variables' defaults. */
  settled(environment: Environment, cautious = false): Plan {
    const plan = (): Plan => this.#plan(environment, () => "kept", cautious);
    return cautious ? plan() : memo(this.#settled, environment, plan);
  }

  /** The plan in which the base is applied, and only what is certain about the variables counts. */
  today(environment: Environment, base: Plan | undefined): Plan {
    return this.#plan(environment, (instance) => actionAfter(base, instance), true);
  }

  #plan(environment: Environment, actionOf: PlanInputs["actionOf"], cautious: boolean): Plan {
    const { configuration, catalog, focus } = this;
    return new Plan({
      configuration,
      environment,
      catalog,
      budget: this.#budget,
      actionOf,
      cautious,
      focus,
      recordsCall: anyRuleRecordsCall,
      skip: (span, note) => this.skipped.push({ span, note }),
    });
  }
}
