import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  UserError,
  printable
} from "./chunk-EX7LBTYG.js";

// src/terminal/arguments.ts
import { parseArgs } from "node:util";
var HELP = `Finds Terraform and OpenTofu plans that will fail in any environment, and edits that lose data.
It needs no credentials, state or init.

Usage:
  planahead check [PATH...] [options]   Report findings. PATH defaults to . and is searched recursively.
  planahead fix [PATH...] [options]     Apply the fixes that change no passing plan.
  planahead pre-commit [FILE...]        Run as a hook of pre-commit, with the options of check.
  planahead deployments [PATH...]       List what is planned, and from which files. --format is text or json.
  planahead explain RULE                Describe a rule and its cures.
  planahead index [ADDRESS...]          Install providers, and index their schemas for --provider-schema.

Options for check, fix and deployments:
  --base REF               Only what is new or worse since the merge base with REF. Renames and
                           emptied lists are found only with this.
  --var-file FILE          Plan with this variable file, in place of those found (repeatable)
  --var NAME=VALUE         Set a root variable (repeatable)
  --tool NAME[@VERSION]    terraform or opentofu (default: worked out for each root)
  --provider-schema FILE   An index, or the output of "terraform providers schema -json" (repeatable)
  --provider-facts FILE    Your own facts about clearing lists and naming objects (repeatable)
  --fetch-modules          Download git and registry modules
  --module-host HOST       Also download from this host (repeatable)
  --workers N              Threads to use (default: chosen from the work)

Options for check:
  --format FORMAT          text (default), json, sarif or markdown
  --fail-on LEVEL          error (default), warning or never
  --skipped                List all that could not be checked, however much

Options for fix:
  --unsafe                 Also apply fixes that change a plan
  --dry-run                Print a diff and write nothing
  --debug                  Print why each fix that was tried is not offered

Options for index:
  --out FOLDER             Where to write (default: .). With no ADDRESS, its indexes are updated.
  --tool NAME              Install with terraform (default) or opentofu

  -h, --help               Print this help
  -v, --version            Print the version

Exit status: 0 if nothing is at or above --fail-on, 1 if something is, 2 if it could not run.
`;
var SHARED = {
  base: { type: "string" },
  "var-file": { type: "string", multiple: true },
  var: { type: "string", multiple: true },
  tool: { type: "string" },
  "provider-schema": { type: "string", multiple: true },
  "provider-facts": { type: "string", multiple: true },
  "fetch-modules": { type: "boolean" },
  "module-host": { type: "string", multiple: true },
  workers: { type: "string" }
};
var FOR_CHECK = {
  format: { type: "string" },
  "fail-on": { type: "string" },
  skipped: { type: "boolean" }
};
var FOR_FIX = {
  unsafe: { type: "boolean" },
  "dry-run": { type: "boolean" },
  debug: { type: "boolean" }
};
var FOR_INDEX = { out: { type: "string" }, tool: SHARED.tool };
var CONFIG = {
  allowPositionals: true,
  options: {
    ...SHARED,
    ...FOR_CHECK,
    ...FOR_FIX,
    ...FOR_INDEX,
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" }
  }
};
function parseArguments(args) {
  const { positionals, values } = parseOrExplain(args);
  const [command, ...operands] = positionals;
  const misplaced = optionsRefusedBy(command).find((name) => name in values);
  if (misplaced)
    throw new UserError(
      `--${misplaced} is not an option of ${command ?? ""}; see planahead --help`
    );
  return { command, operands, options: values };
}
function parseOrExplain(args) {
  try {
    return parseArgs({ ...CONFIG, args: [...args] });
  } catch (error) {
    const [firstSentence = ""] = error.message.split(/\.\s/);
    throw new UserError(`${printable(firstSentence)}; see planahead --help`);
  }
}
function optionsRefusedBy(command) {
  if (command === "check" || command === "pre-commit") return [...Object.keys(FOR_FIX), "out"];
  if (command === "fix") return [...Object.keys(FOR_CHECK), "out"];
  if (command === "deployments") return [...Object.keys(FOR_FIX), "fail-on", "skipped", "out"];
  if (command !== "index") return [];
  return Object.keys({ ...SHARED, ...FOR_CHECK, ...FOR_FIX }).filter(
    (name) => !(name in FOR_INDEX)
  );
}
function oneOf(option, given, choices) {
  const choice = given === void 0 ? choices[0] : choices.find((it) => it === given);
  if (!choice)
    throw new UserError(
      `--${option} must be one of ${choices.join(", ")}, not "${printable(given ?? "")}"`
    );
  return choice;
}

export {
  HELP,
  parseArguments,
  oneOf
};
