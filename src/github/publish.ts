// Sends a report to the log, the review, the check run, the job summary and the step's outputs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { failsOn, isShownInline, SEVERITIES, type Finding } from "../findings/finding.ts";
import { bySeverity } from "../report/groups.ts";
import { renderJson } from "../report/json.ts";
import { paragraphs } from "../report/markdown-finding.ts";
import { renderMarkdown, verdict } from "../report/markdown.ts";
import { renderSarif } from "../report/sarif.ts";
import { notCheckedRule } from "../rules/not-checked.ts";
import type { Report } from "../run/request.ts";
import { ApiFailure } from "./api.ts";
import {
  annotationText,
  MOST_CHECK_SUMMARY_BYTES,
  writeCheckRun,
  type CheckResult,
} from "./check.ts";
import { linksTo, type WorkflowJob } from "./job.ts";
import { hasForkToken } from "./pull-request.ts";
import { syncReview } from "./review.ts";
import { log } from "./runner.ts";
import { pullRequestOf, type CheckTarget } from "./target.ts";
import { workspacePath } from "./workspace.ts";

/** The runner drops a summary of more than 1 MiB. */
const MOST_JOB_SUMMARY_BYTES = 1_000_000;

export function failingFindings({ inputs }: WorkflowJob, { findings }: Report): Finding[] {
  return findings.filter((finding) => failsOn(inputs.failOn, finding));
}

/** A channel that fails does not stop the others. The summary and annotations need no token. */
export async function publish(
  job: WorkflowJob,
  target: CheckTarget,
  report: Report,
): Promise<void> {
  const { runner } = job;
  const { findings } = report;
  writeReportFiles(job, target, report);
  setOutputs(job, target, report);
  for (const { file, line, severity, title, rule } of findings)
    log(runner, `${file}:${line}: ${severity}: ${title} [${rule}]`);
  log(runner, `planahead: ${verdict(report)}.`);

  const pull = pullRequestOf(target);
  const reviewFailure =
    pull?.state === "open" ? await failureOf(syncReview(job, pull, findings)) : undefined;
  const checkFailure = await failureOf(
    writeCheckRun(job, target, checkResultOf(job, target, report)),
  );

  const failures = [reviewFailure, checkFailure].filter((failure) => failure !== undefined);
  const problems = [...new Set(failures.map((failure) => explain(job, target, failure)))];
  const deservesWarning = findings.length > 0 || reviewFailure !== undefined;
  for (const problem of problems) {
    if (deservesWarning) runner.annotate("warning", problem);
    else log(runner, problem);
  }
  if (checkFailure) {
    for (const finding of findings.filter(isShownInline).toSorted(bySeverity))
      runner.annotate(finding.severity, annotationText(finding), finding);
  }

  const summary = renderMarkdown(report, linksTo(job, target.head), MOST_JOB_SUMMARY_BYTES);
  runner.addSummary(paragraphs(summary, ...problems.map((problem) => `> ${problem}\n`)));
}

/** A green check means that everything was looked at. */
function conclusionOf(job: WorkflowJob, report: Report): CheckResult["conclusion"] {
  if (failingFindings(job, report).length > 0) return "failure";
  return report.findings.some(({ rule }) => rule === notCheckedRule.id) ? "neutral" : "success";
}

function checkResultOf(job: WorkflowJob, { head }: CheckTarget, report: Report): CheckResult {
  return {
    conclusion: conclusionOf(job, report),
    title: verdict(report).replace(/^./, (first) => first.toUpperCase()),
    summary: renderMarkdown(report, linksTo(job, head), MOST_CHECK_SUMMARY_BYTES),
    findings: report.findings.filter(isShownInline),
  };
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

function explain({ runner, home }: WorkflowJob, target: CheckTarget, failure: ApiFailure): string {
  // The failure's own message names a permission, which would not help a fork.
  if (failure.mayLackPermission && hasForkToken(runner, pullRequestOf(target)))
    return (
      "A fork's pull request has a read-only token. " +
      `To get comments on it, see ${home.docsUrl}/workflows.md#forks`
    );
  return `planahead ${failure.message}`;
}

function writeReportFiles(job: WorkflowJob, { head }: CheckTarget, report: Report): void {
  const { runner, inputs, engine, home } = job;
  const folder = mkdtempSync(join(job.tempFolder, "planahead-report-"));
  const write = (output: string, path: string, text: string): void => {
    mkdirSync(dirname(path), { recursive: true });
    // The file is removed first, in case a checkout left a symlink there.
    rmSync(path, { force: true });
    writeFileSync(path, text);
    runner.setOutput(output, path);
  };
  const sarifPath = workspacePath(runner, inputs.sarifFile ?? join(folder, "report.sarif"));
  const markdownPath = workspacePath(runner, inputs.markdownFile ?? join(folder, "report.md"));
  write("json-file", join(folder, "report.json"), renderJson(report));
  write("sarif-file", sarifPath, renderSarif(report, engine.version, home));
  write("markdown-file", markdownPath, renderMarkdown(report, linksTo(job, head)));
}

function setOutputs(
  { runner }: WorkflowJob,
  { head, ref }: CheckTarget,
  { findings }: Report,
): void {
  for (const severity of SEVERITIES) {
    const count = findings.filter((finding) => finding.severity === severity).length;
    runner.setOutput(`${severity}s`, count);
  }
  runner.setOutput("findings", findings.length);
  runner.setOutput("sha", head);
  runner.setOutput("ref", ref);
}
