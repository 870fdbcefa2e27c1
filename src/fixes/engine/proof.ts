// Analyses a root again with a fix applied, to see that the finding is gone and nothing else broke.

import type { Analyser, RootAnalysis } from "../../analysis/analyser.ts";
import type { RootFinding, RootJob } from "../../analysis/job.ts";
import { fullAddress } from "../../analysis/new-findings.ts";
import type { Planner } from "../../analysis/planner.ts";
import type { Module } from "../../config/module.ts";
import { rankOf, SEVERITIES } from "../../findings/finding.ts";
import { SourceFile } from "../../source/source-file.ts";
import { parseJsonData, parseYamlData } from "../../syntax/data.ts";
import { findSyntaxError } from "../../syntax/hcl/authority.ts";
import { isHcl } from "../edit/layout.ts";
import { evaluationErrorsIn } from "./evaluation-errors.ts";
import { declarationsOf, focusOf, reachOf, type Reach } from "./reach.ts";

/** The new text of each edited file. */
export type Rewritten = ReadonlyMap<SourceFile, string>;

/**
 * How many findings there are of each kind. Causes are left out, so that trading one for another is
 * no cure.
 */
export type FindingCounts = ReadonlyMap<string, number>;

const kindOf = (found: RootFinding): string =>
  JSON.stringify([found.rule, found.home, found.planner?.deployment.name, fullAddress(found)]);

/** A finding also counts under each severity that it reaches, so that a worse one shows as new. */
export function countFindings(found: readonly RootFinding[]): FindingCounts {
  const counts = new Map<string, number>();
  for (const each of found) {
    for (const key of [
      kindOf(each),
      ...SEVERITIES.slice(rankOf(each.severity)).map((severity) => kindOf(each) + severity),
    ])
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

export const pathsAndTexts = (files: Rewritten): Map<string, string> =>
  new Map([...files].map(([{ path }, text]) => [path, text]));

/**
 * Whether each file can be read; HashiCorp's parser is asked only if the proof must be `confirmed`.
 */
export async function parses(
  files: Rewritten,
  edited: Analyser,
  confirmed: boolean,
): Promise<boolean> {
  for (const [file, text] of files) {
    // A diff or a suggestion counts lines as git does, so it would replace the wrong text.
    if (file.hasBareCrEndings) return false;
    const source = new SourceFile(file.path, text);
    if (!isHcl(file) && !/\.(tf|tofu|tfvars)\.json$/.test(file.path)) {
      if (
        (parseJsonData(file).kind === "invalid" ? parseYamlData(source) : parseJsonData(source))
          .kind === "invalid"
      )
        return false;
    } else if (
      (await edited.head.loader.reader.read(file.path))?.problem ||
      (confirmed && (await findSyntaxError(source)))
    )
      return false;
  }
  return true;
}

/** One root after an edit, as far as the edit reaches. */
export interface Reanalysis {
  readonly counts: FindingCounts;
  readonly reached: ReadonlySet<string>;
}

const placeOf = ({ remote, folder }: Module, address: string): string =>
  JSON.stringify([remote, folder, address]);

export function isCured(
  found: RootFinding,
  before: FindingCounts,
  { counts, reached }: Reanalysis,
): boolean {
  const { scope, address } = found;
  // A finding with no scope is in the text that was edited.
  const wasChecked =
    !scope ||
    [...`${address}.`.matchAll(/\./g)].some(({ index }) =>
      reached.has(placeOf(scope.module, address.slice(0, index))),
    );
  return wasChecked && (counts.get(kindOf(found)) ?? 0) < (before.get(kindOf(found)) ?? 0);
}

/**
 * Undefined if the edit brings a new finding, or breaks or hides a value. One that is `textOnly`
 * reaches no value.
 */
export async function reanalyse(
  files: Rewritten,
  original: Analyser,
  edited: Analyser,
  job: RootJob,
  before: () => Promise<RootAnalysis>,
  textOnly: boolean,
): Promise<Reanalysis | undefined> {
  const reaches = new Map<Planner, Reach>();
  const after = await edited.analyse(job, async (planner) => {
    const reach = await reachOf(textOnly ? [] : [...files.keys()], planner, original);
    reaches.set(planner, reach);
    return focusOf(reach, planner.configuration);
  });
  const counts = countFindings(after.found);
  if (counts.size > 0) {
    const old = countFindings((await before()).found);
    if ([...counts].some(([key, count]) => count > (old.get(key) ?? 0))) return undefined;
  }
  const unevaluated = unevaluatedIn(after);
  const errors = [...reaches].flatMap(([planner, reach]) => evaluationErrorsIn(planner, reach));
  if (errors.length > 0 || unevaluated.length > 0) {
    const old = await before();
    const broken = new Set(errors.map(({ module, address }) => placeOf(module, address)));
    const errorsBefore = old.planners.flatMap((planner) =>
      evaluationErrorsIn(planner, declarationsAt(broken, planner)),
    );
    const known = new Set([...errorsBefore.map(({ key }) => key), ...unevaluatedIn(old)]);
    if (![...errors.map(({ key }) => key), ...unevaluated].every((key) => known.has(key)))
      return undefined;
  }
  return {
    counts,
    reached: new Set(
      [...reaches.values()]
        .flatMap((reach) => [...reach])
        .flatMap(([module, declarations]) =>
          [...declarations].map(({ address }) => placeOf(module, address)),
        ),
    ),
  };
}

function declarationsAt(places: ReadonlySet<string>, { configuration }: Planner): Reach {
  const byModule = configuration.modules.map((module) => {
    const found = declarationsOf(module).filter((it) => places.has(placeOf(module, it.address)));
    return [module, new Set(found)] as const;
  });
  return new Map(byModule.filter(([, declarations]) => declarations.size > 0));
}

/**
 * A call of a module that cannot be read is left out: it is skipped whenever it has instances,
 * which a fix may well give it.
 */
function unevaluatedIn({ skipped }: RootAnalysis): string[] {
  return skipped
    .filter(({ span }) => !("labels" in span))
    .map(({ span, note }) => `${span.file.path} ${note}`);
}
