import type { Finding } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import { code, listed } from "../support/wording.ts";
import { jsonText } from "./log-text.ts";

/** The documented fields of a finding. */
function published(finding: Finding): object {
  const { title, explanation, advice, environments } = finding;
  const fixes = finding.fixes.map((fix) => ({ ...fix, withheld: undefined }));
  const where =
    environments.length > 0
      ? ` It holds in ${listed(environments.map((name) => code(name)))}.`
      : "";
  const message = `${title}. ${explanation}${where}\n\n${advice}`;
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
