// Records what each value was worked out from, so that units can share a value and still know
// which files they read.
import type { EvalEvent } from "../../eval/eval-event.ts";
import type { DecodedData } from "../../eval/plan.ts";
import type { Span } from "../../source/source-file.ts";
import type { Value } from "../../value/value.ts";
import type { SkippedInput } from "../deployment.ts";

export type ProvenanceFact =
  /** A path that was read or looked for, as in `Declared.reads`. */
  | { readonly kind: "read"; readonly path: string }
  /** An HCL file whose text is to be checked. */
  | { readonly kind: "parsed"; readonly path: string }
  | { readonly kind: "decoded"; readonly data: DecodedData }
  | { readonly kind: "event"; readonly event: EvalEvent }
  | ({ readonly kind: "skipped" } & SkippedInput)
  /** A file was chosen by taking an environment variable to be a folder's name. */
  | { readonly kind: "inferred"; readonly path: string };

export class Provenance {
  readonly facts: ProvenanceFact[] = [];
  readonly #inputs = new Set<Provenance>();
  /** The value depends on which configuration includes its file. */
  dependsOnConfig = false;
  /** The value depends on which unit is being run. */
  dependsOnUnit = false;

  /** `span` is the argument whose value this describes, if there is one. */
  constructor(readonly span?: Span) {}

  add(input: Provenance): void {
    this.#inputs.add(input);
    this.dependsOnConfig ||= input.dependsOnConfig;
    this.dependsOnUnit ||= input.dependsOnUnit;
  }

  /** Itself and all that it leads back to, nearest first. */
  upstream(): Provenance[] {
    const reached = new Set<Provenance>([this]);
    for (const provenance of reached) for (const input of provenance.#inputs) reached.add(input);
    return [...reached];
  }

  allFacts(): ProvenanceFact[] {
    return this.upstream().flatMap(({ facts }) => facts);
  }
}

export interface Tracked<Result = Value> {
  readonly result: Result;
  readonly provenance: Provenance;
}

export function factsOfKind<Kind extends ProvenanceFact["kind"]>(
  facts: readonly ProvenanceFact[],
  kind: Kind,
): (ProvenanceFact & { kind: Kind })[] {
  return facts.filter((fact): fact is ProvenanceFact & { kind: Kind } => fact.kind === kind);
}
