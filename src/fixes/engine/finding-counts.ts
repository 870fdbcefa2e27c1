// Compares the findings of a root before and after an edit.

import type { RootAnalysis } from "../../analysis/analyser.ts";
import type { RootFinding } from "../../analysis/job.ts";
import { fullAddress } from "../../analysis/new-findings.ts";
import { placeOf } from "../../analysis/reach/reach.ts";
import { rankOf, SEVERITIES } from "../../findings/finding.ts";
import { memo } from "../../support/memo.ts";
import { code, term } from "../../support/wording.ts";

/** Causes are left out, so that trading one for another is no cure. */
const kindOf = (found: RootFinding): string =>
  JSON.stringify([found.rule, found.home, found.planner?.deployment.name, fullAddress(found)]);

/** A finding also counts under each severity that it reaches, so that a worse one shows as new. */
function keysOf(found: RootFinding): string[] {
  const kind = kindOf(found);
  return [kind, ...SEVERITIES.slice(rankOf(found.severity)).map((severity) => kind + severity)];
}

/** Where a finding is written. It is the same in every root and deployment that has it. */
export const siteOf = ({ rule, span }: RootFinding): string =>
  `${rule} ${span.file.path} ${span.start}`;

/** The findings after an edit, within the declarations that it reaches. */
export interface Reanalysis {
  readonly counts: FindingCounts;
  readonly reached: ReadonlySet<string>;
  /** The edit changes no value, so the result holds for every root. */
  readonly keepsMeaning: boolean;
}

/** What a proof needs of an analysis. It holds none of the plans. */
export class FindingCounts {
  readonly #counts = new Map<string, number>();
  readonly #calls = new Map<string, string[]>();
  readonly #unevaluated: ReadonlySet<string>;

  constructor(analysis: RootAnalysis) {
    for (const found of analysis.found) {
      for (const key of keysOf(found)) this.#counts.set(key, this.#count(key) + 1);
      const key = JSON.stringify([siteOf(found), found.planner?.deployment.name]);
      memo(this.#calls, key, () => []).push(found.scope?.path ?? "");
    }
    this.#unevaluated = new Set(unevaluatedIn(analysis));
  }

  /** The paths of the module calls in which a deployment has a finding. The root's is empty. */
  callsWith(found: RootFinding, deployment: string): readonly string[] {
    return this.#calls.get(JSON.stringify([siteOf(found), deployment])) ?? [];
  }

  /** What a later analysis has that this one lacks, as a clause in Markdown. */
  regressionIn(after: RootAnalysis, counts: FindingCounts): string | undefined {
    const added = after.found.find((found) =>
      keysOf(found).some((key) => counts.#count(key) > this.#count(key)),
    );
    if (added) return `it brings a new ${term(added.rule)} finding at ${code(fullAddress(added))}`;
    const isNew = (key: string): boolean => !this.#unevaluated.has(key);
    return unevaluatedIn(after).some(isNew) ? "it leaves a value unevaluated" : undefined;
  }

  /** Whether the analysis after an edit lacks all of these findings. */
  areCured(findings: readonly RootFinding[], { counts: after, reached }: Reanalysis): boolean {
    const expected = new Map<string, number>();
    for (const kind of findings.map(kindOf))
      expected.set(kind, (expected.get(kind) ?? this.#count(kind)) - 1);
    return (
      findings.every((found) => wasChecked(found, reached)) &&
      [...expected].every(([kind, count]) => after.#count(kind) <= count)
    );
  }

  #count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }
}

function wasChecked({ scope, address }: RootFinding, reached: ReadonlySet<string>): boolean {
  // A finding with no scope is in the text that was edited.
  if (!scope) return true;
  return [...`${address}.`.matchAll(/\./g)].some(({ index }) =>
    reached.has(placeOf(scope.module, address.slice(0, index))),
  );
}

/**
 * A call of a module that cannot be read is left out: it is skipped whenever it has instances,
 * which a fix may well give it.
 */
export function unevaluatedIn({ skipped }: RootAnalysis): string[] {
  return skipped
    .filter(({ span }) => !("labels" in span))
    .map(({ span, note }) => `${span.file.path} ${note}`);
}
