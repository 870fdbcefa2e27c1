import type { PlaceholderEvidence } from "../../rules/lists/list-placeholder.ts";
import { term } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { walk } from "../../syntax/walk.ts";
import type { Value } from "../../value/value.ts";
import { commentsIn, removal } from "../edit/removal.ts";
import { replace, type TextEdit } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";

/**
 * Takes out the placeholders that are written in the argument. One that comes from elsewhere may be
 * an input that is merely unset, which `compact` would only hide.
 */
export function* placeholderFixes({ evidence }: Fixable<PlaceholderEvidence>): Iterable<Proposal> {
  const { list, elements, leavesFault } = evidence;
  if (leavesFault || !list.argument) return;
  const effect = `${term(list.path)} then has no such element, and is empty if it has no other.`;
  const removals = removePlaceholders(list.argument.value, elements);
  if (removals.length > 0) yield unsafe("Take the placeholder out of the list", effect, removals);
}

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
