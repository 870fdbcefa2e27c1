import { describe, expect, test } from "vitest";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { readSupplied } from "../../src/providers/supplied.ts";
import { releaseInUse } from "../../src/providers/release.ts";
import { memberAt } from "../../src/providers/schema.ts";
import { UserError } from "../../src/source/errors.ts";
import {
  ANY,
  BOOL,
  listOf,
  NUMBER,
  objectOf,
  setOf,
  STRING,
  tupleOf,
} from "../../src/value/type.ts";

const catalog = new ProviderCatalog();
const managed = (type, use = {}) =>
  catalog.resource({ source: `hashicorp/${type.split("_")[0]}`, ...use }, "managed", type);

describe("shipped schemas", () => {
  test("give flags, types and nested blocks", () => {
    expect(managed("aws_vpc").attributes.get("arn")).toEqual({
      type: STRING,
      required: false,
      optional: false,
      computed: true,
      sensitive: false,
    });
    expect(managed("aws_instance").attributes.get("vpc_security_group_ids").type).toEqual(
      setOf(STRING),
    );
    expect(managed("random_password").attributes.get("result").sensitive).toBe(true);
    expect(managed("aws_eks_cluster").blocks.get("vpc_config")).toMatchObject({
      nesting: "list",
      minItems: 1,
      maxItems: 1,
    });
    expect(memberAt(managed("helm_release"), "set.name").required).toBe(true);
    expect(managed("aws_instance").computedBlocks).toContain("ebs_block_device");
  });

  test("tell a data source from the resource of the same name", () => {
    expect(
      catalog.resource({ source: "hashicorp/aws" }, "data", "aws_vpc").blocks.has("filter"),
    ).toBe(true);
    expect(managed("aws_vpc").blocks.has("filter")).toBe(false);
  });

  test.each([
    ["registry.opentofu.org/HashiCorp/AWS", "aws_vpc", true],
    ["opentofu/aws", "aws_vpc", true],
    ["aws", "aws_vpc", true],
    ["hashicorp/google-beta", "google_project", true],
    ["integrations/github", "github_repository", true],
    ["hashicorp/github", "github_repository", true],
    ["terraform.io/builtin/terraform", "terraform_data", true],
    ["hashicorp/terraform", "terraform_data", true],
    ["acme/aws", "aws_vpc", false],
    ["hashicorp/aws", "aws_vp", false],
    ["hashicorp/aws", "constructor", false],
    ["hashicorp/..", "aws_vpc", false],
  ])("%s has %s: %s", (source, type, found) => {
    expect(managed(type, { source }) !== undefined).toBe(found);
  });

  test.each([
    ["aws_vpc", true],
    ["google_compute_reservation", true],
    ["aws_cognito_user_pool_client", false],
    ["random_id", false],
  ])("%s is built on the plugin SDK: %s", (type, legacy) =>
    expect(managed(type).legacySdk).toBe(legacy),
  );
});

describe("planned values", () => {
  test.each([
    ["aws_vpc", "id", {}, undefined],
    ["aws_vpc", "cidr_block", {}, undefined],
    ["aws_vpc", "constructor", {}, undefined],
    ["aws_vpc", "tags_all", {}, { from: ["tags"] }],
    ["aws_s3_bucket", "region", {}, { from: [] }],
    ["aws_s3_bucket", "region", { constraint: "~> 5.0" }, undefined],
    [
      "aws_acm_certificate",
      "domain_validation_options",
      {},
      { from: ["domain_name", "subject_alternative_names"] },
    ],
    [
      "google_service_account",
      "member",
      { version: "6.13.0" },
      { from: ["account_id", "project"] },
    ],
    ["google_service_account", "member", { version: "6.12.0" }, undefined],
    ["google_service_account", "unique_id", {}, undefined],
    ["google_storage_bucket", "effective_labels", {}, { from: ["labels"] }],
    ["google_compute_firewall", "project", {}, { from: [] }],
    ["random_pet", "separator", {}, { from: [] }],
    ["cloudinit_config", "part.content_type", {}, { from: [] }],
    ["time_static", "rfc3339", {}, undefined],
    ["time_static", "unix", {}, { from: ["rfc3339"], needsSet: true }],
    ["helm_release", "namespace", {}, { from: [] }],
    ["kubernetes_namespace_v1", "metadata.uid", {}, undefined],
  ])("%s.%s %j", (type, path, use, expected) =>
    expect(managed(type, use).planned(path)).toEqual(expected),
  );

  test("a deferred data source plans nothing", () => {
    expect(
      catalog.resource({ source: "hashicorp/aws" }, "data", "aws_vpc").planned("region"),
    ).toBeUndefined();
  });
});

