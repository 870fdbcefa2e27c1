// The search for secrets skips work and shares it between roots. These secrets lie where it does so.
import { describe, expect, test } from "vitest";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { analyse, openSession } from "../../src/run/analyse.ts";
import { jobFor } from "../../src/analysis/job.ts";
import { requestFor } from "../fixes/fixing.js";

const lines = (...all) => `${all.join("\n")}\n`;
const block = (header, ...body) => lines(`${header} {`, ...body, "}");
const locals = (...body) => block("locals", ...body);
const data = (name, ...body) => block(`resource "terraform_data" "${name}"`, ...body);
const variable = (name, ...body) => block(`variable "${name}"`, ...body);
const call = (source, ...body) => block('module "m"', `source = "${source}"`, ...body);

const PLAIN = locals('plain = "hunter1"', 'label = "DB_PASSWORD"');
const PAIR = "{ name = local.label, value = local.plain }";
const ADDRESS = '"postgres://me:${local.plain}@db"';
const IN_PLAN = locals('m = zipmap(["a", "a"], [local.plain, "b"])');
const IN_TEXT = locals("written = {", 'a = "hunter1"', 'a = "b"', "}");

async function shown(files, before) {
  const report = await analyse({ ...requestFor(files, before), fixes: "proved" });
  expect([...report.findings, ...report.skipped]).not.toEqual([]);
  return renderJson(report) + renderMarkdown(report);
}

async function resultOf(text) {
  const session = await openSession(requestFor(text));
  const { layout } = session.analyser.inventory;
  return session.run(jobFor(layout.get("."), layout));
}

describe.each([
  ["a finding in a plan", IN_PLAN],
  ["a finding in the text", IN_TEXT],
])("%s", (_, fault) => {
  test("shows a value that nothing makes a secret", async () => {
    expect(await shown(PLAIN + fault)).toContain("hunter1");
  });

  test.each([
    ["an argument that cannot fail", data("a", `input = jsonencode(${PAIR})`)],
    ["a local that nothing reads", locals(`unread = ${PAIR}`)],
    ["an output", block('output "o"', `value = try(${ADDRESS}, "")`)],
    [
      "the message of a validation",
      variable(
        "v",
        "default = 1",
        block("validation", "condition = var.v > 0", `error_message = ${ADDRESS}`),
      ),
    ],
    [
      "the message of an output's precondition",
      block(
        'output "o"',
        "value = 1",
        block("precondition", 'condition = local.label != ""', `error_message = ${ADDRESS}`),
      ),
    ],
    ["a provider block", block('provider "postgresql"', `url = ${ADDRESS}`)],
    ["a provisioner", data("a", block('provisioner "local-exec"', `command = ${ADDRESS}`))],
    [
      "a dynamic block",
      block(
        'resource "some_app" "a"',
        block(
          'dynamic "env"',
          "for_each = [local.label]",
          block("content", "entry = { name = env.value, value = local.plain }"),
        ),
      ),
    ],
    [
      "a block's name and value",
      block('resource "some_app" "a"', block("env", "name = local.label", "value = local.plain")),
    ],
    ["a later instance", data("a", "count = 2", `input = [{}, ${PAIR}][count.index]`)],
    ["a block with no instance", data("a", "count = 0", `input = ${ADDRESS}`)],
    [
      "a called module",
      call("./m", "given = local.plain"),
      { "m/main.tf": variable("given") + data("a", 'input = "password=${var.given}"') },
    ],
    [
      "a file that a module with no instance decodes",
      call("./m", "count = 0"),
      {
        "m/main.tf": locals('c = try(yamldecode(file("${path.module}/c.yaml")), {})'),
        "m/c.yaml": "password: hunter1\n",
      },
    ],
    [
      "one deployment of several",
      variable("name") + data("a", "input = { name = var.name, value = local.plain }"),
      { "dev.tfvars": 'name = "COLOUR"\n', "prod.tfvars": 'name = "DB_PASSWORD"\n' },
    ],
  ])("hides what is made a secret in %s", async (_, use, others) => {
    expect(await shown({ "main.tf": PLAIN + fault + use, ...others })).not.toContain("hunter");
  });

  test("hides what is made a secret in a block that the change does not reach", async () => {
    const unchanged = PLAIN + data("a", `input = jsonencode(${PAIR})`);
    expect(await shown(unchanged + fault, unchanged)).not.toContain("hunter");
  });

  test("hides what was a secret only at the base", async () => {
    const before = PLAIN + data("a", `input = jsonencode(${PAIR})`);
    expect(await shown(PLAIN + fault, before)).not.toContain("hunter");
  });
});

test("what a later deployment alone makes of a secret is hidden", async () => {
  const output = await shown({
    "main.tf":
      variable("keys") +
      variable("token") +
      locals('m = zipmap(var.keys, [strrev(var.token), "b"])'),
    "dev.tfvars": lines('keys = ["a", "b"]', 'token = "other"'),
    "prod.tfvars": lines('keys = ["a", "a"]', 'token = "1retnuh"'),
  });
  expect(output).toContain("duplicate-key");
  expect(output).not.toContain("hunter");
});

