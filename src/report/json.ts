import type { Finding } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import { code, listed } from "../support/wording.ts";
import { jsonText } from "./log-text.ts";
import { mayQuoteEdits } from "./secrets.ts";

function published(finding: Finding): object {
  const {
    rule,
    severity,
    file,
    line,
    column,
    endLine,
    endColumn,
    title,
    explanation,
    advice,
    fingerprint,
    trace,
    roots,
    environments,
  } = finding;
  const fixes = finding.fixes.map((fix) => ({
    ...fix,
    secret: undefined,
    edits: mayQuoteEdits(finding, fix) ? fix.edits : [],
  }));
  const where =
    environments.length > 0
      ? ` It holds in ${listed(environments.map((name) => code(name)))}.`
      : "";
  const message = `${title}. ${explanation}${where}\n\n${advice}`;
  return {
    rule,
    severity,
    file,
    line,
    column,
    endLine,
    endColumn,
    message,
    fingerprint,
    trace,
    fixes,
    roots,
    environments,
  };
}

export function renderJson({ findings, skipped }: Report): string {
  return jsonText({ findings: findings.map(published), skipped });
}
