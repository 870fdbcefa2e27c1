import type { CollisionEvidence } from "../../rules/duplicates/key-evidence.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { identityOf } from "../../value/identity.ts";
import type { Collision } from "../../value/value.ts";
import { argumentsOfCall } from "../edit/cursor.ts";
import { operand } from "../edit/expression-tree.ts";
import { isHcl } from "../edit/layout.ts";
import { findNode, usesIn } from "../edit/references.ts";
import { freeName, insertAfter, replace, surround } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type FixContext, type Proposal } from "../engine/proposal.ts";
import { readersOf, type MapReaders } from "./map-readers.ts";
import { keyedMapAt, widening } from "./widen-key.ts";

/**
 * Proposes fixes for keys that collide in a `for` expression, a `zipmap` or a `merge` of generated
 * maps.
 */
export function* collisionFixes(
  found: Fixable<CollisionEvidence>,
  fixContext: FixContext,
): Iterable<Proposal> {
  const { evidence, scope, span } = found;
  if (!scope) return;
  const node = evidence.kind === "merge" ? findNode(span, scope)?.node : evidence.node;
  if (!node || !isHcl(node.file)) return;
  if (evidence.kind === "forKey") yield* loopOverDistinct(evidence.node, evidence.collision);
  const readers = readersOf(node, scope);
  const map = keyedMapAt(node);
  if (map && !readers.readsKeys && readers.repeated.length > 0)
    yield* widening(map, readers, found, fixContext);
  const readsEachValue = readers.repeated.some((it) => usesIn(it, scope, "each.value").length > 0);
  if (!readers.readsValues && !readsEachValue) yield* grouping(node, readers);
}

function* loopOverDistinct(loop: For, { earlier, later }: Collision): Iterable<Proposal> {
  if (loop.keyName !== undefined || identityOf(earlier) !== identityOf(later)) return;
  yield unsafe(
    `Loop over ${code("distinct(…)")}`,
    "Elements that are the same count once. Elements of different types are converted to one.",
    surround(loop.collection, "distinct(", ")"),
  );
}

function* grouping(node: Expression, { isOutput }: MapReaders): Iterable<Proposal> {
  const title = `Group the values with ${code("...")}`;
  const effect = `Each key then holds a list of all its values${isOutput ? ", which whoever reads the output must expect" : ""}.`;
  if (node.kind === "for") yield unsafe(title, effect, [insertAfter(node.value, "...")]);
  const [keys, values] = argumentsOfCall(node, "zipmap");
  // Where nothing reads the values of a `zipmap`, grouping them would only hide the loss.
  if (!keys || !values || !isOutput) return;
  const index = freeName("index", node);
  const key = freeName("key", node);
  const loop = `{ for ${index}, ${key} in ${textOf(keys)} : ${key} => ${operand(values)}[${index}]... }`;
  yield unsafe(title, effect, [replace(node, loop)]);
}
