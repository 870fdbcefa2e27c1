// Merges the two lists or objects that one key was given.

import { isHcl } from "../../config/file-names.ts";
import type { Scope } from "../../eval/scope.ts";
import { meaningOf } from "../../rules/duplicates/equal-values.ts";
import { writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import { commentsIn, hasAnchorOrTag, isBracketed, isYaml, removal } from "../edit/removal.ts";
import {
  insertBefore,
  insertBelow,
  lineEnd,
  textBefore,
  type TextEdit,
} from "../edit/text-edits.ts";

function itemsOf(node: Expression): readonly Span[] {
  if (node.kind === "tuple") return node.items;
  return node.kind === "object" ? node.entries : [];
}

/** What a YAML alias stands for is written elsewhere. */
const isWrittenInPlace = (entry: ObjectEntry): boolean =>
  !hasAnchorOrTag(entry) &&
  itemsOf(entry.value).every((item) => contains(entry, item) && !("merged" in item));

const isBlockStyle = (node: Expression): boolean => isYaml(node.file) && !isBracketed(node);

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
  const moving = missingItems(earlier.value, later.value, scope);
  const [first] = itemsOf(later.value);
  if (!first || !moving?.length || ![earlier, later].every(isWrittenInPlace)) return undefined;
  const keepsMeaningInYaml = (item: Span): boolean => {
    const isOneLine = !textOf(item).includes("\n");
    if (isBracketed(earlier.value)) return isOneLine;
    return isBlockStyle(later.value) && (isOneLine || textBefore(item) === textBefore(first));
  };
  if (isYaml(node.file) && !moving.every(keepsMeaningInYaml)) return undefined;

  const hasOwnLine = /^[\s-]*$/.test(textBefore(first));
  const { insertion, moved } = hasOwnLine
    ? moveAsLines(moving, earlier, later, first)
    : {
        insertion: insertBefore(first, moving.map((item) => `${textOf(item)}, `).join("")),
        moved: moving,
      };
  const removed = removal(earlier, node, moved);
  return removed && [...removed, insertion];
}

/** Writes each item on a line of its own, like `first`, and takes its comments along. */
function moveAsLines(
  items: readonly Span[],
  earlier: ObjectEntry,
  later: ObjectEntry,
  first: Span,
): { insertion: TextEdit; moved: readonly Span[] } {
  const { file, value } = later;
  const hasCommas =
    !isBlockStyle(value) &&
    (!isHcl(file) || value.kind === "tuple" || file.text[first.end] === ",");
  const indent = textBefore(first).replace(/-.*/, "");
  const comments = commentsIn(earlier);
  const siblings = itemsOf(earlier.value);
  const moved: Span[] = [];
  const lines: string[] = [];
  for (const item of items) {
    const index = siblings.indexOf(item);
    const from = lineEnd(siblings[index - 1] ?? earlier.key);
    const to = Math.min(lineEnd(item), siblings[index + 1]?.start ?? Infinity);
    const above = comments.filter(({ start, end }) => start > from && end <= item.start);
    const beside = comments.filter(({ start }) => start >= item.end && start < to);
    const text = textBefore(first) + textOf(item).trimEnd() + (hasCommas ? "," : "");
    moved.push(...above, item, ...beside);
    lines.push(...above.map((comment) => indent + textOf(comment)));
    lines.push([text, ...beside.map(textOf)].join(" "));
  }
  const opening = isBlockStyle(value) ? later.key : { ...value, end: value.start };
  return { insertion: insertBelow(opening, lines.join("\n")), moved };
}
