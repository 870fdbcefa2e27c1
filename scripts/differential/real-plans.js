import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeConfiguration } from "./configurations.js";

const RULE_OF_ERROR = [
  [/^Invalid count argument.*(cannot be determined|until apply)/s, "unknown-count"],
  [/^Invalid for_each.*(cannot be determined|until apply|known only after)/s, "unknown-for-each"],
  [/^Invalid for_each/, "invalid-for-each"],
  [/^Duplicate object key/, "duplicate-for-key"],
  [
    /^(Invalid index|Unsupported attribute|Missing map element|Attempt to|Iteration over)/,
    "invalid-index",
  ],
  [/^(Splat of null|Null condition|Null value as key)/, "invalid-index"],
  [
    /^(Invalid template interp|Operation failed|Invalid object key|Invalid 'for').*\bnull\b/s,
    "invalid-index",
  ],
  [/^(Error in function call|Invalid function argument|Call to unknown function)/, "invalid-call"],
  [/^(Invalid value for variable|.{0,30}(pre|post)condition failed)/, "failed-condition"],
  [/^Reference to undeclared/, "undeclared-reference"],
  [/^(Invalid value for input variable|Required variable not set)/, "invalid-module-input"],
  [/^(Unsupported argument|Missing required argument)/, "invalid-module-input"],
];

export function runner(binary, cwd) {
  writeFileSync(join(cwd, "cli.tfrc"), "disable_checkpoint = true\n");
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    TF_CLI_CONFIG_FILE: join(cwd, "cli.tfrc"),
    GOMAXPROCS: "1",
    GOGC: "400",
  };
  return (...args) => {
    const result = spawnSync(binary, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 });
    if (result.error) throw new Error(`Cannot run ${binary}: ${result.error.message}`);
    return result;
  };
}

function errorsIn(output, configurations) {
  const diagnostics = output
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line).diagnostic);
  return diagnostics
    .filter((diagnostic) => diagnostic?.severity === "error")
    .map(({ summary, detail, range }) => {
      const [folder, ...path] = range?.filename.split("/") ?? [];
      const text = `${summary}: ${detail}`;
      const name =
        folder === "main.tf" ? configurations[Math.floor((range.start.line - 1) / 4)].name : folder;
      return {
        name,
        rule: RULE_OF_ERROR.find(([pattern]) => pattern.test(text))?.[1] ?? "other",
        file: path.join("/"),
        line: range?.start.line,
        endLine: range?.end.line,
        text,
      };
    });
}

/** Each call takes four lines. */
function writeRoot(folder, configurations) {
  const calls = configurations.map(
    ({ name, hidden }) =>
      `module "${name}" {\n  source = "./${name}"\n  ${hidden ? `hidden = ${hidden}` : ""}\n}\n`,
  );
  writeFileSync(join(folder, "main.tf"), calls.join(""));
}

/**
 * An error in validation stops the whole plan, so such configurations are set aside and the rest
 * planned again.
 */
function planInto(outcomes, configurations, folder, run) {
  writeRoot(folder, configurations);
  rmSync(join(folder, "plan"), { force: true });
  // Terraform evaluates some locals while it installs modules, so this can fail too.
  const installed = run("init", "-json", "-backend=false");
  const planned =
    installed.status !== 0
      ? installed
      : run("plan", "-json", "-input=false", "-lock=false", "-refresh=false", "-out=plan");
  const errors = errorsIn(planned.stdout, configurations);
  if (existsSync(join(folder, "plan")) && errors.every(({ name }) => outcomes.has(name))) {
    const changes = JSON.parse(run("show", "-json", "plan").stdout).resource_changes ?? [];
    for (const { name, module_address: module, change } of changes) {
      if (name !== "probe") continue;
      outcomes.get(module.split(".")[1]).probe = {
        value: change.after.input,
        unknown: change.after_unknown.input,
        sensitive: change.after_sensitive.input,
      };
    }
    for (const error of errors) outcomes.get(error.name).errors.push(error);
    return;
  }
  const located = errors.filter(({ name }) => outcomes.has(name));
  for (const error of located)
    outcomes.get(error.name).errors.push({ ...error, inValidation: true });
  const rest = configurations.filter(({ name }) => outcomes.get(name).errors.length === 0);
  if (located.length > 0)
    return rest.length > 0 ? planInto(outcomes, rest, folder, run) : undefined;
  // The tool crashed, or did not say where the error is.
  if (rest.length === 1)
    return void outcomes
      .get(rest[0].name)
      .errors.push({ rule: "other", text: errors[0]?.text ?? planned.stderr });
  for (const half of [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)])
    planInto(outcomes, half, folder, run);
}

/**
 * Plans the configurations as the modules of one root. Gives each one's `errors`, and its `probe`
 * if that was planned.
 */
export function realPlans(binary, configurations) {
  const folder = mkdtempSync(join(tmpdir(), "planahead-differential-"));
  try {
    for (const configuration of configurations)
      writeConfiguration(join(folder, configuration.name), configuration);
    const outcomes = new Map(configurations.map(({ name }) => [name, { errors: [] }]));
    planInto(outcomes, configurations, folder, runner(binary, folder));
    return [...outcomes.values()];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** As `terraform@1.15.5` or `opentofu@1.11.5`. */
export function toolOf(binary) {
  const { stdout, error } = spawnSync(binary, ["version"], {
    encoding: "utf8",
    env: { ...process.env, CHECKPOINT_DISABLE: "1" },
  });
  const [, name, version] = /^(Terraform|OpenTofu) v([\d.]+)/m.exec(stdout ?? "") ?? [];
  if (!name)
    throw new Error(
      `Cannot run ${binary}: ${error?.message ?? "it is neither Terraform nor OpenTofu"}`,
    );
  return `${name.toLowerCase()}@${version}`;
}
