// Writes the maps that take the place of sets.

import type { Expression, TupleExpression } from "../../../syntax/ast.ts";
import { literalString, unwrap } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import { argumentsOfCall } from "../../edit/cursor.ts";
import { onePerLine, print, type ExpressionTree } from "../../edit/expression-tree.ts";
import { objectKey, quoted } from "../../edit/quoting.ts";
import { commentsIn } from "../../edit/removal.ts";
import { freeName, insertBefore, replaceBrackets, spliced } from "../../edit/text-edits.ts";

/** These are keywords, or the names that a fix gives to a loop's key. */
const UNUSABLE_NAMES = ["for", "in", "if", "index", "key", ""];

/** A name for one element of a list: `subnet` for `var.subnets`. */
export function elementName(list: Expression): string {
  const [, word = "value"] = /([A-Za-z]+)\W*$/.exec(print(list)) ?? [];
  const singular = word
    .replace(/ies$/, "y")
    .replace(/(ss|x)es$/, "$1")
    .replace(/(?<!s)s$/, "");
  const namesElement = singular !== word || ["id", "arn", "name"].includes(word);
  const isUsable = namesElement && !UNUSABLE_NAMES.includes(singular);
  return freeName(isUsable ? singular : "value", list);
}

/** A known list or set as a map with the same keys, so that no address changes. */
export function mapKeyedByValue(list: Expression): string {
  const contents = unwrap(list);
  const [converted] = argumentsOfCall(contents, "toset", "tolist");
  if (converted) return mapKeyedByValue(converted);
  const names = contents.kind === "tuple" ? allOf(contents.items.map(literalString)) : undefined;
  if (!names) return mapOfSet(contents, elementName(contents));
  return objectOf([...new Set(names)].map((name) => `${objectKey(name)} = ${quoted(name)}`));
}

const mapOfSet = (list: ExpressionTree, name: string): string =>
  `{ for ${name} in toset(${print(list)}) : ${name} => ${name} }`;

const LONGEST_ONE_LINE = 60;

function objectOf(entries: readonly string[]): string {
  if (entries.length === 0) return "{}";
  const line = entries.join(", ");
  return line.length < LONGEST_ONE_LINE ? `{ ${line} }` : `{\n${entries.join("\n")}\n}`;
}

/**
 * Writes a list as a map. An item with a label has that as its key, and any other is its own key.
 */
export function tupleAsMap(node: TupleExpression, labels: readonly (string | undefined)[]): string {
  const entries = node.items.map((item, at) => {
    const name = labels[at] ?? literalString(item);
    const key = name === undefined ? `(${print(item)})` : objectKey(name);
    return { item, key, text: `${key} = ${print(item)}`, isLabelled: labels[at] !== undefined };
  });
  if (commentsIn(node).length > 0) {
    const keys = entries.map(({ item, key }) => insertBefore(item, `${key} = `));
    return spliced(node, [...replaceBrackets(node, "{", "}"), ...keys]);
  }
  const known = entries.filter(({ isLabelled }) => !isLabelled).map(({ item }) => print(item));
  if (known.join("").length < LONGEST_ONE_LINE)
    return objectOf([...new Set(entries.map(({ text }) => text))]);
  // Long elements are not written twice.
  const ofKnown = mapOfSet(`[${onePerLine(known)}]`, freeName("value", node));
  const labelled = objectOf(entries.filter(({ isLabelled }) => isLabelled).map(({ text }) => text));
  return `merge(${onePerLine([ofKnown, labelled])})`;
}
