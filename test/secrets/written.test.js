// Secrets that findings meet in the text itself, and values that must not be taken for secrets.
import { expect, test } from "vitest";
import { cliOutputs } from "./outputs.js";

const lines = (...all) => `${all.join("\n")}\n`;
const SENSITIVE = lines('variable "pin" {', "  sensitive = true", "}");
const REPEAT = ["{", '  a = "hunter1"', '  a = "hunter2"', "}"].join("\n");
const LOGINS = lines(
  'variable "pin" {',
  "  type = list(object({ user = string, password = string }))",
  "}",
);
const YAML_REPEAT = lines("db:", "  a: hunterone", "  a: huntertwo");
const HARMLESS = ["  m = {", "    b = 1", "    b = 1"];
const locals = (...all) => lines("locals {", ...all, "}");
const callWith = (pin, ...more) =>
  lines('module "m" {', '  source = "./m"', `  pin = ${pin}`, ...more, "}");
const withModule = (main, files) => ({ "m/main.tf": SENSITIVE, "main.tf": main, ...files });
const unit = (text, files) => ({
  "m/main.tf":
    lines('variable "plain" {', 'default = "a"', "}", SENSITIVE) +
    locals('m = zipmap(["a", "a"], [var.plain, "b"])'),
  "unit/terragrunt.hcl": lines("terraform {", 'source = "../m"', "}") + text,
  ...files,
});

