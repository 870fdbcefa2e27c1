// Times the built program. docs/measurements.md describes each mode.
import { parseArgs } from "node:util";
import { Stopwatch } from "./measure.js";
import { checkouts, module, plan, repository } from "./peers.js";
import { scale } from "./scale.js";

const USAGE = `usage: npm run benchmark -- MODE [OPTION...]

  checkouts CHECKOUT...   each against tflint --recursive, with the mean and the worst
  repository CHECKOUT     check, fix, one-file changes and the Action, against the same
  module FOLDER           against tflint
  plan PLUGIN_FOLDER      against terraform init and plan, offline
  scale                   ten times the work

  --runs N            runs of each command, of which the median counts (5)
  --peer-runs N       runs of tflint --recursive and of terraform (as --runs)
  --peer-times FILE   keep their timings in this file, and reuse those that it holds
  --timeout SECONDS   stop a command after so long, and show its time as "over" (600)`;

const MODES = { checkouts, repository, module, plan, scale };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "5" },
    "peer-runs": { type: "string" },
    "peer-times": { type: "string" },
    timeout: { type: "string", default: "600" },
  },
});
const [mode, ...paths] = positionals;
if (!Object.hasOwn(MODES, mode) || (mode !== "scale" && paths.length === 0)) {
  console.error(USAGE);
  process.exit(2);
}

const stopwatch = new Stopwatch({
  runs: Number(values.runs),
  peerRuns: Number(values["peer-runs"] ?? values.runs),
  peerFile: values["peer-times"],
  timeout: Number(values.timeout),
});
await MODES[mode](stopwatch, paths);
