import type { WrappedLengthEvidence } from "../../rules/count/wrapped-length.ts";
import { quote } from "../../rules/places.ts";
import { textOf } from "../../source/source-file.ts";
import { unwrap } from "../../syntax/walk.ts";
import { commentsIn } from "../edit/removal.ts";
import { replace } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";

export function* wrappedLengthFixes({
  evidence,
}: Fixable<WrappedLengthEvidence>): Iterable<Proposal> {
  const { node, wrapped } = evidence;
  const [argument] = node.args;
  const list = argument && unwrap(argument);
  if (!list || commentsIn(list).length > commentsIn(wrapped).length) return;
  const effect = `The length is then that of ${quote(wrapped)}, and no longer always 1.`;
  yield unsafe("Remove the brackets", effect, [replace(list, textOf(wrapped))]);
}
