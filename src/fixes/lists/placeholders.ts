import type { PlaceholderEvidence } from "../../rules/lists/list-placeholder.ts";
import { contains, textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { unwrap, walk } from "../../syntax/walk.ts";
import type { Value } from "../../value/value.ts";
import { isHcl } from "../edit/layout.ts";
import { commentsIn, removal } from "../edit/removal.ts";
import { replace, surround, type TextEdit } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";

export function* placeholderFixes({ evidence }: Fixable<PlaceholderEvidence>): Iterable<Proposal> {
  if (evidence.leavesFault) return;
  const { list, elements } = evidence;
  const { argument } = list;
  if (!argument) return;
  const effect = `${code(list.path)} then has no such element, and is empty if it has no other.`;
  const removals = removePlaceholders(argument.value, elements);
  if (removals.length > 0) yield unsafe("Take the placeholder out of the list", effect, removals);

  const areAllRemoved =
    removals.length > 0 && elements.every(({ origin }) => origin && contains(argument, origin));
  if (areAllRemoved || !list.holder || !isHcl(argument.file) || !elements.every(isBlank)) return;
  const node = unwrap(argument.value);
  // `compact` refuses a list that is itself null.
  const lists =
    node.kind === "conditional"
      ? [node.whenTrue, node.whenFalse].filter((it) => !/^(null|\[\])$/.test(textOf(it)))
      : [node];
  const changes = lists.flatMap((it) => surround(it, "compact(", ")"));
  yield unsafe(`Drop null and blank elements with ${code("compact(…)")}`, effect, changes);
}

const isBlank = (value: Value): boolean =>
  value.kind === "null" || (value.kind === "string" && value.value === "");

/** Removes the placeholders that are written as items of a list within the expression. */
function removePlaceholders(expression: Expression, placeholders: readonly Value[]): TextEdit[] {
  const changes: TextEdit[] = [];
  walk(expression, (node) => {
    if (node.kind !== "tuple") return;
    const items = node.items.filter((item) => placeholders.some(({ origin }) => origin === item));
    const [first] = items;
    if (!first) return;
    if (items.length === node.items.length && commentsIn(node).length === 0)
      changes.push(replace(node, "[]"));
    else if (items.length === 1) changes.push(...(removal(first, node) ?? []));
  });
  return changes;
}
