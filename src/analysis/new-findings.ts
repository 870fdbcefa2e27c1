// Decides which findings a pull request brings, following `moved` blocks and renamed files.
import type { Configuration } from "../config/loader.ts";
import type { Module } from "../config/module.ts";
import { withoutKeys } from "../config/references.ts";
import { movesIn } from "../eval/resources/history.ts";
import { rankOf } from "../findings/finding.ts";
import type { RuleFinding } from "../rules/rule.ts";
import type { FileChange } from "../source/revision.ts";

const MOST_FORMER_NAMES = 50;

export function fullAddress({ scope, address }: RuleFinding): string {
  return scope?.caller ? `${scope.path}.${address}` : address;
}

/** The names that an address had before the pull request's `moved` blocks and renamed files, itself first. */
export function formerNames(
  name: string,
  top: Module,
  targets: Configuration["targets"],
  changes: readonly FileChange[],
): string[] {
  const names = new Set([name]);
  const replace = (whole: string, start: string, by: string): void => {
    if (`${whole}.`.startsWith(`${start}.`) && names.size < MOST_FORMER_NAMES)
      names.add(by + whole.slice(start.length));
  };
  const inTop = (path: string): string => path.replace(`${top.folder}/`, "");
  for (const { path, previousPath } of changes) {
    if (previousPath === undefined) continue;
    replace(name, path, previousPath);
    replace(name, inTop(path), inTop(previousPath));
  }
  // The loop also visits the names that it adds, and so follows chains of moves.
  for (const current of names) {
    for (const { module, prefix } of modulesAlong(current, top, targets)) {
      for (const [to, from] of movesIn(module))
        replace(current, prefix + withoutKeys(to), prefix + withoutKeys(from));
    }
  }
  return [...names];
}

/** The modules that an address leads through, each with the part of the address that leads to it. */
function* modulesAlong(
  address: string,
  top: Module,
  targets: Configuration["targets"],
): Generator<{ module: Module; prefix: string }> {
  let module: Module | string | undefined = top;
  let prefix = "";
  while (typeof module === "object") {
    yield { module, prefix };
    const name = /^module\.([^.]+)\./.exec(address.slice(prefix.length))?.[1];
    const call = module.calls.get(name ?? "");
    if (!call) return;
    module = targets.get(call);
    prefix += `${call.address}.`;
  }
}

/** Keeps what the base did not have, or had less severely. */
export function newOrWorse<Kept extends RuleFinding>(
  findings: readonly Kept[],
  before: readonly RuleFinding[],
  namesOf: (name: string) => readonly string[],
): Kept[] {
  const worst = new Map<string, number>();
  for (const finding of before) {
    for (const cause of finding.causes) {
      const key = JSON.stringify([finding.rule, fullAddress(finding), cause]);
      worst.set(key, Math.min(worst.get(key) ?? Infinity, rankOf(finding.severity)));
    }
  }
  return findings.filter((finding) => {
    const addresses = namesOf(fullAddress(finding));
    const wasThere = (cause: string): boolean =>
      addresses.some(
        (address) =>
          (worst.get(JSON.stringify([finding.rule, address, cause])) ?? Infinity) <=
          rankOf(finding.severity),
      );
    return finding.causes.some((cause) => !namesOf(cause).some(wasThere));
  });
}
