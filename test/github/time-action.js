// Times the built Action on two commits of a local repository, served on loopback as a pull
// request.
// Usage: node test/github/time-action.js REPOSITORY BASE HEAD [INPUT=VALUE...]
import { execFileSync } from "node:child_process";
import { startLoopback } from "./support/loopback.js";

/**
 * Gives `{ milliseconds, requests, exitCode, outputs, summary, log }` for a first run. The
 * repository is only read.
 */
export async function timeAction(repository, base, head, inputs = {}) {
  const commitOf = (name) =>
    execFileSync("git", ["-C", repository, "rev-parse", "--verify", `${name}^{commit}`], {
      encoding: "utf8",
    }).trim();
  const { github, run, stop } = await startLoopback({ source: repository });
  try {
    github.repository.setBranch("main", commitOf(base));
    github.repository.setBranch("feature", commitOf(head));
    return await run({ inputs: { "fetch-modules": false, ...inputs } });
  } finally {
    stop();
  }
}

if (process.argv[1] === import.meta.filename) {
  const [repository, base, head, ...settings] = process.argv.slice(2);
  const inputs = Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s, 2)));
  const { milliseconds, requests, exitCode, outputs, log } = await timeAction(
    repository,
    base,
    head,
    inputs,
  );
  process.stderr.write(log);
  console.log(
    JSON.stringify({
      milliseconds: Math.round(milliseconds),
      requests: requests.length,
      findings: Number(outputs.findings),
      exitCode,
    }),
  );
}
