import { createHash } from "node:crypto";
import { rankOf, type Finding, type Fix, type Skipped } from "../findings/finding.ts";
import { spellsSecret } from "../rules/secrets.ts";
import type { Note } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { locate, type Location, type Span } from "../source/source-file.ts";
import { compareStrings } from "../value/value.ts";
import type { RootFinding } from "./analyser.ts";
import { fullAddress } from "./new-findings.ts";

const digest = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);

function wholeLines({ file, start, end }: Span): string {
  return file.text.slice(
    file.offsetAt(file.lineAt(start), 1),
    file.offsetAt(file.lineAt(end) + 1, 1),
  );
}

export function toFinding(found: RootFinding, fixes: readonly Fix[], settings: Settings): Finding {
  const { rule, span, title, explanation, advice, culprit, environment } = found;
  const chosen = settings.severityOf(rule);
  const fingerprint = digest(
    rule,
    found.formerHome,
    fullAddress(found),
    found.causes.toSorted()[0],
  );
  const seen = new Set<string>();
  return {
    rule,
    severity: chosen === undefined || chosen === "off" ? found.severity : chosen,
    ...locate(span),
    title,
    explanation,
    advice,
    fingerprint,
    causeId: culprit ? digest(culprit.file.path, culprit.start) : fingerprint,
    trace: found.trace
      .filter(({ note, span: at }) => seen.size < seen.add(`${at.start} ${note}`).size)
      .map((step) => ({ ...locate(step.span), note: step.note })),
    fixes,
    roots: [found.home],
    environments: [environment],
    secret:
      found.secret === true ||
      spellsSecret(wholeLines(span)) ||
      fixes.some(({ edits }) => edits.some(({ text }) => spellsSecret(text))),
  };
}

export function toSkipped({ span, note }: Note): Skipped {
  return { file: span.file.path, line: span.file.lineAt(span.start), reason: note };
}

const byPlace = (a: Location, b: Location): number =>
  compareStrings(a.file, b.file) || a.line - b.line || a.column - b.column;

/** One finding for each fault, however many roots, callers and environments show it, in an order that the work's order has no part in. */
export function mergeFindings(all: readonly Finding[]): Finding[] {
  const sorted = all.toSorted(
    (a, b) =>
      byPlace(a, b) ||
      compareStrings(a.rule, b.rule) ||
      rankOf(a.severity) - rankOf(b.severity) ||
      compareStrings(a.roots.join(), b.roots.join()),
  );
  const groups: [Finding, ...Finding[]][] = [];
  const byKey = new Map<string, (typeof groups)[number]>();
  for (const finding of sorted) {
    const { rule, file, line, column, explanation, fingerprint, causeId } = finding;
    const keys = [explanation, fingerprint, causeId].map((what) =>
      JSON.stringify([rule, file, line, column, what]),
    );
    let group = keys.map((key) => byKey.get(key)).find((it) => it !== undefined);
    if (group) group.push(finding);
    else groups.push((group = [finding]));
    for (const key of keys) byKey.set(key, group);
  }
  const uses = new Map<string, number>();
  return groups.map((group) => {
    const [first] = group;
    const use = uses.get(first.fingerprint) ?? 0;
    uses.set(first.fingerprint, use + 1);
    const environments = [...new Set(group.flatMap((finding) => finding.environments))].sort(
      compareStrings,
    );
    return {
      ...first,
      fingerprint: use === 0 ? first.fingerprint : digest(first.fingerprint, use),
      causeId:
        use === 0 || first.causeId !== first.fingerprint
          ? first.causeId
          : digest(first.fingerprint, use),
      roots: [...new Set(group.flatMap((finding) => finding.roots))].sort(compareStrings),
      environments: environments.every((name) => name === "")
        ? []
        : environments.map((name) => name || "default"),
    };
  });
}

export function mergeSkipped(all: readonly Skipped[]): Skipped[] {
  const distinct = new Map(all.map((skipped) => [JSON.stringify(skipped), skipped]));
  return [...distinct.values()].sort(
    (a, b) =>
      compareStrings(a.file, b.file) || a.line - b.line || compareStrings(a.reason, b.reason),
  );
}
