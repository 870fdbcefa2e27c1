// A reach names the declarations that rules must look at. All others are skipped whole.
import { isOverrideFile } from "../../config/file-names.ts";
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import type { Focus } from "../../eval/plan.ts";
import type { RuleFinding } from "../../rules/rule.ts";
import { contains, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { calledBy, callersIn, declarationsOf, type Declaration } from "./declarations.ts";

/** The places of some declarations, and of their modules. It holds for any version of them. */
export type Reach = ReadonlySet<string>;

/** With more findings than this, finding their declarations costs more than it saves. */
const MOST_FINDINGS = 200;

const places = new WeakMap<Module, Map<string, string>>();

/** Names a declaration, or else its module, in a way that holds in every version of the module. */
export function placeOf(module: Module, address = ""): string {
  // To look a name up costs less than to build and hash it again.
  const known = memo(places, module, () => new Map());
  return memo(known, address, () => [module.remote ?? "", module.folder, address].join("\n"));
}

export function addPlace(reach: Set<string>, module: Module, address: string): void {
  reach.add(placeOf(module)).add(placeOf(module, address));
}

/** An undefined reach takes in everything. */
export function unionOf(one: Reach | undefined, other: Reach | undefined): Reach | undefined {
  if (!one || !other) return undefined;
  const union = new Set([...one, ...other]);
  return union.size === one.size ? one : union;
}

export function intersectionOf(one: Reach, other: Reach): Reach {
  return new Set([...one].filter((place) => other.has(place)));
}

export function reachedIn(module: Module, reach: Reach): Declaration[] {
  if (!reach.has(placeOf(module))) return [];
  return declarationsOf(module).filter(({ address }) => reach.has(placeOf(module, address)));
}

/** The blocks and locals in a reach, and the calls that lead to them. Without one, all count. */
export function focusOn(reach: Reach | undefined, configuration: Configuration): Focus | undefined {
  if (!reach) return undefined;
  const callers = callersIn(configuration);
  const entered = new Set(configuration.modules.filter((module) => reach.has(placeOf(module))));
  const focus = new Set<Span>();
  for (const module of entered) {
    for (const { written, block } of reachedIn(module, reach)) {
      focus.add(written);
      if (written.type === "locals") for (const local of block.attributes) focus.add(local);
    }
    for (const { parent, call } of callers.get(module) ?? []) {
      focus.add(call.block);
      entered.add(parent);
    }
  }
  return focus;
}

/** The declarations in which these findings can be found again, if that can be told. */
export function reachOfFindings(
  findings: readonly RuleFinding[],
  configuration: Configuration,
): Reach | undefined {
  if (findings.length > MOST_FINDINGS) return undefined;
  const reach = new Set<string>();
  for (const finding of findings) {
    const holders = declarationsHolding(finding, configuration);
    if (holders.length === 0) return undefined;
    for (const { module, declaration } of holders) {
      addPlace(reach, module, declaration.address);
      // A call's arguments are evaluated as the variables of its module.
      const child = calledBy(declaration, module, configuration);
      if (child) for (const name of child.variables.keys()) addPlace(reach, child, `var.${name}`);
    }
  }
  return reach;
}

function declarationsHolding(
  { span, attribute, block, trace, scope }: RuleFinding,
  { modules }: Configuration,
): { module: Module; declaration: Declaration }[] {
  // A finding in decoded data has no scope, and its trace starts at the call that decodes it.
  const spans = [span, (scope ? attribute : trace[0]?.span) ?? span];
  const files = new Set([block ?? span, ...spans].map(({ file }) => file));
  // An override file's arguments lie outside the block that they belong to.
  const isOverride = [...files].some(({ path }) => isOverrideFile(path));
  const holdsSpan = (part: Span): boolean => spans.some((it) => contains(part, it));
  const holds = ({ block: own }: Declaration): boolean =>
    own === block || holdsSpan(own) || (isOverride && own.attributes.some(holdsSpan));
  return modules
    .filter((module) => module.files.some(({ source }) => files.has(source)))
    .flatMap((module) =>
      declarationsOf(module)
        .filter(holds)
        .map((declaration) => ({ module, declaration })),
    );
}
