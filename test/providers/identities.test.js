import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { readFactsFile } from "../../src/providers/facts-file.ts";
import { memberAt, typeAt } from "../../src/providers/schema.ts";

const FOLDER = new URL("../../src/providers/identities/", import.meta.url);
const rows = readdirSync(FOLDER).flatMap(
  (name) => readFactsFile({ name, text: readFileSync(new URL(name, FOLDER), "utf8") }).identities,
);
const FROM_PROVIDER = ["region", "zone"];
const catalog = new ProviderCatalog();

/** A row serves every major version, so a path need only be in one of them. */
function schemasOf({ provider, resources }) {
  return [undefined, "< 5.0"]
    .flatMap((constraint) =>
      resources.map((type) => catalog.resource({ source: provider, constraint }, "managed", type)),
    )
    .filter(Boolean);
}

test("every row cites evidence", () => {
  expect(rows.filter(({ evidence }) => !evidence?.[0].startsWith("https://"))).toEqual([]);
});

test("every row names real types", () => {
  const isReal = (source, type) => catalog.resource({ source }, "managed", type) !== undefined;
  const unreal = rows.flatMap(({ provider, resources }) =>
    resources.filter((type) => !isReal(provider, type)),
  );
  expect(unreal).toEqual([]);
});

test("every row names real arguments", () => {
  const unreal = rows.flatMap((row) =>
    [row.name, row.overwritesWith, ...(row.scope ?? []), ...Object.keys(row.when ?? {})]
      .filter((path) => path && !FROM_PROVIDER.includes(path))
      .map((path) => (row.block ? `${row.block}.${path}` : path))
      .filter((path) => !schemasOf(row).some((it) => memberAt(it, path) ?? typeAt(it, path)))
      .map((path) => `${row.resources[0]}.${path}`),
  );
  expect(unreal).toEqual([]);
});

test("a team's row that says nothing is refused", () => {
  const identities = [{ provider: "acme/dns", resources: ["dns_record"], global: true }];
  expect(() => readFactsFile({ name: "f.json", text: JSON.stringify({ identities }) })).toThrow(
    "row 1 (dns_record)",
  );
});
