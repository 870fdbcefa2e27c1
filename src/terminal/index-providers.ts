// `planahead index` builds the schema indexes of real providers, for `--provider-schema`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseToolChoice } from "../config/tool.ts";
import { shortAddress } from "../providers/address.ts";
import { carryOver } from "../providers/carry-over.ts";
import { IndexFolder, indexFileName } from "../providers/index-folder.ts";
import { formatIndex, INDEX_FORMAT, type IndexHeader } from "../providers/provider-index.ts";
import { realSchemaOf } from "../providers/real-schema.ts";
import type { ProviderUse } from "../providers/schema.ts";
import { expectedFailure, UserError } from "../source/errors.ts";
import { printable } from "../support/wording.ts";

interface IndexOptions {
  readonly out?: string;
  readonly tool?: string;
}

/** This is `[HOST/][NAMESPACE/]NAME[@CONSTRAINT]`. */
const OPERAND = /^((?:[\w.:-]+\/)?(?:[\w-]+\/)?[\w-]+)(?:@(.+))?$/;

function parseOperand(operand: string): ProviderUse {
  const [, source, constraint] = OPERAND.exec(operand) ?? [];
  if (source === undefined)
    throw new UserError(
      `"${printable(operand)}" is not a provider address, ` +
        "such as acme/firewall or acme/firewall@2.1.0",
    );
  return { source: source.toLowerCase(), constraint };
}

function providersIn(folder: IndexFolder): ProviderUse[] {
  return folder.addresses().map((address) => {
    const [newest] = folder.indexesOf(address);
    return parseOperand(newest?.header.provider ?? address);
  });
}

/** Writes one provider's index, and returns the lines that tell what changed. */
function indexProvider(provider: ProviderUse, program: string, path: string): string[] {
  const { release, entries } = realSchemaOf(provider, program);
  const [previous] = new IndexFolder(path).indexesOf(shortAddress(provider.source), release);
  const carried = previous ? carryOver(entries, previous) : { entries, dropped: [] };
  const header: IndexHeader = {
    format: INDEX_FORMAT,
    provider: provider.source,
    release,
    origin: "program",
    measuredOn: previous?.header.measuredOn,
  };
  const file = join(path, indexFileName(header));
  writeFileSync(file, formatIndex(header, carried.entries));

  const lines = [`${provider.source} ${release}: ${file}`];
  if (header.measuredOn !== undefined && header.measuredOn !== release)
    lines.push(`  Plans were last measured on ${header.measuredOn}.`);
  if (carried.dropped.length > 0)
    lines.push(
      `  These changed, and lost what was known of their plans: ${carried.dropped.join(", ")}`,
    );
  return lines;
}

export function indexProviders(operands: readonly string[], options: IndexOptions): number {
  const path = options.out ?? ".";
  const isTofu = options.tool !== undefined && parseToolChoice(options.tool).name === "opentofu";
  const named = operands.map(parseOperand);
  mkdirSync(path, { recursive: true });
  const providers = named.length > 0 ? named : providersIn(new IndexFolder(path));
  if (providers.length === 0)
    throw new UserError("name a provider to index, such as acme/firewall; see planahead --help");

  // One provider that cannot be installed does not hold up the others.
  let status = 0;
  for (const provider of providers) {
    try {
      const lines = indexProvider(provider, isTofu ? "tofu" : "terraform", path);
      process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
    } catch (error) {
      const reason = expectedFailure(error);
      if (reason === undefined) throw error;
      process.stderr.write(`planahead: ${provider.source}: ${reason}\n`);
      status = 2;
    }
  }
  return status;
}
