// Groups the events that evaluation recorded, so that a rule reports each expression once.
import type { EvalEvent } from "../eval/eval-event.ts";
import type { Plan } from "../eval/plan.ts";
import type { Scope } from "../eval/scope.ts";
import { sweptScopes } from "../eval/sweep.ts";
import { conditionOf } from "./places.ts";
import { existenceConditions } from "./repeated-blocks.ts";

export type EventOf<Kind extends EvalEvent["kind"]> = EvalEvent & { readonly kind: Kind };

/** The events at one expression under one module call. */
export interface Occurrence<Kind extends EvalEvent["kind"]> {
  readonly scope: Scope;
  /** The first event that needs no condition, or else the first of all. */
  readonly event: EventOf<Kind>;
  readonly all: EventOf<Kind>[];
  /** What must hold for `event` to happen, as Markdown. */
  readonly conditions: readonly string[];
}

export function occurrences<Kind extends EvalEvent["kind"]>(
  scopes: readonly Scope[],
  kind: Kind,
  accepts: (event: EventOf<Kind>) => boolean = () => true,
): Occurrence<Kind>[] {
  const found = new Map<string, Occurrence<Kind>>();
  for (const scope of scopes) {
    for (const event of scope.events.filter((it): it is EventOf<Kind> => it.kind === kind)) {
      if (!accepts(event)) continue;
      const { file, start, end } = event.node;
      const key = `${scope.path} ${file.path} ${start} ${end}`;
      const known = found.get(key);
      known?.all.push(event);
      if (known && (known.conditions.length === 0 || event.condition)) continue;
      const conditions = [...existenceConditions(scope), ...conditionOf(event)];
      if (!known || conditions.length === 0)
        found.set(key, { scope, event, all: known?.all ?? [event], conditions });
    }
  }
  return [...found.values()];
}

export function occurrencesIn<Kind extends EvalEvent["kind"]>(
  plan: Plan,
  kind: Kind,
  accepts?: (event: EventOf<Kind>) => boolean,
): Occurrence<Kind>[] {
  return occurrences(sweptScopes(plan), kind, accepts);
}
