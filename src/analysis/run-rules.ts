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

/** An error blocks a merge, so it stands only if a second, more cautious look finds it too. */
function confirmed(
  drafts: readonly RuleFinding[],
  cautiously: () => Iterable<RuleFinding>,
  mayWorsen: boolean,
): RuleFinding[] {
  if (!drafts.some(({ severity }) => severity === "error" || (mayWorsen && severity === "warning")))
    return [...drafts];
  const again = [...cautiously()];
  const bySite = new Map(
    again
      .toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity))
      .map((draft) => [siteOf(draft), draft]),
  );
  const judged = drafts.map((draft): RuleFinding => {
    const twin = bySite.get(siteOf(draft));
    // The fresh plan's causes hold for every state, and so keep the finding's identity.
    if (twin && mayWorsen) return { ...twin, causes: draft.causes };
    if (draft.severity !== "error" || twin?.severity === "error") return draft;
    return { ...draft, severity: "warning", explanation: draft.explanation + RESTS_ON_DEFAULT };
  });
  // A block that fails only when fresh hides what depends on it, which may fail today.
  const known = new Set(drafts.map(siteOf));
  return mayWorsen
    ? [
        ...judged,
        ...again.filter((draft) => draft.severity === "error" && !known.has(siteOf(draft))),
      ]
    : judged;
}

/** `applied` gives the base's plan, if there is a base. */
export function draftsInPlan(
  root: Root,
  environment: Environment,
  applied: () => Plan | undefined,
): RuleFinding[] {
  const fresh = root.fresh(environment);
  const today = once(() => root.today(environment, applied()));
  return rulesToRun("inPlan").flatMap((rule) => {
    const { inPlan } = rule;
    return inPlan
      ? confirmed(
          [...inPlan({ plan: fresh, state: "fresh" })],
          () => inPlan({ plan: today(), state: "today" }),
          rule.dependsOnState === true,
        )
      : [];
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

export function draftsInChange(root: Root, environment: Environment, base: Plan): RuleFinding[] {
  const cautious = once(() => root.settled(environment, true));
  return rulesToRun("inChange").flatMap(({ inChange }) =>
    inChange
      ? confirmed(
          underChoices(inChange, root.settled(environment), base),
          () => underChoices(inChange, cautious(), base),
          false,
        )
      : [],
  );
}
