import type { Expression } from "../../../syntax/ast.ts";
import { literalString, unwrap } from "../../../syntax/walk.ts";
import { freeName, quoted } from "../../edit/text-edits.ts";
import { allOf } from "../origins.ts";
import { objectKey, written } from "../text.ts";

/** A name for one element of a list: `subnet` for `var.subnets`. */
export function elementName(list: Expression): string {
  const [, word = "value"] = /([A-Za-z]+)\W*$/.exec(written(list)) ?? [];
  const singular = word
    .replace(/ies$/, "y")
    .replace(/(ss|x)es$/, "$1")
    .replace(/(?<!s)s$/, "");
  const isPlural = singular !== word || ["id", "arn", "name"].includes(word);
  return freeName(
    !isPlural || ["for", "in", "if", "index", "key", ""].includes(singular) ? "value" : singular,
    list,
  );
}

/** A known list or set as a map with the same keys, so that no address changes. */
export function byValue(list: Expression): string {
  const contents = unwrap(list);
  const [converted] =
    contents.kind === "call" && ["toset", "tolist"].includes(contents.name) ? contents.args : [];
  if (converted) return byValue(converted);
  const names = contents.kind === "tuple" ? allOf(contents.items.map(literalString)) : undefined;
  if (names)
    return objectOf([...new Set(names)].map((name) => `${objectKey(name)} = ${quoted(name)}`));
  return mapOfSet(written(contents), elementName(contents));
}

export const mapOfSet = (list: string, name: string): string =>
  `{ for ${name} in toset(${list}) : ${name} => ${name} }`;

export function objectOf(entries: readonly string[]): string {
  return entries.length === 0
    ? "{}"
    : entries.join(", ").length < 60
      ? `{ ${entries.join(", ")} }`
      : `{\n${entries.join("\n")}\n}`;
}
