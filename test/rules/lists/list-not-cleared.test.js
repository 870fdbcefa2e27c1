import { describe, expect, it } from "vitest";
import { brief } from "../../helpers.js";
import { checkEdit, expectEdit, provider, resource, within } from "./list-changes.js";

const [WARNING, ERROR, NOTICE] = ["warning", "error", "notice"].map(
  (severity) => `# want: list-not-cleared/${severity}`,
);
const RULE = `\
ingress {
  from_port = 22
  cidr_blocks = ["10.0.0.0/8"]
}`;
const DYNAMIC = (source, mark = "") =>
  `\
dynamic "ingress" {
  for_each = ${source} ${mark}
  content {
    from_port = ingress.value
  }
}`;
const group = (body, mark, name) => resource("aws_security_group", body, mark, name);
const split = (path) => [path.slice(0, Math.max(path.lastIndexOf("."), 0)), path.split(".").at(-1)];
const PROVIDERS =
  provider("eoscloud", "dl.eoscloud.io/eos/eoscloud") +
  provider("nimbus", "example.com/nimbus/nimbus");

// The type, the path, and the findings for removal and for `[]`.
const ARGUMENTS = [
  ["aws_route_table", "propagating_vgws", WARNING, ""],
  ["aws_network_acl", "subnet_ids", WARNING, ""],
  ["aws_autoscaling_group", "target_group_arns", WARNING, ""],
  ["aws_autoscaling_group", "load_balancers", WARNING, ""],
  ["aws_iam_role", "managed_policy_arns", WARNING, ""],
  ["aws_instance", "vpc_security_group_ids", WARNING, ERROR],
  ["aws_instance", "secondary_private_ips", WARNING, ""],
  ["aws_elb", "security_groups", WARNING, ERROR],
  ["aws_lb", "security_groups", WARNING, ""],
  ["aws_network_interface", "security_groups", WARNING, ""],
  ["aws_efs_mount_target", "security_groups", WARNING, ""],
  ["aws_db_instance", "vpc_security_group_ids", WARNING, ""],
  ["aws_elasticache_replication_group", "security_group_ids", WARNING, ""],
  ["aws_rds_cluster", "iam_roles", WARNING, ""],
  ["aws_redshift_cluster", "iam_roles", WARNING, ""],
  ["aws_eks_cluster", "vpc_config.public_access_cidrs", WARNING, WARNING],
  ["aws_eks_access_entry", "kubernetes_groups", WARNING, ""],
  ["aws_vpc_endpoint", "route_table_ids", WARNING, ""],
  ["aws_vpc_endpoint", "subnet_ids", WARNING, ""],
  ["aws_vpc_endpoint_service", "allowed_principals", WARNING, ""],
  ["aws_wafv2_ip_set", "addresses", WARNING, ""],
  ["aws_cloudfront_distribution", "default_cache_behavior.forwarded_values.headers", WARNING, ""],
  ["aws_cognito_user_pool_client", "callback_urls", WARNING, ""],
  ["aws_cognito_user_pool_client", "allowed_oauth_scopes", WARNING, ""],
  ["aws_acm_certificate", "subject_alternative_names", WARNING, ""],
  ["aws_route53_health_check", "regions", WARNING, ERROR],
  ["aws_security_group_rule", "cidr_blocks", ERROR, ERROR],
  ["aws_db_subnet_group", "subnet_ids", ERROR, ""],
  ["aws_lambda_function", "layers", "", ""],
  ["aws_cloudwatch_metric_alarm", "alarm_actions", "", ""],
  ["azurerm_virtual_network", "dns_servers", WARNING, ""],
  ["azurerm_key_vault", "network_acls.ip_rules", "", ""],
  ["azurerm_storage_account", "network_rules.virtual_network_subnet_ids", WARNING, ""],
  ["azurerm_storage_account_network_rules", "ip_rules", "", ""],
  [
    "azurerm_kubernetes_cluster",
    "api_server_access_profile.authorized_ip_ranges",
    WARNING,
    WARNING,
  ],
  ["azurerm_management_group", "subscription_ids", WARNING, ""],
  ["azuread_group", "members", WARNING, ""],
  ["azuread_group", "owners", WARNING, WARNING],
  ["vault_cert_auth_backend_role", "allowed_common_names", WARNING, WARNING],
  ["eoscloud_acl_rule", "sources", WARNING, ERROR],
  ["nimbus_database", "allowed_cidrs", NOTICE, NOTICE],
];

