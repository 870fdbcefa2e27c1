// Reviews consecutive commits of a checkout as pull requests, and lists the findings to read.
// Usage: node scripts/replay.js CHECKOUT COMMITS [NEWEST]
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { git, scratch } from "./benchmark/samples.js";

const [checkout, count, newest = "HEAD"] = process.argv.slice(2);
const CLI = join(process.env.PLANAHEAD_DIST ?? resolve(import.meta.dirname, "../dist"), "cli.js");
const commits = git(
  checkout,
  "rev-list",
  "--first-parent",
  "--reverse",
  `--max-count=${count}`,
  newest,
)
  .trim()
  .split("\n");
const copy = scratch();
git(checkout, "clone", "--quiet", "--shared", "--no-checkout", ".", copy);
git(
  copy,
  "sparse-checkout",
  "set",
  "--no-cone",
  ...["tf", "tofu", "tfvars", "hcl", "json", "yaml", "yml", "csv", "tpl", "tftpl", "txt"].map(
    (it) => `*.${it}`,
  ),
);

/** Each finding with the text of its line, by which it can be recognised without the product's own idea of identity. */
function check(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, "check", "--format", "json", ...args],
    { cwd: copy, encoding: "utf8", maxBuffer: 1e9 },
  );
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return JSON.parse(stdout).findings.map((it) => ({ ...it, text: lineOf(it) }));
}

function lineOf({ file, line }) {
  const lines = readFileSync(join(copy, file), "utf8").split("\n");
  return lines[line - 1].replace(/\s+/g, " ").trim();
}

const totals = {
  commits: commits.length,
  crashes: 0,
  error: 0,
  warning: 0,
  notice: 0,
  alsoAtBase: 0,
};
for (const commit of commits) {
  try {
    git(copy, "checkout", "--quiet", "--force", commit);
    const findings = check("--base", `${commit}^`);
    if (findings.length === 0) continue;
    git(copy, "checkout", "--quiet", "--force", `${commit}^`);
    const roots = [...new Set(findings.flatMap((it) => it.roots))].filter(
      (root) => git(copy, "ls-files", root) !== "",
    );
    const before = roots.length > 0 ? check(...roots) : [];
    for (const { rule, severity, file, line, text, message } of findings) {
      const wasThere = before.some(
        (old) => old.rule === rule && old.file === file && old.text === text,
      );
      totals[severity]++;
      if (wasThere) totals.alsoAtBase++;
      console.log(
        `${commit.slice(0, 10)} ${severity} ${rule} ${file}:${line}${wasThere ? " (this line had such a finding at the base)" : ""}\n  ${text}\n  ${message.split("\n")[0]}`,
      );
    }
  } catch (error) {
    totals.crashes++;
    console.log(`${commit.slice(0, 10)} crashed: ${error.message}`);
  }
}
console.log(totals);
