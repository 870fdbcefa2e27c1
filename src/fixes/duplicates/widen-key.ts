// Mends a `for` key that cannot tell its elements apart, and moves the instances that exist to
// their new keys.

import type { Context } from "../../eval/context.ts";
import type { Scope } from "../../eval/scope.ts";
import { quote } from "../../rules/places.ts";
import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { term } from "../../support/wording.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { areUnique, keyTextOf } from "../edit/instance-keys.ts";
import { MOST_MOVES_BELOW_BLOCK } from "../edit/limits.ts";
import { movedBlocks, type KeyMove } from "../edit/moved-blocks.ts";
import { parsed, replace } from "../edit/text-edits.ts";
import { instancesOf } from "../engine/fix-context.ts";
import { unsafe, type FixContext, type Proposal } from "../engine/proposal.ts";
import { blocksKeyedBy } from "./map-readers.ts";
import { iterationContexts, widerKeys } from "./wider-keys.ts";

type Iterations = readonly Context[];

const keysIn = (iterations: Iterations, key: Expression): (string | undefined)[] =>
  iterations.map((iteration) => keyTextOf(iteration.scope.inspect(key, iteration)));

/** Moves each old key that has one new key, over the iterations in every instance of the module. */
function movesOf(instances: readonly Iterations[], key: Expression, wider: Expression): KeyMove[] {
  const iterations = instances.flat();
  const newKeys = keysIn(iterations, wider);
  const targets = new Map<string, Set<string>>();
  for (const [at, from = ""] of keysIn(iterations, key).entries())
    memo(targets, from, () => new Set()).add(newKeys[at] ?? "");
  const stillUsed = new Set(newKeys);
  return [...targets]
    .filter(([from, to]) => to.size === 1 && !stillUsed.has(from))
    .map(([from, [to = ""]]) => ({ from, to }));
}

export function* widening(loop: For, scope: Scope, fixContext: FixContext): Iterable<Proposal> {
  const { key } = loop;
  const blocks = blocksKeyedBy(loop, scope);
  if (!key || blocks.length === 0) return;
  const instances = instancesOf(scope.module, fixContext).map((it) => iterationContexts(loop, it));
  if (instances.some((it) => keysIn(it, key).includes(undefined))) return;
  const colliding = instances.find((it) => !areUnique(keysIn(it, key)))?.[0];
  const wider = (colliding ? widerKeys(loop, key, colliding) : [])
    .map(parsed)
    .find((node) => node && instances.every((it) => areUnique(keysIn(it, node))));
  if (!wider) return;

  const moves = movesOf(instances, key, wider);
  const mayMove =
    scope.plan.inputs.configuration.tool.hasMovedBlocks && moves.length <= MOST_MOVES_BELOW_BLOCK;
  if (moves.length > 0 && !mayMove) return;
  const effect =
    "Every element gets an instance, under a new key. Whatever exists under a repeated key is " +
    `replaced, unless you say with a ${term("moved")} block which element it is.`;
  yield unsafe(`Key by ${quote(wider)}`, effect, [
    replace(key, textOf(wider)),
    ...blocks.flatMap((block) => movedBlocks(block, moves)),
  ]);
}
