/** The entry point of the command line. A command other than `check` is loaded only when it is run. */
import manifest from "../package.json" with { type: "json" };
import { expectedFailure, UserError } from "./source/errors.ts";
import { printable } from "./support/wording.ts";
import { HELP, parseArguments } from "./terminal/arguments.ts";
import { check } from "./terminal/check.ts";

const COULD_NOT_RUN = 2;

const { version } = manifest;

/** Returns the exit status. */
async function main(): Promise<number> {
  const { command, operands, options } = parseArguments(process.argv.slice(2));
  if (options.help) return print(HELP);
  if (options.version) return print(`${version}\n`);
  switch (command) {
    case "check":
      return check(operands, options, version);
    case "fix":
      return (await import("./terminal/fix.ts")).fix(operands, options);
    case "pre-commit":
      return (await import("./terminal/pre-commit.ts")).preCommit(operands, options, version);
    case "deployments":
      return print(
        await (await import("./terminal/deployments.ts")).deployments(operands, options),
      );
    case "explain":
      return print((await import("./terminal/explain.ts")).explain(operands));
    case "index":
      return (await import("./terminal/index-providers.ts")).indexProviders(operands, options);
    case undefined:
      throw new UserError("no command given; see planahead --help");
    default:
      throw new UserError(`unknown command "${printable(command)}"; see planahead --help`);
  }
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

function complain(error: unknown): void {
  const message = expectedFailure(error) ?? `internal error: ${(error as Error).stack ?? ""}`;
  process.stderr.write(`planahead: ${message}\n`);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === "EPIPE") return;
  complain(new UserError(`the output cannot be written (${printable(error.message)})`));
  process.exit(COULD_NOT_RUN);
});

process.stderr.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(COULD_NOT_RUN);
});

try {
  process.exitCode = await main();
} catch (error) {
  complain(error);
  process.exitCode = COULD_NOT_RUN;
}
