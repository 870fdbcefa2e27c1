import { bySeverity, paragraphs } from "../report/markdown-finding.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { ignoring } from "./api.ts";
import { titleOf, type Job } from "./job.ts";
import type { Target } from "./target.ts";

export const MOST_CHECK_SUMMARY_BYTES = 65_000;
const ANNOTATIONS_PER_REQUEST = 50;
const MOST_ANNOTATIONS = 250;
const LONGEST_MESSAGE = 4000;
const LEVELS = { error: "failure", warning: "warning", notice: "notice" } as const satisfies Record<
  Severity,
  string
>;

export interface Check {
  readonly passed: boolean;
  readonly title: string;
  readonly summary: string;
  readonly findings: readonly Finding[];
}

/** An annotation is plain text, in which Markdown's backticks read well enough. */
export function annotationText({ title, explanation, advice }: Finding): string {
  return Array.from(paragraphs(title, explanation, advice))
    .slice(0, LONGEST_MESSAGE)
    .join("");
}

export async function writeCheckRun(
  job: Job,
  { head, occasion = "" }: Target,
  { passed, title, summary, findings }: Check,
): Promise<void> {
  const annotations = findings
    .toSorted(bySeverity)
    .slice(0, MOST_ANNOTATIONS)
    .map((finding) => ({
      path: finding.file,
      start_line: finding.line,
      end_line: finding.endLine,
      ...(finding.line === finding.endLine && {
        start_column: finding.column,
        end_column: finding.endColumn,
      }),
      annotation_level: LEVELS[finding.severity],
      title: `planahead: ${finding.rule}`,
      message: annotationText(finding),
    }));
  const output = (
    from: number,
  ): { title: string; summary: string; annotations: typeof annotations } => ({
    title,
    summary,
    annotations: annotations.slice(from, from + ANNOTATIONS_PER_REQUEST),
  });

  // Safe to repeat: of two check runs with one name, GitHub shows the later.
  const purpose = { to: "write the check run", needs: "checks: write" } as const;
  const { id } = await job.api.rest(purpose, (rest, repository) =>
    rest.checks.create({
      ...repository,
      name: titleOf(job, occasion),
      head_sha: head,
      status: "completed",
      conclusion: passed ? "success" : "failure",
      details_url: job.runUrl,
      output: output(0),
    }),
  );
  // An update appends, so one that may have gone through is not repeated. The summary lists its findings anyway.
  for (
    let from = ANNOTATIONS_PER_REQUEST;
    from < annotations.length;
    from += ANNOTATIONS_PER_REQUEST
  ) {
    await job.api
      .rest({ ...purpose, once: true }, (rest, repository) =>
        rest.checks.update({ ...repository, check_run_id: id, output: output(from) }),
      )
      .catch(ignoring("unsure"));
  }
}
