// Writes the check run, with an annotation for each finding.
import { bySeverity } from "../report/groups.ts";
import { holdsIn, paragraphs } from "../report/markdown-finding.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { ignoring, inBatches } from "./api.ts";
import type { WorkflowJob } from "./job.ts";
import { log } from "./runner.ts";
import type { CheckTarget } from "./target.ts";

export const MOST_CHECK_SUMMARY_BYTES = 65_000;
const ANNOTATIONS_PER_REQUEST = 50;
const MOST_ANNOTATIONS = 250;
const LONGEST_MESSAGE = 4000;
const LEVELS = { error: "failure", warning: "warning", notice: "notice" } as const satisfies Record<
  Severity,
  string
>;

export interface CheckResult {
  readonly conclusion: "success" | "neutral" | "failure";
  readonly title: string;
  readonly summary: string;
  readonly findings: readonly Finding[];
}

interface Annotation {
  readonly path: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly start_column?: number;
  readonly end_column?: number;
  readonly annotation_level: (typeof LEVELS)[Severity];
  readonly title: string;
  readonly message: string;
}

/** An annotation is plain text, in which Markdown's backticks read well enough. */
export function annotationText(finding: Finding): string {
  const { title, explanation, advice } = finding;
  return Array.from(paragraphs(title, explanation, holdsIn(finding), advice))
    .slice(0, LONGEST_MESSAGE)
    .join("");
}

export async function writeCheckRun(
  job: WorkflowJob,
  target: CheckTarget,
  { conclusion, title, summary, findings }: CheckResult,
): Promise<void> {
  const { api, runner, runUrl } = job;
  const name = checkName(job, target);
  const annotations = findings.toSorted(bySeverity).slice(0, MOST_ANNOTATIONS).map(annotationOf);
  const [firstBatch = [], ...laterBatches] = inBatches(annotations, ANNOTATIONS_PER_REQUEST);
  // GitHub lists the check run under the commit's oldest workflow run, which may be another's.
  const output = { title, summary, text: `Written by [this workflow run](${runUrl}).` };

  // Creating it twice does no harm: of two check runs with one name, GitHub shows the later.
  const purpose = { to: "write the check run", needs: "checks: write" } as const;
  const { id } = await api.rest(purpose, (rest, repository) =>
    rest.checks.create({
      ...repository,
      name,
      head_sha: target.head,
      status: "completed",
      conclusion,
      details_url: runUrl,
      output: { ...output, annotations: firstBatch },
    }),
  );
  // An update appends its annotations, so one that may have gone through is not repeated.
  for (const batch of laterBatches) {
    await api
      .rest({ ...purpose, once: true }, (rest, repository) =>
        rest.checks.update({
          ...repository,
          check_run_id: id,
          output: { ...output, annotations: batch },
        }),
      )
      .catch(ignoring("unsure"));
  }

  if (name === runner.env.GITHUB_JOB) {
    const page = `${job.home.docsUrl}/workflows.md#the-required-check`;
    log(
      runner,
      `This job and its check run are both called ${name}. To tell them apart, see ${page}`,
    );
  }
}

/** Branch protection requires checks by name, so these names must not change. */
function checkName({ inputs }: WorkflowJob, { eventLabel }: CheckTarget): string {
  const labels = [inputs.name, eventLabel].filter(Boolean);
  return labels.length > 0 ? `planahead (${labels.join(", ")})` : "planahead";
}

function annotationOf(finding: Finding): Annotation {
  const { file, line, endLine, column, endColumn } = finding;
  // GitHub refuses columns on an annotation of several lines.
  const columns = line === endLine ? { start_column: column, end_column: endColumn } : {};
  return {
    path: file,
    start_line: line,
    end_line: endLine,
    ...columns,
    annotation_level: LEVELS[finding.severity],
    title: `planahead: ${finding.rule}`,
    message: annotationText(finding),
  };
}
