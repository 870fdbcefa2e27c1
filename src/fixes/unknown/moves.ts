import type { Scope } from "../../eval/scope.ts";
import { blockAddress } from "../../rules/places.ts";
import type { Block } from "../../syntax/ast.ts";
import { movedBlocks } from "../edit/moved-blocks.ts";
import type { Change } from "../engine/proposal.ts";
import { keyTextOf } from "../duplicates/wider-keys.ts";
import { quoted } from "../edit/text-edits.ts";
import type { Fault } from "./fault.ts";
import type { Renaming } from "./keying.ts";
import type { Point } from "../edit/expression-cursor.ts";

const MOST_MOVES = 20;

/** The instances of the failing module that a point's value goes to. */
function receivers({ context, block }: Point, fault: Fault): Scope[] {
  return fault
    .scopesOf(fault.scope.module)
    .filter(
      (scope) =>
        scope === context.scope ||
        scope.callers.some(
          (caller) =>
            caller.scope === context.scope &&
            (block.type !== "module" ||
              (caller.call.block === block && caller.instance === context.instance)),
        ),
    );
}

/** For each instance of the module, the known keys that change, and what they become. Undefined if one would become two. */
export function renamedKeys(
  renamings: readonly Renaming[],
  fault: Fault,
): Map<Scope, Map<string, string>> | undefined {
  const renamed = new Map<Scope, Map<string, string>>();
  for (const { node, pairs } of renamings) {
    for (const point of fault.pointsAt(node)) {
      const changed = pairs(point)
        .map((pair) => pair.map((key) => key && keyTextOf(key)))
        .flatMap(([from, to]) => (from && to && from !== to ? [[from, to] as const] : []));
      if (new Map(changed).size < changed.length) return undefined;
      for (const scope of changed.length > 0 ? receivers(point, fault) : [])
        renamed.set(scope, new Map([...(renamed.get(scope) ?? []), ...changed]));
    }
  }
  return renamed;
}

/** `moved` blocks in the root, where keys can differ from one module instance to the next. Undefined if they cannot be written. */
export function movesFor(
  renamed: ReadonlyMap<Scope, ReadonlyMap<string, string>>,
  blocks: readonly Block[],
): Change[] | undefined {
  const changes: Change[] = [];
  let count = 0;
  for (const [scope, keys] of renamed) {
    const targets = new Set(keys.values());
    // Terraform would follow a move from a key that is still in use.
    if (
      !scope.plan.inputs.configuration.tool.hasMovedBlocks ||
      scope.prefix.includes("[*]") ||
      [...keys.keys()].some((key) => targets.has(key))
    )
      return undefined;
    for (const block of blocks.filter(({ type }) => type === "resource" || type === "module")) {
      const address = (key: string): string =>
        `${scope.prefix}${blockAddress(block)}[${quoted(key)}]`;
      changes.push(
        ...movedBlocks(
          scope.calls[0]?.block ?? block,
          [...keys].map(([from, to]) => [address(from), address(to)]),
        ),
      );
      count += keys.size;
    }
  }
  return count > MOST_MOVES ? undefined : changes;
}