test.each([
  ["aws_s3_bucket", "bucket", true],
  ["aws_vpc", "cidr_block", true],
  ["azurerm_resource_group", "name", true],
  ["random_password", "length", true],
  ["random_id", "keepers", true],
  ["terraform_data", "triggers_replace", true],
  ["terraform_data", "input", false],
  ["aws_vpc", "tags", false],
  ["aws_ecs_service", "triggers", false],
  ["aws_instance", "instance_type", false],
])("changing %s.%s replaces it: %s", (type, name, replaces) =>
  expect(managed(type).replacedBy.has(name)).toBe(replaces),
);

test.each([
  [{ version: "6.0.0-beta1", constraint: ">= 5" }, /^6\.0\.0$/],
  [{ constraint: "~> 5.40" }, /^5\.9999\./],
  [{ constraint: "~> 5.40.1" }, /^5\.40\.9999$/],
  [{ constraint: ">= 4.2, < 6" }, /^5\.9999\./],
  [{ constraint: "= 3.26.0" }, /^3\.26\.0$/],
  [{ constraint: ">= 3" }, /^9999\./],
  [{ constraint: "nonsense" }, /^9999\./],
])("the release in use for %j", (use, release) =>
  expect(releaseInUse({ source: "a/b", ...use })).toMatch(release),
);

describe("a user's schema", () => {
  const fileOf = (source, type, block) => ({
    name: "schema.json",
    text: `\uFEFF${JSON.stringify({ format_version: "1.0", provider_schemas: { [source]: { resource_schemas: { [type]: { block } } } } })}\r\n`,
  });
  const read = (source, type, block) =>
    new ProviderCatalog(readSupplied({ schemas: [fileOf(source, type, block)] })).resource(
      { source },
      "managed",
      type,
    );

  test("describes a private provider", () => {
    const rule = read("example.com/acme/wall", "wall_rule", {
      attributes: {
        id: { type: "string", computed: true },
        mode: { type: "string", optional: true, computed: true },
        pair: { type: ["tuple", ["bool", "dynamic"]], optional: true },
        ports: {
          nested_type: {
            nesting_mode: "list",
            attributes: { first: { type: "number", required: true } },
          },
          optional: true,
        },
      },
      block_types: { log: { nesting_mode: "group", block: {} } },
    });
    expect(rule.attributes.get("pair").type).toEqual(tupleOf([BOOL, ANY]));
    expect(rule.attributes.get("ports").type).toEqual(listOf(objectOf([["first", NUMBER]])));
    expect(rule.blocks.get("log").nesting).toBe("single");
    expect([rule.legacySdk, rule.planned("id"), rule.planned("mode")]).toEqual([
      false,
      undefined,
      { from: [] },
    ]);
  });

  test("replaces a shipped one, and keeps what is known of its plans", () => {
    const vpc = read("registry.terraform.io/hashicorp/aws", "aws_vpc", {
      attributes: {
        tags: { type: ["map", "string"], optional: true },
        tags_all: { type: ["map", "string"], computed: true },
      },
    });
    expect([...vpc.attributes.keys()]).toEqual(["tags", "tags_all"]);
    expect(vpc.planned("tags_all")).toEqual({ from: ["tags"] });
  });

  test.each([
    ["", /^s\.json: not valid JSON/],
    ["null", /^s\.json: not the output of `terraform providers schema -json`/],
    ['{"planned_values": {}}', /not the output of .*provider_schemas/],
  ])("%j is refused", (text, message) => {
    const make = () => new ProviderCatalog(readSupplied({ schemas: [{ name: "s.json", text }] }));
    expect(make).toThrow(UserError);
    expect(make).toThrow(message);
  });

  test("a malformed resource is named", () => {
    expect(() => read("acme/wall", "wall_rule", { attributes: { id: { type: "text" } } })).toThrow(
      "schema.json: wall_rule: block.attributes.id.type: not a Terraform type",
    );
  });

  test("one nested past all reason is refused", () => {
    const block = `${'{"block_types":{"a":{"nesting_mode":"list","block":'.repeat(3000)}{}${"}}}".repeat(3000)}`;
    const text = `{"provider_schemas":{"acme/wall":{"resource_schemas":{"wall_rule":{"block":${block}}}}}}`;
    expect(() =>
      new ProviderCatalog(readSupplied({ schemas: [{ name: "s.json", text }] })).resource(
        { source: "acme/wall" },
        "managed",
        "wall_rule",
      ),
    ).toThrow("s.json: wall_rule: nested too deeply");
  });
});
