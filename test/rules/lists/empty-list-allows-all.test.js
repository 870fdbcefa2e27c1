import { describe, it } from "vitest";
import { expectEdit, resource, within } from "./list-changes.js";

const WANT = "# want: empty-list-allows-all/warning";
const ALLOW = `\
allow {
  protocol = "tcp"
  ports = ["22"]
}`;
const firewall = (body, mark) => resource("google_compute_firewall", body, mark);
const policy = (body, mark) => resource("kubernetes_network_policy_v1", within("spec", body), mark);
const role = (body, mark) => resource("kubernetes_cluster_role_v1", body, mark);
const rule = (resources, rest = "") =>
  `\
rule {
  resources = ["${resources}"]
  verbs = ["get"]
  ${rest}
}
`;
const app = (body, mark) => resource("azurerm_linux_web_app", within("site_config", body), mark);
const [FROM, PORTS] = [
  within("from.ip_block", 'cidr = "10.0.0.0/8"'),
  within("ports", 'port = "80"'),
];
const RESTRICTION = within("ip_restriction", 'ip_address = "10.0.0.0/8"');

describe("empty-list-allows-all", () => {
  it.each([
    ["the only sources", firewall(`source_ranges = «["10.0.0.0/8"]→[]» ${WANT}\n${ALLOW}`)],
    [
      "sources that were everyone",
      firewall(`source_ranges = «["0.0.0.0/0"]→[]» ${WANT}\n${ALLOW}`),
    ],
    [
      "the destinations of an egress rule",
      firewall(`direction = "EGRESS"\ndestination_ranges = «["10.0.0.0/8"]→[]» ${WANT}\n${ALLOW}`),
    ],
    ["source tags", firewall(`source_tags = «["a"]→[]» ${WANT}\n${ALLOW}`)],
    ["target accounts", firewall(`target_service_accounts = «["a"]→null» ${WANT}\n${ALLOW}`)],
    [
      "a rule that is also replaced",
      firewall(`\
name = "«a→b»"
target_tags = «["a"]→[]» ${WANT}
${ALLOW}`),
    ],
    [
      "the ports of one of two blocks",
      firewall(
        `\
${ALLOW}
allow {
  protocol = "udp"
  «ports = ["53"]→»
}`,
        WANT,
      ),
    ],
    [
      "ports in a dynamic block",
      firewall(
        `\
dynamic "allow" {
  for_each = { tcp = «["1"]→[]», udp = ["2"] }
  content {
    protocol = allow.key
    ports = allow.value ${WANT}
  }
}`,
      ),
    ],
    [
      "SSH sources, with a key that is not known",
      resource("aws_key_pair", "") +
        resource(
          "aws_eks_node_group",
          within(
            "remote_access",
            'ec2_ssh_key = aws_key_pair.x.id\n«source_security_group_ids = ["a"]→»',
          ),
          WANT,
        ),
    ],
    [
      "writable attributes",
      resource("aws_cognito_user_pool_client", `write_attributes = «["email"]→[]» ${WANT}`),
    ],
    ["an app's last restriction", app(`«${RESTRICTION}→»`, WANT)],
    [
      "a key's last target",
      resource(
        "google_apikeys_key",
        within("restrictions", `«${within("api_targets", 'service = "a"')}→»`),
        WANT,
      ),
    ],
    [
      "a key's restrictions",
      resource(
        "google_apikeys_key",
        `«${within("restrictions.api_targets", 'service = "a"')}→»`,
        WANT,
      ),
    ],
    [
      "a key's methods",
      resource(
        "google_apikeys_key",
        within("restrictions.api_targets", `service = "a"\nmethods = «["GET*"]→[]» ${WANT}`),
      ),
    ],
    ["a policy's peers", policy(within("ingress", `${PORTS}\n«${FROM}→»`), WANT)],
    ["peers and ports, as one finding", policy(within("ingress", `«${PORTS}\n${FROM}→»`), WANT)],
    [
      "peers in a dynamic block",
      policy(
        within(
          "egress",
          `\
dynamic "to" {
  for_each = «["a"]→[]» ${WANT}
  content {
${within("ip_block", "cidr = to.value")}
  }
}`,
        ),
      ),
    ],
    [
      "names in a rule that also changes place",
      role(
        `«${rule("secrets", 'resource_names = ["a"]')}→»${rule("pods")}«→${rule("secrets")}»`,
        WANT,
      ),
    ],
  ])("finds %s", (_, files) => expectEdit(files));

  it.each([
    [
      "another source",
      firewall(`\
source_ranges = «["10.0.0.0/8"]→[]»
source_tags = ["a"]
${ALLOW}`),
    ],
    [
      "another source that is opaque",
      `variable "v" {}\n${firewall(`\
source_ranges = «["10.0.0.0/8"]→[]»
source_tags = var.v
${ALLOW}`)}`,
    ],
    [
      "a rule that denies",
      firewall(`\
target_tags = «["a"]→[]»
deny {
  protocol = "all"
}`),
    ],
    [
      "a disabled rule",
      firewall(`\
«→disabled = true»
target_tags = «["a"]→[]»
${ALLOW}`),
    ],
    [
      "a protocol with no ports",
      firewall(`\
allow {
  «protocol = "tcp"
  ports = ["1"]→protocol = "icmp"»
}`),
    ],
    [
      "a block that goes, beside one with no ports",
      firewall(`\
«${ALLOW}→»
allow {
  protocol = "udp"
}`),
    ],
    [
      "a new block with no ports",
      firewall(`\
«→allow {
  protocol = "udp"
}»
${ALLOW}`),
    ],
    [
      "SSH turned off",
      resource(
        "aws_eks_node_group",
        `«${within("remote_access", 'ec2_ssh_key = "k"\nsource_security_group_ids = ["a"]')}→»`,
      ),
    ],
    [
      "an app that denies by default",
      app(`«${RESTRICTION}→ip_restriction_default_action = "Deny"»`),
    ],
    ["a whole policy rule", policy(`«${within("ingress", FROM)}→»`)],
    [
      "a policy rule that goes, beside an open one",
      policy(`«${within("ingress", `${FROM}\n${PORTS}`)}→»\n${within("ingress", PORTS)}`),
    ],
    [
      "a role's rule that gives way to another",
      role(`${rule("pods")}«${rule("secrets", 'resource_names = ["a"]')}→${rule("nodes")}»`),
    ],
    [
      "a service that is no longer a load balancer",
      resource(
        "kubernetes_service_v1",
        within(
          "spec",
          '«type = "LoadBalancer"\nload_balancer_source_ranges = ["a"]→type = "ClusterIP"»',
        ),
      ),
    ],
    [
      "ignore_changes",
      firewall(
        `\
target_tags = «["a"]→[]»
${ALLOW}
lifecycle {
  ignore_changes = [target_tags]
}`,
      ),
    ],
  ])("is silent on %s", (_, files) => expectEdit(files));
});
