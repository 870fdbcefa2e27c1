// Makes src/providers/schemas/ from real providers. See docs/providers.md.
// Usage: npx tsx scripts/providers/index.js --terraform PROGRAM [--only NAME]... PREFIX...
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { canonicalAddress } from "../../src/providers/address.ts";
import { unpack } from "../../src/providers/packed.ts";
import { readSchemaFile } from "../../src/providers/schema-file.ts";
import { indexName } from "../../src/providers/shipped.ts";
import { measure } from "./measure.js";
import { leaveNetwork, offlineSetting, providersIn } from "./offline.js";
import { Plugin } from "./plugin.js";
import { configOf } from "./samples.js";

const TARGET = path.join(import.meta.dirname, "../../src/providers");

leaveNetwork();
const options = {
  terraform: { type: "string", default: "terraform" },
  only: { type: "string", multiple: true },
};
const {
  values: { terraform, only },
  positionals: prefixes,
} = parseArgs({ options, allowPositionals: true });
const installed = providersIn(prefixes);
const { folder, env, settings } = await offlineSetting(installed);
const run = (...args) =>
  execFileSync(terraform, args, {
    cwd: folder,
    env: { ...env, PATH: process.env.PATH },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
const builtIn = {
  source: "terraform.io/builtin/terraform",
  name: "terraform",
  version: JSON.parse(run("version", "-json")).terraform_version,
};

function schemasOf({ name, source }) {
  fs.writeFileSync(
    path.join(folder, "main.tf.json"),
    JSON.stringify({ terraform: { required_providers: { [name]: { source } } } }),
  );
  const text = run("providers", "schema", "-json");
  // The provider's own block is read as if it were a resource's.
  const [{ provider = { block: {} } }] = Object.values(JSON.parse(text).provider_schemas);
  const own = JSON.stringify({
    provider_schemas: { [source]: { resource_schemas: { provider } } },
  });
  return {
    schemas: readSchemaFile({ name, text })[0],
    own: unpack(readSchemaFile({ name, text: own })[0].resource("managed", "provider")),
  };
}

async function indexOf(provider) {
  const { schemas, own } = schemasOf(provider);
  const plugin =
    provider.binary && new Plugin(provider.binary, configOf(own, settings[provider.name]), env);
  const lines = [];
  for (const mode of ["managed", "data"]) {
    for (const type of schemas.types(mode)) {
      const resource = schemas.resource(mode, type);
      const started = Date.now();
      const measured =
        plugin && mode === "managed" ? await measure(plugin, type, unpack(resource)) : undefined;
      if (measured)
        console.log(
          `${type}: ${"framework" in measured ? "planned" : "no plan"} (${Date.now() - started} ms)`,
        );
      lines.push(`${JSON.stringify([mode, type, { ...resource, measured }])}\n`);
    }
  }
  plugin?.stop();
  return lines.join("");
}

for (const provider of [builtIn, ...installed].filter(({ name }) => only?.includes(name) ?? true)) {
  const address = canonicalAddress(provider.source);
  fs.writeFileSync(path.join(TARGET, "schemas", indexName(address)), await indexOf(provider));
  const file = path.join(TARGET, "releases.json");
  fs.writeFileSync(
    file,
    `${JSON.stringify({ ...JSON.parse(fs.readFileSync(file, "utf8")), [address]: provider.version }, null, 2)}\n`,
  );
}
