import type { Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import type { Cursor } from "../edit/cursor.ts";
import { inOrder } from "../edit/layout.ts";
import {
  insertAfter,
  insertBelow,
  lineEnd,
  parsed,
  quoted,
  textBefore,
  textWith,
  type TextEdit,
} from "../edit/text-edits.ts";

/** A span's text with changes inside it, given in any order. */
export const spliced = (span: Span, changes: readonly TextEdit[]): string =>
  textWith(span, inOrder(changes) ?? []).replaceAll("\r\n", "\n");

/** An expression's text, without parentheses or a 0.11 `"${...}"` around it. */
export const written = (node: Expression): string => spliced(unwrap(node), []);

const RANKS = ["?", "||", "&&", "==", "+", "term"] as const;

function rankOf(node: Expression | undefined): (typeof RANKS)[number] {
  if (node?.kind === "conditional") return "?";
  if (node?.kind !== "binary") return "term";
  return node.operator === "||" || node.operator === "&&"
    ? node.operator
    : "+-*/%".includes(node.operator)
      ? "+"
      : "==";
}

/** In parentheses, if it binds more loosely than `rank`. */
export function grouped(text: string, rank: (typeof RANKS)[number] = "term"): string {
  const node = parsed(`(${text})`);
  return node?.kind === "wrapped" && RANKS.indexOf(rankOf(node.inner)) < RANKS.indexOf(rank)
    ? `(${text})`
    : text;
}

/** Puts text in the place of a cursor, in parentheses where what is around would split it. */
export function replaceAt({ node, parent }: Cursor, text: string): TextEdit {
  const around = parent?.node;
  if (around?.kind === "conditional") return { span: node, text: grouped(text, "||") };
  if (around?.kind === "binary")
    return {
      span: node,
      text: grouped(
        text,
        around.operator === "&&" || around.operator === "||" ? around.operator : "term",
      ),
    };
  const isOperand =
    around?.kind === "unary" ||
    (around !== undefined && "source" in around && around.source === node);
  return { span: node, text: isOperand ? grouped(text) : text };
}

/** As the key of an object. */
export const objectKey = (name: string): string =>
  /^[A-Za-z_][\w-]*$/.test(name) && name !== "for" ? name : quoted(name);

export const startsItsLine = (span: Span | undefined): boolean =>
  span !== undefined && textBefore(span).trim() === "";

/** Adds an entry to an object, next to another. */
export function entryAfter(entry: ObjectEntry, text: string): TextEdit {
  const isAlone =
    startsItsLine(entry) &&
    /^\s*,?\s*($|#|\/\/)/.test(entry.file.text.slice(entry.end, lineEnd(entry)));
  return isAlone ? insertBelow(entry, text) : insertAfter(entry, `, ${text}`);
}
