// Installs a provider with Terraform or OpenTofu, and asks it for its schema. Going through the
// real program means that mirrors, credentials and the rest of the user's CLI configuration all
// apply.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UserError } from "../source/errors.ts";
import { printable } from "../support/wording.ts";
import { shortAddress } from "./address.ts";
import { SCHEMA_MODES, type IndexEntry } from "./provider-index.ts";
import type { ProviderUse } from "./schema.ts";
import { readSchemaDump, type DumpedProvider } from "./schema-dump.ts";

const BUILT_IN = "builtin/terraform";

export interface RealSchema {
  readonly release: string;
  readonly entries: readonly IndexEntry[];
}

/** The output of `terraform version -json`. */
interface VersionReport {
  readonly terraform_version: string;
  readonly provider_selections: Readonly<Record<string, string>> | null;
}

/** Returns what the program printed. Its errors go straight to the user. */
function run(program: string, root: string, args: readonly string[]): string {
  const { error, status, stdout } = spawnSync(program, [`-chdir=${root}`, ...args], {
    // The user's own data folder must not be initialised again for this root.
    env: { ...process.env, TF_DATA_DIR: join(root, ".terraform") },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw new UserError(`could not run ${program}: ${printable(error.message)}`);
  if (status !== 0) throw new UserError(`\`${program} ${args.join(" ")}\` failed`);
  return stdout;
}

/** Every resource type of a provider, in the order in which an index lists them. */
export function entriesOf(provider: DumpedProvider): IndexEntry[] {
  return SCHEMA_MODES.flatMap((mode) =>
    provider
      .types(mode)
      .sort()
      .flatMap((type): IndexEntry[] => {
        const resource = provider.resource(mode, type);
        return resource ? [[mode, type, resource]] : [];
      }),
  );
}

function schemaIn(root: string, program: string, { source, constraint }: ProviderUse): RealSchema {
  const terraform = { required_providers: { subject: { source, version: constraint } } };
  writeFileSync(join(root, "main.tf.json"), JSON.stringify({ terraform }));
  run(program, root, ["init", "-input=false", "-no-color"]);

  const versions = JSON.parse(run(program, root, ["version", "-json"])) as VersionReport;
  const [selected] = Object.values(versions.provider_selections ?? {});
  const release = shortAddress(source) === BUILT_IN ? versions.terraform_version : selected;
  if (release === undefined) throw new UserError(`${program} did not select a release`);

  const text = run(program, root, ["providers", "schema", "-json"]);
  const entries = readSchemaDump({ name: program, text }).flatMap(entriesOf);
  return { release, entries };
}

export function realSchemaOf(provider: ProviderUse, program: string): RealSchema {
  const root = mkdtempSync(join(tmpdir(), "planahead-"));
  try {
    return schemaIn(root, program, provider);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
