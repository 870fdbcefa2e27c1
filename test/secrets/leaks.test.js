// Plants a marker in a secret, passes it through generated expressions into each rule, and searches
// every output. The gate covers every rule, so a rule needs a row in FAULTS only if it shows values.
import fc from "fast-check";
import { expect, test } from "vitest";
import { actionOutputs, cliOutputs } from "./outputs.js";

const SEED = 20270102;
/** The second marker is an ordinary word, which is matched more narrowly. */
const MARKERS = ["Zq7xKw9vRt2mYb", "quixoticfjordw"];

const VARIABLES = MARKERS.map((marker, at) => `password_${at}=${marker}`);

const block = (header, ...lines) => `${header} {\n${lines.map((it) => `  ${it}\n`).join("")}}\n`;
const locals = (...lines) => block("locals", ...lines);
const data = (...lines) => block('resource "terraform_data" "it"', ...lines);
const variable = (name, ...lines) => block(`variable "${name}"`, ...lines);

/** Each gives the files that hold a secret and the expression that reads it. */
const SOURCES = {
  "a sensitive variable's file": (secret) => ({
    files: {
      "s.tf": variable("pin", "sensitive = true"),
      "terraform.tfvars": `pin = "${secret}"\n`,
    },
    read: "nonsensitive(var.pin)",
  }),
  "a call of sensitive": (secret) => ({
    read: "nonsensitive(sensitive(local.bare))",
    locals: [`bare = "${secret}"`],
  }),
  "the command line": (secret) => ({
    files: { "s.tf": variable(`password_${MARKERS.indexOf(secret)}`) },
    read: `var.password_${MARKERS.indexOf(secret)}`,
  }),
  "a local": (secret) => ({ read: "local.api_token", locals: [`api_token = "${secret}"`] }),
  "a named pair": (secret) => ({
    read: "local.env[0].value",
    locals: ["env = [{", '  name  = "DB_PASSWORD"', `  value = "${secret}"`, "}]"],
  }),
  "a YAML file": (secret) => ({
    files: { "c.yaml": `passwords:\n  first: ${secret}\n` },
    read: 'yamldecode(file("c.yaml")).passwords.first',
  }),
  "a CSV file": (secret) => ({
    files: { "c.csv": `user,password\nann,${secret}\n` },
    read: 'csvdecode(file("c.csv"))[0].password',
  }),
  "a JSON file that a module takes": (secret) => ({
    files: {
      "c.json": `{ "x": "${secret}" }\n`,
      "m/main.tf": variable("pin", "sensitive = true"),
      "s.tf": block('module "m"', 'source = "./m"', "pin    = local.c.x"),
    },
    read: "local.c.x",
    locals: ['c = jsondecode(file("c.json"))'],
  }),
  "a sensitive output": (secret) => ({
    files: { "s.tf": block('output "o"', "value     = local.plain", "sensitive = true") },
    read: "local.plain",
    locals: [`plain = "${secret}"`],
  }),
  "a provider's sensitive argument": (secret) => ({
    files: { "s.tf": block('resource "aws_ssm_parameter" "p"', "value = local.plain") },
    read: "local.plain",
    locals: [`plain = "${secret}"`],
  }),
};

const base64 = (text) => Buffer.from(text).toString("base64");

/** Each is an expression around another, and what it makes of a string. */
const OPERATIONS = [
  [(it) => `upper(${it})`, (text) => text.toUpperCase()],
  [(it) => `base64encode(${it})`, base64],
  [(it) => `substr(${it}, 1, -1)`, (text) => text.slice(1)],
  [(it) => `strrev(${it})`, (text) => [...text].reverse().join("")],
  [(it) => `split(",", "a,\${${it}}")[1]`, (text) => text],
  [(it) => `"a-\${${it}}"`, (text) => `a-${text}`],
  [(it) => `format("%s%0120d", ${it}, 0)`, (text) => text + "0".repeat(120)],
  [(it) => `keys({ (${it}) = 1 })[0]`, (text) => text],
  [(it) => `[for s in [${it}] : lower(s)][0]`, (text) => text.toLowerCase()],
  [(it) => `jsondecode(jsonencode({ k = ${it} })).k`, (text) => text],
  [(it) => `yamldecode("k: 'y\${${it}}'").k`, (text) => `y${text}`],
];