// The type, the path, and the finding when its last block goes.
const BLOCKS = [
  ["aws_security_group", "egress", WARNING],
  ["aws_default_security_group", "ingress", WARNING],
  ["aws_default_route_table", "route", WARNING],
  ["aws_network_acl", "ingress", WARNING],
  ["aws_default_network_acl", "ingress", ""],
  ["aws_ec2_managed_prefix_list", "entry", WARNING],
  ["aws_autoscaling_group", "traffic_source", WARNING],
  ["aws_iam_role", "inline_policy", WARNING],
  ["aws_instance", "ebs_block_device", WARNING],
  ["aws_s3_bucket", "cors_rule", WARNING],
  ["aws_s3_bucket", "lifecycle_rule", WARNING],
  ["aws_s3_bucket_cors_configuration", "cors_rule", ERROR],
  ["aws_s3_bucket_server_side_encryption_configuration", "rule", ERROR],
  ["aws_lambda_function", "vpc_config", ""],
  ["aws_db_parameter_group", "parameter", ""],
  ["azurerm_network_security_group", "security_rule", WARNING],
  ["azurerm_route_table", "route", WARNING],
  ["azurerm_virtual_network", "subnet", WARNING],
  ["azurerm_key_vault", "access_policy", WARNING],
  ["azurerm_key_vault", "network_acls", WARNING],
  ["azurerm_storage_account", "network_rules", WARNING],
  ["google_compute_subnetwork", "secondary_ip_range", WARNING],
  ["google_container_cluster", "master_authorized_networks_config", WARNING],
  ["google_container_cluster", "master_authorized_networks_config.cidr_blocks", ""],
  ["google_sql_database_instance", "settings.ip_configuration", WARNING],
  ["google_sql_database_instance", "settings.ip_configuration.authorized_networks", ""],
  ["google_compute_security_policy", "rule", WARNING],
  [
    "google_composer_environment",
    "config.web_server_network_access_control.allowed_ip_range",
    WARNING,
  ],
  ["nimbus_firewall", "rule", NOTICE],
  ["nimbus_firewall", "contact", NOTICE],
];

describe("each way of emptying each collection", () => {
  it.each(ARGUMENTS)("%s.%s", async (type, path, gone, empty) => {
    const [outer, name] = split(path);
    const edit = (to, mark) => within(outer, `«${name} = ["a"]→${to}» ${mark}`);
    await expectEdit(
      PROVIDERS +
        [
          resource(type, edit("", ""), gone, "removed"),
          resource(type, edit(`${name} = null`, gone), "", "null"),
          resource(type, edit(`${name} = []`, empty), "", "empty"),
          resource(type, edit(`${name} = ["b"]`, ""), "", "edited"),
          resource(type, within(outer, `«${name} = []→»`), "", "was_empty"),
          resource(
            type,
            `\
${edit("", "")}
lifecycle {
  ignore_changes = [${path.replaceAll(".", "[0].")}]
}`,
            "",
            "ignored",
          ),
        ].join(""),
    );
  });

  it.each(BLOCKS)("%s.%s blocks", async (type, path, gone) => {
    const [outer, name] = split(path);
    const block = `\
${name} {
  name = "a"
}`;
    await expectEdit(
      PROVIDERS +
        [
          resource(type, within(outer, `«${block}→»`), gone, "removed"),
          resource(
            type,
            within(
              outer,
              `\
dynamic "${name}" {
  for_each = «[1]→[]» ${gone}
  content {
    name = "a"
  }
}`,
            ),
            "",
            "dynamic",
          ),
          resource(type, within(outer, `${block}\n«${block}→»`), "", "one_left"),
        ].join(""),
    );
  });
});

const role = (body, mark, name) => resource("aws_iam_role", body, mark, name);
const FIXING = { fixes: "proved" };
const POLICIES = '«managed_policy_arns = ["arn:a"]→»';
const json = (type, body) => ({
  "main.tf.json": `\
{"resource": {"${type}": {
"x": {
${body}
}}}}`,
});

