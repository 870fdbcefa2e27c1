// Times commands. A command is `{ cwd, argv, env?, before?, accepts? }`.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** The exit code with which GNU `timeout` says that it stopped the command. */
const STOPPED = 124;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function shown({ seconds, megabytes, wasStopped }) {
  const time = `${wasStopped ? "over " : ""}${seconds.toFixed(2)} s`;
  return megabytes === undefined ? time : `${time}, ${Math.round(megabytes)} MB`;
}

export class Stopwatch {
  #peerTimes = {};

  /** A command is stopped after `timeout` seconds. `peerFile` keeps the peers' timings. */
  constructor({ runs, peerRuns, timeout, peerFile }) {
    Object.assign(this, { runs, peerRuns, timeout, peerFile });
    if (peerFile && existsSync(peerFile))
      this.#peerTimes = JSON.parse(readFileSync(peerFile, "utf8"));
  }

  /** Gives each command's median time and peak memory. They take turns, to meet equal noise. */
  time(commands, runs = this.runs) {
    const rounds = Array.from({ length: runs }, () => commands.map((it) => this.#runOnce(it)));
    return commands.map((_, at) => {
      const results = rounds.map((round) => round[at]);
      return {
        seconds: median(results.map(({ seconds }) => seconds)),
        megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
        wasStopped: results.some(({ wasStopped }) => wasStopped),
      };
    });
  }

  /** Times a peer's command, unless a timing with this name is at hand. */
  timePeer(name, command) {
    this.#peerTimes[name] ??= this.time([command], this.peerRuns)[0];
    if (this.peerFile) writeFileSync(this.peerFile, JSON.stringify(this.#peerTimes, null, 2));
    return this.#peerTimes[name];
  }

  /** GNU `time` gives the peak memory, which Node cannot read for a child. */
  #runOnce({ cwd, argv, env, before, accepts = [0, 1] }) {
    before?.();
    const started = performance.now();
    const { status, stderr, error } = spawnSync(
      "time",
      ["-f", "%M", "timeout", String(this.timeout), ...argv],
      {
        cwd,
        env: { ...process.env, ...env },
        stdio: ["ignore", "ignore", "pipe"],
        encoding: "utf8",
        maxBuffer: Infinity,
      },
    );
    const seconds = (performance.now() - started) / 1000;
    const wasStopped = status === STOPPED;
    if (!wasStopped && !accepts.includes(status))
      throw new Error(`${argv.join(" ")} failed in ${cwd}: ${error?.message ?? stderr}`);
    return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024, wasStopped };
  }
}
