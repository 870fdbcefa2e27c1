import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  withProgress
} from "./chunk-K5VC2WLI.js";
import {
  requestFor,
  withSlashes
} from "./chunk-BV35XTCA.js";
import {
  oneOf
} from "./chunk-E5MHZ2PK.js";
import {
  analyse,
  withPaths
} from "./chunk-E6VBCNHV.js";
import {
  withoutWorkflowCommands
} from "./chunk-CVHCIHDW.js";
import {
  FAIL_LEVELS,
  SourceFile,
  failsOn,
  memo,
  openRevision
} from "./chunk-APSXQKAO.js";

// src/terminal/check.ts
import { readFileSync } from "node:fs";
import { relative } from "node:path";
var FORMATS = ["text", "json", "sarif", "markdown"];
var WIDEST = 120;
function check(operands, options, version) {
  return checkRequest(requestFor(operands, options), options, version);
}
async function checkRequest(local, options, version) {
  const format = oneOf("format", options.format, FORMATS);
  const failOn = oneOf("fail-on", options["fail-on"], FAIL_LEVELS);
  const { request, shown } = local;
  const fixLimits = format === "text" ? { fixesForAFinding: 1 } : {};
  const report = await withProgress(
    (progress) => analyse({ ...request, fixes: "proved", fixLimits }, progress)
  );
  const shownReport = format === "sarif" ? report : withPaths(report, shown);
  process.stdout.write(await render(shownReport, format, { local, options, version }));
  return report.findings.some((finding) => failsOn(failOn, finding)) ? 1 : 0;
}
async function render(report, format, { local, options, version }) {
  switch (format) {
    case "json":
      return (await import("./json-N3AYVZLM.js")).renderJson(report);
    case "sarif":
      return (await import("./sarif-YSSK3PUQ.js")).renderSarif(report, version);
    case "markdown":
      return withoutWorkflowCommands(
        (await import("./markdown-ETGDA4NS.js")).renderMarkdown(report)
      );
    case "text":
      return (await import("./text-G3XNL3EF.js")).renderText(report, {
        colour: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb",
        width: Math.min(process.stdout.columns || WIDEST, WIDEST),
        showSkipped: options.skipped ?? false,
        sourceOf: sourceReader(local)
      });
  }
}
function sourceReader({ request, top }) {
  const sources = /* @__PURE__ */ new Map();
  let commit;
  const bytesOf = (path) => {
    if (request.head.kind === "directory") return readFileSync(path);
    commit ??= openRevision(request.head);
    return commit.read(withSlashes(relative(top, path)));
  };
  return (path) => memo(sources, path, () => new SourceFile(path, new TextDecoder().decode(bytesOf(path))));
}

export {
  check,
  checkRequest
};
