// Records what Terragrunt works out before any plan starts, by having it do the work again.
import { asLiteralText } from "../eval/environment-value.ts";
import { planObservers, type Observer } from "../eval/plan.ts";
import type { RootInputs } from "../eval/root-inputs.ts";
import { memo } from "../support/memo.ts";
import type { Expression } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import type { Recording } from "./recording.ts";

export class ToolReplay {
  /** What each reference gave. Syntax alone cannot follow one such as `include.root.locals.x`. */
  readonly references = new Map<Expression, Set<Value>>();
  /** What Terragrunt passes as text, which it joins or cuts outside any expression. */
  readonly passedTexts = new Set<string>();
  readonly #recorded = new Set<RootInputs>();
  /** The units of a stack share one replay. */
  readonly #replayed = new Set<RootInputs["replay"]>();

  constructor(private readonly recording: Recording) {}

  /** This must come before the plans, since a text is traced to where it is first met. */
  record(deployment: RootInputs): void {
    const { replay, layers } = deployment;
    if (!replay || this.#recorded.has(deployment)) return;
    this.#recorded.add(deployment);
    for (const assignment of layers.flatMap(({ assignments }) => [...assignments.values()])) {
      const passed = assignment.kind === "environment" && asLiteralText(assignment.value);
      if (passed && passed.kind === "string") this.passedTexts.add(passed.value);
    }
    if (this.#replayed.has(replay)) return;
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
