import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { readSupplied } from "../../src/providers/supplied.ts";
import { readFactsFile } from "../../src/providers/facts-file.ts";
import { memberAt } from "../../src/providers/schema.ts";
import { IndexFolder } from "../../src/providers/index-folder.ts";
import { assetPath } from "../../src/support/assets.ts";
import { UserError } from "../../src/source/errors.ts";

const catalog = new ProviderCatalog();
const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const factsOf = (type, path, use = {}, from = catalog) =>
  from
    .listFacts({ source: `hashicorp/${type.split("_")[0]}`, ...use }, type)
    .filter((fact) => fact.path === path);
const outcome = (edit, ...subject) =>
  factsOf(...subject).find((fact) => !fact.when && !fact.before && fact[edit])?.[edit];

describe("the shipped table", () => {
  const files = fs.readdirSync(new URL("../../src/providers/facts", import.meta.url));
  const rowsIn = (name) => readFactsFile({ name, text: read(`src/providers/facts/${name}`) }).lists;
  const rows = files.flatMap(rowsIn);
  const folder = new IndexFolder(assetPath("schemas"));
  const uses = rows
    .filter(({ provider }) => folder.addresses().includes(provider.toLowerCase()))
    .flatMap((row) =>
      row.resources.map((type) => ({
        row,
        type,
        schemaOf: (name) => catalog.resource({ source: row.provider }, "managed", name),
      })),
    );

  test.each(files)("%s speaks only of the provider that it is named for", (name) => {
    const names = rowsIn(name).map(({ provider }) => `${provider.split("/").at(-1)}.json`);
    expect(new Set(names)).toEqual(new Set([name]));
  });

  test("cites a link, a plan or the schema for every row", () => {
    const isCited = ({ evidence = [] }) =>
      evidence.some((source) => /^(https:\/\/\S+|plan|schema)$/.test(source));
    const uncited = rows.filter((row) => !isCited(row)).flatMap(({ resources }) => resources);
    // This provider is private, and the report about it was never published.
    expect(uncited).toEqual(["eoscloud_acl_rule"]);
  });

  test("names only resources and arguments that exist", () => {
    const schemasOf = ({ provider }, type) =>
      Array.from(folder.indexesOf(provider.toLowerCase()), ({ header }) =>
        catalog.resource({ source: provider, version: header.release }, "managed", type),
      ).filter(Boolean);
    // A row about a bygone major version may name what the provider has since dropped.
    const isBygone = ({ provider, versions, seenOn }) =>
      versions !== undefined &&
      Array.from(folder.indexesOf(provider.toLowerCase())).every(
        ({ header }) => parseInt(header.release) > parseInt(seenOn),
      );
    const current = uses.filter(({ row }) => !isBygone(row));
    const missing = current.flatMap(({ row, type, schemaOf }) => [
      ...[type, ...(row.takenOverBy ?? [])].filter((name) => !schemaOf(name)),
      ...[...row.paths, ...(row.standIns ?? []), ...Object.keys({ ...row.when, ...row.before })]
        .filter((path) => !schemasOf(row, type).some((schema) => memberAt(schema, path)))
        .map((path) => `${type}.${path}`),
    ]);
    expect(missing).toEqual([]);
  });

  test("agrees with the measured plans wherever it cites one", () => {
    const unsupported = uses
      .filter(
        ({ row }) =>
          row.evidence.includes("plan") && !row.when && ["kept", "cleared"].includes(row.gone),
      )
      .flatMap(({ row, type, schemaOf }) =>
        row.paths
          .filter((path) => {
            const derived = factsOf(type, path).find(
              ({ origin, gone }) => origin !== "table" && gone,
            )?.gone;
            return (
              row.gone !==
              (derived ?? (schemaOf(type).computedBlocks.has(path) ? "kept" : "cleared"))
            );
          })
          .map((path) => `${type}.${path}`),
      );
    // These addresses are kept only if they are real ranges, which the made-up ones are not.
    expect(unsupported).toEqual(["aws_wafv2_ip_set.addresses"]);
  });
});

