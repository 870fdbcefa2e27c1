// Runs the rules' plan and change checks on one root, and confirms their errors.
import type { Environment } from "../config/environments.ts";
import { nextChoices } from "../eval/search/assumptions.ts";
import { assumingAll, searchPaths, type SearchLimits } from "../eval/search/paths.ts";
import { predecessorOf } from "../eval/resources/history.ts";
import type { Plan } from "../eval/plan.ts";
import { rankOf } from "../findings/finding.ts";
import { rulesToRun } from "../rules/index.ts";
import { onlyWhen } from "../rules/places.ts";
import type { ChangeContext, RuleFinding, AnyRule } from "../rules/rule.ts";
import { memo } from "../support/memo.ts";
import { hashOf } from "../value/identity.ts";
import type { Value } from "../value/value.ts";
import type { Root } from "./root.ts";

const RESTS_ON_DEFAULT =
  " This rests on a root variable that is left unset here; a pipeline that sets it may not fail.";

const CHOICE_LIMITS: SearchLimits = { order: "breadthFirst", mostPlans: 15 };

const siteOf = ({ rule, scope, span }: RuleFinding): string =>
  `${rule} ${scope?.path ?? ""} ${span.file.path} ${span.start}`;

function once<Result>(make: () => Result): () => Result {
  let made: Result | undefined;
  return () => (made ??= make());
}

/** An error blocks a merge, so it becomes a warning unless the cautious plan shows it too. */
function confirm(finding: RuleFinding, cautious: RuleFinding | undefined): RuleFinding {
  if (finding.severity !== "error" || cautious?.severity === "error") return finding;
  return { ...finding, severity: "warning", explanation: finding.explanation + RESTS_ON_DEFAULT };
}

function mostSevereBySite(findings: readonly RuleFinding[]): Map<string, RuleFinding> {
  const mildestFirst = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return new Map(mildestFirst.map((finding) => [siteOf(finding), finding]));
}

function confirmErrors(
  findings: RuleFinding[],
  checkCautiously: () => RuleFinding[],
): RuleFinding[] {
  if (!findings.some(({ severity }) => severity === "error")) return findings;
  const cautious = mostSevereBySite(checkCautiously());
  return findings.map((finding) => confirm(finding, cautious.get(siteOf(finding))));
}

/** For a rule that depends on state, what today's plan shows replaces what the fresh one does. */
function updateForToday(fresh: RuleFinding[], checkToday: () => RuleFinding[]): RuleFinding[] {
  if (fresh.every(({ severity }) => severity === "notice")) return fresh;
  const today = checkToday();
  const todayBySite = mostSevereBySite(today);
  const updated = fresh.map((finding) => {
    const current = todayBySite.get(siteOf(finding));
    // The fresh plan's causes hold for every state, and so keep the finding's identity.
    return current ? { ...current, causes: finding.causes } : confirm(finding, undefined);
  });
  // A block that fails only when fresh hides what depends on it, which may fail today.
  const known = new Set(fresh.map(siteOf));
  const hidden = today.filter(
    (finding) => finding.severity === "error" && !known.has(siteOf(finding)),
  );
  return [...updated, ...hidden];
}

/** `applied` gives the base's plan, if there is a base. */
export function findingsInPlan(
  root: Root,
  environment: Environment,
  applied: () => Plan | undefined,
): RuleFinding[] {
  const fresh = root.fresh(environment);
  const today = once(() => root.today(environment, applied()));
  return rulesToRun("inPlan").flatMap(({ inPlan, dependsOnState }) => {
    if (!inPlan) return [];
    const findings = [...inPlan({ plan: fresh, state: "fresh" })];
    const checkToday = (): RuleFinding[] => [...inPlan({ plan: today(), state: "today" })];
    return dependsOnState
      ? updateForToday(findings, checkToday)
      : confirmErrors(findings, checkToday);
  });
}

/** Runs a rule on a change, and again under each choice, such as a workspace, that decides a value which the change edits. */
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
      plan,
      base,
      before(instance) {
        const before = predecessorOf(instance, base);
        return before === "unsure" ? undefined : before;
      },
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

export function findingsInChange(root: Root, environment: Environment, base: Plan): RuleFinding[] {
  const cautious = once(() => root.settled(environment, true));
  return rulesToRun("inChange").flatMap(({ inChange }) => {
    if (!inChange) return [];
    const findings = underChoices(inChange, root.settled(environment), base);
    return confirmErrors(findings, () => underChoices(inChange, cautious(), base));
  });
}
