// Applies random repositories with a real Terraform or OpenTofu, fixes them and plans again. A safe
// fix must change no plan, and any other must do what its effect says.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fixAll } from "../../src/run/fix.ts";
import { toolOf } from "../differential/real-plans.js";
import { runSeeded } from "../seeded-run.js";
import { differences, isUncertain, statementFor } from "./effects.js";
import { callName, RealState, writeFiles } from "./real-state.js";
import { repository } from "./repositories.js";

const USAGE = `Usage: npm run fix-differential -- [--count 100] [--seed 1] [--bin tofu|terraform|PATH] [--keep FOLDER]
--keep saves each repository with a wrong fix. Exits with 1 if there is one, and 2 if it cannot run.`;
/** The real programs take more than twice as long for twice the instances. */
const BATCH = 10;

function commit(top, files) {
  const identity = ["-c", "user.name=planahead", "-c", "user.email=planahead@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: top, encoding: "utf8" });
  writeFiles(top, files);
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--no-gpg-sign", "--message=change");
  return { kind: "git", repository: top, commit: git("rev-parse", "HEAD").trim() };
}

function requestFor({ applied, head, isPullRequest }, top) {
  if (isPullRequest) return { base: commit(top, applied), head: commit(top, head) };
  writeFiles(top, head);
  return { head: { kind: "directory", top } };
}

/** Runs `fix`, then `fix --unsafe`, then names the finding, until one of them makes a change. */
async function fixed(repository, top) {
  const request = requestFor(repository, top);
  let result = await fixAll(request, { unsafe: false });
  const left = result.report.findings.find(({ fixes }) => fixes.length > 0);
  if (result.files.size === 0 && left) result = await fixAll(request, { unsafe: true });
  if (result.files.size === 0 && left)
    result = await fixAll(request, { unsafe: true, fingerprints: [left.fingerprint] });
  const fixes = result.applied.map(({ fix }) => fix);
  const files = { ...repository.head, ...Object.fromEntries(result.files) };
  return { repository, files, fixes };
}

function problemsOf({ repository, fixes }, plan, tally) {
  const unsafe = fixes.find(({ safe }) => !safe);
  tally[unsafe ? "unsafe" : "safe"]++;
  return repository.deployments.flatMap((deployment) => {
    const name = callName(repository, deployment);
    const changes = plan.get(name) ?? [];
    const statement = unsafe ? statementFor(unsafe.effect, deployment) : "";
    if (unsafe && changes.length > 0) tally.changed++;
    if (isUncertain(statement)) tally.uncertain++;
    return differences(statement, changes).map((it) => `${name}, ${repository.fault}: ${it}`);
  });
}

async function wrongFixesIn(repositories, binary, tally) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "planahead-fix-differential-")));
  try {
    const versions = [];
    for (const it of repositories) versions.push(await fixed(it, join(top, "fixing", it.name)));
    const changed = versions.filter(({ fixes }) => fixes.length > 0);
    tally.unfixed += versions.length - changed.length;
    if (changed.length === 0) return [];
    const state = new RealState(binary, top);
    state.apply(changed.map(({ repository }) => ({ repository, files: repository.applied })));
    const plan = state.plan(changed);
    return changed
      .map((version) => ({ ...version, problems: problemsOf(version, plan, tally) }))
      .filter(({ problems }) => problems.length > 0);
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}

async function main({ count, seed, binary, keep }) {
  const tally = { safe: 0, unsafe: 0, unfixed: 0, changed: 0, uncertain: 0, wrong: 0 };
  for (let first = 0; first < count; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) =>
      repository(seed, first + offset),
    );
    for (const { repository, problems } of await wrongFixesIn(batch, binary, tally)) {
      tally.wrong++;
      console.log(problems.join("\n"));
      if (keep) writeFiles(join(keep, repository.name), repository.head);
    }
  }
  console.log(`${toolOf(binary)}, seed ${seed}, ${count} repositories
  fixed safely: ${tally.safe}; otherwise: ${tally.unsafe}; left as they were: ${tally.unfixed}
  plans that a fix which is not safe changed: ${tally.changed}; effects that were uncertain: ${tally.uncertain}
Wrong fixes: ${tally.wrong}`);
  return tally.wrong === 0 ? 0 : 1;
}

await runSeeded(main, { count: "100", bin: "tofu" }, USAGE);
