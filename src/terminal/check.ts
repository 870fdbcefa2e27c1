import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { renderJson } from "../report/json.ts";
import { withoutWorkflowCommands } from "../report/log-text.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { renderText } from "../report/text.ts";
import { withPaths } from "../run/report-paths.ts";
import { FAIL_LEVELS, failsOn } from "../findings/finding.ts";
import { analyse } from "../run/analyse.ts";
import type { Report } from "../run/request.ts";
import { memo } from "../support/memo.ts";
import { openRevision } from "../source/open.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { oneOf, type Options } from "./arguments.ts";
import { withProgress } from "./progress.ts";
import { type LocalRequest, requestFor, withSlashes } from "./request.ts";

const FORMATS = ["text", "json", "sarif", "markdown"] as const;
const WIDEST = 120;

/** Returns the exit status. */
export function check(
  operands: readonly string[],
  options: Options,
  version: string,
): Promise<number> {
  return checkRequest(requestFor(operands, options), options, version);
}

/** Prints the report, and returns the exit status. */
export async function checkRequest(
  local: LocalRequest,
  options: Options,
  version: string,
): Promise<number> {
  const format = oneOf("format", options.format, FORMATS);
  const failOn = oneOf("fail-on", options["fail-on"], FAIL_LEVELS);
  const { request, shown } = local;
  // The text shows only a finding's best fix.
  const fixLimits = format === "text" ? { fixesForAFinding: 1 } : {};
  const report = await withProgress((progress) =>
    analyse({ ...request, fixes: "proved", fixLimits }, progress),
  );
  // Code scanning wants paths from the repository's top.
  const shownReport = format === "sarif" ? report : withPaths(report, shown);
  process.stdout.write(await render(shownReport, format, { local, options, version }));
  return report.findings.some((finding) => failsOn(failOn, finding)) ? 1 : 0;
}

async function render(
  report: Report,
  format: (typeof FORMATS)[number],
  { local, options, version }: { local: LocalRequest; options: Options; version: string },
): Promise<string> {
  switch (format) {
    case "json":
      return renderJson(report);
    case "sarif":
      return (await import("../report/sarif.ts")).renderSarif(report, version);
    case "markdown":
      return withoutWorkflowCommands(renderMarkdown(report));
    case "text":
      return renderText(report, {
        colour: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb",
        width: Math.min(process.stdout.columns || WIDEST, WIDEST),
        showSkipped: options.skipped ?? false,
        sourceOf: sourceReader(local),
      });
  }
}

/** Returns a function that reads a file of the checked revision, by its path in the report. */
function sourceReader({ request, top }: LocalRequest): (path: string) => SourceFile {
  const sources = new Map<string, SourceFile>();
  let commit: Revision | undefined;
  const bytesOf = (path: string): Uint8Array | undefined => {
    if (request.head.kind === "directory") return readFileSync(path);
    commit ??= openRevision(request.head);
    return commit.read(withSlashes(relative(top, path)));
  };
  return (path) =>
    memo(sources, path, () => new SourceFile(path, new TextDecoder().decode(bytesOf(path))));
}
