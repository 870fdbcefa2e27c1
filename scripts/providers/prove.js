// Checks `planned` and `replacedBy` against real offline plans. See docs/providers.md.
// Usage: npx tsx scripts/providers/prove.js --terraform PROGRAM PREFIX...
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs, promisify } from "node:util";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { PLANNED_ROWS } from "../../src/providers/planned.ts";
import { leaveNetwork, offlineSetting, providersIn } from "./offline.js";

const labels = { team: "a" };
const time = "2030-01-01T00:00:00Z";
const SAMPLES = [
  ["aws_vpc", { cidr_block: "10.0.0.0/16", tags: labels }],
  ["aws_s3_bucket", { bucket: "sample", tags: labels }],
  ["aws_security_group", { name: "sample", tags: labels }],
  [
    "aws_vpc_security_group_ingress_rule",
    { security_group_id: "sg-1", ip_protocol: "-1", cidr_ipv4: "10.0.0.0/8", tags: labels },
  ],
  ["aws_acm_certificate", { domain_name: "example.com", validation_method: "DNS", tags: labels }],
  [
    "aws_acm_certificate",
    {
      domain_name: "example.com",
      subject_alternative_names: ["www.example.com"],
      validation_method: "DNS",
    },
  ],
  ["aws_api_gateway_deployment", { rest_api_id: "sample", triggers: labels }],
  ["aws_apigatewayv2_deployment", { api_id: "sample", triggers: labels }],
  ["aws_lambda_invocation", { function_name: "sample", input: "{}", triggers: labels }],
  ["google_service_account", { account_id: "sample-account", project: "sample-project" }],
  ["google_service_account", { account_id: "sample-account" }],
  ["google_storage_bucket", { name: "sample", location: "EU", labels }],
  ["google_compute_address", { name: "sample", labels }],
  ["google_compute_instance_group", { name: "sample" }],
  ["google_compute_target_pool", { name: "sample" }],
  [
    "google_secret_manager_secret",
    { secret_id: "sample", replication: { auto: {} }, labels, annotations: labels },
  ],
  ["helm_release", { name: "sample", chart: "./chart" }],
  ["null_resource", { triggers: labels }],
  ["random_password", { length: 12, keepers: labels }],
  ["random_pet", { keepers: labels }],
  ["time_offset", { base_rfc3339: time, offset_days: 1, triggers: labels }],
  ["time_rotating", { rfc3339: time, rotation_days: 1, triggers: labels }],
  ["time_sleep", { create_duration: "1s", triggers: labels }],
  ["time_static", { triggers: labels }],
  ["time_static", { rfc3339: time }],
  ["tls_private_key", { algorithm: "RSA", rsa_bits: 2048 }],
];

leaveNetwork();
const { values, positionals } = parseArgs({
  options: { terraform: { type: "string", default: "terraform" } },
  allowPositionals: true,
});
const { folder, env, settings } = await offlineSetting(providersIn(positionals));
fs.mkdirSync(path.join(folder, "chart"));
fs.writeFileSync(
  path.join(folder, "chart/Chart.yaml"),
  "apiVersion: v2\nname: sample\nversion: 1.0.0\n",
);
const catalog = new ProviderCatalog();
const schemaOf = (type) =>
  catalog.resource({ source: `hashicorp/${type.split("_")[0]}` }, "managed", type);

/** Plans `[type, arguments]` pairs together, and returns each one's change. */
async function plan(resources) {
  const resource = { terraform_data: { seed: { input: "x" } } };
  resources.forEach(([type, body], position) => ((resource[type] ??= {})[`r${position}`] = body));
  fs.writeFileSync(
    path.join(folder, "main.tf.json"),
    JSON.stringify({ provider: { aws: settings.aws, google: settings.google }, resource }),
  );
  const run = (...args) =>
    promisify(execFile)(values.terraform, args, {
      cwd: folder,
      env: { ...env, PATH: process.env.PATH },
      maxBuffer: 2 ** 28,
    });
  await run("plan", "-no-color", "-refresh=false", "-out=plan");
  const { resource_changes: changes, planned_values: after } = JSON.parse(
    (await run("show", "-json", "plan")).stdout,
  );
  return resources.map((_, position) => {
    const isIt = ({ name }) => name === `r${position}`;
    return { ...changes.find(isIt).change, planned: after.root_module.resources.find(isIt) };
  });
}

