import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { renderJson } from "../report/json.ts";
import { bySeverity, docsUrl, paragraphs } from "../report/markdown-finding.ts";
import { renderMarkdown, verdict } from "../report/markdown.ts";
import { renderSarif } from "../report/sarif.ts";
import { failsOn, SEVERITIES, type Finding } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import { ApiFailure } from "./api.ts";
import { annotationText, MOST_CHECK_SUMMARY_BYTES, writeCheckRun } from "./check.ts";
import { linksTo } from "./comment-text.ts";
import type { Job } from "./job.ts";
import { localPath } from "./request.ts";
import { syncReview } from "./review.ts";
import { log } from "./runner.ts";
import { isFromFork, type Target } from "./target.ts";

/** The runner drops a summary of more than 1 MiB. */
const MOST_JOB_SUMMARY_BYTES = 1_000_000;

export function failing({ inputs: { failOn } }: Job, { findings }: Report): Finding[] {
  return findings.filter((finding) => failsOn(failOn, finding));
}

/** Sends a report down every channel. One that fails costs no other, and the summary and annotations need no token. */
export async function publish(job: Job, target: Target, report: Report): Promise<void> {
  const { runner } = job;
  const { findings } = report;
  const links = linksTo(job, target.head);
  writeOutputs(job, target, report);
  for (const { file, line, severity, title, rule } of findings)
    log(runner, `${file}:${line}: ${severity}: ${title} [${rule}]`);
  log(runner, `planahead: ${verdict(report)}.`);

  const reviewFailure =
    target.pull && target.pull.state !== "closed"
      ? await failureOf(syncReview(job, target.pull, findings))
      : undefined;
  const summary = renderMarkdown(report, links, MOST_CHECK_SUMMARY_BYTES);
  const title = verdict(report).replace(/^./, (first) => first.toUpperCase());
  const checkFailure = await failureOf(
    writeCheckRun(job, target, {
      passed: failing(job, report).length === 0,
      title,
      summary,
      findings,
    }),
  );

  const problems = explain(
    job,
    target,
    [reviewFailure, checkFailure].filter((failure) => failure !== undefined),
  );
  for (const problem of problems) {
    if (findings.length > 0 || reviewFailure) runner.annotate("warning", problem);
    else log(runner, problem);
  }
  if (checkFailure)
    for (const finding of findings.toSorted(bySeverity))
      runner.annotate(finding.severity, annotationText(finding), finding);
  runner.addSummary(
    paragraphs(
      renderMarkdown(report, links, MOST_JOB_SUMMARY_BYTES),
      ...problems.map((problem) => `> ${problem}\n`),
    ),
  );
}

async function failureOf(work: Promise<void>): Promise<ApiFailure | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof ApiFailure) return error;
    throw error;
  }
}

/** A fork's token is read-only whatever the workflow asks for, so naming a permission would mislead. */
function explain({ runner }: Job, { pull }: Target, failures: readonly ApiFailure[]): string[] {
  const isReadOnly =
    pull !== undefined && isFromFork(pull) && runner.env.GITHUB_EVENT_NAME === "pull_request";
  const forkAdvice = `A fork's pull request has a read-only token. To get comments on it, see ${docsUrl("workflows.md#forks")}`;
  return [
    ...new Set(
      failures.map(({ kind, message }) =>
        isReadOnly && (kind === "denied" || kind === "missing")
          ? forkAdvice
          : `planahead ${message}`,
      ),
    ),
  ];
}

function writeOutputs(job: Job, { head, ref }: Target, report: Report): void {
  const { runner, inputs, engine } = job;
  const folder = mkdtempSync(join(job.tempFolder, "planahead-report-"));
  const files = [
    ["json-file", undefined, "report.json", renderJson(report)],
    ["sarif-file", inputs.sarifFile, "report.sarif", renderSarif(report, engine.version)],
    ["markdown-file", inputs.markdownFile, "report.md", renderMarkdown(report, linksTo(job, head))],
  ] as const;
  for (const [output, chosen, usualName, text] of files) {
    const path = chosen === undefined ? join(folder, usualName) : localPath(job, chosen);
    mkdirSync(dirname(path), { recursive: true });
    // Replaced rather than written through, in case a checkout left a link there.
    rmSync(path, { force: true });
    writeFileSync(path, text);
    runner.setOutput(output, path);
  }
  for (const severity of SEVERITIES)
    runner.setOutput(
      `${severity}s`,
      report.findings.filter((finding) => finding.severity === severity).length,
    );
  runner.setOutput("findings", report.findings.length);
  runner.setOutput("sha", head);
  runner.setOutput("ref", ref);
}
