import { isHcl } from "../../config/file-names.ts";
import type { CollisionEvidence } from "../../rules/duplicates/key-evidence.ts";
import { term } from "../../support/wording.ts";
import type { For } from "../../syntax/ast.ts";
import { identityOf } from "../../value/identity.ts";
import type { Collision } from "../../value/value.ts";
import { surround } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type FixContext, type Proposal } from "../engine/proposal.ts";
import { widening } from "./widen-key.ts";

/** Proposes fixes for keys that collide in a `for` expression. */
export function* collisionFixes(
  { evidence, scope }: Fixable<CollisionEvidence>,
  fixContext: FixContext,
): Iterable<Proposal> {
  if (!scope || evidence.kind !== "forKey" || !isHcl(evidence.node.file)) return;
  yield* loopOverDistinct(evidence.node, evidence.collision);
  yield* widening(evidence.node, scope, fixContext);
}

function* loopOverDistinct(loop: For, { earlier, later }: Collision): Iterable<Proposal> {
  if (loop.keyName !== undefined || identityOf(earlier) !== identityOf(later)) return;
  yield unsafe(
    `Loop over ${term("distinct(…)")}`,
    "Elements that are the same count once. Elements of different types are converted to one.",
    surround(loop.collection, "distinct(", ")"),
  );
}