function changeLeaves(value, change) {
  if (typeof value !== "object") return change(value);
  return Array.isArray(value)
    ? value.map(change)
    : Object.fromEntries(Object.entries(value).map(([key, leaf]) => [key, change(leaf)]));
}

let [checks, failures] = [0, 0];
function report(holds, claim) {
  checks++;
  if (holds) return;
  failures++;
  console.log(`wrong: ${claim}`);
}

/** With an unknown alternative name, a certificate's options are planned but incomplete, which is no use to a `for_each`. */
function isPlanned({ after, after_unknown: unknown }, name, body) {
  if (name !== "domain_validation_options") return unknown[name] !== true;
  const names = [body.domain_name, ...(body.subject_alternative_names ?? [])];
  return names.every((domain) => after[name]?.some((option) => option.domain_name === domain));
}

const computedIn = (type, body) =>
  [...schemaOf(type).attributes]
    .filter(([name, { computed }]) => computed && !(name in body))
    .map(([name]) => name);
const sources = (type, body) =>
  new Set(
    computedIn(type, body)
      .flatMap((name) => schemaOf(type).planned(name)?.from ?? [])
      .filter((name) => name in body),
  );
const creations = SAMPLES.flatMap(([type, body]) => [
  [type, body],
  ...Array.from(sources(type, body), (name) => [
    type,
    { ...body, [name]: changeLeaves(body[name], () => "${terraform_data.seed.output}") },
    name,
  ]),
]);
const created = await plan(creations);
const proved = new Set();
creations.forEach(([type, body, unknownArgument], position) => {
  for (const name of computedIn(type, body)) {
    const planned = schemaOf(type).planned(name);
    const predicted =
      planned !== undefined &&
      !planned.from.includes(unknownArgument) &&
      (!planned.needsSet || planned.from.every((from) => from in body));
    const isKnown = isPlanned(created[position], name, body);
    const context = `${type}.${name}${unknownArgument ? ` with ${unknownArgument} unknown` : ""}`;
    // Calling an unknown value known only costs a finding, and is the rule where nothing could be measured.
    if (predicted && !isKnown) console.log(`cautious: ${context} is unknown`);
    else
      report(
        predicted === isKnown,
        `${context} is known: ${JSON.stringify(created[position].after[name])}`,
      );
    if (predicted && isKnown) proved.add(`${type}.${name}`).add(`${type.split("_")[0]}.${name}`);
  }
});
for (const { provider, resource = provider.split("/")[1], paths } of PLANNED_ROWS) {
  for (const name of paths)
    report(proved.has(`${resource}.${name}`), `no sample shows ${resource}.${name}`);
}

const edits = creations.flatMap(([type, body, unknownArgument], position) =>
  Object.keys(unknownArgument ? {} : body)
    .filter((name) => schemaOf(type).replacedBy.has(name) && typeof body[name] !== "string")
    .map((name) => [
      type,
      { ...body, [name]: changeLeaves(body[name], (leaf) => leaf + leaf) },
      name,
      created[position].planned,
    ]),
);
const state = edits.map(
  ([type, , , { provider_name: provider, schema_version, values: attributes }], position) => ({
    mode: "managed",
    type,
    name: `r${position}`,
    provider: `provider["${provider}"]`,
    instances: [
      {
        schema_version,
        attributes: {
          id: time,
          ...(type === "time_rotating" && { rotation_rfc3339: time }),
          ...attributes,
        },
      },
    ],
  }),
);
const stateFile = { version: 4, serial: 1, lineage: "sample", outputs: {}, resources: state };
fs.writeFileSync(path.join(folder, "terraform.tfstate"), JSON.stringify(stateFile));
(await plan(edits)).forEach(({ replace_paths: paths = [] }, position) => {
  const [type, , name] = edits[position];
  report(
    paths.some(([first]) => first === name),
    `changing ${type}.${name} replaces it`,
  );
});
console.log(`${checks - failures} of ${checks} claims hold`);
process.exitCode = failures > 0 ? 1 : 0;
