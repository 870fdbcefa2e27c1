// Records what Terragrunt works out before any plan starts, by having it do the work again.
import { planObservers, type Observer } from "../eval/plan.ts";
import type { RootInputs } from "../eval/root-inputs.ts";
import { memo } from "../support/memo.ts";
import type { Expression } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import type { Recording } from "./recording.ts";

export class ToolReplay {
  /** What each reference gave. Syntax alone cannot follow one such as `include.root.locals.x`. */
  readonly references = new Map<Expression, Set<Value>>();
  /** The units of a stack share one replay. */
  readonly #replayed = new Set<RootInputs["replay"]>();

  constructor(private readonly recording: Recording) {}

  /** This must come before the deployment's plans, since a text is traced to where it is first met. */
  record({ replay }: RootInputs): void {
    if (!replay || this.#replayed.has(replay)) return;
    this.#replayed.add(replay);
    planObservers.run(() => this.#newObserver(), replay);
  }

  #newObserver(): Observer {
    const record = this.recording.newObserver();
    return (node, value, depth) => {
      if (node.kind === "attribute") memo(this.references, node, () => new Set()).add(value);
      record(node, value, depth);
    };
  }
}
