import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  HELP,
  parseArguments
} from "./chunk-E5MHZ2PK.js";
import {
  package_default
} from "./chunk-5U3ZPSPO.js";
import {
  UserError,
  expectedFailure,
  printable
} from "./chunk-EX7LBTYG.js";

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
      return (await import("./check-QTKHLPV4.js")).check(operands, options, version);
    case "fix":
      return (await import("./fix-XIEHOQ5W.js")).fix(operands, options);
    case "pre-commit":
      return (await import("./pre-commit-7OPX3WIR.js")).preCommit(operands, options, version);
    case "deployments":
      return print(
        await (await import("./deployments-JXU5FQUZ.js")).deployments(operands, options)
      );
    case "explain":
      return print((await import("./explain-BSSMT42A.js")).explain(operands));
    case "index":
      return (await import("./index-providers-RFA6D3UZ.js")).indexProviders(operands, options);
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
