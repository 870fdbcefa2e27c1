// Reads the options that the seeded comparisons with real programs share, and sets the exit status.
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const CANNOT_RUN = 2;

function readOptions(defaults, usage) {
  const fallbacks = Object.entries({ seed: "1", keep: "", ...defaults });
  const options = Object.fromEntries(
    fallbacks.map(([name, fallback]) => [name, { type: "string", default: fallback }]),
  );
  const { count, seed, bin, keep } = parseArgs({ options }).values;
  if (!/^[1-9]\d*$/.test(count)) throw new Error(usage);
  return { count: Number(count), seed, keep, binary: bin.includes("/") ? resolve(bin) : bin };
}

/** `main` is given the options, and returns the exit status. */
export async function runSeeded(main, defaults, usage) {
  try {
    process.exitCode = await main(readOptions(defaults, usage));
  } catch (error) {
    console.error(error.code?.startsWith("ERR_PARSE_ARGS") ? usage : error.message);
    process.exitCode = CANNOT_RUN;
  }
}
