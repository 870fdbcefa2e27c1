// Checks `planned` and `replacedBy` against real offline plans. See docs/updating-providers.md.
// Usage: npx tsx scripts/providers/prove.js [--terraform PROGRAM] PLUGIN_FOLDER...
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs, promisify } from "node:util";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { PLANNED_ROWS } from "../../src/providers/planned.ts";
import { leaveNetwork, offlineSetting, providersIn } from "./offline.js";
import { SAMPLES, TIME } from "./proof-samples.js";

const UNKNOWN_STRING = "${terraform_data.seed.output}";

leaveNetwork();
const { values: options, positionals: pluginFolders } = parseArgs({
  options: { terraform: { type: "string", default: "terraform" } },
  allowPositionals: true,
});
const { folder, env, settings } = await offlineSetting(providersIn(pluginFolders));
const catalog = new ProviderCatalog();
const claims = [];

const providerNameOf = (type) => type.split("_")[0];
const schemaOf = (type) =>
  catalog.resource({ source: `hashicorp/${providerNameOf(type)}` }, "managed", type);

function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
}

async function terraform(...args) {
  const { stdout } = await promisify(execFile)(options.terraform, args, {
    cwd: folder,
    env: { ...env, PATH: process.env.PATH },
    maxBuffer: Infinity,
  });
  return stdout;
}

/** Plans the samples together, and returns each with its `change` and its `planned` resource. */
async function plan(samples) {
  const resource = { terraform_data: { seed: { input: "x" } } };
  for (const [position, { type, body }] of samples.entries()) {
    resource[type] ??= {};
    resource[type][`r${position}`] = body;
  }
  const provider = { aws: settings.aws, google: settings.google };
  write("main.tf.json", JSON.stringify({ provider, resource }));
  await terraform("plan", "-no-color", "-refresh=false", "-out=plan");
  const shown = JSON.parse(await terraform("show", "-json", "plan"));
  return samples.map((sample, position) => {
    const isSample = ({ name }) => name === `r${position}`;
    const { change } = shown.resource_changes.find(isSample);
    const planned = shown.planned_values.root_module.resources.find(isSample);
    return { ...sample, change, planned };
  });
}

function changeLeaves(value, change) {
  if (typeof value !== "object") return change(value);
  if (Array.isArray(value)) return value.map(change);
  return Object.fromEntries(Object.entries(value).map(([key, leaf]) => [key, change(leaf)]));
}

function unsetComputedIn(type, body) {
  return [...schemaOf(type).attributes]
    .filter(([name, { computed }]) => computed && !(name in body))
    .map(([name]) => name);
}

/** A sample as it is, and again with each argument that a planned value needs made unknown. */
function variantsOf([type, body]) {
  const needed = unsetComputedIn(type, body)
    .flatMap((name) => schemaOf(type).planned(name)?.from ?? [])
    .filter((name) => name in body);
  const withUnknown = Array.from(new Set(needed), (name) => ({
    type,
    body: { ...body, [name]: changeLeaves(body[name], () => UNKNOWN_STRING) },
    unknownArgument: name,
  }));
  return [{ type, body }, ...withUnknown];
}

function isPredictedKnown({ type, body, unknownArgument }, name) {
  const planned = schemaOf(type).planned(name);
  if (!planned || planned.from.includes(unknownArgument)) return false;
  return !planned.needsSet || planned.from.every((argument) => argument in body);
}

function isReallyKnown({ body, change }, name) {
  if (name !== "domain_validation_options") return change.after_unknown[name] !== true;
  // With an unknown alternative name the options are planned but incomplete, which is no use to a
  // `for_each`.
  const domains = [body.domain_name, ...(body.subject_alternative_names ?? [])];
  return domains.every((domain) =>
    change.after[name]?.some((option) => option.domain_name === domain),
  );
}

/** Returns the `TYPE.name` and `PROVIDER.name` of each value that was rightly predicted known. */
function checkPlannedValues(creation) {
  const { type, body, unknownArgument, change } = creation;
  const proved = [];
  for (const name of unsetComputedIn(type, body)) {
    const predicted = isPredictedKnown(creation, name);
    const isKnown = isReallyKnown(creation, name);
    const variant = unknownArgument ? ` with ${unknownArgument} unknown` : "";
    const subject = `${type}.${name}${variant}`;
    // Calling an unknown value known only costs a finding, and is the default if unmeasured.
    if (predicted && !isKnown) {
      console.log(`cautious: ${subject} is unknown`);
      continue;
    }
    const failure = `${subject} is known: ${JSON.stringify(change.after[name])}`;
    claims.push({ holds: predicted === isKnown, failure });
    if (predicted) proved.push(`${type}.${name}`, `${providerNameOf(type)}.${name}`);
  }
  return proved;
}

function checkEveryRowIsProved(proved) {
  for (const { provider, resource = provider.split("/")[1], paths } of PLANNED_ROWS) {
    for (const subject of paths.map((name) => `${resource}.${name}`))
      claims.push({ holds: proved.includes(subject), failure: `no sample shows ${subject}` });
  }
}

/** Measuring finds only the strings in `replacedBy`, so these edits change its other arguments. */
function replacingEditsOf({ type, body, planned }) {
  return Object.keys(body)
    .filter((name) => schemaOf(type).replacedBy.has(name) && typeof body[name] !== "string")
    .map((name) => ({
      type,
      body: { ...body, [name]: changeLeaves(body[name], (leaf) => leaf + leaf) },
      editedArgument: name,
      before: planned,
    }));
}

function stateBefore({ type, before }, position) {
  const madeUp = type === "time_rotating" ? { id: TIME, rotation_rfc3339: TIME } : { id: TIME };
  const attributes = { ...madeUp, ...before.values };
  return {
    mode: "managed",
    type,
    name: `r${position}`,
    provider: `provider["${before.provider_name}"]`,
    instances: [{ schema_version: before.schema_version, attributes }],
  };
}

async function checkReplacements(edits) {
  const resources = edits.map(stateBefore);
  const state = { version: 4, serial: 1, lineage: "sample", outputs: {}, resources };
  write("terraform.tfstate", JSON.stringify(state));
  for (const { type, editedArgument, change } of await plan(edits)) {
    const holds = (change.replace_paths ?? []).some(([first]) => first === editedArgument);
    claims.push({ holds, failure: `changing ${type}.${editedArgument} does not replace it` });
  }
}

write("chart/Chart.yaml", "apiVersion: v2\nname: sample\nversion: 1.0.0\n");
const creations = await plan(SAMPLES.flatMap(variantsOf));
checkEveryRowIsProved(creations.flatMap(checkPlannedValues));
const whollyKnown = creations.filter(({ unknownArgument }) => !unknownArgument);
await checkReplacements(whollyKnown.flatMap(replacingEditsOf));

const wrong = claims.filter(({ holds }) => !holds);
for (const { failure } of wrong) console.log(`wrong: ${failure}`);
console.log(`${claims.length - wrong.length} of ${claims.length} claims hold`);
process.exitCode = wrong.length > 0 ? 1 : 0;
