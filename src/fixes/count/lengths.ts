import type { WrappedLengthEvidence } from "../../rules/count/wrapped-length.ts";
import type { IndexMismatchEvidence } from "../../rules/count/count-index-mismatch.ts";
import { indexedRead } from "../../rules/count/count-index.ts";
import { quote } from "../../rules/places.ts";
import { contains, textOf } from "../../source/source-file.ts";
import { unwrap } from "../../syntax/walk.ts";
import { isHcl } from "../edit/layout.ts";
import { placesIn } from "../edit/references.ts";
import { commentsIn } from "../edit/removal.ts";
import { compactText, replace } from "../edit/text-edits.ts";
import type { Fixable, Proposal } from "../engine/proposal.ts";

export function* wrappedLengthFixes({
  evidence,
}: Fixable<WrappedLengthEvidence>): Iterable<Proposal> {
  const {
    node: {
      args: [argument],
    },
    wrapped,
  } = evidence;
  const list = argument && unwrap(argument);
  if (!list || commentsIn(list).length > commentsIn(wrapped).length) return;
  const effect = `The length is then that of ${quote(wrapped)}, and no longer always 1.`;
  yield {
    title: "Remove the brackets",
    safe: false,
    effect,
    changes: [replace(list, textOf(wrapped))],
  };
}

/**
 * Only where the block reads a single collection by index is it plain which one should be counted.
 */
export function* indexMismatchFixes({
  evidence,
  scope,
}: Fixable<IndexMismatchEvidence>): Iterable<Proposal> {
  if (!isHcl(evidence.block.file)) return;
  const { block, measured, indexed } = evidence;
  const repetition = scope?.expansion(block).repetition;
  const reads = placesIn(block, (node) => indexedRead(node) !== undefined).flatMap(
    ({ node }) => indexedRead(node) ?? [],
  );
  if (
    repetition?.verdict.kind !== "known" ||
    reads.some(({ collection }) => compactText(collection) !== compactText(indexed))
  )
    return;
  const { attribute } = repetition;
  const change =
    measured && contains(attribute, measured)
      ? replace(measured, textOf(indexed))
      : attribute.value.kind === "literal"
        ? replace(attribute.value, `length(${textOf(indexed)})`)
        : undefined;
  const effect = `There is then one instance for each element of ${quote(indexed)}, so instances at the end are created or destroyed.`;
  if (change) yield { title: `Count ${quote(indexed)}`, safe: false, effect, changes: [change] };
}
