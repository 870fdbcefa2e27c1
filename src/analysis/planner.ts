import type { Configuration } from "../config/loader.ts";
import { assembleModule } from "../config/module.ts";
import type { Deployment } from "../deployments/deployment.ts";
import { Budget } from "../eval/budget.ts";
import { Plan, type Focus, type OpaqueInputs, type PlanInputs } from "../eval/plan.ts";
import { actionAfter } from "../eval/resources/history.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { anyRuleRecordsCall } from "../rules/index.ts";
import type { Note } from "../rules/rule.ts";
import { focusOn, type Reach } from "./reach/reach.ts";

interface Skip extends Note {
  readonly isLimit?: boolean | undefined;
}

/** Makes the plans of one deployment at one revision. Each plan has a budget of its own. */
export class Planner {
  readonly #focus: Focus | undefined;

  constructor(
    readonly deployment: Deployment,
    readonly configuration: Configuration,
    private readonly catalog: ProviderCatalog,
    /** Rules need look only at this part of its plans. */
    readonly reach?: Reach,
    /** What could not be evaluated. */
    readonly skipped: Skip[] = [...(deployment.skipped ?? [])],
  ) {
    this.#focus = focusOn(reach, configuration);
  }

  /** Where evaluation ran into a limit. */
  get limits(): Note[] {
    return this.skipped.filter(({ isLimit }) => isLimit);
  }

  /** A planner of the part of this deployment in a reach, or of all. Both share `skipped`. */
  within(reach: Reach | undefined): Planner {
    return new Planner(this.deployment, this.configuration, this.catalog, reach, this.skipped);
  }

  /** The plan in which nothing exists yet. */
  fresh(opaqueInputs: OpaqueInputs = "none"): Plan {
    return this.#plan(() => "created", opaqueInputs);
  }

  /** The plan in which everything exists. */
  settled(opaqueInputs: OpaqueInputs = "none"): Plan {
    return this.#plan(() => "kept", opaqueInputs);
  }

  /** The plan in which the base's is applied. Without that, there is no telling what exists. */
  today(applied: Plan | undefined, opaqueInputs: OpaqueInputs = "none"): Plan {
    return this.#plan((instance) => actionAfter(applied, instance), opaqueInputs);
  }

  /** The deployment as it was before it had any configuration. */
  emptied(): Planner {
    const root = assembleModule(this.configuration.root, []);
    const configuration = { ...this.configuration, root, modules: [root], targets: new Map() };
    return new Planner(this.deployment, configuration, this.catalog);
  }

  #plan(actionOf: PlanInputs["actionOf"], opaqueInputs: OpaqueInputs): Plan {
    const { configuration, deployment, catalog } = this;
    return new Plan({
      configuration,
      deployment,
      catalog,
      budget: new Budget(),
      actionOf,
      opaqueInputs,
      focus: this.#focus,
      recordsCall: anyRuleRecordsCall,
      skip: (span, note, isLimit) => {
        // A plan with opaque defaults only tests what another has found.
        if (opaqueInputs === "none") this.skipped.push({ span, note, isLimit });
      },
    });
  }
}
