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
  for (const current of names) {
    let [module, prefix]: [Module | string | undefined, string] = [top, ""];
    while (typeof module === "object") {
      for (const [to, from] of movesIn(module))
        replace(current, prefix + withoutKeys(to), prefix + withoutKeys(from));
      const call = module.calls.get(
        /^module\.([^.]+)\./.exec(current.slice(prefix.length))?.[1] ?? "",
      );
      [module, prefix] = [call && targets.get(call), `${prefix}${call?.address ?? ""}.`];
    }
  }
  return [...names];
}

/** Keeps what the base did not have, or had less severely. */
export function newOrWorse<Kept extends RuleFinding>(
  drafts: readonly Kept[],
  before: readonly RuleFinding[],
  namesOf: (name: string) => readonly string[],
): Kept[] {
  const worst = new Map<string, number>();
  for (const draft of before) {
    for (const cause of draft.causes) {
      const key = JSON.stringify([draft.rule, fullAddress(draft), cause]);
      worst.set(key, Math.min(worst.get(key) ?? Infinity, rankOf(draft.severity)));
    }
  }
  return drafts.filter((draft) => {
    const addresses = namesOf(fullAddress(draft));
    const wasThere = (cause: string): boolean =>
      addresses.some(
        (address) =>
          (worst.get(JSON.stringify([draft.rule, address, cause])) ?? Infinity) <=
          rankOf(draft.severity),
      );
    return draft.causes.some((cause) => !namesOf(cause).some(wasThere));
  });
}
