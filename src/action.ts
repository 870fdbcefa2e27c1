// The entry point of the GitHub Action.
import { appendFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as core from "@actions/core";
import manifest from "../package.json" with { type: "json" };
import { ScratchClone } from "./github/clone.ts";
import { runAction } from "./github/run.ts";
import { logLines, type Runner } from "./github/runner.ts";
import { analyse } from "./run/analyse.ts";
import { startAuthority } from "./syntax/hcl/authority.ts";

const runner: Runner = {
  env: process.env,
  actionFolder: dirname(import.meta.dirname),
  print: core.info,
  annotate(level, message, finding) {
    core[level](
      logLines(message),
      finding && {
        title: `planahead: ${finding.rule}`,
        file: finding.file,
        startLine: finding.line,
        endLine: finding.endLine,
      },
    );
  },
  setOutput: core.setOutput,
  addSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path) appendFileSync(path, markdown);
  },
  sleep: (seconds) => setTimeout(seconds * 1000),
};

const passed = await runAction(runner, {
  version: manifest.version,
  warmUp: startAuthority,
  analyse,
  fixAll: async (request, select) => (await import("./run/fix.ts")).fixAll(request, select),
  clone: (source) => new ScratchClone(source),
});
process.exitCode = passed ? 0 : 1;