test.each([
  ["a local that a module takes", withModule(locals(`x = ${REPEAT}`) + callWith("local.x"))],
  ["a module with no instance", withModule(callWith(REPEAT, "  count = 0"))],
  [
    "a branch that is not taken",
    withModule(locals(`x = ${REPEAT}`) + callWith("true ? {} : merge(local.x, {})")),
  ],
  [
    "a loop and each.value",
    withModule(
      locals(`x = { one = { p = ${REPEAT} } }`) +
        callWith("each.value.q", "  for_each = { for k, v in local.x : k => { q = v.p } }"),
    ),
  ],
  [
    "a YAML file that a module takes",
    withModule(callWith('yamldecode(file("c.yaml")).db'), { "c.yaml": YAML_REPEAT }),
  ],
  [
    "a file that is marked before it is decoded",
    { "main.tf": locals('c = yamldecode(sensitive(file("c.yaml")))'), "c.yaml": YAML_REPEAT },
  ],
  [
    "a file that is marked and, elsewhere, decoded",
    withModule(locals('c = yamldecode(file("c.yaml"))') + callWith('file("c.yaml")'), {
      "c.yaml": YAML_REPEAT,
    }),
  ],
  [
    "a template",
    withModule(callWith('yamldecode(templatefile("c.tpl", { n = 1 })).db'), {
      "c.tpl": `${YAML_REPEAT}n: \${n}\n`,
    }),
  ],
  ["a heredoc", locals("passwords = yamldecode(<<-END", YAML_REPEAT, "END", ")")],
  [
    "a name in a heredoc",
    locals("c = yamldecode(<<-END", "token: hunterone", "token: huntertwo", "END", ")"),
  ],
  ["an encoded text", locals(`tokens = yamldecode(base64decode("${btoa(YAML_REPEAT)}"))`)],
  [
    "a file with a secret-like name",
    { "main.tf": locals('c = yamldecode(file("secrets.yaml"))'), "secrets.yaml": YAML_REPEAT },
  ],
  [
    "a file that only one of two roots keeps secret",
    {
      "a/main.tf": locals('c = yamldecode(file("../c.yaml"))'),
      "b/main.tf": locals('passwords = yamldecode(file("../c.yaml"))'),
      "c.yaml": YAML_REPEAT,
    },
  ],
  [
    "a JSON variable file",
    { "main.tf": SENSITIVE, "terraform.tfvars.json": '{"pin": {"a": "hunter1", "a": "hunter2"}}' },
  ],
  ["an ephemeral default", lines('variable "v" {', "ephemeral = true", `default = ${REPEAT}`, "}")],
  [
    "the default of an optional attribute",
    lines(
      'variable "v" {',
      "type = object({",
      'password = optional(string, "hunter1")',
      'password = optional(string, "hunter2")',
      "})",
      "}",
    ),
  ],
  [
    "a key of a sensitive map",
    {
      "main.tf": SENSITIVE,
      "terraform.tfvars": lines("pin = {", "hunter2x = 1", "hunter2x = 2", "}"),
    },
  ],
  [
    "a provider's sensitive map",
    lines('resource "kubernetes_secret" "s" {', `data = ${REPEAT}`, "}"),
  ],
  [
    "a set's elements",
    locals("tokens = [", '"hunter1",', '"hunter1",', "]") +
      lines('resource "terraform_data" "a" {', "for_each = toset(local.tokens)", "}"),
  ],
  [
    "a copy under an innocent name",
    locals('token = "hunter1"', "m = {", 'a = "hunter1"', 'a = "hunter1"', "}"),
  ],
  [
    "a webhook among secrets",
    locals("secrets = {", 'hook_url = "hunter1"', 'hook_url = "hunter2"', "}"),
  ],
  [
    "what an unset secret is compared with",
    lines(
      'variable "token" {}',
      'resource "terraform_data" "b" {}',
      'resource "terraform_data" "a" {',
      'count = var.token == "hunter1" ? length(terraform_data.b.id) : 0',
      "}",
    ),
  ],
  ["a word that lacks its quotes", locals("password = hunter1")],
  [
    "a secret that is read as a template",
    locals('token = "$${hunter1}"', "v = templatestring(local.token, {})"),
  ],
  ["a fallback", locals("m = {", 'a = lookup({}, "token", "hunter1")', "a = 1", "}")],
  ...[
    ["header", "Bearer hunter1234"],
    ["a", "ghp_hunter0123456789012345678"],
    ["a", "https://hunter0123456789012345678@example.com/a.git"],
    ["a", "https://example.com/a.zip?sv=1&sig=hunter1"],
    ["github_pat", "hunter1"],
    ["slack_webhook_url", "https://example.com/hunter1"],
  ].map(([key, text]) => [
    `${key} = ${text}`,
    locals("m = {", `${key} = "${text}"`, `${key} = "${text}"`, "}"),
  ]),
  [
    "an attribute with an innocent name that is all of a sensitive output",
    {
      "main.tf":
        locals('c = yamldecode(file("c.yaml"))') +
        lines('output "o" {', "value = local.c.db", "sensitive = true", "}"),
      "c.yaml": YAML_REPEAT,
    },
  ],
  ["a misspelt argument", withModule(callWith('"hunter1"').replace("pin", "pinn"))],
  [
    "a wrong key in a module's argument",
    withModule(callWith('[{ user = "a", pw = "hunter1" }]'), { "m/main.tf": LOGINS }),
  ],
  [
    "a wrong key in a variable file",
    { "main.tf": LOGINS, "terraform.tfvars": 'pin = [{ pw = "hunter1" }, { pas = "hunter2" }]\n' },
  ],
  [
    "a wrong key in a decoded file",
    withModule(callWith('[yamldecode(file("c.yaml")).db]'), {
      "m/main.tf": LOGINS,
      "c.yaml": YAML_REPEAT,
    }),
  ],
  ["a misspelt key that is read", locals('v = { pasword = "hunter1" }.password')],
  ["a misspelt variable", { "main.tf": SENSITIVE, "terraform.tfvars": `pim = ${REPEAT}\n` }],
  [
    "a value that fails its validation",
    {
      "main.tf": lines(
        'variable "token" {',
        "validation {",
        "condition = length(var.token) > 9",
        'error_message = "Too short."',
        "}",
        "}",
      ),
      "terraform.tfvars": 'token = "hunter"\n',
    },
  ],
  [
    "a file that cannot be decoded",
    { "main.tf": locals('c = yamldecode(file("c.yaml"))'), "c.yaml": "password: *hunter1\n" },
  ],
  ["Terragrunt's inputs", unit(lines("inputs = {", 'pin = "hunter1"', 'pin = "hunter2"', "}"))],
  ["a Terragrunt local", unit(locals(`x = ${REPEAT}`) + "inputs = { pin = local.x }\n")],
  [
    "what Terragrunt computes from a secret",
    unit(locals('token = "1retnuh"') + "inputs = { plain = strrev(local.token) }\n"),
  ],
  [
    "a file that Terragrunt decodes",
    unit('inputs = { pin = yamldecode(file("c.yaml")).db }\n', { "unit/c.yaml": YAML_REPEAT }),
  ],
  [
    "a file that Terragrunt reads",
    unit('inputs = { pin = read_terragrunt_config("../all.hcl").locals.x }\n', {
      "all.hcl": locals(`x = ${REPEAT}`),
    }),
  ],
  [
    "an Atmos stack",
    {
      "atmos.yaml": lines(
        "components:",
        "  terraform:",
        "    base_path: components",
        "stacks:",
        "  base_path: stacks",
        '  included_paths: ["**/*"]',
        '  name_pattern: "{stage}"',
      ),
      "components/app/main.tf": SENSITIVE,
      "stacks/dev.yaml": lines(
        "vars:",
        "  stage: dev",
        "components:",
        "  terraform:",
        "    app:",
        "      vars:",
        "        pin: hunterone",
        "        pin: huntertwo",
      ),
    },
  ],
  ["escapes", locals("tokens = {", 'a = "hunter\\"\\u00e9\\n$${x}"', 'a = "`hunter\\t2`"', "}")],
  ["a long value", locals("tokens = {", `a = "${"hunter ".repeat(90)}"`, 'a = "b"', "}")],
  ["a computed key", locals('m = zipmap(["a", "a"], [zipmap(["password"], ["hunter1"]), {}])')],
  ["a comment beside a fix", locals(...HARMLESS, '    # password = "hunter1"', "  }")],
  ["a URL beside a fix", locals(...HARMLESS, '    u = "https://me:hunter1@example.com"', "  }")],
  ["a broken block", lines('variable "pin" {', "  sensitive = true", "  default = 'hunter1'", "}")],
  ["a broken call", withModule(callWith('"hunter1" "x"'))],
  ["a broken resource", lines('resource "aws_ssm_parameter" "p" {', '  value = "hunter1" x', "}")],
  ["a broken variable file", { "main.tf": SENSITIVE, "terraform.tfvars": 'pin = "hunter1\n' }],
  ["a broken JSON file", { "main.tf": SENSITIVE, "terraform.tfvars.json": '{"pin": hunter1}' }],
  [
    "a path that is skipped",
    locals('token = "Hunter1"', 'c = yamldecode(file("./x/../${lower(local.token)}.yaml"))'),
  ],
])("no output shows a secret in §s", async (_, files) => {
  const outputs = await cliOutputs(typeof files === "string" ? { "main.tf": files } : files);
  const { findings, skipped } = JSON.parse(outputs.json);
  expect([...findings, ...skipped]).not.toEqual([]);
  for (const [name, output] of Object.entries(outputs)) expect(output, name).not.toMatch(/hunter/i);
});

