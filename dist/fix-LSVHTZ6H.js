import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-SHARGXVN.js";
import "./chunk-I27MV54U.js";
import {
  formatPatch,
  structuredPatch
} from "./chunk-6ZB2O5FS.js";
import "./chunk-UAKU3TD7.js";
import "./chunk-SN43SHSQ.js";
import {
  UserError,
  failsOn,
  plural,
  printable,
  requestFor,
  withProgress,
  withoutWorkflowCommands
} from "./chunk-FAWV5GVS.js";

// src/terminal/fix.ts
import { randomUUID } from "node:crypto";
import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/report/patch.ts
var CONTEXTS = [3, 1];
function patchOf(path, before, after, mayShowLines) {
  const mayShow = ({ oldStart, oldLines }) => mayShowLines(oldStart, oldStart + oldLines - 1);
  for (const context of CONTEXTS) {
    const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, void 0, void 0, {
      context
    });
    if (patch.hunks.every(mayShow)) return formatPatch({ ...patch, isGit: true });
  }
  return void 0;
}

// src/terminal/fix.ts
async function fix(operands, options) {
  const { request, top, shown } = requestFor(operands, options);
  const isDry = options["dry-run"] ?? false;
  const result = await withProgress(
    (progress) => fixAll({ ...request, showsAnyLine: isDry }, { unsafe: options.unsafe ?? false }, progress)
  );
  if (options.debug) process.stderr.write(withoutWorkflowCommands(refusalsIn(result, shown)));
  if (isDry) {
    const { diff, withheld } = diffOf(result);
    process.stdout.write(diff);
    const notes = withheld.map(
      (path) => `The diff leaves out ${printable(shown(path))}, since it would show a secret.
`
    );
    process.stderr.write(withoutWorkflowCommands(notes.join("") + summaryOf(result, isDry, shown)));
  } else {
    writeAll(result, top);
    process.stdout.write(withoutWorkflowCommands(summaryOf(result, isDry, shown)));
  }
  return result.report.findings.some((finding) => failsOn("error", finding)) ? 1 : 0;
}
function diffOf({ files, originals, mayShowChange }) {
  const patches = [...files].map(([path, text]) => {
    const saved = originals.get(path) ?? "";
    const patch = patchOf(path, saved, text, (first, last) => mayShowChange(path, first, last));
    return { path, patch };
  });
  return {
    diff: patches.map(({ patch }) => patch ?? "").join(""),
    withheld: patches.filter(({ patch }) => patch === void 0).map(({ path }) => path)
  };
}
function writeAll({ files, originals }, top) {
  const staged = [...files].map(([path, text]) => ({
    path,
    text,
    target: join(top, path),
    temporary: join(top, dirname(path), `.planahead-${randomUUID()}`)
  }));
  try {
    for (const { target, text, temporary } of staged) {
      writeFileSync(temporary, text, { flag: "wx", mode: 384, flush: true });
      chmodSync(temporary, statSync(target).mode);
    }
    for (const { path, target } of staged)
      if (readFileSync(target, "utf8") !== originals.get(path)) throw changedMeanwhile(path);
    for (const { target, temporary } of staged) renameSync(temporary, target);
  } catch (error) {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    if (error instanceof UserError) throw error;
    throw new UserError(`the fixes could not be written: ${printable(error.message)}`);
  }
}
function refusalsIn({ report }, shown) {
  const lines = report.findings.flatMap(
    ({ file, line, rule, refusals = [] }) => refusals.map((refusal) => `Refused at ${printable(shown(file))}:${line} ${rule}: ${refusal}
`)
  );
  return lines.join("");
}
function summaryOf({ files, applied, report }, isDry, shown) {
  const placeOf = ({ file, line, rule }) => `${printable(shown(file))}:${line} ${rule}`;
  const lines = [];
  const verb = isDry ? "Would fix" : "Fixed";
  if (applied.length === 0) lines.push("Nothing was changed.");
  else lines.push(`${verb} ${plural(applied.length, "finding")} in ${plural(files.size, "file")}:`);
  for (const { finding, fix: made } of applied) {
    lines.push(`  ${placeOf(finding)}: ${made.title}`);
    if (!made.safe) lines.push(`    ${made.effect.replaceAll("\n", "\n    ")}`);
  }
  const left = report.findings;
  if (left.length === 0) lines.push("No finding is left.");
  else lines.push("", `${plural(left.length, "finding")} left (planahead check explains each):`);
  for (const finding of left) {
    lines.push(`  ${placeOf(finding)} (${finding.severity}): ${finding.title}`);
    lines.push(`    ${nextStepFor(finding)}`);
  }
  return `${lines.join("\n")}
`;
}
function nextStepFor({ fixes }) {
  const unsafe = fixes.find(({ needsChoice }) => !needsChoice);
  if (unsafe) return `With --unsafe: ${unsafe.title}`;
  return fixes.length > 0 ? `Yours to choose: ${fixes.map(({ title }) => title).join("; or ")}` : "No edit is offered.";
}
export {
  fix
};
