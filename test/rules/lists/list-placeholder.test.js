import { describe, expect, it } from "vitest";
import { brief, check, wanted } from "../../helpers.js";
import { expectEdit, provider, resource, within } from "./list-changes.js";

const [WARNING, ERROR, NOTICE] = ["warning", "error", "notice"].map(
  (severity) => `# want: list-placeholder/${severity}`,
);
const rule = (body) => resource("aws_security_group_rule", body);
const variable = (name, value) =>
  `\
variable "${name}" {
${value === undefined ? "" : `  default = ${value}`}
}
`;
const nimbus = (body) =>
  provider("nimbus", "example.com/nimbus/nimbus") + resource("nimbus_database", body);
const data = (body) => `\
data "aws_iam_policy_document" "x" {
${within("statement", body)}
}
`;
const remote = (body) => `\
module "m" {
  source = "example.com/a/b/aws"
  ${body}
}
`;

async function expectMarks(files) {
  const report = await check(files);
  expect(brief(report)).toEqual(wanted(files));
  return report.findings;
}

describe("list-placeholder", () => {
  it("says so when the block may have no instance", async () => {
    const body = `count = var.wanted ? 1 : 0\ncidr_blocks = [null] ${WARNING}`;
    const [finding] = await expectMarks(variable("wanted") + rule(body));
    expect(finding.explanation).toContain("only where this block has an instance");
  });

  it.each([
    ["null", rule(`cidr_blocks = [null] ${ERROR}`)],
    [
      "null in any list of the plugin SDK",
      resource("aws_lambda_function", within("image_config", `command = ["a", null] ${ERROR}`)),
    ],
    [
      "null in a framework resource",
      resource("aws_cognito_user_pool_client", `allowed_oauth_scopes = [null] ${WARNING}`),
    ],
    ["a blank that is validated", rule(`cidr_blocks = ["10.0.0.0/8", ""] ${ERROR}`)],
    ["a blank that is not", resource("aws_lambda_function", `layers = [""] ${WARNING}`)],
    ["a blank action", resource("aws_cloudwatch_metric_alarm", `alarm_actions = [""] ${WARNING}`)],
    ["a blank id", resource("aws_instance", `vpc_security_group_ids = [" "] ${WARNING}`)],
    [
      "a blank in a list with a singular name",
      `${variable("v", '[""]')}${resource("aws_autoscaling_group", `vpc_zone_identifier = var.v ${WARNING}`)}`,
    ],
    ["a blank principal", data(within("principals", `identifiers = [""] ${WARNING}`))],
    ["a word", rule(`cidr_blocks = ["None"] ${WARNING}`)],
    [
      "a word in Azure's address rules",
      resource("azurerm_key_vault", within("network_acls", `ip_rules = ["none"] ${WARNING}`)),
    ],
    ["a word on an unfamiliar provider", nimbus(`allowed_ips = ["none"] ${NOTICE}`)],
    ["null on an unfamiliar provider", nimbus(`extensions = [null] ${WARNING}`)],
    ["a nested object on an unfamiliar provider", nimbus(`access = { cidrs = [""] } ${WARNING}`)],
    [
      "the split of an empty string",
      `\
locals {
  text = ""
}
${rule(`cidr_blocks = split(",", local.text) ${ERROR}`)}`,
    ],
    [
      "a root variable's blank default",
      variable("v", '""') + rule(`cidr_blocks = [var.v] ${WARNING}`),
    ],
    [
      "a lookup's default",
      `\
locals {
  m = {}
}
${rule(`cidr_blocks = lookup(local.m, "a", [""]) ${ERROR}`)}`,
    ],
    ["a fallback", rule(`cidr_blocks = coalescelist([], [""]) ${ERROR}`)],
    ["a loop", rule(`cidr_blocks = [for it in [{ c = null }] : it.c] ${ERROR}`)],
    [
      "an optional attribute",
      `\
variable "v" {
  type = object({ n = string, c = optional(string) })
  default = { n = "a" }
}
${rule(`cidr_blocks = [var.v.c] ${WARNING}`)}`,
    ],
    [
      "one of many instances",
      rule(`for_each = { a = "10.0.0.0/8", b = "", c = "" }\ncidr_blocks = [each.value] ${ERROR}`),
    ],
    [
      "a nested block",
      resource("aws_security_group", within("ingress", `security_groups = [""] ${WARNING}`)),
    ],
    [
      "a dynamic block",
      resource(
        "aws_security_group",
        `\
dynamic "ingress" {
  for_each = [null]
  content {
    cidr_blocks = [ingress.value] ${ERROR}
  }
}`,
      ),
    ],
    [
      "blocks written as an argument",
      resource("aws_security_group", `ingress = [{ cidr_blocks = [null] }] ${ERROR}`),
    ],
    [
      "a list with an opaque part",
      variable("v") + rule(`cidr_blocks = concat(var.v, [null]) ${ERROR}`),
    ],
    [
      "a list with an unknown part",
      resource("aws_vpc", "") + rule(`cidr_blocks = [aws_vpc.x.cidr_block, null] ${ERROR}`),
    ],
    [
      "one branch of an opaque condition",
      variable("on") + rule(`cidr_blocks = var.on ? ["10.0.0.0/8"] : [""] ${WARNING}`),
    ],
    [
      "an element under an opaque condition",
      variable("on") + rule(`cidr_blocks = [var.on ? "10.0.0.0/8" : null] ${WARNING}`),
    ],
    [
      "a block that may not exist",
      variable("on") + rule(`count = var.on ? 1 : 0\ncidr_blocks = [null] ${WARNING}`),
    ],
    [
      "null that only ignore_changes hides",
      rule(
        `\
cidr_blocks = [null] # want: list-placeholder/notice
lifecycle {
  ignore_changes = [cidr_blocks]
}`,
      ),
    ],
    [
      "a module's output",
      {
        "main.tf": `\
module "m" {
  source = "./m"
}
${rule(`cidr_blocks = [module.m.cidr] ${ERROR}`)}`,
        "m/main.tf": `\
output "cidr" {
  value = ""
}`,
      },
    ],
    [
      "an argument of a module that cannot be read",
      `\
locals {
  rules = { a = { cidr_blocks = [""] } }
}
${remote(`ingress_rules = local.rules ${NOTICE}`)}`,
    ],
  ])("finds %s", (_, files) => expectMarks(files));

  it.each([
    ["an empty list", rule("cidr_blocks = []")],
    ["a null list", rule("cidr_blocks = null")],
    ["a null tag", resource("aws_vpc", 'tags = { a = null, b = "" }')],
    ["a filter", variable("v", '[""]') + rule('cidr_blocks = [for it in var.v : it if it != ""]')],
    [
      "an untaken branch",
      variable("v", "null") + rule("cidr_blocks = var.v == null ? [] : [var.v]"),
    ],
    [
      "a default that the same caller would set",
      variable("on") + variable("v", "null") + rule("cidr_blocks = var.on ? [var.v] : []"),
    ],
    [
      "a branch that the count rules out",
      variable("on") + rule('count = var.on ? 1 : 0\ncidr_blocks = var.on ? ["10.0.0.0/8"] : [""]'),
    ],
    ["an opaque element", variable("v") + rule("cidr_blocks = [var.v]")],
    [
      "the core API group",
      resource(
        "kubernetes_validating_webhook_configuration_v1",
        within("webhook.rule", 'api_groups = [""]'),
      ),
    ],
    ["empty values for a chart", resource("helm_release", 'values = [""]')],
    ["a condition's values", data(within("condition", 'values = ["", "home/"]'))],
    [
      "a header list",
      resource(
        "azurerm_storage_account",
        within("blob_properties.cors_rule", 'exposed_headers = [""]'),
      ),
    ],
    [
      "Azure's words",
      resource(
        "azurerm_network_security_rule",
        'source_address_prefixes = ["Any"]\ndestination_address_prefixes = ["None"]',
      ),
    ],
    [
      "a star",
      resource(
        "google_compute_security_policy",
        within("rule.match.config", 'src_ip_ranges = ["*"]'),
      ),
    ],
    ["a word that is no address", resource("aws_cloudfront_distribution", 'aliases = ["none"]')],
    ["a firewall's any", nimbus('source_addresses = ["any"]\ncidrs = ["any"]')],
    ["an argument on an unfamiliar provider", nimbus('args = ["--suffix", ""]')],
    [
      "free-form values",
      resource("terraform_data", 'input = { ids = [null, ""] }\ntriggers_replace = [null]'),
    ],
    ["a document", resource("aws_iam_policy", 'policy = jsonencode({ ids = [""] })')],
    [
      "a dummy that is ignored afterwards",
      resource(
        "aws_wafv2_ip_set",
        `\
addresses = [""]
lifecycle {
  ignore_changes = [addresses]
}`,
      ),
    ],
    [
      "a document that the same condition may leave unused",
      variable("on") + data('resources = [var.on ? "arn:a" : ""]'),
    ],
    [
      "the output of a module that may be switched off",
      {
        "main.tf": `\
${variable("on")}module "m" {
  source = "./m"
  on = var.on
}
${rule("cidr_blocks = [module.m.cidr]")}`,
        "m/main.tf": `\
${variable("on")}output "cidr" {
  value = var.on ? "10.0.0.0/8" : ""
}`,
      },
    ],
    [
      "the gaps in an example's variable file",
      {
        "examples/basic/main.tf":
          variable("v") + variable("name") + variable("region") + rule("cidr_blocks = [var.v]"),
        "examples/basic/terraform.tfvars": 'region = "eu-west-1"\nname = "<your name>"\nv = ""\n',
      },
    ],
    ["an unread module that is switched off", remote("create = false\nkey_users = [null]")],
    ["a list that an unread module may filter", remote('subnet_ids = ["a", ""]')],
    [
      "an argument that a module filters",
      {
        "main.tf": `\
module "m" {
  source = "./m"
  cidrs = [""]
}`,
        "m/main.tf": variable("cidrs") + rule("cidr_blocks = compact(var.cidrs)"),
      },
    ],
  ])("is silent on %s", (_, files) => expectMarks(files));

  it("warns of a word that replaces real elements on an unfamiliar provider", async () => {
    await expectEdit(nimbus(`allowed_ips = [«"10.0.0.0/8"→"any"»] ${WARNING}`));
    await expectEdit(nimbus(`allowed_ips = [«"10.0.0.0/8"→"none"»] ${WARNING}`));
    await expectEdit(nimbus('allowed_ips = [«→"any"»]'));
    await expectEdit(nimbus('allowed_ips = ["any"]\nport = «1→2»'));
  });

  describe("the split of an empty string as instances", () => {
    const queues = (repetition, name) => `\
locals {
  names = ""
  list  = split(",", local.names)
}
resource "aws_sqs_queue" "x" {
  ${repetition}
  name = ${name}
}
`;
    it.each([
      [`count = length(local.list) ${WARNING}`, "local.list[count.index]"],
      [`for_each = toset(local.list) ${WARNING}`, "each.key"],
      [`for_each = { for it in local.list : it => it } ${WARNING}`, "each.key"],
      ['count = local.names == "" ? 0 : length(local.list)', "local.list[count.index]"],
      ["for_each = toset(compact(local.list))", "each.key"],
      ['for_each = toset([""])', '"jobs${each.key}"'],
      ['for_each = toset(split(",", ",-retry"))', '"jobs${each.key}"'],
    ])("%s", (repetition, name) => expectMarks(queues(repetition, name)));
  });

  it("reads JSON", async () => {
    const text =
      '{"resource": {"aws_lambda_function": {"x": {\n"vpc_config": {"subnet_ids": [null]}}}}}';
    expect(brief(await check({ "main.tf.json": text }))).toEqual([
      "main.tf.json:2 list-placeholder/error",
    ]);
  });

  it("leaves an old placeholder alone", () =>
    expectEdit(rule('cidr_blocks = [""]\nfrom_port = «1→2»')));

  it("leads to the caller's argument", async () => {
    const [finding] = await expectMarks({
      "main.tf": `\
module "m" {
  source = "./m"
  id = null
}`,
      "m/main.tf": `\
variable "id" {
  type = string
}
${resource("aws_lb", `security_groups = [var.id] ${ERROR}`)}`,
    });
    expect(finding.trace).toMatchObject([{ file: "main.tf", line: 3 }]);
    expect(finding.advice).toContain("`compact(…)`");
  });

  it("explains a split, and does not offer `[]` where that opens a firewall", async () => {
    const [finding] = await expectMarks(
      resource(
        "google_compute_firewall",
        `\
source_ranges = split(",", "") ${WARNING}
allow {
  protocol = "tcp"
}`,
      ),
    );
    expect(finding.explanation).toContain("Splitting an empty string");
    expect(finding.advice).toMatch(/is no cure here.*0\.0\.0\.0\/0/);
  });
});

it("an empty list is not advised where it would replace the resource", async () => {
  const { findings } = await check(
    `\
resource "aws_rds_cluster" "a" {
  availability_zones = [null]
}
`,
    { fixes: "proved" },
  );
  expect(findings).toMatchObject([
    { advice: expect.stringContaining("would replace the resource"), fixes: [] },
  ]);
});
