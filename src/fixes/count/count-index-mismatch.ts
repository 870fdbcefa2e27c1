import { isHcl } from "../../config/file-names.ts";
import type { IndexMismatchEvidence } from "../../rules/count/count-index-mismatch.ts";
import { indexedRead } from "../../rules/count/count-index.ts";
import { quote } from "../../rules/places.ts";
import { contains, textOf } from "../../source/source-file.ts";
import { compactText } from "../../syntax/walk.ts";
import { findIn } from "../edit/references.ts";
import { replace } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";

/** Counts the collection that the block reads by index. With two of them, it is not plain which. */
export function* indexMismatchFixes({
  evidence,
  scope,
}: Fixable<IndexMismatchEvidence>): Iterable<Proposal> {
  if (!scope || !isHcl(evidence.block.file)) return;
  const { block, measured, indexed } = evidence;
  const { repetition } = scope.expansion(block);
  if (repetition?.verdict.kind !== "known") return;
  const readsAnother = findIn(block, scope, (node) => indexedRead(node) !== undefined)
    .flatMap(({ node }) => indexedRead(node) ?? [])
    .some(({ collection }) => compactText(collection) !== compactText(indexed));
  if (readsAnother) return;
  const { attribute } = repetition;
  const title = `Count ${quote(indexed)}`;
  const effect =
    `There is then one instance for each element of ${quote(indexed)}, ` +
    "so instances at the end are created or destroyed.";
  if (measured && contains(attribute, measured))
    yield unsafe(title, effect, [replace(measured, textOf(indexed))]);
  else if (attribute.value.kind === "literal")
    yield unsafe(title, effect, [replace(attribute.value, `length(${textOf(indexed)})`)]);
}