describe("list-not-cleared", () => {
  it.each([
    [
      "groups that no table names",
      resource("aws_db_proxy", '«vpc_security_group_ids = ["a"]→»', WARNING),
    ],
    [
      "a rule of which there can be only one",
      resource(
        "azurerm_route_filter",
        `\
«rule {
  name = "a"
}→»`,
        WARNING,
      ),
    ],
    ["a map", resource("aws_opensearch_domain", '«advanced_options = { a = "b" }→»', WARNING)],
    [
      "a list with a minimum, in a nested block",
      resource(
        "aws_lb_listener_rule",
        within("condition.host_header", `values = «["a"]→[]» ${ERROR}`),
      ),
    ],
    [
      "a private provider's minimum",
      resource("ad_group_membership", `group_members = «["a"]→[]» ${ERROR}`),
    ],
    [
      "`= []` on a block",
      resource(
        "aws_ec2_managed_prefix_list",
        `\
«entry {
  cidr = "a"
}→entry = []» ${ERROR}`,
      ),
    ],
    [
      "`= []` on a block that removal clears",
      resource("aws_default_network_acl", `«${RULE}→ingress = []» ${ERROR}`),
    ],
    ["blocks written as an argument", group(`«ingress = [{ from_port = 22 }]→»`, WARNING)],
    ["blocks that become null", group(`«${RULE}→ingress = null» ${WARNING}`)],
    ["a block that becomes an empty dynamic one", group(`«${RULE}→${DYNAMIC("[]", WARNING)}»`)],
    [
      "the last block beside a dynamic one that was empty already",
      group(`«${RULE}→»\n${DYNAMIC("[]")}`, WARNING),
    ],
    [
      "the second of two dynamic blocks",
      group(`${DYNAMIC("[]")}\n${DYNAMIC("«[22]→[]»", WARNING)}`),
    ],
    [
      "two collections, as one finding",
      group(
        `\
«${RULE}
egress {
  from_port = 1
}→»`,
        WARNING,
      ),
    ],
    [
      "a list of ids that are not known",
      resource("aws_subnet", "count = 2", "", "s") +
        resource("aws_network_acl", "«subnet_ids = aws_subnet.s[*].id→»", WARNING),
    ],
    [
      "one instance of a for_each",
      group(`for_each = { a = [1], b = «[2]→[]» }\n${DYNAMIC("each.value", WARNING)}`),
    ],
    ["an instance that gains a count", role(`«→count = 1»\n${POLICIES}`, WARNING)],
    [
      "a move to a key",
      `\
«→moved {
  from = aws_iam_role.x[0]
  to = aws_iam_role.x["a"]
}»
${role(`«count = 1→for_each = toset(["a"])»\n${POLICIES}`, WARNING)}`,
    ],
    [
      "a move into a block that was there already",
      `\
«${role('managed_policy_arns = ["a"]', "", "old")}→moved {
  from = aws_iam_role.old
  to = aws_iam_role.x["b"]
}»
` + role('for_each = toset(["a"«→, "b"»])', WARNING),
    ],
    [
      "a move into a module",
      {
        "main.tf": `\
«${role('managed_policy_arns = ["a"]')}→module "m" {
  source = "./m"
}
moved {
  from = aws_iam_role.x
  to = module.m.aws_iam_role.x
}»`,
        "m/main.tf": role("", WARNING),
      },
    ],
    [
      "a caller that drops an argument",
      {
        "main.tf": `\
module "m" {
  source = "./m"
  «arns = ["a"]→»
}`,
        "m/main.tf": `\
variable "arns" {
  default = null
}
${role(`managed_policy_arns = var.arns ${WARNING}`)}`,
      },
    ],
    [
      "ignore_changes on something else",
      role(
        `\
${POLICIES}
lifecycle {
  ignore_changes = [tags]
}`,
        WARNING,
      ),
    ],
    [
      "a nested dynamic block",
      resource(
        "azurerm_storage_account",
        `\
dynamic "network_rules" {
  for_each = [«["a"]→null»]
  content {
    ip_rules = network_rules.value ${WARNING}
  }
}`,
      ),
    ],
    [
      "the block around the ranges of a cluster",
      resource(
        "azurerm_kubernetes_cluster",
        `«${within("api_server_access_profile", 'authorized_ip_ranges = ["a"]')}→»`,
        WARNING,
      ),
    ],
    [
      "a failure in a block that may not exist",
      `variable "on" {}\n${resource("aws_security_group_rule", `count = var.on ? 1 : 0\ncidr_blocks = «["a"]→[]» ${WARNING}`)}`,
    ],
    [
      "a failure seen on another major version",
      provider("aws", "hashicorp/aws", "~> 4.0") +
        resource("aws_security_group_rule", `cidr_blocks = «["a"]→[]» ${WARNING}`),
    ],
    [
      "a hand-over to rules",
      group(`«${RULE}→»`, NOTICE) +
        `«→${resource("aws_vpc_security_group_ingress_rule", "security_group_id = aws_security_group.x.id")}»`,
    ],
    [
      "a hand-over by name",
      role(`name = "ci"\n${POLICIES}`, NOTICE) +
        `«→${resource("aws_iam_role_policy_attachment", 'role = "ci"')}»`,
    ],
    [
      "a hand-over to a module",
      {
        "main.tf": `\
${group(`«${RULE}→»`, NOTICE)}«→module "m" {
  source = "./m"
  id = aws_security_group.x.id
}»`,
        "m/main.tf": `variable "id" {}\n${resource("aws_security_group_rule", 'type = "ingress"\nsecurity_group_id = var.id')}`,
      },
    ],
    [
      "rules of another group",
      group(`«${RULE}→»`, WARNING) +
        group("", "", "y") +
        resource(
          "aws_security_group_rule",
          "security_group_id = aws_security_group.y.id\nsource_security_group_id = aws_security_group.x.id",
        ),
    ],
    [
      "rules in the other direction",
      group(`«${RULE}→»`, WARNING) +
        resource(
          "aws_security_group_rule",
          'type = "egress"\nsecurity_group_id = aws_security_group.x.id',
        ),
    ],
  ])("finds %s", (_, files) => expectEdit(files));

  it.each([
    ["`[]` for blocks that are an argument", group(`«${RULE}→ingress = []»`)],
    ["`{}`", resource("aws_opensearch_domain", 'advanced_options = «{ a = "b" }→{}»')],
    ["tags", resource("aws_lambda_function", '«tags = { a = "b" }→»')],
    [
      "a list that can never be empty",
      resource("aws_route53_resolver_endpoint", '«protocols = ["DoH"]→»'),
    ],
    [
      "zones that only a new cluster can lose",
      resource("aws_rds_cluster", '«availability_zones = ["a", "b"]→»'),
    ],
    [
      "groups that only a new instance can lose",
      resource("aws_sagemaker_notebook_instance", 'security_groups = «["a"]→null»'),
    ],
    [
      "a nested list that only a new pool can lose",
      resource("google_container_node_pool", within("node_config", '«oauth_scopes = ["a"]→»')),
    ],
    [
      "a function that goes back to the default architecture",
      resource("aws_lambda_function", '«architectures = ["x86_64"]→»'),
    ],
    [
      "a list that holds one element at most",
      resource("azurerm_netapp_volume", within("export_policy_rule", '«protocol = ["NFSv3"]→»')),
    ],
    [
      "a list that is named as a setting",
      resource("google_container_node_pool", '«node_locations = ["a", "b"]→»'),
    ],
    ["blocks that become a dynamic one", group(`«${RULE}→${DYNAMIC("[22]")}»`)],
    ["a new value that is opaque", `variable "v" {}\n${group(`«${RULE}→${DYNAMIC("var.v")}»`)}`],
    ["an old value that is opaque", `variable "v" {}\n${role("«managed_policy_arns = var.v→»")}`],
    ["a replaced resource", group(`name = "«a→b»"\n«${RULE}→»`)],
    [
      "a resource that moves to another network",
      resource("aws_vpc", "", "", "a") +
        resource("aws_vpc", "", "", "b") +
        group(`vpc_id = aws_vpc.«a→b».id\n«${RULE}→»`),
    ],
    [
      "a new address",
      `\
resource "aws_iam_role" "«a→b»" {
${POLICIES}
}`,
    ],
    ["a destroyed instance", group(`for_each = { a = [1]«, b = [2]→» }\n${DYNAMIC("each.value")}`)],
    [
      "ignore_changes = all",
      role(`\
${POLICIES}
lifecycle {
  ignore_changes = all
}`),
    ],
    [
      "a rule with another source",
      resource(
        "aws_security_group_rule",
        '«cidr_blocks = ["a"]→source_security_group_id = aws_security_group.x.id»',
      ) + group(""),
    ],
    [
      "a rule that goes with its list",
      `\
locals {
  c = «["a"]→[]»
}
${resource("aws_security_group_rule", "count = length(local.c) > 0 ? 1 : 0\ncidr_blocks = local.c")}`,
    ],
    [
      "a closed endpoint",
      resource(
        "aws_eks_cluster",
        within("vpc_config", '«public_access_cidrs = ["a"]→endpoint_public_access = false»'),
      ),
    ],
    [
      "an argument that stands in",
      resource(
        "aws_autoscaling_group",
        `\
«target_group_arns = ["a"]→traffic_source {
  identifier = "a"
}»`,
      ),
    ],
    [
      "an exclusive resource",
      role(POLICIES) +
        `«→${resource("aws_iam_role_policy_attachments_exclusive", "role_name = aws_iam_role.x.name\npolicy_arns = []")}»`,
    ],
    ["an empty block that goes", role("«inline_policy {}→»")],
    ["a placeholder that goes", role('«managed_policy_arns = [""]→»')],
    [
      "`= []` in a release that takes it",
      provider("google", "hashicorp/google", "~> 5.0") +
        resource(
          "google_compute_subnetwork",
          `\
«secondary_ip_range {
  range_name = "a"
}→secondary_ip_range = []»`,
        ),
    ],
    [
      "a hand-over to a resource that writes the whole collection",
      resource(
        "aws_s3_bucket",
        `\
«cors_rule {
  allowed_methods = ["GET"]
}→»`,
      ) + `«→${resource("aws_s3_bucket_cors_configuration", "bucket = aws_s3_bucket.x.id")}»`,
    ],
    [
      "an optional list that the schema has and no fact describes",
      resource("aws_lambda_function", '«replacement_security_group_ids = ["sg-1"]→»'),
    ],
    [
      "settings of an unfamiliar provider",
      PROVIDERS +
        resource(
          "nimbus_db",
          `\
«size = var.size
tags = { a = "b" }
depends_on = [a.b]
timeouts {
  create = "1m"
}→»`,
        ),
    ],
  ])("is silent on %s", (_, files) => expectEdit(files));

  it.each([
    [
      "aws_security_group",
      '«"ingress": [{"from_port": 22}]→»',
      ["main.tf.json:2 list-not-cleared/warning"],
    ],
    ["aws_security_group", '"ingress": [«{"from_port": 22}→»]', []],
    [
      "aws_ec2_managed_prefix_list",
      '"entry": [«{"cidr": "a"}→»]',
      ["main.tf.json:3 list-not-cleared/warning"],
    ],
    ["aws_default_network_acl", '"ingress": [«{"rule_no": 1}→»]', []],
    ["aws_iam_role", '"inline_policy": {«"name": "a"→»}', []],
    [
      "azurerm_storage_account",
      '"network_rules": {"default_action": "Deny"«, "ip_rules": ["a"]→»}',
      ["main.tf.json:2 list-not-cleared/warning"],
    ],
  ])("reads JSON: %s %s", async (type, body, findings) => {
    expect(brief(await checkEdit(json(type, body)))).toEqual(findings);
  });

  it("leads from the variable file, and names the instance and the cure", async () => {
    const [finding] = await expectEdit({
      "main.tf": `\
variable "ports" {
  type = map(list(number))
}
${group(`for_each = var.ports\n${DYNAMIC("each.value", WARNING)}`)}`,
      "terraform.tfvars": `\
ports = {
  a = [1]
  b = «[2]→[]»
}`,
    });
    expect(finding.trace[0]).toMatchObject({ file: "terraform.tfvars", line: 3 });
    expect(finding.explanation).toContain(
      'In `aws_security_group.x["b"]`, `ingress` now has no blocks',
    );
    expect(finding.advice).toContain("`ingress = [for …]`");
  });

  it("never suggests `[]` for a block", async () => {
    const [finding] = await expectEdit(
      resource(
        "aws_ec2_managed_prefix_list",
        `\
«entry {
  cidr = "a"
}→»`,
        WARNING,
      ),
    );
    expect(finding.advice).not.toContain("[]");
  });

  it("offers `[]` where a plan showed that it empties in place", async () => {
    const [finding] = await expectEdit(
      resource("aws_dx_gateway_association", '«allowed_prefixes = ["10.0.0.0/28"]→»', WARNING),
      FIXING,
    );
    expect(finding.advice).toBe("Write `allowed_prefixes = []`, which does clear it.");
    expect(finding.fixes).toHaveLength(1);
  });

  it("neither promises nor offers `[]` where no plan could be made", async () => {
    const [finding] = await expectEdit(
      resource("aws_elasticache_serverless_cache", '«security_group_ids = ["a"]→»', WARNING),
      FIXING,
    );
    expect(finding.advice).toMatch(
      /^`security_group_ids = \[\]` may clear it\. Check the plan .* replacement\.$/,
    );
    expect(finding.fixes).toEqual([]);
  });

  it("treats a user's schema as unmeasured, and its settings as settings", async () => {
    const list = { type: ["list", "string"], optional: true, computed: true };
    const schemas = { nimbus_db: { block: { attributes: { admins: list, zones: list } } } };
    const text = JSON.stringify({
      provider_schemas: { "example.com/nimbus/nimbus": { resource_schemas: schemas } },
    });
    const files =
      PROVIDERS +
      resource("nimbus_db", '«admins = ["a"]→»', WARNING) +
      resource("nimbus_db", '«zones = ["a"]→»', "", "y");
    const [finding] = await expectEdit(files, {
      ...FIXING,
      providerSchemas: [{ name: "schema.json", text }],
    });
    expect(finding.advice).toContain("forces a replacement");
    expect(finding.fixes).toEqual([]);
  });

  it("keeps a row's warning on a list whose `[]` replaces, but does not advise `[]`", async () => {
    const row = {
      provider: "hashicorp/aws",
      resources: ["aws_rds_cluster"],
      paths: ["availability_zones"],
      gone: "kept",
      empty: "cleared",
    };
    const providerFacts = [{ name: "facts.json", text: JSON.stringify({ lists: [row] }) }];
    const [finding] = await expectEdit(
      resource("aws_rds_cluster", '«availability_zones = ["a"]→»', WARNING),
      { ...FIXING, providerFacts },
    );
    expect(finding.advice).toMatch(/^Emptying it would replace the resource\.[^[]*$/);
    expect(finding.fixes).toEqual([]);
  });

  it("does not offer to replace a certificate", async () => {
    const [finding] = await expectEdit(
      resource("aws_acm_certificate", '«subject_alternative_names = ["a"]→»', WARNING),
      FIXING,
    );
    expect(finding.advice).not.toContain("[]");
    expect(finding.fixes).toEqual([]);
  });

  it.each([
    ["aws_lb", "security_groups"],
    ["aws_docdb_cluster", "vpc_security_group_ids"],
    ["aws_elb", "security_groups"],
  ])("offers no fix that leaves %s without a security group", async (type, name) => {
    const [finding] = await expectEdit(resource(type, `«${name} = ["sg-1"]→»`, WARNING), FIXING);
    expect(finding.advice).toMatch(/^Name /);
    expect(finding.fixes).toEqual([]);
  });

  it("marks from the resource's header to the block that held the list", async () => {
    const rules = within("network_rules", '«ip_rules = ["192.0.2.1"]→»');
    const [finding] = await expectEdit(
      resource("azurerm_storage_account", `name = "logs"\n${rules}`, WARNING),
    );
    expect(finding).toMatchObject({ line: 1, endLine: 3 });
  });

  it("says whether the plan shows the elements going", async () => {
    const [plain, computed] = await expectEdit(
      provider("auth0", "auth0/auth0") +
        resource("auth0_organization", '«metadata = { tier = "gold" }→»', WARNING) +
        resource("auth0_tenant", '«allowed_logout_urls = ["https://example.com"]→»', WARNING),
    );
    expect(plain.explanation).toContain("Apply reports success");
    expect(computed.explanation).toContain("the plan shows no change");
  });

  it("warns against `[]` after a hand-over only where that can be written", async () => {
    const list = resource(
      "aws_ec2_managed_prefix_list",
      `\
«entry {
  cidr = "10.0.0.0/8"
}→»`,
      NOTICE,
    );
    const [ofBlock] = await expectEdit(
      `${list}«→${resource("aws_ec2_managed_prefix_list_entry", "prefix_list_id = aws_ec2_managed_prefix_list.x.id")}»`,
    );
    const [ofArgument] = await expectEdit(
      `${role(POLICIES, NOTICE)}«→${resource("aws_iam_role_policy_attachment", "role = aws_iam_role.x.name")}»`,
    );
    expect(ofBlock.advice).not.toContain("[]");
    expect(ofArgument.advice).toContain("Do not write `managed_policy_arns = []`");
  });

  it("does not print a sensitive list", async () => {
    const { findings } = await checkEdit(role('«managed_policy_arns = sensitive(["hush"])→»'));
    expect(findings).toHaveLength(1);
    expect(JSON.stringify(findings)).not.toContain("hush");
  });
});
