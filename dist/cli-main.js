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
      return (await import("./check-7XMW3L76.js")).check(operands, options, version);
    case "fix":
      return (await import("./fix-M2M5HB3S.js")).fix(operands, options);
    case "pre-commit":
      return (await import("./pre-commit-UBTHU3RP.js")).preCommit(operands, options, version);
    case "deployments":
      return print(
        await (await import("./deployments-VNT36B4B.js")).deployments(operands, options)
      );
    case "explain":
      return print((await import("./explain-BMUOSKRQ.js")).explain(operands));
    case "index":
      return (await import("./index-providers-RIW57FLP.js")).indexProviders(operands, options);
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