test("a path that is made of a secret only under an assumption is hidden", async () => {
  const output = await shown(
    variable("is_new", "type = bool") +
      locals('token = "retnuh"', 'name = var.is_new ? strrev(local.token) : "other"') +
      locals('id = var.is_new ? "a" : terraform_data.a.id') +
      data("a") +
      data("b", 'count = var.is_new ? length("${local.id}${file("dist/${local.name}.md")}") : 0'),
  );
  expect(output).toContain("there is no file");
  expect(output).not.toContain("hunter");
});

test.each([
  ['"dist/absent.txt"', false],
  ['"${path.module}/dist/absent.txt"', false],
  ['"${path.module}/dist/${local.plain}.txt"', true],
  ['format("dist/%s", local.plain)', true],
])("a note on the file %s starts a search: %s", async (path, isSearched) => {
  const text = PLAIN + locals(`text = file(${path})`);
  const { findings, skipped, secrets } = await resultOf(text);
  expect(findings).toEqual([]);
  expect(skipped[0].reason).toContain("there is no file");
  expect(secrets !== undefined).toBe(isSearched);
});

test("a note on a workspace that nobody plans starts no search", async () => {
  const result = await resultOf(
    locals("sizes = { dev = { a = 1 } }", "size = local.sizes[terraform.workspace]") +
      block('output "is_live"', 'value = terraform.workspace == "live"'),
  );
  expect(result.findings).toEqual([]);
  expect(result.skipped[0].reason).toContain("`live` seems not to be planned");
  expect(result.secrets).toBeUndefined();
});

describe("a module that several roots call", () => {
  const repeat = (name) => lines("{", `a = "${name}1"`, `a = "${name}2"`, "}");
  const PIN = variable("pin", "sensitive = true");

  test("hides what each of them gives it", async () => {
    const output = await shown({
      "inner/main.tf": PIN,
      "outer/main.tf": variable("given") + call("../inner", "pin = var.given"),
      "a/main.tf": call("../outer", `given = ${repeat("hunterA")}`),
      "b/main.tf": call("../outer", `given = ${repeat("hunterB")}`),
    });
    expect(output).toMatch(/a\/main\.tf.*b\/main\.tf/s);
    expect(output).not.toContain("hunter");
  });

  test("hides the file that each of them has it read", async () => {
    const root = call("../m", 'path = "c.yaml"');
    const output = await shown({
      "m/main.tf": variable("path") + locals("token = yamldecode(file(var.path)).db"),
      "a/main.tf": root,
      "a/c.yaml": lines("db:", "  a: hunterone", "  a: huntertwo"),
      "b/main.tf": root,
      "b/c.yaml": lines("db:", "  a: huntersix", "  a: hunterten"),
    });
    expect(output).toMatch(/a\/c\.yaml.*b\/c\.yaml/s);
    expect(output).not.toContain("hunter");
  });

  test("hides what each of them gives to a sensitive argument", async () => {
    const root = (version, name) =>
      block("terraform", block("required_providers", `azurerm = { version = "${version}" }`)) +
      call("../m", `given = ${repeat(name)}`);
    const output = await shown({
      "m/main.tf":
        variable("given") +
        block('resource "azurerm_batch_certificate" "c"', "certificate = var.given.a"),
      "a/main.tf": root("~> 5.0", "hunterA"),
      "b/main.tf": root("~> 4.0", "hunterB"),
    });
    expect(output).toMatch(/a\/main\.tf.*b\/main\.tf/s);
    expect(output).not.toContain("hunter");
  });

  test("hides what it gives to itself", async () => {
    const output = await shown({
      "m/main.tf": PIN + call("./", `pin = ${repeat("hunter")}`),
      "main.tf": call("./m", "pin = 1"),
    });
    expect(output).toContain("duplicate-key");
    expect(output).not.toContain("hunter");
  });
});

test("each Terragrunt unit's secret is hidden, though each has its own configuration", async () => {
  const unit = (name) =>
    block("terraform", 'source = "../m"') +
    block('generate "a"', 'path = "a.tf"', 'if_exists = "overwrite"', `contents = "# ${name}"`) +
    lines("inputs = {", `pin = "hunter${name}1"`, `pin = "hunter${name}2"`, "}");
  const output = await shown({
    "m/main.tf": variable("pin", "sensitive = true"),
    "a/terragrunt.hcl": unit("A"),
    "b/terragrunt.hcl": unit("B"),
  });
  expect(output).toMatch(/a\/terragrunt\.hcl.*b\/terragrunt\.hcl/s);
  expect(output).not.toContain("hunter");
});

test("a registry address is shown, though a part of it is a secret's ingredient", async () => {
  const config = locals('config = sensitive(jsonencode({ command = "cloud" }))');
  const output = await shown(config + call("example/network/cloud") + IN_PLAN + PLAIN);
  expect(output).toContain("the module `example/network/cloud` was not read");
});

test.each([
  ["keeps the folders of the file that is reported", "absent.txt", "`cloud/app/dist/absent.txt`"],
  ["hides the same word further on", "cloud/absent.txt", "`cloud/app/dist/(hidden)/absent.txt`"],
])("a path %s", async (_, name, expected) => {
  const text = locals(
    'config = sensitive(jsonencode({ command = "cloud" }))',
    `text = file("dist/${name}")`,
  );
  expect(await shown({ "cloud/app/main.tf": text + IN_PLAN + PLAIN })).toContain(expected);
});
