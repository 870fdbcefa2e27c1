import { readFileSync } from "node:fs";
import { defused } from "../report/log-text.ts";
import { withPaths } from "../report/paths.ts";
import { FAIL_LEVELS, failsOn } from "../findings/finding.ts";
import { analyse } from "../run/analyse.ts";
import type { Report } from "../run/request.ts";
import { memo } from "../support/memo.ts";
import { SourceFile } from "../source/source-file.ts";
import { oneOf, type Options } from "./arguments.ts";
import { withProgress } from "./progress.ts";
import { requestFor } from "./request.ts";

const FORMATS = ["text", "json", "sarif", "markdown"] as const;
const WIDEST = 120;

/** Returns the exit status. */
export async function check(
  operands: readonly string[],
  options: Options,
  version: string,
): Promise<number> {
  const [format, failOn] = [
    oneOf("format", options.format, FORMATS),
    oneOf("fail-on", options["fail-on"], FAIL_LEVELS),
  ];
  const { request, shown } = requestFor(operands, options);
  // The text shows only a finding's best fix.
  const fixLimits = format === "text" ? { fixesForAFinding: 1 } : {};
  const report = await withProgress((progress) =>
    analyse({ ...request, fixes: "proved", fixLimits }, progress),
  );
  // Code scanning wants paths from the repository's top.
  process.stdout.write(
    await render(format === "sarif" ? report : withPaths(report, shown), format, options, version),
  );
  return report.findings.some((finding) => failsOn(failOn, finding)) ? 1 : 0;
}

async function render(
  report: Report,
  format: (typeof FORMATS)[number],
  options: Options,
  version: string,
): Promise<string> {
  switch (format) {
    case "json":
      return (await import("../report/json.ts")).renderJson(report);
    case "sarif":
      return (await import("../report/sarif.ts")).renderSarif(report, version);
    case "markdown":
      return defused((await import("../report/markdown.ts")).renderMarkdown(report));
    case "text": {
      const sources = new Map<string, SourceFile>();
      return (await import("../report/text.ts")).renderText(report, {
        colour: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb",
        width: Math.min(process.stdout.columns || WIDEST, WIDEST),
        showSkipped: options.skipped ?? false,
        sourceOf: (path) =>
          memo(
            sources,
            path,
            () => new SourceFile(path, new TextDecoder().decode(readFileSync(path))),
          ),
      });
    }
  }
}
