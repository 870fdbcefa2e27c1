// Reviews consecutive commits as pull requests, as the Action does, and lists the findings to read.
// Usage: npx tsx scripts/replay.js CHECKOUT COMMITS [NEWEST]
import { resolve } from "node:path";
import { analyse } from "../src/run/analyse.ts";
import { git } from "../src/source/git.ts";

const [checkout, count, newest = "HEAD"] = process.argv.slice(2);
const repository = resolve(checkout);
const history = git(repository, ["rev-list", "--first-parent", "--parents", `-n${count}`, newest])
  .toString()
  .split("\n")
  .map((line) => line.split(" "))
  .filter(([, parent]) => parent !== undefined);

const totals = {
  commits: history.length,
  withTerraform: 0,
  withNotCheckedWarning: 0,
  crashes: 0,
  error: 0,
  warning: 0,
  notice: 0,
};

function record(commit, { findings, roots }) {
  if (roots.length > 0) totals.withTerraform++;
  if (findings.some(({ rule, severity }) => rule === "not-checked" && severity === "warning"))
    totals.withNotCheckedWarning++;
  for (const { rule, severity, file, line, explanation, environments } of findings) {
    totals[severity]++;
    const place = `${file}:${line} [${environments.join(", ")}]`;
    console.log(`${commit.slice(0, 10)} ${severity} ${rule} ${place} ${explanation}`);
  }
}

const revisionAt = (commit) => ({ kind: "git", repository, commit });

for (const [commit, parent] of history) {
  try {
    const request = { head: revisionAt(commit), base: revisionAt(parent), workers: 1 };
    record(commit, await analyse(request));
  } catch (error) {
    totals.crashes++;
    console.log(`${commit.slice(0, 10)} crashed: ${error.message}`);
  }
}
console.log(JSON.stringify(totals));
