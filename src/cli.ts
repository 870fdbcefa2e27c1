import manifest from "../package.json" with { type: "json" };
import { UserError } from "./source/errors.ts";
import { printable } from "./support/wording.ts";
import { HELP, parseArguments } from "./terminal/arguments.ts";

const { version } = manifest;

async function main(): Promise<number> {
  const { command, operands, options } = parseArguments(process.argv.slice(2));
  if (options.help || options.version) process.stdout.write(options.help ? HELP : `${version}\n`);
  else if (command === "check")
    return (await import("./terminal/check.ts")).check(operands, options, version);
  else if (command === "fix") return (await import("./terminal/fix.ts")).fix(operands, options);
  else if (command === "explain")
    process.stdout.write((await import("./terminal/explain.ts")).explain(operands));
  else
    throw new UserError(
      `${command === undefined ? "no command given" : `unknown command "${printable(command)}"`}; see planahead --help`,
    );
  return 0;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  process.exitCode = await main();
} catch (error) {
  process.stderr.write(
    `planahead: ${error instanceof UserError ? error.message : `internal error: ${(error as Error).stack ?? ""}`}\n`,
  );
  process.exitCode = 2;
}
