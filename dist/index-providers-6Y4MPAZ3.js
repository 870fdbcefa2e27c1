import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  readSchemaDump
} from "./chunk-UEB2H6XL.js";
import {
  INDEX_FORMAT,
  IndexFolder,
  SCHEMA_MODES,
  UserError,
  expectedFailure,
  formatIndex,
  indexFileName,
  looksLikeLegacySdk,
  memberAt,
  parseToolChoice,
  printable,
  shortAddress,
  unpack
} from "./chunk-FAWV5GVS.js";

// src/terminal/index-providers.ts
import { mkdirSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";

// src/providers/carry-over.ts
import { isDeepStrictEqual } from "node:util";
function signatureAt(block, path) {
  const member = memberAt(block, path);
  if (!member) return void 0;
  if ("block" in member) return [member.nesting, member.minItems, member.maxItems];
  return [member.type.kind, member.required, member.optional, member.computed];
}
function keepValid(observation, isValid) {
  if (typeof observation === "boolean") return observation;
  if (Array.isArray(observation)) return observation.filter(isValid);
  return Object.fromEntries(Object.entries(observation).filter(([path]) => isValid(path)));
}
function carryResource(type, old, fresh, dropped) {
  const oldBlock = unpack(old);
  const freshBlock = unpack(fresh);
  const isFramework = fresh.declared?.framework ?? !looksLikeLegacySdk(freshBlock);
  const wasFramework = old.declared?.framework ?? old.measured?.framework;
  if (isFramework && !wasFramework && looksLikeLegacySdk(oldBlock)) {
    dropped.add(type);
    return fresh;
  }
  function isValid(path) {
    const signature = signatureAt(freshBlock, path);
    if (isDeepStrictEqual(signature, signatureAt(oldBlock, path))) return true;
    if (signature) dropped.add(`${type}.${path}`);
    return false;
  }
  function carry(observations) {
    if (!observations) return void 0;
    const fields = Object.entries(observations);
    return Object.fromEntries(fields.map(([name, it]) => [name, keepValid(it, isValid)]));
  }
  return {
    ...fresh,
    measured: carry(old.measured),
    declared: fresh.declared ?? carry(old.declared)
  };
}
function carryOver(entries, previous) {
  const dropped = /* @__PURE__ */ new Set();
  const carried = entries.map(([mode, type, fresh]) => {
    const old = previous.resource(mode, type);
    if (!old?.measured && !old?.declared) return [mode, type, fresh];
    return [mode, type, carryResource(type, old, fresh, dropped)];
  });
  return { entries: carried, dropped: [...dropped] };
}

// src/providers/real-schema.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var BUILT_IN = "builtin/terraform";
function run(program, root, args) {
  const { error, status, stdout } = spawnSync(program, [`-chdir=${root}`, ...args], {
    // The user's own data folder must not be initialised again for this root.
    env: { ...process.env, TF_DATA_DIR: join(root, ".terraform") },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity
  });
  if (error) throw new UserError(`could not run ${program}: ${printable(error.message)}`);
  if (status !== 0) throw new UserError(`\`${program} ${args.join(" ")}\` failed`);
  return stdout;
}
function entriesOf(provider) {
  return SCHEMA_MODES.flatMap(
    (mode) => provider.types(mode).sort().flatMap((type) => {
      const resource = provider.resource(mode, type);
      return resource ? [[mode, type, resource]] : [];
    })
  );
}
function schemaIn(root, program, { source, constraint }) {
  const terraform = { required_providers: { subject: { source, version: constraint } } };
  writeFileSync(join(root, "main.tf.json"), JSON.stringify({ terraform }));
  run(program, root, ["init", "-input=false", "-no-color"]);
  const versions = JSON.parse(run(program, root, ["version", "-json"]));
  const [selected] = Object.values(versions.provider_selections ?? {});
  const release = shortAddress(source) === BUILT_IN ? versions.terraform_version : selected;
  if (release === void 0) throw new UserError(`${program} did not select a release`);
  const text = run(program, root, ["providers", "schema", "-json"]);
  const entries = readSchemaDump({ name: program, text }).flatMap(entriesOf);
  return { release, entries };
}
function realSchemaOf(provider, program) {
  const root = mkdtempSync(join(tmpdir(), "planahead-"));
  try {
    return schemaIn(root, program, provider);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

// src/terminal/index-providers.ts
var OPERAND = /^((?:[\w.:-]+\/)?(?:[\w-]+\/)?[\w-]+)(?:@(.+))?$/;
function parseOperand(operand) {
  const [, source, constraint] = OPERAND.exec(operand) ?? [];
  if (source === void 0)
    throw new UserError(
      `"${printable(operand)}" is not a provider address, such as acme/firewall or acme/firewall@2.1.0`
    );
  return { source: source.toLowerCase(), constraint };
}
function providersIn(folder) {
  return folder.addresses().map((address) => {
    const [newest] = folder.indexesOf(address);
    return parseOperand(newest?.header.provider ?? address);
  });
}
function indexProvider(provider, program, path) {
  const { release, entries } = realSchemaOf(provider, program);
  const [previous] = new IndexFolder(path).indexesOf(shortAddress(provider.source), release);
  const carried = previous ? carryOver(entries, previous) : { entries, dropped: [] };
  const header = {
    format: INDEX_FORMAT,
    provider: provider.source,
    release,
    origin: "program",
    measuredOn: previous?.header.measuredOn
  };
  const file = join2(path, indexFileName(header));
  writeFileSync2(file, formatIndex(header, carried.entries));
  const lines = [`${provider.source} ${release}: ${file}`];
  if (header.measuredOn !== void 0 && header.measuredOn !== release)
    lines.push(`  Plans were last measured on ${header.measuredOn}.`);
  if (carried.dropped.length > 0)
    lines.push(
      `  These changed, and lost what was known of their plans: ${carried.dropped.join(", ")}`
    );
  return lines;
}
function indexProviders(operands, options) {
  const path = options.out ?? ".";
  const isTofu = options.tool !== void 0 && parseToolChoice(options.tool).name === "opentofu";
  const named = operands.map(parseOperand);
  mkdirSync(path, { recursive: true });
  const providers = named.length > 0 ? named : providersIn(new IndexFolder(path));
  if (providers.length === 0)
    throw new UserError("name a provider to index, such as acme/firewall; see planahead --help");
  let status = 0;
  for (const provider of providers) {
    try {
      const lines = indexProvider(provider, isTofu ? "tofu" : "terraform", path);
      process.stdout.write(lines.map((line) => `${printable(line)}
`).join(""));
    } catch (error) {
      const reason = expectedFailure(error);
      if (reason === void 0) throw error;
      process.stderr.write(`planahead: ${provider.source}: ${reason}
`);
      status = 2;
    }
  }
  return status;
}
export {
  indexProviders
};
