import type { Report } from "./request.ts";

/** The same report with every file's path rewritten. */
export function withPaths(report: Report, rewrite: (path: string) => string): Report {
  const moved = <Located extends { readonly file: string }>(located: Located): Located => ({
    ...located,
    file: rewrite(located.file),
  });
  return {
    ...report,
    findings: report.findings.map((finding) => ({
      ...moved(finding),
      trace: finding.trace.map(moved),
      fixes: finding.fixes.map((fix) => ({ ...fix, edits: fix.edits.map(moved) })),
      roots: finding.roots.map(rewrite),
    })),
    skipped: report.skipped.map(moved),
    waivers: report.waivers.map(moved),
  };
}
