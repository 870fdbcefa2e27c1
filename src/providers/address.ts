// One provider can be written under several addresses. This file reduces them to one.

/** Providers that have moved, or are also published under another name, by their other address. */
const ALIASES = new Map([
  ["alexkappa/auth0", "auth0/auth0"],
  ["chanzuckerberg/snowflake", "snowflakedb/snowflake"],
  ["databrickslabs/databricks", "databricks/databricks"],
  ["hashicorp/google-beta", "hashicorp/google"],
  ["mrparkers/keycloak", "keycloak/keycloak"],
  ["oktadeveloper/okta", "okta/okta"],
  ["snowflake-labs/snowflake", "snowflakedb/snowflake"],
]);

/**
 * The namespaces of providers that others publish. A module with no `required_providers` entry
 * implies `hashicorp`, which is also where many of these began.
 */
const PUBLISHERS = new Map([
  ["auth0", "auth0"],
  ["azapi", "azure"],
  ["cloudflare", "cloudflare"],
  ["databricks", "databricks"],
  ["datadog", "datadog"],
  ["digitalocean", "digitalocean"],
  ["docker", "kreuzwerker"],
  ["github", "integrations"],
  ["gitlab", "gitlabhq"],
  ["grafana", "grafana"],
  ["hcloud", "hetznercloud"],
  ["keycloak", "keycloak"],
  ["kubectl", "gavinbunney"],
  ["mongodbatlas", "mongodb"],
  ["newrelic", "newrelic"],
  ["oci", "oracle"],
  ["okta", "okta"],
  ["pagerduty", "pagerduty"],
  ["postgresql", "cyrilgdn"],
  ["snowflake", "snowflakedb"],
  ["terraform", "builtin"],
]);

const DEFAULT_NAMESPACES = ["hashicorp", "opentofu", "terraform-providers"];

/** The host is left out, because a mirror on another host serves the same provider. */
export function shortAddress(source: string): string {
  const parts = source.toLowerCase().split("/");
  return `${parts.at(-2) ?? "hashicorp"}/${parts.at(-1) ?? ""}`;
}

/** The address under which shipped facts about a provider are filed. */
export function canonicalAddress(source: string): string {
  const [namespace = "", name = ""] = shortAddress(source).split("/");
  const publisher = DEFAULT_NAMESPACES.includes(namespace)
    ? (PUBLISHERS.get(name) ?? "hashicorp")
    : namespace;
  const address = `${publisher}/${name}`;
  return ALIASES.get(address) ?? address;
}
