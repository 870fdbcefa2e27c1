// Times the built CLI beside its peers. docs/measurements.md describes each mode.
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { measure, shown } from "./measure.js";
import {
  git,
  moduleInstances,
  scratch,
  sharedModuleRepository,
  SMALL_AWS_ROOT,
} from "./samples.js";

const {
  values,
  positionals: [mode, path],
} = parseArgs({ allowPositionals: true, options: { runs: { type: "string", default: "5" } } });
const runs = Number(values.runs);
const CLI = join(
  process.env.PLANAHEAD_DIST ?? resolve(import.meta.dirname, "../../dist"),
  "cli.js",
);

const planahead = (cwd, ...args) => ({ cwd, argv: [process.execPath, CLI, ...args] });
/** tflint exits with 1 for a module that it cannot load, and with 2 for a finding. */
const tflint = (cwd, ...args) => ({
  cwd,
  argv: ["tflint", "--only", "terraform_map_duplicate_keys", ...args],
  accepts: [0, 1, 2],
});

function report(peerName, theirs, ours) {
  console.log(`${peerName}: ${shown(theirs)}`);
  for (const [name, result] of Object.entries(ours))
    console.log(
      `${name}: ${shown(result)}, ${(theirs.seconds / result.seconds).toFixed(1)}x the speed`,
    );
}

function race(peerName, peer, contenders) {
  const [theirs, ...ours] = measure([peer, ...Object.values(contenders)], runs);
  report(
    peerName,
    theirs,
    Object.fromEntries(Object.keys(contenders).map((name, at) => [name, ours[at]])),
  );
}

function commitAll(top) {
  for (const args of [
    ["init", "--quiet"],
    ["add", "--all", "--force"],
    ["-c", "gc.auto=0", "commit", "--quiet", "--message", "base"],
  ])
    git(top, ...args);
}

function growth(name, make, size) {
  const [small, large] = measure(
    [size, size * 10].map((count) => planahead(make(count), "check")),
    runs,
  );
  const ratio = (field) => (large[field] / small[field]).toFixed(1);
  console.log(
    `${size} and ${size * 10} ${name}: ${shown(small)} and ${shown(large)}, ${ratio("seconds")}x the time, ${ratio("megabytes")}x the memory`,
  );
}

const SAMPLED_FILES = 9;

/** One command for each of a few evenly spaced `.tf` files, which checks a copy of the checkout with only that file changed. */
function oneFileChanges(checkout) {
  const copy = scratch();
  git(checkout, "checkout-index", "--all", `--prefix=${copy}/`);
  commitAll(copy);
  const files = git(copy, "ls-files", "-z", "*.tf").split("\0").filter(Boolean);
  return Array.from({ length: SAMPLED_FILES }, (_, at) => ({
    ...planahead(copy, "check", "--base", "HEAD"),
    before() {
      git(copy, "checkout", "--quiet", ".");
      appendFileSync(
        join(copy, files[Math.floor(((at + 0.5) * files.length) / SAMPLED_FILES)]),
        "\nlocals {\n  benchmark = { key = 1, key = 2 }\n}\n",
      );
    },
  }));
}

const MODES = {
  repository() {
    const commands = [
      tflint(path, "--recursive"),
      planahead(path, "check"),
      planahead(path, "fix", "--unsafe", "--dry-run"),
      ...oneFileChanges(path),
    ];
    const [theirs, check, fix, ...changes] = measure(commands, runs);
    changes.sort((a, b) => a.seconds - b.seconds);
    report("tflint --recursive", theirs, {
      check: check,
      "fix --unsafe --dry-run": fix,
      "check --base, the median one-file change": changes[SAMPLED_FILES >> 1],
      "check --base, the slowest one-file change": changes.at(-1),
    });
  },
  module() {
    const alone = scratch(
      Object.fromEntries(
        readdirSync(path)
          .filter((name) => name.endsWith(".tf"))
          .map((name) => [name, readFileSync(join(path, name))]),
      ),
    );
    race("tflint", tflint(alone), {
      "check, the module alone": planahead(alone, "check"),
      "check, with all under it": planahead(path, "check"),
    });
  },
  plan() {
    const top = scratch({ "main.tf": SMALL_AWS_ROOT });
    const before = () =>
      [".terraform", ".terraform.lock.hcl"].forEach((name) =>
        rmSync(join(top, name), { recursive: true, force: true }),
      );
    const argv = [
      "sh",
      "-c",
      'terraform init -plugin-dir="$0" || exit 9; terraform plan 2>&1 | grep -q "Invalid count"',
      resolve(path),
    ];
    race(
      "terraform init and plan",
      { cwd: top, argv, before, env: { CHECKPOINT_DISABLE: "1" }, accepts: [0] },
      { check: planahead(top, "check") },
    );
  },
  scale() {
    growth("roots", (count) => sharedModuleRepository(count, 10), 300);
    growth("keys in one module", (count) => sharedModuleRepository(1, count), 2000);
    growth("module instances", moduleInstances, 1000);
    const top = sharedModuleRepository(100, 10);
    commitAll(top);
    writeFileSync(
      join(top, "shared/more.tf"),
      'resource "aws_sns_topic" "this" {\n  for_each = toset(values(aws_sqs_queue.this)[*].arn)\n}\n',
    );
    console.log(
      `a faulty change to a module that 100 roots share: ${shown(measure([planahead(top, "check", "--base", "HEAD")], runs)[0])}`,
    );
  },
};

if (!Object.hasOwn(MODES, mode) || (mode !== "scale" && !path)) {
  console.error(
    "usage: npm run benchmark -- repository CHECKOUT | module FOLDER | plan PLUGIN_FOLDER | scale  [--runs N]",
  );
  process.exit(2);
}
MODES[mode]();
