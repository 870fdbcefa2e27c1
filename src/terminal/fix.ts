import { randomUUID } from "node:crypto";
import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defused } from "../report/log-text.ts";
import { patchOf } from "../report/patch.ts";
import { failsOn, type Finding } from "../findings/finding.ts";
import { fixAll, type FixResult } from "../run/fix.ts";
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
    fixAll(request, { unsafe: options.unsafe ?? false }, progress),
  );
  if (isDry) {
    const { diff, withheld } = diffOf(result, top);
    // The diff stands alone, so that it can be piped.
    process.stdout.write(diff);
    const notes = withheld.map(
      (path) => `The diff leaves out ${printable(shown(path))}, since it would show a secret.\n`,
    );
    process.stderr.write(defused(notes.join("") + summaryOf(result, isDry, shown)));
  } else {
    writeAll(new Map([...result.files].map(([path, text]) => [join(top, path), text])));
    process.stdout.write(defused(summaryOf(result, isDry, shown)));
  }
  return result.report.findings.some((finding) => failsOn("error", finding)) ? 1 : 0;
}

function diffOf(
  { files, mayShowChange }: FixResult,
  top: string,
): { diff: string; withheld: string[] } {
  const patches = [...files].map(([path, text]) => {
    const saved = readFileSync(join(top, path), "utf8");
    const patch = patchOf(path, saved, text, (first, last) => mayShowChange(path, first, last));
    return { path, patch };
  });
  return {
    diff: patches.map(({ patch }) => patch ?? "").join(""),
    withheld: patches.filter(({ patch }) => patch === undefined).map(({ path }) => path),
  };
}

/** Every file is written in full beside its target before any is replaced, since one fix may span several. */
function writeAll(files: ReadonlyMap<string, string>): void {
  const staged = [...files].map(([path, text]) => ({
    path,
    text,
    temporary: join(dirname(path), `.planahead-${randomUUID()}`),
  }));
  try {
    for (const { path, text, temporary } of staged) {
      writeFileSync(temporary, text, { flag: "wx", mode: 0o600, flush: true });
      chmodSync(temporary, statSync(path).mode);
    }
    for (const { path, temporary } of staged) renameSync(temporary, path);
  } catch (error) {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    throw new UserError(`the fixes could not be written: ${printable((error as Error).message)}`);
  }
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
