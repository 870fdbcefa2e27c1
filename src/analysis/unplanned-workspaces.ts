/**
 * The code may name a workspace that nobody plans, as when every root starts from one template. Its
 * plan would fail, but that is no fault. This tells such a workspace from one that has a real
 * fault.
 */
import { errorsIn } from "../eval/plan-errors.ts";
import type { Workspace } from "../eval/root-inputs.ts";
import type { Note } from "../rules/rule.ts";
import { memo } from "../support/memo.ts";
import { code } from "../support/wording.ts";
import type { Mapping } from "../value/value.ts";
import type { RootFinding } from "./job.ts";
import { missingKeyOf, standsFor, type MissingKey } from "./missing-settings.ts";
import type { Planner } from "./planner.ts";
import type { RevisionDiff } from "./revision-diff.ts";

/** Settings that lack fewer keys than this may well be real ones with a slip in them. */
const FEWEST_KEYS_MISSING = 3;

/** A deployment at the head, and the same one at the base unless it is new. */
export interface Pair {
  readonly planner: Planner;
  readonly before: Planner | undefined;
}

/**
 * The findings without the plan errors of workspaces that are evidently not planned, and a note for
 * each of those.
 */
export function withoutUnplanned(
  found: readonly RootFinding[],
  pairs: readonly Pair[],
  diff: RevisionDiff,
): { found: RootFinding[]; notes: Note[] } {
  const unplanned = pairs.flatMap((pair) => {
    const { deployment } = pair.planner;
    const { workspace } = deployment;
    if (!workspace || workspace.evidence === "stated") return [];
    // What is still an error fails in any workspace.
    const failures = found.filter(
      (it) => it.planner?.deployment === deployment && it.fault && it.severity !== "error",
    );
    const [first] = failures;
    if (!first) return [];
    const missing = failures.flatMap(({ fault }) => missingKeyOf(fault) ?? []);
    // A new root may come with placeholders, but whoever edits an old one's settings means them to
    // work.
    const isOldRoot = pairs.some(({ before }) => before);
    if (isOldRoot && editsOwnValues(pair, workspace, missing, diff)) return [];
    const reason = isRefusedDefault(workspace, failures)
      ? "the code refuses it"
      : whyUnplanned(pair, pairs, workspace, missing);
    if (reason === undefined) return [];
    const note =
      `the workspace ${code(workspace.name)} seems not to be planned, since ${reason}, ` +
      "so its plan's errors are not reported";
    return { failures, note: { span: first.span, note, namesOnly: true } };
  });
  // Somebody plans at least one of a root's deployments.
  if (unplanned.length === pairs.length) return { found: [...found], notes: [] };
  const dropped = new Set(unplanned.flatMap(({ failures }) => failures));
  return {
    found: found.filter((it) => !dropped.has(it)),
    notes: unplanned.map(({ note }) => note),
  };
}

/** Code fails on purpose in `default`, by a condition or a call, so that users pick a workspace. */
function isRefusedDefault(
  { name, evidence }: Workspace,
  failures: readonly RootFinding[],
): boolean {
  if (name !== "default" || evidence !== "compared") return false;
  return failures.some(({ rule }) => rule === "failed-condition" || rule === "invalid-call");
}

function whyUnplanned(
  pair: Pair,
  pairs: readonly Pair[],
  workspace: Workspace,
  missing: readonly MissingKey[],
): string | undefined {
  if (hasPlaceholder(missing)) return "its settings lack most of what the code reads";
  const hasNoSettings =
    workspace.evidence === "compared" && missing.some(({ key }) => standsFor(key, workspace));
  // If the base named it too, it may be this change that leaves it without settings.
  const wasNamed = pair.before?.deployment.name === pair.planner.deployment.name;
  if (hasNoSettings && !wasNamed)
    return "the code only compares with its name, and has no settings for it";
  // A fault that every workspace had says nothing about this one.
  const passed = (other: Pair): boolean =>
    other.before?.deployment.workspace !== undefined && !failedAtBase(other);
  if (failedAtBase(pair) && pairs.some(passed)) return "its plan already failed before this change";
  return undefined;
}

function hasPlaceholder(missing: readonly MissingKey[]): boolean {
  const keysByCollection = new Map<Mapping, Set<string>>();
  for (const { collection, key } of missing)
    memo(keysByCollection, collection, () => new Set()).add(key);
  return [...keysByCollection].some(
    ([{ entries }, { size }]) => size >= FEWEST_KEYS_MISSING && size > entries.size,
  );
}

function editsOwnValues(
  { planner }: Pair,
  workspace: Workspace,
  missing: readonly MissingKey[],
  diff: RevisionDiff,
): boolean {
  if (planner.deployment.definedIn.some((path) => diff.changesFile(path))) return true;
  return missing.some(
    ({ collection: { origin }, key }) => origin && !standsFor(key, workspace) && diff.edits(origin),
  );
}

const failsByPlanner = new WeakMap<Planner, boolean>();

function failedAtBase({ before }: Pair): boolean {
  if (!before) return false;
  return memo(failsByPlanner, before, () => errorsIn(before.settled()).errors.length > 0);
}
