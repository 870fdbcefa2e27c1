import type { Finding } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import { jsonText } from "./log-text.ts";
import { holdsIn } from "./markdown-finding.ts";

/** The documented fields of a finding. */
function published(finding: Finding): object {
  const { title, explanation, advice, environments } = finding;
  const fixes = finding.fixes.map((fix) => ({ ...fix, withheld: undefined }));
  const verdict = [`${title}.`, explanation, holdsIn(finding)].filter(Boolean).join(" ");
  const message = `${verdict}\n\n${advice}`;
  return {
    rule: finding.rule,
    severity: finding.severity,
    file: finding.file,
    line: finding.line,
    column: finding.column,
    endLine: finding.endLine,
    endColumn: finding.endColumn,
    message,
    fingerprint: finding.fingerprint,
    trace: finding.trace,
    fixes,
    roots: finding.roots,
    environments,
  };
}

export function renderJson({ findings, skipped }: Report): string {
  return jsonText({ findings: findings.map(published), skipped });
}
