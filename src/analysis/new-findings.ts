// Decides which findings a pull request brings, following `moved` blocks and renamed files.
import type { Configuration } from "../config/loader.ts";
import type { Module } from "../config/module.ts";
import { withoutKeys } from "../config/references.ts";
import { movesOf } from "../eval/resources/moves.ts";
import { rankOf } from "../findings/finding.ts";
import type { FindingPlace, RuleFinding } from "../rules/rule.ts";
import type { FileChange } from "../source/revision.ts";
import { textOf } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";

const MOST_FORMER_NAMES = 50;

export function fullAddress({ scope, address }: FindingPlace): string {
  return scope?.caller ? `${scope.path}.${address}` : address;
}

/** An address, and those that it had before the pull request's moves and renamed files. */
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
      for (const [to, from] of movesOf(module).backward)
        replace(current, prefix + withoutKeys(to), prefix + withoutKeys(from));
    }
  }
  return [...names];
}

/** The modules that an address leads through, each with the part of the address up to it. */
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

/** The causes of those findings that are at a place, under any of its former names. */
export function causesAmong(
  findings: readonly RuleFinding[],
  place: FindingPlace,
  namesOf: (name: string) => readonly string[],
): Set<string> {
  const addresses = namesOf(fullAddress(place));
  const atPlace = findings.filter(
    (it) => it.rule === place.rule && addresses.includes(fullAddress(it)),
  );
  return new Set(atPlace.flatMap(({ causes }) => causes));
}

const keyOf = (rule: string, address: string, cause: string): string =>
  JSON.stringify([rule, address, cause]);

const placeOf = ({ span }: RuleFinding): string => `${span.file.path} ${span.start}`;

/** The first line tells a finding from its neighbours, and survives edits further down. */
const lineOf = ({ span }: RuleFinding): string => textOf(span).split("\n", 1)[0] ?? "";

/**
 * Keeps what the base did not have, or had less severely. Two elements of a list have one address,
 * so each place at the base accounts for only one at the head.
 */
export function newOrWorse<Kept extends RuleFinding>(
  findings: readonly Kept[],
  before: readonly RuleFinding[],
  namesOf: (name: string) => readonly string[],
): Kept[] {
  const byKey = new Map<string, RuleFinding[]>();
  for (const finding of before) {
    for (const cause of finding.causes)
      memo(byKey, keyOf(finding.rule, fullAddress(finding), cause), () => []).push(finding);
  }
  const successors = new Map<string, string>();
  const wasThere = (finding: RuleFinding, cause: string): boolean => {
    const keys = namesOf(fullAddress(finding)).flatMap((address) =>
      namesOf(cause).map((name) => keyOf(finding.rule, address, name)),
    );
    const key = keyOf(finding.rule, fullAddress(finding), cause);
    const isFree = (old: RuleFinding): boolean =>
      (successors.get(key + placeOf(old)) ?? placeOf(finding)) === placeOf(finding);
    const candidates = keys
      .flatMap((it) => byKey.get(it) ?? [])
      .filter((old) => rankOf(old.severity) <= rankOf(finding.severity) && isFree(old));
    const old = candidates.find((it) => lineOf(it) === lineOf(finding)) ?? candidates[0];
    if (old) successors.set(key + placeOf(old), placeOf(finding));
    return old !== undefined;
  };
  // Those that read as they did claim their old places first.
  const oldLines = new Set(before.map(lineOf));
  const isRewritten = (finding: RuleFinding): number => Number(!oldLines.has(lineOf(finding)));
  const added = new Set(
    findings
      .toSorted((a, b) => isRewritten(a) - isRewritten(b))
      .filter((finding) => finding.causes.some((cause) => !wasThere(finding, cause))),
  );
  return findings.filter((finding) => added.has(finding));
}
