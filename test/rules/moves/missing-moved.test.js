import { describe, expect, test } from "vitest";
import { brief, checkChange, wanted } from "../../helpers.js";

const WARNING = "# want: missing-moved/warning";
const NOTICE = "# want: missing-moved/notice";

const block = (header, lines, mark = "") => `${header} { ${mark}\n${lines.join("\n")}\n}\n`;
const resource = (address, lines, mark) =>
  block(`resource "${address.replace(".", '" "')}"`, lines, mark);
const moved = (from, to) => block("moved", [`from = ${from}`, `to = ${to}`]);
const topic = (label, mark, ...more) =>
  resource(`aws_sns_topic.${label}`, ['name = "alerts"', ...more], mark);
const call = (label, source, lines, mark) =>
  block(`module "${label}"`, [`source = "${source}"`, ...lines], mark);

const STORE =
  block('variable "name"', []) +
  resource("aws_s3_bucket.files", ["bucket = var.name"]) +
  resource("aws_s3_bucket_policy.files", ["bucket = aws_s3_bucket.files.id", 'policy = "{}"']) +
  resource("aws_kms_key.files", ["enable_key_rotation = true"]);
const withStore = (text) => ({ "main.tf": text, "store/main.tf": STORE });

function changeTests(table) {
  test.each(table)("%s", async (_, before, after) => {
    const found = brief(await checkChange(before, after));
    expect(found.filter((line) => !line.includes("not-checked"))).toEqual(wanted(after));
  });
}

describe("resources", () => {
  const tables = (key, mark = "") =>
    resource("aws_dynamodb_table.t", [
      `for_each = { ${key} = "carts" } ${mark}`,
      "name = each.value",
    ]);
  const record = (label, marks = []) =>
    resource(`aws_route53_zone.${label}`, ['name = "example.net"'], marks[0]) +
    resource(
      `aws_route53_record.${label}`,
      [`zone_id = aws_route53_zone.${label}.zone_id`, 'name = "www"', 'type = "A"'],
      marks[1],
    );
  const disk = (label, size, mark) =>
    resource(`aws_ebs_volume.${label}`, ['availability_zone = "a"', `size = ${size}`], mark);
  const regions =
    block('provider "aws"', ['region = "eu-west-1"']) +
    block('provider "aws"', ['alias = "far"', 'region = "us-east-1"']);
  const key = (label, ...lines) => resource(`aws_kms_key.${label}`, lines);
  const switched = (label, mark) =>
    block('variable "on"', []) + topic(label, mark, "count = var.on ? 1 : 0");

  changeTests([
    ["a new label", topic("a"), topic("b", WARNING, 'display_name = "Alerts"')],
    [
      "a new label with its block",
      topic("a"),
      topic("b") + moved("aws_sns_topic.a", "aws_sns_topic.b"),
    ],
    [
      "a block that leaves out the new index",
      topic("a"),
      topic("b", WARNING, "count = 1") + moved("aws_sns_topic.a", "aws_sns_topic.b"),
    ],
    ["a new key", tables("old"), tables("new", WARNING)],
    ["a record that follows its zone", record("a"), record("b", [WARNING, NOTICE])],
    ["a nameless type with equal arguments", disk("a", 8), disk("b", 8, WARNING)],
    ["a nameless type with other arguments", disk("a", 8), disk("b", 9)],
    [
      "a name in another region",
      regions + topic("a"),
      regions + topic("b", "", "provider = aws.far"),
    ],
    [
      "a nameless type in another region",
      regions + key("a"),
      regions + key("b", "provider = aws.far"),
    ],
    ["an instance that may not exist", switched("a"), switched("b", NOTICE)],
    [
      "a table whose key changes too",
      resource("aws_dynamodb_table.a", ['name = "carts"', 'hash_key = "user"']),
      resource("aws_dynamodb_table.b", ['name = "carts"', 'hash_key = "session"']),
    ],
    [
      "a node group whose subnets only change places",
      resource("aws_eks_node_group.a", ['node_group_name = "n"', 'subnet_ids = ["x", "y"]']),
      resource(
        "aws_eks_node_group.b",
        ['node_group_name = "n"', 'subnet_ids = ["y", "x"]'],
        WARNING,
      ),
    ],
    [
      "an argument that replaces it anyway",
      resource("aws_db_instance.a", ['identifier = "x"', 'engine = "mysql"']),
      resource("aws_db_instance.b", ['identifier = "x"', 'engine = "postgres"']),
    ],
  ]);

  test("a name from a data source is followed into a module", async () => {
    const bucket =
      block('data "aws_caller_identity" "me"', []) +
      resource("aws_s3_bucket.logs", ['bucket = "logs-${data.aws_caller_identity.me.account_id}"']);
    const after = { "main.tf": call("logs", "./logs", [], WARNING), "logs/main.tf": bucket };
    expect(brief(await checkChange(bucket, after))).toEqual(wanted(after));
  });
});

