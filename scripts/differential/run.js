// Plans random configurations with a real Terraform or OpenTofu, and compares its verdicts and
// values with ours.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compare, newTally } from "./comparison.js";
import { configuration, writeConfiguration } from "./configurations.js";
import { prediction } from "./predictions.js";
import { realPlans, toolOf } from "./real-plans.js";

const USAGE = `Usage: npm run differential -- [--count 400] [--seed 1] [--bin tofu|terraform|PATH] [--keep FOLDER]
--keep saves each configuration on which the two disagree. Exits with 1 on a disagreement, and 2 if it cannot run.`;
const BATCH = 200;

function summary(heading, tally) {
  const share = (part, whole) =>
    `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(2)}%)` : ""}`;
  const { known, unknown, opaque } = tally.values;
  return [
    `${tally.configurations} configurations ${heading}`,
    `passing plans called failing: ${share(tally.falseAlarms, tally.passing)}`,
    `plans failing on an unknown, caught: ${share(tally.unknownCaught, tally.unknown)}`,
    `plans failing on an invalid for_each or a repeated key, caught: ${share(tally.refusedCaught, tally.refused)}`,
    `plans failing on an index, a call, a condition, a reference or an input, caught: ${share(tally.failedCaught, tally.failed)}`,
    `plans failing on other errors, not judged: ${tally.otherErrors}`,
    `objects that lost a key: ${tally.lostKeys}; objects misjudged: ${tally.lostKeysWrong}`,
    `configurations with a wrong value: ${tally.wrongValues} (${known} known and ${unknown} unknown values agree; ${opaque} are opaque)`,
  ].join("\n  ");
}

async function predict(config, tool) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "planahead-differential-")));
  try {
    writeConfiguration(top, config);
    return await prediction(top, tool);
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}

async function main() {
  const text = (fallback) => ({ type: "string", default: fallback });
  const {
    values: { count, seed, bin, keep },
  } = parseArgs({
    options: { count: text("400"), seed: text("1"), bin: text("tofu"), keep: text("") },
  });
  if (!/^[1-9]\d*$/.test(count)) throw new Error(USAGE);
  const binary = bin.includes("/") ? resolve(bin) : bin;
  const tool = toolOf(binary);
  const told = newTally();
  const untold = newTally();
  let disagreements = 0;
  for (let first = 0; first < count; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) =>
      configuration(seed, first + offset),
    );
    for (const [index, outcome] of realPlans(binary, batch).entries()) {
      const config = batch[index];
      const found = compare(
        config,
        outcome,
        await predict(config, tool),
        config.hidden ? untold : told,
      );
      for (const { kind, text: detail } of found) console.log(`${config.name}: ${kind}: ${detail}`);
      if (found.length > 0) disagreements++;
      if (found.length > 0 && keep) writeConfiguration(join(keep, config.name), config);
    }
  }
  console.log(
    [
      `${tool}, seed ${seed}`,
      summary("with every value given", told),
      summary("with a variable that we are not told", untold),
    ].join("\n"),
  );
  console.log(`Disagreements: ${disagreements}`);
  return disagreements === 0 ? 0 : 1;
}

process.exitCode = await main().catch((error) => {
  console.error(error.code?.startsWith("ERR_PARSE_ARGS") ? USAGE : error.message);
  return 2;
});
