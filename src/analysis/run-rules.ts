// Runs the rules' plan and change checks on one deployment.
import { nextChoices } from "../eval/search/assumptions.ts";
import { assumingAll, searchPaths, type SearchLimits } from "../eval/search/paths.ts";
import type { OpaqueInputs, Plan } from "../eval/plan.ts";
import { planDiff } from "../plan-diff/plan-diff.ts";
import { rulesToRun } from "../rules/index.ts";
import { onlyWhen } from "../rules/places.ts";
import type { ChangeContext, PlanContext, RuleFinding, AnyRule } from "../rules/rule.ts";
import { memo } from "../support/memo.ts";
import { hashOf } from "../value/identity.ts";
import type { Value } from "../value/value.ts";
import { mostSevereBySite, siteOf, withCertainty, type Recheck } from "./certainty.ts";
import type { Planner } from "./planner.ts";
import { reachOfFindings } from "./reach/reach.ts";

const CHOICE_LIMITS: SearchLimits = { order: "breadthFirst", mostPlans: 15, mostSteps: 100_000 };

/** Makes each kind of plan once, for all the rules. */
function shared(make: (opaque: OpaqueInputs) => Plan): (opaque: OpaqueInputs) => Plan {
  const plans = new Map<OpaqueInputs, Plan>();
  return (opaque) => memo(plans, opaque, () => make(opaque));
}

/** An error that only the fresh plan shows needs something to be created, which may exist. */
function unlessItExists(finding: RuleFinding): RuleFinding {
  if (finding.severity !== "error") return finding;
  const explanation = `${finding.explanation} It may not fail where the resources already exist.`;
  return { ...finding, severity: "warning", explanation };
}

/** An error blocks a merge, so it stays one only if today's plan shows it too. */
function confirmErrors(fresh: RuleFinding[], checkToday: () => RuleFinding[]): RuleFinding[] {
  if (!fresh.some(({ severity }) => severity === "error")) return fresh;
  const today = mostSevereBySite(checkToday());
  return fresh.map((it) => (today.get(siteOf(it))?.severity === "error" ? it : unlessItExists(it)));
}

/** For a rule that depends on state, what today's plan shows replaces what the fresh one does. */
function updateForToday(fresh: RuleFinding[], checkToday: () => RuleFinding[]): RuleFinding[] {
  const today = checkToday();
  const todayBySite = mostSevereBySite(today);
  const updated = fresh.map((finding) => {
    const current = todayBySite.get(siteOf(finding));
    // The fresh plan's causes hold for every state, and so keep the finding's identity.
    return current ? { ...current, causes: finding.causes } : unlessItExists(finding);
  });
  // A block that fails only when fresh hides what depends on it, which may fail today.
  const known = new Set(fresh.map(siteOf));
  const hidden = today.filter(
    (finding) => finding.severity === "error" && !known.has(siteOf(finding)),
  );
  return [...updated, ...hidden];
}

/** A planner of just the declarations whose findings may yet be lowered. */
function partWith(findings: readonly RuleFinding[], planner: Planner): Planner {
  const doubted = findings.filter(({ severity }) => severity !== "notice");
  return planner.within(reachOfFindings(doubted, planner.configuration) ?? planner.reach);
}

/** `applied` plans what exists in the deployment today, if that is known. */
export function findingsInPlan(
  planner: Planner,
  applied: Planner | undefined,
  causesAtBase: PlanContext["causesAtBase"] = () => new Set(),
): RuleFinding[] {
  const fresh = planner.fresh();
  const settled = shared((opaque) => planner.settled(opaque));
  const today = shared((opaque) => planner.today(applied?.settled(opaque), opaque));
  return rulesToRun("inPlan").flatMap(({ inPlan, dependsOnState }) => {
    if (!inPlan) return [];
    const check = (plan: Plan, state: PlanContext["state"]): RuleFinding[] => [
      ...inPlan({ plan, state, settled: () => settled(plan.inputs.opaqueInputs), causesAtBase }),
    ];
    const recheck = (findings: readonly RuleFinding[]): Recheck => {
      let part: Planner | undefined;
      return (opaque, severity) => {
        part ??= partWith(findings, planner);
        if (severity !== "error") return check(part.fresh(opaque), "fresh");
        return check(part.today(applied?.settled(opaque), opaque), "today");
      };
    };
    const found = check(fresh, "fresh");
    // What hides a failure in the fresh plan may lie outside the reach.
    const mayHide = applied !== undefined && planner.reach !== undefined;
    const needsToday = mayHide || found.some(({ severity }) => severity !== "notice");
    const findings =
      dependsOnState && needsToday
        ? updateForToday(found, () => check(today("none"), "today"))
        : confirmErrors(found, () => recheck(found)("none", "error"));
    return withCertainty(findings, planner, recheck(findings));
  });
}

/**
 * Runs a rule on a change, and again under each choice, such as a flag, that decides a value which
 * the change edits.
 */
function underChoices(
  inChange: NonNullable<AnyRule["inChange"]>,
  head: Plan,
  start: Plan,
): RuleFinding[] {
  const found = new Map<string, RuleFinding[]>();
  searchPaths(head, CHOICE_LIMITS, (plan, assumptions) => {
    const base = assumingAll(start, assumptions);
    const edited: Value[] = [];
    const change: ChangeContext = {
      diff: planDiff(base, plan),
      noteComparison(now, then) {
        if (now.map(hashOf).join() !== then.map(hashOf).join()) edited.push(...now, ...then);
      },
    };
    const onThisPath = [...inChange(change)].filter((finding) => !found.has(siteOf(finding)));
    for (const finding of onThisPath) {
      // What happens only under an assumption is not certain enough for an error.
      const severity = plan !== head && finding.severity === "error" ? "warning" : finding.severity;
      const explanation = finding.explanation + onlyWhen(assumptions.map(({ text }) => text));
      memo(found, siteOf(finding), () => []).push({ ...finding, severity, explanation });
    }
    return { next: nextChoices(plan, edited) };
  });
  return [...found.values()].flat();
}

export function findingsInChange(planner: Planner, before: Planner): RuleFinding[] {
  const head = shared((opaque) => planner.settled(opaque));
  const base = shared((opaque) => before.settled(opaque));
  return rulesToRun("inChange").flatMap(({ inChange }) => {
    if (!inChange) return [];
    const check = (opaque: OpaqueInputs): RuleFinding[] =>
      underChoices(inChange, head(opaque), base(opaque));
    return withCertainty(check("none"), planner, check);
  });
}
