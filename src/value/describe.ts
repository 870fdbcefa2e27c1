// Writes values for messages. Terraform's marks hide a value here, and `secrets/` does the rest.
import { textOf } from "../source/source-file.ts";
import { code } from "../support/wording.ts";
import { formatNumber } from "./convert.ts";
import { isSequence, ownMarks, sortedEntries, type Mapping, type Value } from "./value.ts";

const LONGEST = 100;

export const HIDDEN = "a hidden value";
export const HIDDEN_PART = "(hidden)";
const UNKNOWN_PART = "(known after apply)";
const OPAQUE_PART = "(not known here)";
/** Our own words inside a value, for the parts that cannot be shown. */
export const PLACEHOLDER_PARTS = [HIDDEN_PART, UNKNOWN_PART, OPAQUE_PART];

/** A value as Markdown, much as it would be written. */
export function describeValue(value: Value): string {
  return ownMarks(value) !== 0 ? HIDDEN : code(written(value), LONGEST);
}

function written(value: Value): string {
  if (ownMarks(value) !== 0) return HIDDEN_PART;
  switch (value.kind) {
    case "string":
      return JSON.stringify(value.value.slice(0, LONGEST * 2));
    case "number":
      return formatNumber(value.value);
    case "bool":
      return String(value.value);
    case "null":
    case "error":
      return value.kind;
    case "unknown":
      return UNKNOWN_PART;
    case "opaque":
      return value.origin ? textOf(value.origin) : OPAQUE_PART;
    default:
      return isSequence(value) ? `[${joinUntilFull(value.items, written)}]` : writtenMapping(value);
  }
}

function writtenMapping(value: Mapping): string {
  if (value.entries.size === 0) return "{}";
  const entry = ([key, item]: [string, Value]): string => {
    const name = /^[\p{L}_][\p{L}\d_-]*$/u.test(key) ? key : JSON.stringify(key);
    return `${name} = ${written(item)}`;
  };
  return `{ ${joinUntilFull(sortedEntries(value), entry)} }`;
}

function joinUntilFull<Item>(items: readonly Item[], write: (item: Item) => string): string {
  let text = "";
  for (const item of items)
    if (text.length <= LONGEST) text += (text === "" ? "" : ", ") + write(item);
  return text;
}
