// Prints the README's table of what validate, tflint, one plan and planahead each report.
// Usage: node scripts/compare-tools.js PLUGIN_FOLDER. docs/measurements.md has the method.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { EXAMPLES } from "./compare-tools-examples.js";
import { leaveNetwork, providersIn } from "./providers/offline.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const DEV = "-var-file=dev.tfvars";
const AWS_PROVIDER = `provider "aws" {
  region                      = "eu-west-1"
  access_key                  = "made-up"
  secret_key                  = "made-up"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}
`;

/** One example's repository, and the programs that are run in it. */
class Checkout {
  constructor(folder, env) {
    this.folder = folder;
    this.env = env;
    mkdirSync(folder);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
  }

  /** Throws on an exit status that is not accepted, so that a crash is never a miss. */
  run([program, ...args], accepts = [0]) {
    const result = spawnSync(program, args, { cwd: this.folder, env: this.env, encoding: "utf8" });
    if (accepts.includes(result.status)) return result;
    throw new Error(
      `${program} ${args.join(" ")}: ${result.error ?? result.stderr + result.stdout}`,
    );
  }

  /** With `dev_overrides`, a warning may come before the JSON. */
  json(command, accepts) {
    const { stdout } = this.run(command, accepts);
    return JSON.parse(stdout.slice(stdout.search(/^\{/m)));
  }

  commit() {
    const author = ["-c", "user.name=example", "-c", "user.email=example@example.com"];
    this.run(["git", "init", "--quiet"]);
    this.run(["git", "add", "."]);
    this.run(["git", ...author, "commit", "--quiet", "--message=Base"]);
  }

  /** The plan's errors, and how many instances it would destroy. */
  plan(...args) {
    const { stdout } = this.run(["terraform", "plan", "-json", "-refresh=false", ...args], [0, 1]);
    const messages = stdout.match(/^\{.*/gm).map((line) => JSON.parse(line));
    return {
      errors: errorsAmong(messages.flatMap(({ diagnostic }) => diagnostic ?? [])),
      destroys: messages.find(({ type }) => type === "change_summary")?.changes.remove,
    };
  }

  /** Nothing can be applied to AWS, so its state is the planned values with a made-up id. */
  writeMadeUpState() {
    this.run(["terraform", "plan", DEV, "-out=base.plan"]);
    const planned = this.json(["terraform", "show", "-json", "base.plan"]).planned_values;
    const resources = planned.root_module.resources.map((resource) => ({
      mode: "managed",
      type: resource.type,
      name: resource.name,
      provider: `provider["${resource.provider_name}"]`,
      instances: [
        {
          index_key: resource.index,
          schema_version: resource.schema_version,
          attributes: { ...resource.values, id: "made-up" },
        },
      ],
    }));
    this.write({ "terraform.tfstate": JSON.stringify({ version: 4, serial: 1, resources }) });
  }

  tflintRules() {
    const command = ["tflint", "--format=json", "--force", "--var-file=dev.tfvars"];
    return this.json(command).issues.map(({ rule }) => rule.name);
  }
}

function errorsAmong(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === "error").map(({ summary }) => summary);
}

function planVerdict({ errors, destroys }) {
  if (errors.length > 0) return "fails";
  return destroys > 0 ? "shows a destroy" : "no";
}

/** Gives each tool's verdict, and logs its output so that a reader can check the verdict. */
function compare({ fault, rule, files, edit, usesAws, failsWith }, checkout) {
  checkout.write({ "dev.tfvars": "", ...files, ...(usesAws && { "aws.tf": AWS_PROVIDER }) });
  checkout.commit();
  if (usesAws) checkout.writeMadeUpState();
  else checkout.run(["terraform", "apply", "-auto-approve", DEV]);
  const oldRules = checkout.tflintRules();

  const [file, text, replacement] = edit;
  checkout.write({ [file]: files[file].replace(text, replacement) });
  if (failsWith && checkout.plan(`-var-file=${failsWith}`, "-state=empty").errors.length === 0)
    throw new Error(`${fault}: the fault is not real`);

  const invalid = errorsAmong(
    checkout.json(["terraform", "validate", "-json"], [0, 1]).diagnostics,
  );
  const newRules = checkout.tflintRules().filter((name) => !oldRules.includes(name));
  const plan = checkout.plan(DEV);
  const check = [process.execPath, CLI, "check", "--base=HEAD", "--format=json"];
  const { findings } = checkout.json(check, [0, 1]);
  console.error(fault, { invalid, newRules, plan, findings: findings.map((it) => it.rule) });
  return [
    invalid.length > 0 ? "fails" : "no",
    newRules.length > 0 ? "warns" : "no",
    planVerdict(plan),
    findings.find((finding) => finding.rule === rule)?.severity ?? "no",
  ];
}

/** Terraform runs the provider from where it is, so that no example needs `init`. */
function environmentFor(aws, scratch) {
  const settings = join(scratch, "terraformrc");
  const override = `"${aws.source}" = ${JSON.stringify(dirname(aws.binary))}`;
  writeFileSync(settings, `provider_installation {\n  dev_overrides {\n    ${override}\n  }\n}\n`);
  return {
    PATH: process.env.PATH,
    HOME: scratch,
    TF_CLI_CONFIG_FILE: settings,
    CHECKPOINT_DISABLE: "1",
    AWS_EC2_METADATA_DISABLED: "true",
  };
}

const aws = providersIn(process.argv.slice(2)).find(({ name }) => name === "aws");
if (!aws) throw new Error("give a folder of provider programs that holds aws");
leaveNetwork();

const scratch = mkdtempSync(join(tmpdir(), "planahead-compare-"));
try {
  const env = environmentFor(aws, scratch);
  console.log("| The pull request's fault | `validate` | tflint | A plan of dev | planahead |");
  console.log("| --- | --- | --- | --- | --- |");
  for (const [position, example] of EXAMPLES.entries()) {
    const verdicts = compare(example, new Checkout(join(scratch, String(position)), env));
    const cells = verdicts.map((verdict) => (verdict === "no" ? verdict : `**${verdict}**`));
    console.log(`| ${[example.fault, ...cells].join(" | ")} |`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