describe("modules", () => {
  const stores = (key, name, mark = "") =>
    withStore(
      call("s", "./store", [`for_each = { ${key} = "${name}" } ${mark}`, "name = each.value"]),
    );
  const store = (label, name, mark) =>
    withStore(call(label, "./store", [`name = "${name}"`], mark));

  changeTests([
    ["a renamed call is one finding", store("a", "x"), store("b", "x", WARNING)],
    ["a call that makes other objects", store("a", "x"), store("b", "y")],
    ["a renamed key", stores("a", "x"), stores("b", "x", WARNING)],
    ["another tenant with an equal key", stores("a", "x"), stores("b", "y")],
  ]);

  test("a rename in a module is one finding for all its calls", async () => {
    const inModule = (label, mark) => ({
      "main.tf": call("a", "./m", ['name = "x"']) + call("b", "./m", ['name = "y"']),
      "m/main.tf":
        block('variable "name"', []) +
        resource(`aws_sqs_queue.${label}`, ["name = var.name"], mark),
    });
    const after = inModule("new", WARNING);
    expect(brief(await checkChange(inModule("old"), after))).toEqual(wanted(after));
  });

  test("the finding names the object that holds data, and the rest", async () => {
    const [finding] = (await checkChange(store("a", "x"), store("b", "x"))).findings;
    expect(finding.title).toContain("3 objects");
    expect(finding.explanation).toContain("destroys `module.a.aws_s3_bucket.files` and creates");
    expect(finding.advice).toContain("from `module.a` to `module.b`.");
  });
});

describe("arguments that change with the address", () => {
  const registry = (label, lines, mark) =>
    resource(`aws_ecr_repository.${label}`, ['name = "app"', ...lines], mark);
  const encrypted = (type) => [block("encryption_configuration", [`encryption_type = "${type}"`])];
  const scanned = (on) => [block("image_scanning_configuration", [`scan_on_push = ${on}`])];
  const ignoring = block("lifecycle", ["ignore_changes = [encryption_configuration]"]);
  const vault = (label, locked) =>
    resource(`aws_s3_bucket.${label}`, ['bucket = "x"', `object_lock_enabled = ${locked}`]);

  changeTests([
    [
      "a nested one that replaces",
      registry("a", encrypted("AES256")),
      registry("b", encrypted("KMS")),
    ],
    ["a boolean that replaces", vault("a", false), vault("b", true)],
    [
      "a nested one that updates",
      registry("a", scanned(false)),
      registry("b", scanned(true), WARNING),
    ],
    [
      "a nested one that is ignored",
      registry("a", encrypted("AES256")),
      registry("b", [...encrypted("KMS"), ignoring], WARNING),
    ],
  ]);

  test("a move is not said to keep an object whose arguments change", async () => {
    const report = await checkChange(registry("a", []), registry("b", encrypted("KMS")), {
      fixes: "proved",
    });
    const [{ explanation, fixes }] = report.findings;
    expect(explanation).toContain("if a change to `encryption_configuration` forces replacement");
    expect(fixes[0].effect).toContain("may still replace it");
  });

  test("a move keeps an object whose arguments stay the same", async () => {
    const report = await checkChange(registry("a", scanned(true)), registry("b", scanned(true)), {
      fixes: "proved",
    });
    const [{ explanation, fixes }] = report.findings;
    expect(explanation).not.toContain("may not be enough");
    expect(fixes[0].effect).toContain("keeps its data");
  });
});

describe("modules that cannot be read", () => {
  const remote = (label, name, mark, ...more) =>
    call(label, "acme/s3-bucket/aws", [`bucket = "${name}"`, "versioned = true", ...more], mark);
  const bucket = resource("aws_s3_bucket.a", ['bucket = "x"']);

  changeTests([
    ["a renamed call", remote("a", "x"), remote("b", "x", NOTICE)],
    ["a call with another name", remote("a", "x"), remote("b", "y")],
    [
      "a call with another opaque name",
      block('variable "env"', []) + remote("a", "x-${var.env}"),
      block('variable "env"', []) + remote("b", "y-${var.env}"),
    ],
    ["a call that gains a count", remote("a", "x"), remote("a", "x", NOTICE, "count = 1")],
    [
      "a renamed call with its block",
      remote("a", "x"),
      remote("b", "x") + moved("module.a", "module.b"),
    ],
    [
      "a call whose resources are moved one by one",
      remote("a", "x"),
      remote("b", "x") + moved("module.a.aws_s3_bucket.this[0]", "module.b.aws_s3_bucket.this[0]"),
    ],
    ["a resource that goes into a call", bucket, remote("b", "x", NOTICE)],
    [
      "a resource that is moved into a call",
      bucket,
      remote("b", "x") + moved("aws_s3_bucket.a", "module.b.aws_s3_bucket.this[0]"),
    ],
  ]);
});
