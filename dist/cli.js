#!/usr/bin/env node
import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  package_default
} from "./chunk-YNFU4AHT.js";
import {
  HELP,
  UserError,
  check,
  expectedFailure,
  parseArguments,
  printable
} from "./chunk-FAWV5GVS.js";

// src/cli.ts
var COULD_NOT_RUN = 2;
var { version } = package_default;
async function main() {
  const { command, operands, options } = parseArguments(process.argv.slice(2));
  if (options.help) return print(HELP);
  if (options.version) return print(`${version}
`);
  switch (command) {
    case "check":
      return check(operands, options, version);
    case "fix":
      return (await import("./fix-LSVHTZ6H.js")).fix(operands, options);
    case "pre-commit":
      return (await import("./pre-commit-S75YTKXG.js")).preCommit(operands, options, version);
    case "deployments":
      return print(
        await (await import("./deployments-TK6RI6XQ.js")).deployments(operands, options)
      );
    case "explain":
      return print((await import("./explain-36WWGJA5.js")).explain(operands));
    case "index":
      return (await import("./index-providers-6Y4MPAZ3.js")).indexProviders(operands, options);
    case void 0:
      throw new UserError("no command given; see planahead --help");
    default:
      throw new UserError(`unknown command "${printable(command)}"; see planahead --help`);
  }
}
function print(text) {
  process.stdout.write(text);
  return 0;
}
function complain(error) {
  const message = expectedFailure(error) ?? `internal error: ${error.stack ?? ""}`;
  process.stderr.write(`planahead: ${message}
`);
}
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  complain(new UserError(`the output cannot be written (${printable(error.message)})`));
  process.exit(COULD_NOT_RUN);
});
process.stderr.on("error", (error) => {
  if (error.code !== "EPIPE") process.exit(COULD_NOT_RUN);
});
try {
  process.exitCode = await main();
} catch (error) {
  complain(error);
  process.exitCode = COULD_NOT_RUN;
}
