import { describe, expect, test } from "vitest";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { readSupplied } from "../../src/providers/supplied.ts";
import { formatIndex } from "../../src/providers/provider-index.ts";
import { wantTests } from "../helpers.js";

const catalog = new ProviderCatalog();
const managed = (source, type, constraint) =>
  catalog.resource({ source, constraint }, "managed", type);

test.each([
  ["Snowflake-Labs/snowflake", "snowflake_database"],
  ["mrparkers/keycloak", "keycloak_realm"],
  ["hashicorp/oci", "oci_core_vcn"],
  ["terraform-providers/docker", "docker_container"],
  ["DataDog/datadog", "datadog_monitor"],
])("%s is a shipped provider", (source, type) => {
  expect(managed(source, type).attributes.get("id").computed).toBe(true);
});

test("a root gets the schema of its own major version", () => {
  const rulesetFor = (constraint) =>
    managed("cloudflare/cloudflare", "cloudflare_ruleset", constraint);
  expect(rulesetFor("~> 4.0").blocks.has("rules")).toBe(true);
  expect(rulesetFor("~> 5.0").attributes.has("rules")).toBe(true);
  expect(rulesetFor("~> 4.0")).toMatchObject({ otherRelease: false, isApproximate: false });
  expect(rulesetFor("~> 3.0")).toMatchObject({ otherRelease: true, isApproximate: true });
});

test("a type that the nearest release lacks is taken from another, as less certain", () => {
  expect(managed("cloudflare/cloudflare", "cloudflare_record", "~> 5.0").otherRelease).toBe(true);
});

test("a fact that was measured on another major version says so", () => {
  const measuredFor = (constraint) =>
    catalog
      .listFacts({ source: "hashicorp/azurerm", constraint }, "azurerm_virtual_network")
      .find(({ origin }) => origin === "plan");
  expect(measuredFor("~> 4.0").otherRelease).toBe(false);
  expect(measuredFor("~> 5.0").otherRelease).toBe(true);
});

test("a repeated block that the source calls computed is kept when it goes", () => {
  const facts = catalog.listFacts({ source: "oracle/oci" }, "oci_database_autonomous_database");
  const fromSchema = facts.filter(({ origin }) => origin === "schema");
  expect(fromSchema.find(({ path }) => path === "customer_contacts").gone).toBe("kept");
});

test("a computed collection with a default is not taken to be kept", () => {
  const facts = catalog.listFacts({ source: "hetznercloud/hcloud" }, "hcloud_primary_ip");
  const labels = managed("hetznercloud/hcloud", "hcloud_primary_ip").attributes.get("labels");
  expect(labels).toMatchObject({ optional: true, computed: true });
  expect(facts.filter(({ origin, path }) => origin === "schema" && path === "labels")).toEqual([]);
});

const usingOkta = (constraint, body) => `
  terraform {
    required_providers {
      okta = { source = "okta/okta", version = "${constraint}" }
    }
  }
  resource "okta_app_oauth" "a" {
    label         = "a"
    type          = "web"
    redirect_uris = ["https://example.com"]
  }
  resource "terraform_data" "b" {
    ${body}
  }
`;

describe("an approximate schema", () => {
  wantTests([
    [
      "is not needed on the indexed major version, where a list is no for_each",
      usingOkta(
        "~> 6.0",
        "for_each = okta_app_oauth.a.redirect_uris # want: invalid-for-each/error",
      ),
    ],
    [
      "does not say that a collection is a list",
      usingOkta("~> 3.0", "for_each = okta_app_oauth.a.redirect_uris"),
    ],
    [
      "does not say that an optional attribute is unknown",
      usingOkta("~> 3.0", 'count = okta_app_oauth.a.client_id == "" ? 0 : 1'),
    ],
    [
      "still says that an id is unknown",
      usingOkta(
        "~> 3.0",
        'count = okta_app_oauth.a.id == "" ? 0 : 1 # want: unknown-count/warning',
      ),
    ],
  ]);
});

describe("a user's index", () => {
  const HEADER = { format: 1, provider: "acme/wall", release: "2.0.0", origin: "program" };
  const indexOf = (blocks, header) =>
    formatIndex({ ...HEADER, ...header }, [["managed", "wall_rule", { blocks }]]);
  const ruleIn = (texts, constraint) =>
    new ProviderCatalog(
      readSupplied({ schemas: texts.map((text) => ({ name: "wall.jsonl", text })) }),
    ).resource({ source: "acme/wall", constraint }, "managed", "wall_rule");

  test("may have a BOM and CRLF", () => {
    const text = `\uFEFF${indexOf([{ id: "c" }]).replaceAll("\n", "\r\n")}`;
    expect(ruleIn([text]).attributes.get("id").computed).toBe(true);
  });

  test("is chosen by major version, and is approximate for any other", () => {
    const texts = [indexOf([{ old: "c" }], { release: "1.4.0" }), indexOf([{ id: "c" }])];
    expect(ruleIn(texts, "~> 1.0").attributes.has("old")).toBe(true);
    expect(ruleIn(texts, "~> 2.0").isApproximate).toBe(false);
    expect(ruleIn(texts, "~> 3.0").isApproximate).toBe(true);
  });

  const doubling = Array.from({ length: 40 }, (_, position) => ({
    left: ["list", position, 0, 0],
    right: ["list", position, 0, 0],
  }));
  test.each([
    ["a later format", indexOf([{}], { format: 2 }), "not an index that this release"],
    ["a cut line", indexOf([{ id: "c" }]).slice(0, -5), "wall.jsonl:2: not valid JSON"],
    ["a block that holds itself", indexOf([{ a: ["list", 0, 0, 0] }]), "there is no block 0"],
    ["blocks that double without end", indexOf([{}, ...doubling]), "over 1000000 attributes"],
  ])("with %s is refused", (_, text, message) => {
    expect(() => ruleIn([text])).toThrow(message);
  });
});
