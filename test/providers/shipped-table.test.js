import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { IndexFolder } from "../../src/providers/index-folder.ts";
import { assetPath } from "../../src/support/assets.ts";

const PAGE = fileURLToPath(new URL("../../docs/providers.md", import.meta.url));
const TABLE = /(?<=^\| Provider \| Release \|.*\n.*\n)(\|.*\n)*/m;
const catalog = new ProviderCatalog();

function originOf({ origin, repository }) {
  return repository ? `[${origin}](https://github.com/${repository})` : origin;
}

/** Counts the collections for which something says what removing or emptying them does. */
function countVerdicts({ provider, release }, types) {
  const fromFacts = new Set();
  const all = new Set();
  for (const type of types) {
    for (const fact of catalog.listFacts({ source: provider, version: release }, type)) {
      if (!fact.gone && !fact.empty) continue;
      all.add(`${type}.${fact.path}`);
      if (fact.origin === "table") fromFacts.add(`${type}.${fact.path}`);
    }
  }
  return [all.size, fromFacts.size];
}

function rowOf(index) {
  const { header } = index;
  const types = index
    .entries()
    .filter(([mode]) => mode === "managed")
    .map(([, type]) => type);
  const cells = [
    `\`${header.provider}\``,
    header.release,
    originOf(header),
    header.measuredOn ?? "",
    types.length,
    ...countVerdicts(header, types),
  ];
  return `| ${cells.join(" | ")} |\n`;
}

// `npm test -- --update` writes the new table into the page.
test("the docs list each shipped index as it is", { timeout: 60_000 }, async () => {
  const folder = new IndexFolder(assetPath("schemas"));
  const rows = folder
    .addresses()
    .flatMap((address) => Array.from(folder.indexesOf(address), rowOf));
  const page = readFileSync(PAGE, "utf8");
  expect(page).toMatch(TABLE);
  await expect(page.replace(TABLE, () => rows.join(""))).toMatchFileSnapshot(PAGE);
});