test.each([
  ["symbols", locals("tokens = {", 'a = "!@§"', 'a = "§"', "}")],
  ["a key", locals('token = "§!"', 'm = zipmap([local.token, local.token], ["a", "b"])')],
  [
    "what is made of symbols",
    locals(
      'token = "§!@^&"',
      'm = zipmap(["a", "a"], [strrev(local.token), substr(local.token, 0, 2)])',
    ),
  ],
  ["a setting in a string", locals("m = {", 'a = "password=x§z"', 'a = "a token: §! b"', "}")],
  ["a broken line", lines('resource "aws_ssm_parameter" "p" {', '  value = "§!" x', "}")],
])("no output shows a short secret in §s", async (_, text) => {
  const outputs = await cliOutputs({ "main.tf": text });
  expect(outputs.text).toContain("error[");
  for (const [name, output] of Object.entries(outputs)) expect(output, name).not.toMatch(/§/);
});

test("a secret that is one of our own words is hidden only as a value", async () => {
  const queue = (name) => lines(`resource "aws_sqs_queue" "${name}" {`, 'name = "q"', "}");
  const { text } = await cliOutputs({
    "main.tf":
      locals('tokens = ["region", "name", "zipmap", "after"]') +
      locals('m = zipmap(["region", "region"], [[aws_sqs_queue.a.arn], 1])') +
      queue("a") +
      queue("b"),
  });
  const message = text.replace(/\s+/g, " ");
  expect(message).toContain("Two resources have the same `name`");
  expect(message).toContain("with the same `region`");
  expect(message).toContain("`zipmap` is given the key `(hidden)` twice");
  expect(message).toContain("`[(known after apply)]`");
});

test("a variable file that feeds nothing is not quoted", async () => {
  const before = { "a/main.tf": SENSITIVE };
  const outputs = await cliOutputs({ "b/c/d.tfvars": 'other = "hunter1"\n' }, { before });
  expect(outputs.text).toContain("not-checked");
  expect(Object.values(outputs).join()).not.toContain("hunter");
});

test("a file that is too large to read is not quoted", async () => {
  const before = { "main.tf": SENSITIVE };
  const large = `pin = "hunter1"\n${"#".repeat(6_000_000)}\n`;
  const outputs = await cliOutputs({ "terraform.tfvars": large }, { before });
  expect(outputs.text).toContain("not-checked");
  expect(Object.values(outputs).join()).not.toContain("hunter");
});

test("a secret that only the base has is not shown", async () => {
  const group = (ingress) =>
    lines('resource "aws_security_group" "a" {', `ingress = ${ingress}`, "}");
  const before = {
    "main.tf": locals('token = "hunter1"') + group("[{ description = upper(local.token) }]"),
  };
  const outputs = await cliOutputs({ "main.tf": group("null") }, { before });
  expect(outputs.text).toContain("(hidden)");
  expect(Object.values(outputs).join()).not.toMatch(/hunter/i);
});

