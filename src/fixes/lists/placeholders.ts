import type { PlaceholderEvidence } from "../../rules/lists/list-placeholder.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { unwrap, walk } from "../../syntax/walk.ts";
import { isHcl } from "../edit/layout.ts";
import { commentsIn, removal } from "../edit/removal.ts";
import { replace, surround, type TextEdit } from "../edit/text-edits.ts";
import type { Fixable, Proposal } from "../engine/proposal.ts";

export function* placeholderFixes({ evidence }: Fixable<PlaceholderEvidence>): Iterable<Proposal> {
  if (evidence.leavesFault || !evidence.list.argument) return;
  const {
    list: { argument, holder, path },
    elements,
  } = evidence;
  const effect = `${code(path)} then has no such element, and is empty if it has no other.`;
  const isPlaceholder = (item: Span): boolean => elements.some(({ origin }) => origin === item);
  const changes: TextEdit[] = [];
  walk(argument.value, (node) => {
    const written = node.kind === "tuple" ? node.items.filter(isPlaceholder) : [];
    const [only, ...more] = written;
    if (node.kind !== "tuple" || !only) return;
    if (written.length === node.items.length && commentsIn(node).length === 0)
      changes.push(replace(node, "[]"));
    else if (more.length === 0) changes.push(...(removal(only, node) ?? []));
  });
  if (changes.length > 0)
    yield { title: "Take the placeholder out of the list", safe: false, effect, changes };
  const isBlank = elements.every(
    (element) => element.kind === "null" || (element.kind === "string" && element.value === ""),
  );
  if (
    holder &&
    isBlank &&
    isHcl(argument.file) &&
    !elements.every(({ origin }) => origin && contains(argument, origin) && changes.length > 0)
  ) {
    const node = unwrap(argument.value);
    // `compact` refuses a list that is itself null.
    const lists =
      node.kind === "conditional"
        ? [node.whenTrue, node.whenFalse].filter((it) => !/^(null|\[\])$/.test(textOf(it)))
        : [node];
    yield {
      title: `Drop null and blank elements with ${code("compact(…)")}`,
      safe: false,
      effect,
      changes: lists.flatMap((it) => surround(it, "compact(", ")")),
    };
  }
}
