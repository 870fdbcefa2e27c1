import type { Configuration } from "../config/loader.ts";
import { assembleModule } from "../config/module.ts";
import type { Deployment } from "../deployments/deployment.ts";
import { Budget } from "../eval/budget.ts";
import { Plan, type OpaqueInputs, type PlanInputs } from "../eval/plan.ts";
import { actionAfter } from "../eval/resources/history.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { anyRuleRecordsCall } from "../rules/index.ts";
import type { Note } from "../rules/rule.ts";

/** Makes the plans of one deployment at one revision. Each plan has a budget of its own. */
export class Planner {
  /** What could not be evaluated. */
  readonly skipped: Note[] = [];
  /** Where evaluation ran into a limit. These are among the skipped. */
  readonly limits: Note[] = [];
  /** Narrows the plans that are made from now on; see `PlanInputs`. */
  focus: PlanInputs["focus"];
  #fresh: Plan | undefined;

  constructor(
    readonly deployment: Deployment,
    readonly configuration: Configuration,
    private readonly catalog: ProviderCatalog,
  ) {
    this.skipped.push(...(deployment.skipped ?? []));
    this.limits.push(...(deployment.skipped ?? []).filter(({ isLimit }) => isLimit));
  }

  /** The plan in which nothing exists yet. */
  fresh(opaqueInputs: OpaqueInputs = "none"): Plan {
    // A whole plan for each of many deployments is too much to hold.
    const isKept = this.focus && opaqueInputs === "none";
    if (isKept) return (this.#fresh ??= this.#plan(() => "created", opaqueInputs));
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
    const { configuration, deployment, catalog, focus } = this;
    return new Plan({
      configuration,
      deployment,
      catalog,
      budget: new Budget(),
      actionOf,
      opaqueInputs,
      focus,
      recordsCall: anyRuleRecordsCall,
      skip: (span, note, isLimit) => {
        // A plan with opaque defaults only tests what another has found.
        if (opaqueInputs !== "none") return;
        this.skipped.push({ span, note });
        if (isLimit) this.limits.push({ span, note });
      },
    });
  }
}
