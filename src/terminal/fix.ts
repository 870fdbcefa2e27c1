import { randomUUID } from "node:crypto";
import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withoutWorkflowCommands } from "../report/log-text.ts";
import { patchOf } from "../report/patch.ts";
import { failsOn, type Finding } from "../findings/finding.ts";
import { changedMeanwhile, fixAll, type FixResult } from "../run/fix.ts";
import { UserError } from "../source/errors.ts";
import { plural, printable } from "../support/wording.ts";
import type { Options } from "./arguments.ts";
import { withProgress } from "./progress.ts";
import { requestFor } from "./request.ts";

/** Returns the exit status, which is for what is left once the fixes are applied. */
export async function fix(operands: readonly string[], options: Options): Promise<number> {
  const { request, top, shown } = requestFor(operands, options);
  const isDry = options["dry-run"] ?? false;
  const result = await withProgress((progress) =>
    fixAll({ ...request, showsAnyLine: isDry }, { unsafe: options.unsafe ?? false }, progress),
  );
  if (options.debug) process.stderr.write(withoutWorkflowCommands(refusalsIn(result, shown)));
  if (isDry) {
    const { diff, withheld } = diffOf(result);
    // The diff stands alone, so that it can be piped.
    process.stdout.write(diff);
    const notes = withheld.map(
      (path) => `The diff leaves out ${printable(shown(path))}, since it would show a secret.\n`,
    );
    process.stderr.write(withoutWorkflowCommands(notes.join("") + summaryOf(result, isDry, shown)));
  } else {
    writeAll(result, top);
    process.stdout.write(withoutWorkflowCommands(summaryOf(result, isDry, shown)));
  }
  return result.report.findings.some((finding) => failsOn("error", finding)) ? 1 : 0;
}

function diffOf({ files, originals, mayShowChange }: FixResult): {
  diff: string;
  withheld: string[];
} {
  const patches = [...files].map(([path, text]) => {
    const saved = originals.get(path) ?? "";
    const patch = patchOf(path, saved, text, (first, last) => mayShowChange(path, first, last));
    return { path, patch };
  });
  return {
    diff: patches.map(({ patch }) => patch ?? "").join(""),
    withheld: patches.filter(({ patch }) => patch === undefined).map(({ path }) => path),
  };
}

/**
 * Every file is written in full beside its target before any is replaced, since one fix may span
 * several. None is replaced if somebody has saved one of them in the meantime.
 */
function writeAll({ files, originals }: FixResult, top: string): void {
  const staged = [...files].map(([path, text]) => ({
    path,
    text,
    target: join(top, path),
    temporary: join(top, dirname(path), `.planahead-${randomUUID()}`),
  }));
  try {
    for (const { target, text, temporary } of staged) {
      writeFileSync(temporary, text, { flag: "wx", mode: 0o600, flush: true });
      chmodSync(temporary, statSync(target).mode);
    }
    for (const { path, target } of staged)
      if (readFileSync(target, "utf8") !== originals.get(path)) throw changedMeanwhile(path);
    for (const { target, temporary } of staged) renameSync(temporary, target);
  } catch (error) {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    if (error instanceof UserError) throw error;
    throw new UserError(`the fixes could not be written: ${printable((error as Error).message)}`);
  }
}

function refusalsIn({ report }: FixResult, shown: (path: string) => string): string {
  const lines = report.findings.flatMap(({ file, line, rule, refusals = [] }) =>
    refusals.map((refusal) => `Refused at ${printable(shown(file))}:${line} ${rule}: ${refusal}\n`),
  );
  return lines.join("");
}

function summaryOf(
  { files, applied, report }: FixResult,
  isDry: boolean,
  shown: (path: string) => string,
): string {
  const placeOf = ({ file, line, rule }: Finding): string =>
    `${printable(shown(file))}:${line} ${rule}`;
  const lines: string[] = [];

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
  return `${lines.join("\n")}\n`;
}

function nextStepFor({ fixes }: Finding): string {
  const unsafe = fixes.find(({ needsChoice }) => !needsChoice);
  if (unsafe) return `With --unsafe: ${unsafe.title}`;
  return fixes.length > 0
    ? `Yours to choose: ${fixes.map(({ title }) => title).join("; or ")}`
    : "No edit is offered.";
}
