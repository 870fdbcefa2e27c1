import type { Span } from "../source/source-file.ts";

/** Why a value is unknown: a graph that leads back, step by step, to sources. */
export type Cause = Source | Step | Join;

export interface Source {
  /** `guessed`: unset in a block whose schema we lack. `impure`: unknown in every plan. */
  readonly kind: "computed" | "guessed" | "impure";
  readonly span: Span;
  /** The resource's address within its module, or the function call. */
  readonly subject: string;
  readonly attribute: string;
  /** The module's address, without instance keys. */
  readonly module: string;
  /** The resource's address as `-target` takes it. */
  readonly target?: string;
  /** The instance's address within its module. */
  readonly instance?: string;
  /** It exists, and the plan replaces it. */
  readonly isReplaced?: boolean;
}

export interface Step {
  readonly kind:
    | "reference"
    | "local"
    | "argument"
    | "output"
    | "configured"
    | "deferred"
    | "dependsOn"
    | "call"
    | "test"
    | "key"
    | "filter";
  readonly span: Span;
  readonly subject: string;
  readonly from: Cause;
}

export interface Join {
  readonly kind: "join";
  readonly causes: readonly Cause[];
}

export function isSource(cause: Cause): cause is Source {
  return cause.kind === "computed" || cause.kind === "guessed" || cause.kind === "impure";
}

export interface Chain {
  readonly source: Source;
  /** From the source onwards. */
  readonly steps: readonly Step[];
}

/** One way back to each source. */
export function chainsOf(cause: Cause): Chain[] {
  interface Path {
    readonly step: Step;
    readonly next: Path | undefined;
  }
  const chains: Chain[] = [];
  const seen = new Set<Cause>();
  const pending: [Cause, Path | undefined][] = [[cause, undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [current, path] = next;
    if (seen.has(current)) continue;
    seen.add(current);
    if (current.kind === "join") {
      for (const inner of current.causes.toReversed()) pending.push([inner, path]);
    } else if (isSource(current)) {
      const steps: Step[] = [];
      for (let link = path; link; link = link.next) steps.push(link.step);
      chains.push({ source: current, steps });
    } else {
      pending.push([current.from, { step: current, next: path }]);
    }
  }
  return chains;
}

export function sourceAddress(source: Source): string {
  return [source.module, source.subject, source.attribute].filter(Boolean).join(".");
}
