import { spawnSync } from "node:child_process";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** One run of `{ cwd, argv, env?, before? }`. GNU time gives the peak memory, which Node cannot read for a child. */
function runOnce({ cwd, argv, env, before, accepts = [0, 1] }) {
  before?.();
  const started = performance.now();
  const { status, stderr, error } = spawnSync("time", ["-f", "%M", ...argv], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  if (!accepts.includes(status))
    throw new Error(`${argv.join(" ")} failed: ${error?.message ?? stderr}`);
  return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

/** Runs the commands in turn, so that all meet the same noise, and gives each one's median time and peak memory. */
export function measure(commands, runs) {
  const rounds = Array.from({ length: runs }, () => commands.map(runOnce));
  return commands.map((_, at) => ({
    seconds: median(rounds.map((round) => round[at].seconds)),
    megabytes: Math.max(...rounds.map((round) => round[at].megabytes)),
  }));
}

export const shown = ({ seconds, megabytes }) =>
  `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
