// Turns what the rules found into the findings of a report, and merges those of all roots.
import { createHash } from "node:crypto";
import { rankOf, type Finding, type Fix, type Skipped } from "../findings/finding.ts";
import type { Note } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import type { Revision } from "../source/revision.ts";
import { locate, type Location } from "../source/source-file.ts";
import { distinctBy } from "../support/group-by.ts";
import { code, listed } from "../support/wording.ts";
import { compareStrings } from "../value/value.ts";
import type { RootFinding } from "./job.ts";
import { fullAddress } from "./new-findings.ts";

const digest = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);

function withoutRepeats(trace: readonly Note[]): Note[] {
  return distinctBy(trace, ({ span, note }) => `${span.start} ${note}`);
}

function sharedCauseId({ culprit, sharedCause }: RootFinding, head: Revision): string | undefined {
  if (culprit) return digest(head.realPath(culprit.file.path), culprit.start);
  return sharedCause === undefined ? undefined : digest(sharedCause);
}

export function toFinding(
  found: RootFinding,
  fixes: readonly Fix[],
  settings: Settings,
  head: Revision,
): Finding {
  const { rule, span, title, explanation, advice, planner } = found;
  const chosen = settings.severityOf(rule);
  const fingerprint = digest(
    rule,
    found.formerHome,
    fullAddress(found),
    found.causes.toSorted()[0],
  );
  return {
    rule,
    severity: chosen === undefined || chosen === "off" ? found.severity : chosen,
    ...locate(span),
    title,
    explanation,
    advice,
    fingerprint,
    causeId: sharedCauseId(found, head) ?? fingerprint,
    trace: withoutRepeats(found.trace).map((step) => ({ ...locate(step.span), note: step.note })),
    fixes,
    roots: [found.home],
    environments: planner ? [planner.deployment.name] : [],
    mayQuoteLines: false,
  };
}

export function toSkipped({ span, note }: Note): Skipped {
  return { file: span.file.path, line: span.file.lineAt(span.start), reason: note };
}

const byPlace = (a: Location, b: Location): number =>
  compareStrings(a.file, b.file) || a.line - b.line || a.column - b.column;

/**
 * One finding for each fault, however many roots, callers and environments show it, in an order
 * that the work's order has no part in.
 */
export function mergeFindings(all: readonly Finding[]): Finding[] {
  const sorted = all.toSorted(
    (a, b) =>
      byPlace(a, b) ||
      compareStrings(a.rule, b.rule) ||
      rankOf(a.severity) - rankOf(b.severity) ||
      compareStrings(a.roots.join(), b.roots.join()),
  );
  return withUniqueFingerprints(groupRepeats(withoutOutranked(sorted)).map(mergeGroup));
}

/** A notice that something may fail adds nothing where the same rule already says that it does. */
function withoutOutranked(findings: readonly Finding[]): Finding[] {
  const placeOf = ({ rule, file, line, column }: Finding): string =>
    JSON.stringify([rule, file, line, column]);
  const failing = new Set(findings.filter(({ severity }) => severity !== "notice").map(placeOf));
  return findings.filter((it) => it.severity !== "notice" || !failing.has(placeOf(it)));
}

type Repeats = [Finding, ...Finding[]];

/** Groups one rule's findings at one place that share an explanation, fingerprint or cause. */
function groupRepeats(findings: readonly Finding[]): Repeats[] {
  const groups: Repeats[] = [];
  const byKey = new Map<string, Repeats>();
  for (const finding of findings) {
    const { rule, file, line, column, explanation, fingerprint, causeId } = finding;
    const keys = [explanation, fingerprint, causeId].map((what) =>
      JSON.stringify([rule, file, line, column, what]),
    );
    let group = keys.map((key) => byKey.get(key)).find((it) => it !== undefined);
    if (group) {
      group.push(finding);
    } else {
      group = [finding];
      groups.push(group);
    }
    for (const key of keys) byKey.set(key, group);
  }
  return groups;
}

const distinctSorted = (names: readonly string[]): string[] =>
  [...new Set(names)].sort(compareStrings);

function mergeGroup(group: Repeats): Finding {
  const environments = distinctSorted(group.flatMap((finding) => finding.environments));
  const hasNamedEnvironment = environments.some((name) => name !== "");
  return {
    ...group[0],
    fixes: group[0].fixes.map((fix) => withRootsLeft(fix, group)),
    roots: distinctSorted(group.flatMap((finding) => finding.roots)),
    environments: hasNamedEnvironment ? environments.map((name) => name || "default") : [],
  };
}

/**
 * A fix that edits one root's call of a module leaves the finding in the roots that need their own
 * edit.
 */
function withRootsLeft(fix: Fix, [first, ...others]: Repeats): Fix {
  const editsOf = (it: Fix): string => JSON.stringify(it.edits);
  const roots = others
    .filter(({ fixes }) => fixes.length > 0 && !fixes.some((it) => editsOf(it) === editsOf(fix)))
    .flatMap((finding) => finding.roots)
    .filter((root) => !first.roots.includes(root));
  if (roots.length === 0) return fix;
  const names = listed(distinctSorted(roots).map((root) => code(root)));
  return { ...fix, effect: `${fix.effect} ${names} may need a further fix.` };
}

/** Tells apart findings that have the same fingerprint by their order. The first keeps it. */
function withUniqueFingerprints(findings: readonly Finding[]): Finding[] {
  const uses = new Map<string, number>();
  return findings.map((finding) => {
    const earlierUses = uses.get(finding.fingerprint) ?? 0;
    uses.set(finding.fingerprint, earlierUses + 1);
    if (earlierUses === 0) return finding;
    const fingerprint = digest(finding.fingerprint, earlierUses);
    const isOwnCause = finding.causeId === finding.fingerprint;
    return { ...finding, fingerprint, causeId: isOwnCause ? fingerprint : finding.causeId };
  });
}

export function mergeSkipped(all: readonly Skipped[]): Skipped[] {
  const distinct = new Map(all.map((skipped) => [JSON.stringify(skipped), skipped]));
  return [...distinct.values()].sort(
    (a, b) =>
      compareStrings(a.file, b.file) || a.line - b.line || compareStrings(a.reason, b.reason),
  );
}
