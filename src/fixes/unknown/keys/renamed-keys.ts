import type { Scope } from "../../../eval/scope.ts";
import type { Block } from "../../../syntax/ast.ts";
import type { Cursor } from "../../edit/cursor.ts";
import { keyTextOf } from "../../edit/instance-keys.ts";
import { MOST_MOVES_IN_ROOT } from "../../edit/limits.ts";
import { isMovable, movedBlocks } from "../../edit/moved-blocks.ts";
import type { TextEdit } from "../../edit/text-edits.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import type { Renaming } from "./rekeying.ts";

/** The instances of the failing module that a cursor's value goes to. */
function receivers({ context, block }: Cursor, trace: UnknownTrace): Scope[] {
  return trace
    .scopesOf(trace.scope.module)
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

/**
 * For each instance of the module, the known keys that change and what they become. The result is
 * undefined if one key would become two.
 */
export function renamedKeys(
  renamings: readonly Renaming[],
  trace: UnknownTrace,
): Map<Scope, Map<string, string>> | undefined {
  const renamed = new Map<Scope, Map<string, string>>();
  for (const { node, pairs } of renamings) {
    for (const cursor of trace.cursorsAt(node)) {
      const changed = pairs(cursor)
        .map((pair) => pair.map((key) => key && keyTextOf(key)))
        .flatMap(([from, to]) => (from && to && from !== to ? [[from, to] as const] : []));
      if (new Map(changed).size < changed.length) return undefined;
      for (const scope of changed.length > 0 ? receivers(cursor, trace) : [])
        renamed.set(scope, new Map([...(renamed.get(scope) ?? []), ...changed]));
    }
  }
  return renamed;
}

/** The `moved` blocks for each module instance's renamed keys, if they can all be written. */
export function movesFor(
  renamed: ReadonlyMap<Scope, ReadonlyMap<string, string>>,
  blocks: readonly Block[],
): TextEdit[] | undefined {
  const changes: TextEdit[] = [];
  let count = 0;
  for (const [scope, keys] of renamed) {
    if (!scope.plan.inputs.configuration.tool.hasMovedBlocks) return undefined;
    if (scope.prefix.includes("[*]")) return undefined;
    const moves = [...keys].map(([from, to]) => ({ from, to }));
    // Terraform would follow a move from a key that is still in use.
    if (moves.some(({ to }) => keys.has(to))) return undefined;
    changes.push(...blocks.flatMap((block) => movedBlocks(block, moves, scope)));
    count += moves.length * blocks.filter(isMovable).length;
  }
  return count > MOST_MOVES_IN_ROOT ? undefined : changes;
}