const acl = (list) => block('resource "aws_security_group" "it"', `ingress = ${list}`);
const counted = (list) =>
  locals(`all = ${list}`) + data("count = length(local.all)", "input = local.all[count.index]");
const COMPUTED = block('resource "terraform_data" "new"', "input = 1");

/** Each is a rule, a fault in which `local.s` shows, and, for a rule on changes, the text before. */
const FAULTS = [
  ["duplicate-key", locals("m = {", "  (local.s)        = 1", "  (local.s_again) = 2", "}")],
  ["duplicate-key", locals('m = zipmap(["a", "a"], [local.s, { v = local.s }])')],
  ["duplicate-key", locals('m = yamldecode("a: x${local.s}\\na: y${local.s}")')],
  ["duplicate-key", data("for_each = merge([for n in [1, 2] : { (local.s) = n }]...)")],
  [
    "duplicate-for-key",
    locals('all = [{ k = "a", v = local.s }, { k = "a", v = "b" }, { k = "c", v = local.s }]') +
      data("for_each = { for e in local.all : e.k => e }"),
  ],
  ["duplicate-for-key", locals("m = { for e in [local.s, local.s] : e => 1 }")],
  [
    "duplicate-identity",
    block('resource "aws_iam_user" "a"', "for_each = toset([local.s])", "name     = each.key") +
      block('resource "aws_iam_user" "b"', "name = local.s"),
  ],
  [
    "unknown-count",
    block('resource "terraform_data" "new"', "for_each = toset([local.s])", "input    = 1") +
      data('count = terraform_data.new[local.s].id == "" ? 0 : 1'),
  ],
  ["unknown-for-each", COMPUTED + data("for_each = toset([local.s, terraform_data.new.id])")],
  ["invalid-for-each", data("for_each = [local.s]")],
  ["wrapped-length", locals("all = [local.s]") + data("count = length([local.all])")],
  [
    "count-index-mismatch",
    locals("all = [local.s]") + data("count = length([1, 2])", "input = local.all[count.index]"),
  ],
  ["count-index-shift", counted('["a", local.s, "b"]'), counted('[local.s, "b"]')],
  [
    "missing-moved",
    block('resource "aws_iam_user" "it"', "for_each = toset([local.s])", "name     = each.key"),
    block('resource "aws_iam_user" "it"', "count = 1", "name  = local.s"),
  ],
  ["invalid-index", locals("m = { a = 1 }", "v = local.m[local.s]")],
  ["invalid-index", locals("m = { (local.s) = 1 }", "v = local.m.other")],
  ["invalid-call", locals("v = tonumber(local.s)")],
  ["invalid-call", locals('v = file("./docs/../${local.s}.txt")')],
  [
    "failed-condition",
    data(
      "lifecycle {",
      "precondition {",
      'condition     = local.s == "ok"',
      'error_message = "Not ${local.s}."',
      "}",
      "}",
    ),
  ],
  ["undeclared-reference", locals("v = [local.s, local.absent]")],
  ["invalid-module-input", block('module "n"', 'source = "../numeric"', "n      = local.s")],
  [
    "useless-unique-check",
    locals("m = { (local.s) = 1 }") +
      block(
        'check "unique"',
        "assert {",
        "  condition     = length(keys(local.m)) == length(distinct(keys(local.m)))",
        '  error_message = "Repeated."',
        "}",
      ),
  ],
  [
    "list-placeholder",
    block(
      'resource "aws_instance" "it"',
      "for_each = toset([local.s])",
      "security_groups = [null]",
    ),
  ],
  ["list-not-cleared", acl("null"), acl("[{ description = local.s, from_port = 1, to_port = 1 }]")],
  ["invalid-index", locals('m = { (local.s) = 1 }["x${local.s}"]')],
  ["invalid-call", locals('m = file("${local.s}.md")')],
  [
    "failed-condition",
    block(
      'output "it"',
      "value = 1",
      "precondition {",
      '  condition     = local.s == ""',
      '  error_message = "Set."',
      "}",
    ),
  ],
];

