import type { EvalEvent } from "../eval/eval-event.ts";
import type { Plan } from "../eval/plan.ts";
import type { Scope } from "../eval/scope.ts";
import { sweptScopes } from "../eval/sweep.ts";
import { conditionOf } from "./places.ts";
import { existenceConditions } from "./repeated-blocks.ts";

export type IncidentOf<Kind extends EvalEvent["kind"]> = EvalEvent & { readonly kind: Kind };

/** The incidents at one expression under one module call. The first is the most certain. */
export interface Occurrence<Kind extends EvalEvent["kind"]> {
  readonly scope: Scope;
  readonly incident: IncidentOf<Kind>;
  readonly all: IncidentOf<Kind>[];
  readonly conditions: readonly string[];
}

export function occurrences<Kind extends EvalEvent["kind"]>(
  scopes: readonly Scope[],
  kind: Kind,
): Occurrence<Kind>[] {
  const found = new Map<string, Occurrence<Kind>>();
  for (const scope of scopes) {
    for (const incident of scope.events.filter((it): it is IncidentOf<Kind> => it.kind === kind)) {
      const { file, start, end } = incident.node;
      const key = `${scope.path} ${file.path} ${start} ${end}`;
      const known = found.get(key);
      known?.all.push(incident);
      if (known?.conditions.length === 0) continue;
      const conditions = [...existenceConditions(scope), ...conditionOf(incident)];
      if (!known || conditions.length === 0)
        found.set(key, { scope, incident, all: known?.all ?? [incident], conditions });
    }
  }
  return [...found.values()];
}

export function occurrencesIn<Kind extends EvalEvent["kind"]>(
  plan: Plan,
  kind: Kind,
): Occurrence<Kind>[] {
  return occurrences(sweptScopes(plan), kind);
}
