// Renders random repositories with the real Terragrunt, and compares each unit's module and inputs
// with ours.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FileReader } from "../../src/config/file-reader.ts";
import { Declarations } from "../../src/deployments/declarations.ts";
import { CHECKOUT } from "../../src/eval/expressions/file-paths.ts";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { openRevision } from "../../src/source/open.ts";
import { toJson } from "../../src/value/functions/json.ts";
import { isConcrete } from "../../src/value/value.ts";
import { runSeeded } from "../seeded-run.js";
import { repository, STACK_FOLDER } from "./repositories.js";

const USAGE = `Usage: npm run differential:terragrunt -- [--count 5] [--seed 1] [--bin PATH] [--keep FOLDER]
--keep saves each repository on which the two disagree. Exits with 1 on a disagreement, and 2 if it cannot run.`;
const OPAQUE = Symbol("opaque");

function write(top, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text);
  }
  run("git", ["init", "--quiet"], top);
}

function run(program, args, cwd) {
  const { error, status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
  if (error) throw error;
  return status === 0 ? { stdout } : { failure: stderr };
}

/** Each unit's module and inputs, by the unit's folder. */
async function ourUnits(top) {
  const revision = openRevision({ kind: "directory", top });
  const { all } = await Declarations.find({
    files: revision.files(),
    reader: new FileReader(revision),
    layout: new Map(),
    catalog: new ProviderCatalog(),
  });
  const plain = (value) =>
    isConcrete(value) ? JSON.parse(toJson(value).replaceAll(CHECKOUT, top)) : OPAQUE;
  return new Map(
    all.map(({ name, root, layers: [{ assignments }] }) => {
      const inputs = [...assignments].map(([key, { value }]) => [key, plain(value)]);
      return [name, { root, inputs: Object.fromEntries(inputs) }];
    }),
  );
}

function realUnits(top, binary) {
  const { failure } = run(binary, ["stack", "generate"], join(top, STACK_FOLDER));
  if (failure) throw new Error(failure);
  const folders = readdirSync(join(top, "live"), { recursive: true })
    .filter((path) => /terragrunt\.hcl(\.json)?$/.test(path))
    .map((path) => join(top, "live", dirname(path)));
  return new Map(folders.map((folder) => [relative(top, folder), rendered(folder, top, binary)]));
}

function rendered(folder, top, binary) {
  const { stdout, failure } = run(binary, ["render", "--json"], folder);
  if (failure) return { failure };
  const { terraform, inputs } = JSON.parse(stdout);
  return { root: relative(top, resolve(folder, terraform.source)), inputs: inputs ?? {} };
}

function disagreements(ours, real, tally) {
  const found = [];
  for (const name of new Set([...ours.keys(), ...real.keys()])) {
    const our = ours.get(name);
    const their = real.get(name);
    tally.units++;
    if (!our || !their) found.push(`${name}: only ${our ? "we have" : "Terragrunt has"} this unit`);
    else if (their.failure) tally.refused++;
    else found.push(...differences(our, their, tally).map((text) => `${name}: ${text}`));
  }
  return found;
}

function differences(our, their, tally) {
  const keys = Object.keys({ ...our.inputs, ...their.inputs });
  tally.inputs += keys.length;
  const show = (value) => (value === OPAQUE ? "opaque" : JSON.stringify(value));
  const difference = (subject, ours, real) =>
    isDeepStrictEqual(ours, real) ? [] : [`${subject} is ${show(real)}, and we have ${show(ours)}`];
  return [
    ...difference("the module", our.root, their.root),
    ...keys.flatMap((key) => difference(key, our.inputs[key], their.inputs[key])),
  ];
}

async function main({ count, seed, binary, keep }) {
  const tally = { units: 0, refused: 0, inputs: 0, disagreements: 0 };
  for (let index = 0; index < count; index++) {
    const files = repository(seed, index);
    const top = realpathSync(mkdtempSync(join(tmpdir(), "planahead-terragrunt-")));
    try {
      write(top, files);
      const found = disagreements(await ourUnits(top), realUnits(top, binary), tally);
      for (const line of found) console.log(`repository ${index}, ${line}`);
      tally.disagreements += found.length;
      if (found.length > 0 && keep) write(join(keep, String(index)), files);
    } finally {
      rmSync(top, { recursive: true, force: true });
    }
  }
  if (tally.refused > tally.units / 2) throw new Error("Terragrunt refused most of the units.");
  console.log(`Seed ${seed}: ${tally.units} units, of which Terragrunt refused ${tally.refused}`);
  console.log(`Inputs compared: ${tally.inputs}\nDisagreements: ${tally.disagreements}`);
  return tally.disagreements === 0 ? 0 : 1;
}

await runSeeded(main, { count: "5", bin: "terragrunt" }, USAGE);
