import type { Scope } from "../../eval/scope.ts";
import { meaningOf, writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import { isHcl } from "../edit/layout.ts";
import { commentsIn, hasAnchorOrTag, isBracketed, isYaml, removal } from "../edit/removal.ts";
import {
  insertBefore,
  insertBelow,
  lineEnd,
  textBefore,
  type TextEdit,
} from "../edit/text-edits.ts";

const itemsOf = (node: Expression): readonly Span[] =>
  node.kind === "tuple" ? node.items : node.kind === "object" ? node.entries : [];

/**
 * The items of the earlier value that the later lacks. Undefined unless they are two lists, or two
 * objects with no key in common.
 */
function missingItems(
  earlier: Expression,
  later: Expression,
  scope: Scope,
): readonly Span[] | undefined {
  if (earlier.kind === "tuple" && later.kind === "tuple") {
    const present = new Set(later.items.map((item) => meaningOf(item, scope)));
    return earlier.items.filter((item) => !present.has(meaningOf(item, scope)));
  }
  if (earlier.kind !== "object" || later.kind !== "object") return undefined;
  const keys = new Set(later.entries.map(({ key }) => writtenKey(key)));
  return earlier.entries.some(({ key }) => keys.has(writtenKey(key))) ? undefined : earlier.entries;
}

/** Moves the items of the earlier entry to the front of the later one, and removes the earlier. */
export function mergeEntries(
  node: ObjectExpression,
  earlier: ObjectEntry,
  later: ObjectEntry,
  scope: Scope,
): TextEdit[] | undefined {
  const { file } = node;
  const [moving, [first]] = [missingItems(earlier.value, later.value, scope), itemsOf(later.value)];
  // What a YAML alias stands for is written elsewhere.
  const isInPlace = (entry: ObjectEntry): boolean =>
    !hasAnchorOrTag(entry) &&
    itemsOf(entry.value).every((item) => contains(entry, item) && !("merged" in item));
  if (!first || !moving?.length || !isInPlace(earlier) || !isInPlace(later)) return undefined;
  const isBlockStyle = isYaml(file) && !isBracketed(later.value);
  const fits = (item: Span): boolean =>
    isBracketed(earlier.value)
      ? !textOf(item).includes("\n")
      : isBlockStyle && (!textOf(item).includes("\n") || textBefore(item) === textBefore(first));
  if (isYaml(file) && !moving.every(fits)) return undefined;

  if (!/^[\s-]*$/.test(textBefore(first))) {
    const removed = removal(earlier, node, moving);
    return (
      removed && [
        ...removed,
        insertBefore(first, moving.map((item) => `${textOf(item)}, `).join("")),
      ]
    );
  }
  const hasCommas =
    !isBlockStyle && (!isHcl(file) || later.value.kind === "tuple" || file.text[first.end] === ",");
  const indent = textBefore(first).replace(/-.*/, "");
  const comments = commentsIn(earlier);
  const siblings = itemsOf(earlier.value);
  const carried = moving.map((item) => {
    const from = lineEnd(siblings[siblings.indexOf(item) - 1] ?? earlier.key);
    const above = comments.filter(({ start, end }) => start > from && end <= item.start);
    const beside = comments.filter(
      ({ start }) =>
        start >= item.end &&
        start < lineEnd(item) &&
        !siblings.some((it) => it.start > item.start && it.start < start),
    );
    const line = [
      textBefore(first) + textOf(item).trimEnd() + (hasCommas ? "," : ""),
      ...beside.map(textOf),
    ].join(" ");
    return {
      spans: [...above, item, ...beside],
      lines: [...above.map((comment) => indent + textOf(comment)), line],
    };
  });
  const removed = removal(
    earlier,
    node,
    carried.flatMap(({ spans }) => spans),
  );
  const opening = isBlockStyle
    ? later.key
    : { file, start: later.value.start, end: later.value.start };
  return (
    removed && [...removed, insertBelow(opening, carried.flatMap(({ lines }) => lines).join("\n"))]
  );
}
