// Secrets in the files of Terragrunt and Atmos, and what those tools make of them.
import { expect, test } from "vitest";
import { deployments } from "../../src/terminal/deployments.ts";
import { folderWith } from "../source/repositories.js";
import { cliOutputs } from "./outputs.js";

const lines = (...all) => `${all.join("\n")}\n`;
const block = (header, ...body) => lines(`${header} {`, ...body, "}");
const inputs = (...entries) => block("inputs =", ...entries);
/** A fault that shows a value. */
const showing = (value) => block("locals", `m = zipmap(["a", "a"], [${value}, "b"])`);

const TOKEN = block("locals", 'token = "hunter1"');
const PIN = block('variable "pin"', "sensitive = true");
const MOCKS = block(
  'dependency "db"',
  'config_path = "../db"',
  block("mock_outputs =", 'a = "hunter1"', 'a = "hunter2"'),
);
/** The secret, reversed or not. */
const LEAK = /hunter|retnuh/i;

const unit = (text, { shown = "var.plain", terraform = "", files } = {}) => ({
  "m/main.tf": block('variable "plain"', 'default = "a"') + PIN + showing(shown),
  "unit/terragrunt.hcl": block("terraform", 'source = "../m"', terraform) + text,
  ...files,
});
const extraArguments = (...body) => block('extra_arguments "a"', 'commands = ["plan"]', ...body);
const generating = (text) =>
  block('generate "a"', 'path = "a.tf"', 'if_exists = "overwrite"', `contents = <<END\n${text}END`);

const stack = (...text) => ({
  "atmos.yaml": lines("stacks:", "  included_paths: ['*']", "  name_pattern: '{stage}'"),
  "components/terraform/app/main.tf": PIN,
  "stacks/dev.yaml": lines(
    "vars:",
    "  stage: dev",
    ...text,
    "components:",
    "  terraform:",
    "    app: {}",
  ),
});

test.each([
  [
    "a fault in a unit's locals",
    unit(TOKEN + showing("strrev(local.token)").replace("m =", "n =")),
  ],
  ["a computed key", unit(TOKEN + inputs("plain = { (strrev(local.token)) = 1 }"))],
  [
    "a file that is also given to a sensitive variable",
    unit(inputs('pin = file("a.txt")', 'plain = strrev(file("a.txt"))'), {
      files: { "unit/a.txt": "hunter1" },
    }),
  ],
  [
    "an included local that is part of a sensitive input",
    unit(
      block('include "all"', 'path = "../all.hcl"', "expose = true") +
        inputs('pin = "a${include.all.locals.x}"', "plain = strrev(include.all.locals.x)"),
      { files: { "all.hcl": block("locals", 'x = "hunter1"') } },
    ),
  ],
  [
    "a generated file",
    unit(TOKEN + generating(showing('strrev("${local.token}")').replace("m =", "n ="))),
  ],
  [
    "an input that is passed as JSON",
    unit(TOKEN + inputs("plain = { a = local.token }"), { shown: "strrev(var.plain)" }),
  ],
  [
    "a -var option",
    unit(TOKEN, {
      terraform: extraArguments('arguments = ["-var", "plain=${local.token}x"]'),
      shown: "strrev(var.plain)",
    }),
  ],
  [
    "Terragrunt's environment",
    unit("", {
      terraform: extraArguments(
        block("env_vars =", 'TF_VAR_pin = "hunter1"', 'TF_VAR_pin = "hunter2"'),
      ),
    }),
  ],
  ["the fallback of get_env", unit(inputs('a = get_env("DB_PASSWORD", "hunter1")', "a = 1"))],
  ...[
    ["mock outputs", "dependency.db.outputs.a"],
    ["all the mock outputs", "jsonencode(dependency.db.outputs)"],
    ["mock outputs that are read by index", 'dependency["db"].outputs["a"]'],
  ].map(([name, value]) => [name, unit(MOCKS + inputs(`pin = ${value}`))]),
  [
    "the mock outputs of a file that is read",
    unit(
      block("locals", 'all = read_terragrunt_config("../all.hcl")') +
        inputs("pin = local.all.dependency.db.outputs.a"),
      { files: { "all.hcl": MOCKS } },
    ),
  ],
  [
    "the mock outputs of an included file",
    unit(block('include "all"', 'path = "../all.hcl"') + inputs("pin = dependency.db.outputs.a"), {
      files: { "all.hcl": MOCKS },
    }),
  ],
  ["a misspelt input", unit(inputs('pim = "hunter1"', 'pim = "hunter2"'))],
  ["Atmos's environment", stack("env:", "  TF_VAR_pin: hunter1", "  TF_VAR_pin: hunter2")],
  ["Atmos's overrides", stack("overrides:", "  vars:", "    pin: hunter1", "    pin: hunter2")],
])("no output shows a secret in %s", async (_, files) => {
  const outputs = await cliOutputs(files);
  expect(outputs.text).toMatch(/a hidden value|\(hidden\)/);
  for (const [name, output] of Object.entries(outputs)) expect(output, name).not.toMatch(LEAK);
});

test("shows what Terragrunt computes beside a secret", async () => {
  const { text } = await cliOutputs(
    unit(TOKEN + inputs('plain = upper("prod")', "pin = local.token")),
  );
  expect(text).toContain('`"PROD"`');
});

test("shows a mock output that feeds no secret", async () => {
  const given = inputs("pin = dependency.db.outputs.b", "plain = dependency.db.outputs.a");
  expect((await cliOutputs(unit(MOCKS + given))).text).toContain('`"hunter1"`');
});

test("lists a unit's module without the credentials in its address", async () => {
  const source = 'source = "git::https://ann:hunter1@example.com/m.git//a?sshkey=hunter2&ref=v1"';
  const top = folderWith({ "terragrunt.hcl": block("terraform", source) });
  expect(await deployments([top], {})).toContain(
    "module git::https://example.com/m.git//a?ref=v1)",
  );
});
