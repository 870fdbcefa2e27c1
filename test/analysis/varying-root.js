// A root with three deployments, each of whose parts can be written in several ways. Faults come
// from parts that are far apart: through modules, data files, providers and `depends_on`.

const block = (header, ...lines) => [`${header} {`, ...lines, "}"].join("\n");
const local = (line) => block("locals", line);
const data = (name, ...lines) => block(`resource "terraform_data" "${name}"`, ...lines);
const queue = (name, ...lines) => block(`resource "aws_sqs_queue" "${name}"`, ...lines);
const call = (name, source, ...lines) =>
  block(`module "${name}"`, `source = "./${source}"`, ...lines);
const output = (name, value) => block(`output "${name}"`, `value = ${value}`);
const variable = (name, ...lines) => block(`variable "${name}"`, ...lines);
const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const zones = (name, ...lines) =>
  block(`data "aws_availability_zones" "${name}"`, ...lines) +
  `\n${data(`per_${name}`, `count = length(data.aws_availability_zones.${name}.names)`)}`;
const both = (...texts) => texts.join("\n");
const part = (file, ...forms) => ({ file, forms });

const inputs = (stage) => [
  part(
    `${stage}.tfvars`,
    `names = ["a", "b"]`,
    `names = ["b"]`,
    `names = ["a", "a"]`,
    `names = []`,
  ),
  part(`${stage}.tfvars`, `size = "small"`, `size = "large"`, `size = "huge"`),
  part(`${stage}.tfvars`, "", `enabled = false`, `region = "eu-west-1"`),
];

const FIXED = {
  "variables.tf": both(
    variable("names", "type = list(string)"),
    variable("size"),
    variable("enabled", "default = true"),
    variable("region", `default = "us-east-1"`),
    block(`provider "aws"`, `region = "eu-west-1"`),
  ),
};

export const PARTS = [
  ...["dev", "staging", "prod"].flatMap(inputs),
  part("sizes.json", `{ "small": 1, "large": 2 }`, `{ "small": 1 }`, `{ "small": 1, "small": 2 }`),
  part("locals.tf", local(`sizes = jsondecode(file("sizes.json"))`), local("sizes = { huge = 3 }")),
  part(
    "locals.tf",
    local("size = try(local.sizes[var.size], 0)"),
    local("size = local.sizes[var.size]"),
    local(both("# planahead-ignore: invalid-index", "size = local.sizes[var.size]")),
    local("size = length(terraform_data.seed.id)"),
    "",
  ),
  part(
    "locals.tf",
    local("by_name = { for name in distinct(var.names) : name => name }"),
    local("by_name = { for name in var.names : name => name }"),
    local(`by_name = zipmap(["k", "k"], [1, 2])`),
  ),
  part(
    "locals.tf",
    local(`tier = "one"`),
    local(`tier = terraform.workspace == "prod" ? "one" : "two"`),
    local(`tier = "two"`),
  ),
  part(
    "main.tf",
    data("seed"),
    data("seed", "triggers_replace = var.size"),
    data("seed", "count = 1"),
  ),
  part("main.tf", data("sized"), data("sized", "count = local.size"), ""),
  part("main.tf", data("named"), data("named", "for_each = local.by_name")),
  part(
    "main.tf",
    queue("listed", "count = length(var.names)", "name = var.names[count.index]"),
    queue("renamed", "count = length(var.names)", "name = var.names[count.index]"),
    queue("listed", "count = 2", "name = var.names[count.index]"),
  ),
  part("main.tf", queue("own", `name = "own"`), queue("own", "name = local.tier"), ""),
  part(
    "moves.tf",
    "",
    moved("aws_sqs_queue.listed", "aws_sqs_queue.renamed"),
    moved("module.b", "module.c"),
  ),
  part(
    "providers.tf",
    block(`provider "aws"`, `alias = "other"`, "region = var.region"),
    block(`provider "aws"`, `alias = "other"`, `region = "eu-west-1"`),
    block(`provider "aws"`, `alias = "other"`, "region = var.absent"),
  ),
  part("providers.tf", "", queue("twin", "provider = aws.other", `name = "own"`)),
  part(
    "calls.tf",
    call("a", "store", `name = "one"`),
    call("a", "store", `name = "one"`, "ids = [terraform_data.seed.id]"),
    call("a", "store", `name = "one"`, "ids = var.names", "extra = var.enabled"),
    call("a", "store"),
  ),
  part(
    "calls.tf",
    call("b", "store", `name = "two"`),
    call("c", "store", `name = "two"`),
    call("b", "store", "name = local.tier", "count = var.enabled ? 1 : 0"),
    "",
  ),
  part(
    "calls.tf",
    call("reader", "reader"),
    call("reader", "reader", "depends_on = [module.a]"),
    call("reader", "reader", "depends_on = [terraform_data.named]"),
  ),
  part("reads.tf", zones("own", "depends_on = [module.a]"), zones("own"), ""),
  part(
    "reads.tf",
    data("after", "input = module.a.first"),
    data("after", "for_each = toset([module.a.first])"),
    data("after", `input = { one = 1 }[module.a.first]`),
  ),
  part(
    "store/variables.tf",
    variable("name"),
    variable("name", `default = "own"`),
    variable("name", block("validation", `condition = var.name != "two"`, `error_message = "No."`)),
  ),
  part("store/variables.tf", variable("ids", "default = []"), variable("ids"), ""),
  part(
    "store/variables.tf",
    variable("extra", "default = false"),
    variable("extra", "default = true"),
  ),
  part(
    "store/main.tf",
    queue("this", "name = var.name"),
    queue("main", "name = var.name"),
    queue("this", `name = "fixed"`),
  ),
  part("store/main.tf", data("each", "for_each = toset(var.ids)"), data("each"), ""),
  part("store/main.tf", "", data("extra", "count = var.extra ? 1 : 0"), call("inner", "../reader")),
  part(
    "store/outputs.tf",
    output("first", "var.name"),
    output("first", "aws_sqs_queue.this.arn"),
    output("first", "var.ids[0]"),
    "",
  ),
  part("reader/main.tf", zones("all"), both(zones("all"), data("marker"))),
];

/** `version` has the index of a form for each part. */
export function filesOf(version) {
  const files = { ...FIXED };
  PARTS.forEach(({ file, forms }, at) => {
    files[file] = `${files[file] ?? ""}${forms[version[at]]}\n`;
  });
  return files;
}