test("a secret is not shown from a variable file that the change deletes", async () => {
  const bucket = (key) =>
    lines('variable "key" {', 'default = "a"', "}") +
    lines('resource "aws_s3_bucket" "a" {', `for_each = toset([${key}])`, 'bucket = "a"', "}");
  const before = { "main.tf": bucket("var.key"), "secrets.auto.tfvars": 'key = "hunter1"\n' };
  const files = { "main.tf": bucket('"b"'), "secrets.auto.tfvars": null };
  const outputs = await cliOutputs(files, { before });
  expect(outputs.text).toContain("missing-moved");
  expect(Object.values(outputs).join()).not.toContain("hunter");
});

test("the reason of a suppression is shown without its secrets", async () => {
  const comment = "# planahead-ignore: duplicate-key -- until hunter1 is rotated";
  const files = { "main.tf": locals('token = "hunter1"', comment, "m = {}") };
  const outputs = await cliOutputs(files, { before: { "main.tf": "\n" } });
  expect(outputs.markdown).toContain("until (hidden) is rotated");
  expect(Object.values(outputs).join()).not.toContain("hunter");
});

test("a fix that cannot be shown is still applied", async () => {
  const files = { "main.tf": locals("tokens = {", 'a = "hunter1"', 'a = "hunter1"', "}") };
  expect((await cliOutputs(files)).fix).toContain("The diff leaves out");
  const applied = await cliOutputs(files, { applies: true });
  expect(applied.fix).toMatch(/Fixed 1 finding.*No finding is left/s);
  expect(Object.values(applied).join()).not.toContain("hunter");
});

test.each([
  ["TOKEN_EXPIRY", "3600", "7200"],
  ["token_ttl", '"1h"', '"2h"'],
  ["max_tokens", "100000", "200000"],
  ["secret_name", '"prod/db"', '"test/db"'],
  ["secretArn", '"arn:aws:secretsmanager:eu-west-1:1:secret:a"', '"arn:b"'],
  ["password", "true", "false"],
  ["tier", '"Basic monitoring"', '"Basic authentication"'],
  ["tokenizer", '"fast"', '"slow"'],
])("shows the values of %s", async (name, first, second) => {
  const { text } = await cliOutputs({
    "main.tf": locals("env = {", `${name} = ${first}`, `${name} = ${second}`, "}"),
  });
  expect(text).toContain(`| ${name} = ${second}`);
  expect(text).toContain(`\`${first}\``);
});

test.each([
  [
    "which key is missing, in a whole sentence",
    locals('token = "x1"', "v = {}[local.token]"),
    "no key `(hidden)`",
  ],
  ["the key of a map of secrets", locals("secrets = {", 'db = "x1"', 'db = "x2"', "}"), "key `db`"],
  [
    "a secret's neighbour",
    locals("m = {", 'a = { user = "ann", password = "x1" }', "a = {}", "}"),
    '{ password = (hidden), user = "ann" }',
  ],
  [
    "the rest of a file that holds a secret",
    withModule(locals('c = yamldecode(file("c.yaml"))') + callWith("local.c.pin"), {
      "c.yaml": lines("pin: x1", "team: red", "team: blue"),
    }),
    "| team: blue",
  ],
  [
    "the rest of a template that takes a secret",
    locals('token = "x1"', 'c = yamldecode("k: ${local.token}\\nteam: red\\nteam: blue")'),
    '`"red"`',
  ],
  [
    "the host in a connection string",
    locals(
      'host = "db1.example"',
      'connection_string = "x1@${local.host}"',
      'm = zipmap(["a", "a"], [local.host, "b"])',
    ),
    '`"db1.example"`',
  ],
  [
    "a separator that a secret is joined with",
    locals('token = join("-", ["x1", "x2"])', 'm = zipmap(["a", "a"], ["-", "b"])'),
    '`"-"`',
  ],
  [
    "an extra key beside the expected one",
    withModule(
      callWith(lines("[{", 'user = "a"', 'password = "x1"', 'team = "red"', 'team = "blue"', "}]")),
      { "m/main.tf": LOGINS },
    ),
    '`"red"`',
  ],
  [
    "a broken line with nothing secret near it",
    lines('resource "terraform_data" "a" {', "  count = length('a')", "}"),
    "|   count = length('a')",
  ],
])("shows %s", async (_, files, shown) => {
  const { text } = await cliOutputs(typeof files === "string" ? { "main.tf": files } : files);
  expect(text).toContain(shown);
});
