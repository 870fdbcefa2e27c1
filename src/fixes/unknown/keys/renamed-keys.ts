// Works out which known keys a fix changes, and writes the `moved` blocks for them.

import type { Caller, Scope } from "../../../eval/scope.ts";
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
  const passesValue = ({ scope, call, instance }: Caller): boolean => {
    if (scope !== context.scope) return false;
    // An argument of a module call goes to that call alone.
    return block.type !== "module" || (call.block === block && instance === context.instance);
  };
  const scopes = trace.scopesOf(trace.scope.module);
  return scopes.filter((scope) => scope === context.scope || scope.callers.some(passesValue));
}

/** The known keys that a renaming changes in one context, each with the key that it becomes. */
function changedKeys({ pairs }: Renaming, cursor: Cursor): [string, string][] {
  return pairs(cursor).flatMap((pair): [string, string][] => {
    const from = pair.from && keyTextOf(pair.from);
    const to = pair.to && keyTextOf(pair.to);
    return from && to && from !== to ? [[from, to]] : [];
  });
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
  for (const renaming of renamings) {
    for (const cursor of trace.cursorsAt(renaming.node)) {
      const changed = changedKeys(renaming, cursor);
      if (changed.length === 0) continue;
      if (new Map(changed).size < changed.length) return undefined;
      for (const scope of receivers(cursor, trace))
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
