// The modes that time planahead beside another program.
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CHECK, FIX, planahead, tflint } from "./commands.js";
import { median, shown } from "./measure.js";
import { commitAll, git, scratch, SMALL_AWS_ROOT } from "./samples.js";

const SAMPLED_FILES = 9;
const FAULTY_LOCALS = "\nlocals {\n  benchmark = { key = 1, key = 2 }\n}\n";

const speedOf = (ours, theirs) => theirs.seconds / ours.seconds;

function report(peerName, theirs, ours) {
  console.log(`${peerName}: ${shown(theirs)}`);
  for (const [name, result] of Object.entries(ours))
    console.log(`${name}: ${shown(result)}, ${speedOf(result, theirs).toFixed(1)}x the speed`);
}

function timeRecursiveTflint(stopwatch, checkout) {
  const name = `tflint --recursive in ${resolve(checkout)}`;
  return stopwatch.timePeer(name, tflint(checkout, ["--recursive"]));
}

/** Prints one row of the table. */
function compareOn(stopwatch, path) {
  const theirs = timeRecursiveTflint(stopwatch, path);
  const [ours] = stopwatch.time([planahead(path, CHECK)]);
  const speed = speedOf(ours, theirs);
  console.log(`| ${path} | ${shown(theirs)} | ${shown(ours)} | ${speed.toFixed(1)}x |`);
  return { path, speed, megabytes: ours.megabytes };
}

export function checkouts(stopwatch, paths) {
  const rows = [];
  console.log("| Checkout | tflint | planahead | Speed |\n| --- | --- | --- | --- |");
  for (const path of paths) {
    try {
      rows.push(compareOn(stopwatch, path));
    } catch (error) {
      // One failure should not cost the timings of all the others.
      console.error(error.message);
      process.exitCode = 1;
    }
  }
  if (rows.length === 0) return;
  const mean = Math.exp(rows.reduce((sum, { speed }) => sum + Math.log(speed), 0) / rows.length);
  const [slowest] = rows.toSorted((a, b) => a.speed - b.speed);
  const [largest] = rows.toSorted((a, b) => b.megabytes - a.megabytes);
  console.log(
    `\nThe geometric mean of ${rows.length} checkouts out of ${paths.length}: ${mean.toFixed(1)}x`,
  );
  console.log(`The worst: ${slowest.speed.toFixed(1)}x, in ${slowest.path}`);
  console.log(`The most memory: ${Math.round(largest.megabytes)} MB, in ${largest.path}`);
}

/** A copy of a checkout, with one commit, and a few evenly spaced `.tf` files in it. */
function copyWithSample(checkout) {
  const copy = scratch();
  const isWanted = (path) => basename(path) !== ".git";
  cpSync(checkout, copy, { recursive: true, verbatimSymlinks: true, filter: isWanted });
  commitAll(copy);
  const files = git(copy, "ls-files", "-z", "*.tf").split("\0").filter(Boolean);
  const sample = Array.from(
    { length: SAMPLED_FILES },
    (_, at) => files[Math.floor(((at + 0.5) * files.length) / SAMPLED_FILES)],
  );
  return { copy, sample };
}

function changeOnly(copy, file) {
  git(copy, "checkout", "--quiet", ".");
  appendFileSync(join(copy, file), FAULTY_LOCALS);
}

/** The Action's first review of a change to one file, against a stand-in for GitHub. */
async function timeActionOn(stopwatch, copy, file) {
  const { timeAction } = await import("../../test/github/time-action.js");
  changeOnly(copy, file);
  commitAll(copy);
  const seconds = [];
  while (seconds.length < stopwatch.runs) {
    const { outputs, log, milliseconds } = await timeAction(copy, "HEAD~1", "HEAD");
    if (outputs.findings === undefined) throw new Error(`the Action failed: ${log}`);
    seconds.push(milliseconds / 1000);
  }
  return { seconds: median(seconds) };
}

export async function repository(stopwatch, [checkout]) {
  const theirs = timeRecursiveTflint(stopwatch, checkout);
  const [check, fix] = stopwatch.time([planahead(checkout, CHECK), planahead(checkout, FIX)]);
  const { copy, sample } = copyWithSample(checkout);
  const commands = sample.map((file) => ({
    ...planahead(copy, ["check", "--base", "HEAD"]),
    before: () => changeOnly(copy, file),
  }));
  const changes = stopwatch
    .time(commands)
    .map((result, at) => ({ ...result, file: sample[at] }))
    .sort((a, b) => a.seconds - b.seconds);
  const middle = changes[SAMPLED_FILES >> 1];
  const slowest = changes.at(-1);
  report("tflint --recursive", theirs, {
    [CHECK.join(" ")]: check,
    [FIX.join(" ")]: fix,
    "check --base, the median one-file change": middle,
    [`check --base, the slowest one-file change (${slowest.file})`]: slowest,
    "the Action, on the median change": await timeActionOn(stopwatch, copy, middle.file),
  });
}

export function module(stopwatch, [folder]) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".tf"));
  const alone = scratch(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])),
  );
  const [theirs, ours, whole] = stopwatch.time([
    tflint(alone),
    planahead(alone, ["check"]),
    planahead(folder, ["check"]),
  ]);
  report("tflint", theirs, { "check, the module alone": ours, "check, with all under it": whole });
}

export function plan(stopwatch, [pluginFolder]) {
  const top = scratch({ "main.tf": SMALL_AWS_ROOT });
  const script =
    'terraform init -plugin-dir="$0" || exit 9; terraform plan 2>&1 | grep -q "Invalid count"';
  const theirs = stopwatch.timePeer("terraform init and plan", {
    cwd: top,
    argv: ["sh", "-c", script, resolve(pluginFolder)],
    env: { CHECKPOINT_DISABLE: "1" },
    accepts: [0],
    before() {
      for (const name of [".terraform", ".terraform.lock.hcl"])
        rmSync(join(top, name), { recursive: true, force: true });
    },
  });
  const [check] = stopwatch.time([planahead(top, ["check"])]);
  report("terraform init and plan", theirs, { check });
}