test.each([
  ["aws_security_group", "egress", {}, "kept", "cleared"],
  ["aws_default_network_acl", "ingress", {}, "cleared", undefined],
  ["aws_wafv2_ip_set", "addresses", {}, "kept", "cleared"],
  ["aws_db_proxy", "vpc_security_group_ids", {}, "kept", "cleared"],
  ["aws_vpc", "tags_all", {}, undefined, undefined],
  ["azurerm_api_management", "additional_location", {}, undefined, undefined],
  ["azurerm_cosmosdb_account", "capabilities", {}, "kept", undefined],
  ["azurerm_storage_account_network_rules", "ip_rules", {}, "cleared", "cleared"],
  ["azurerm_storage_account_network_rules", "ip_rules", { version: "2.14.0" }, "kept", undefined],
  [
    "google_compute_subnetwork",
    "secondary_ip_range",
    { source: "hashicorp/google-beta" },
    "kept",
    undefined,
  ],
  ["google_compute_subnetwork", "secondary_ip_range", { constraint: "~> 5.0" }, "kept", "cleared"],
  [
    "eoscloud_acl_rule",
    "sources",
    { source: "dl.eoscloud.io/eos/eoscloud" },
    "kept",
    "fails-at-apply",
  ],
  ["eoscloud_acl_rule", "sources", {}, "kept", "fails-at-apply"],
  ["vault_cert_auth_backend_role", "allowed_organizational_units", {}, "allows-all", "allows-all"],
  ["vault_cert_auth_backend_role", "allowed_dns_sans", {}, "kept", "kept"],
  ["github_organization_ruleset", "bypass_actors", { version: "6.9.0" }, "kept", undefined],
  ["github_organization_ruleset", "bypass_actors", { constraint: "~> 6.0" }, "cleared", undefined],
  ["github_actions_organization_secret", "selected_repository_ids", {}, "cleared", "cleared"],
  ["cloudflare_ruleset", "rules", { source: "cloudflare/cloudflare" }, "cleared", "cleared"],
  ["aws_security_group", "egress", { source: "acme/aws" }, undefined, undefined],
])("%s.%s %j: gone is %s, [] is %s", (type, path, use, gone, empty) => {
  expect([outcome("gone", type, path, use), outcome("empty", type, path, use)]).toEqual([
    gone,
    empty,
  ]);
});

test("a fact says when it was seen on another major version", () => {
  const doubts = (use) =>
    new Set(factsOf("aws_security_group", "ingress", use).map(({ otherRelease }) => otherRelease));
  expect([doubts({}), doubts({ version: "6.2.0" }), doubts({ version: "4.67.0" })]).toEqual([
    new Set([false]),
    new Set([false]),
    new Set([true]),
  ]);
});

describe("a team's file", () => {
  const row = { provider: "acme/wall", resources: ["wall_rule"], paths: ["sources"], gone: "kept" };
  const withRows = (...lists) =>
    new ProviderCatalog(
      readSupplied({ facts: [{ name: "facts.json", text: JSON.stringify({ lists }) }] }),
    );

  test("outranks the table", () => {
    const own = withRows({
      provider: "hashicorp/aws",
      resources: ["aws_security_group"],
      paths: ["ingress"],
      gone: "cleared",
    });
    expect(outcome("gone", "aws_security_group", "ingress", {}, own)).toBe("cleared");
  });

  test("may be the example in the docs", () => {
    const [, text] = /```json\n(.*?)```/s.exec(read("docs/own-providers.md"));
    const own = new ProviderCatalog(readSupplied({ facts: [{ name: "facts.json", text }] }));
    const use = (version) => ({ source: "example.com/acme/firewall", version });
    expect(factsOf("firewall_rule", "sources", use("1.4.0"), own)).toMatchObject([
      { origin: "team", empty: "allows-all" },
    ]);
    expect(factsOf("firewall_rule", "sources", use("2.0.0"), own)).toEqual([]);
  });

  test.each([
    [{ gone: "stays" }, /^facts\.json: row 2 \(wall_rule\): gone: .*"kept"/],
    [{ emtpy: "kept" }, /row 2 \(wall_rule\): .*emtpy/],
    [{ paths: ["rule[0].sources"] }, /paths\.0: expected names joined by dots/],
    [{ versions: "^1.2" }, /versions: expected a version constraint/],
    [{ when: { action: "allow" } }, /when\.action: expected "empty", "set"/],
    [{ gone: undefined }, /row 2 \(wall_rule\): says nothing/],
    [{ resources: "wall_rule" }, /row 2: resources: .*expected array/],
  ])("%j is refused", (change, message) => {
    const make = () => withRows(row, { ...row, ...change });
    expect(make).toThrow(UserError);
    expect(make).toThrow(message);
  });

  test("must hold a list of rows", () => {
    expect(
      () => new ProviderCatalog(readSupplied({ facts: [{ name: "f.json", text: "[]" }] })),
    ).toThrow('f.json: expected {"lists": [...]} or {"identities": [...]}');
  });
});
