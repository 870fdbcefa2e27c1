// Measures real providers' plans, and writes their indexes. See docs/updating-providers.md.
// Usage: npx tsx scripts/providers/measure.js [--terraform PROGRAM] [--only NAME]...
// PLUGIN_FOLDER...
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { indexFileName } from "../../src/providers/index-folder.ts";
import { unpack } from "../../src/providers/packed.ts";
import { formatIndex, INDEX_FORMAT } from "../../src/providers/provider-index.ts";
import { entriesOf } from "../../src/providers/real-schema.ts";
import { readSchemaDump } from "../../src/providers/schema-dump.ts";
import { assetPath } from "../../src/support/assets.ts";
import { observe } from "./observations.js";
import { leaveNetwork, offlineSetting, providersIn } from "./offline.js";
import { Plugin } from "./plugin.js";
import { configOf } from "./samples.js";

leaveNetwork();
const { values: options, positionals: pluginFolders } = parseArgs({
  options: {
    terraform: { type: "string", default: "terraform" },
    only: { type: "string", multiple: true },
  },
  allowPositionals: true,
});
const providers = providersIn(pluginFolders).filter(
  ({ name }) => options.only?.includes(name) ?? true,
);
const { folder, env, settings } = await offlineSetting(providers);
const catalog = new ProviderCatalog();

function dumpOf({ name, source }) {
  const terraform = { required_providers: { [name]: { source } } };
  fs.writeFileSync(path.join(folder, "main.tf.json"), JSON.stringify({ terraform }));
  return execFileSync(options.terraform, ["providers", "schema", "-json"], {
    cwd: folder,
    env: { ...env, PATH: process.env.PATH },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/** The schema of the `provider` block, which is read as if it were a resource's. */
function providerBlockIn(dump) {
  const [{ provider = { block: {} } }] = Object.values(JSON.parse(dump).provider_schemas);
  const text = JSON.stringify({ provider_schemas: { any: { resource_schemas: { provider } } } });
  const [dumped] = readSchemaDump({ name: "provider", text });
  return unpack(dumped.resource("managed", "provider"));
}

async function measuredEntries(provider) {
  const text = dumpOf(provider);
  const configuration = configOf(providerBlockIn(text), settings[provider.name]);
  const plugin = new Plugin(provider.binary, configuration, env);
  const [dumped] = readSchemaDump({ name: provider.name, text });
  const entries = [];
  for (const [mode, type, resource] of entriesOf(dumped)) {
    if (mode !== "managed") {
      entries.push([mode, type, resource]);
      continue;
    }
    const holdsData = catalog.identityFacts(provider, type).some((fact) => fact.holdsData);
    const measured = await observe(plugin, type, unpack(resource), holdsData);
    console.log(`${type}: ${"framework" in measured ? "planned" : "no plan"}`);
    entries.push([mode, type, { ...resource, measured }]);
  }
  plugin.stop();
  return entries;
}

for (const provider of providers) {
  const header = {
    format: INDEX_FORMAT,
    provider: provider.source,
    release: provider.version,
    origin: "program",
    measuredOn: provider.version,
  };
  const index = formatIndex(header, await measuredEntries(provider));
  fs.writeFileSync(assetPath(`schemas/${indexFileName(header)}`), index);
}