const flows = (sources) =>
  fc.record({
    marker: fc.constantFrom(...MARKERS),
    source: fc.constantFrom(...sources),
    operations: fc.array(fc.constantFrom(...OPERATIONS), { maxLength: 3 }),
  });

/** The files that make `local.s`, and each form that the secret takes on the way. */
function plant({ marker, source, operations }) {
  const { files, read, locals: lines = [] } = SOURCES[source](marker);
  const expression = operations.reduce((inner, [wrap]) => wrap(inner), read);
  const forms = [marker];
  for (const [, apply] of operations) forms.push(apply(forms.at(-1)));
  const flow = locals(...lines, `s = ${expression}`, "s_again = local.s");
  return {
    files: { ...files, "flow.tf": flow },
    forms,
  };
}

/** One repository with a root for each fault, since starting a run costs more than a root does. */
function repositoryOf(faults, flowOfEach) {
  const planted = flowOfEach.map(plant);
  const rootsWith = (textOf) =>
    Object.fromEntries(
      faults.flatMap((row, at) =>
        Object.entries({ ...planted[at].files, "main.tf": textOf(row) }).map(([path, text]) => [
          `root${at}/${path}`,
          text,
        ]),
      ),
    );
  const shared = { "numeric/main.tf": variable("n", "type = number") };
  return {
    files: { ...shared, ...rootsWith(([, fault]) => fault) },
    before: { ...shared, ...rootsWith(([, , former]) => former ?? "\n") },
    forms: planted.flatMap(({ forms }) => forms),
  };
}

function expectNoLeak(outputs, forms) {
  // A message may shorten a value, so its start is enough.
  const starts = forms.map((form) => form.slice(0, 9));
  const leaks = (line) => starts.some((start) => line.includes(start));
  for (const [name, output] of Object.entries(outputs))
    expect(output.split(/\n|\\n/).filter(leaks), name).toEqual([]);
}

test.each([
  ["of a whole repository", FAULTS.filter(([, , former]) => !former), false],
  ["against a base", FAULTS, true],
])("the CLI shows no secret in a check %s", { timeout: 240_000 }, async (_, faults, withBase) => {
  const property = async (flowOfEach) => {
    const { files, before, forms } = repositoryOf(faults, flowOfEach);
    const outputs = await cliOutputs(files, { var: VARIABLES, ...(withBase && { before }) });
    const { findings } = JSON.parse(outputs.json);
    for (const [at, [rule]] of faults.entries()) {
      const ofRoot = findings.filter(({ file }) => file.startsWith(`root${at}/`));
      expect(ofRoot.map((it) => it.rule)).toContain(rule);
    }
    expectNoLeak(outputs, forms);
  };
  const flowOfEach = fc.tuple(...faults.map(() => flows(Object.keys(SOURCES))));
  await fc.assert(fc.asyncProperty(flowOfEach, property), {
    seed: SEED + 1 + Number(withBase),
    numRuns: Number(process.env.LEAK_RUNS ?? 1),
    endOnFailure: true,
  });
});

test("the Action shows no secret for any rule", { timeout: 240_000 }, async () => {
  const inFiles = Object.keys(SOURCES).filter((name) => name !== "the command line");
  // The Action shows the same report as the CLI, so one fault for each rule is enough.
  const faults = FAULTS.filter(([rule], at) => at === FAULTS.findIndex(([it]) => it === rule));
  const flowOfEach = fc.sample(flows(inFiles), { seed: SEED, numRuns: faults.length });
  const { files, before, forms } = repositoryOf(faults, flowOfEach);
  const outputs = await actionOutputs(files, before);
  for (const [rule] of FAULTS) expect(outputs.requests).toContain(rule);
  expectNoLeak(outputs, forms);
});
