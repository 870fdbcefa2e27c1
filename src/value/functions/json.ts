import { formatNumber } from "../convert.ts";
import { isMapping, isSequence, sortedEntries, type Value } from "../value.ts";

/** Go's encoder also escapes what is special in HTML. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The value must be concrete. */
export function toJson(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(toJson).join()}]`;
  if (isMapping(value))
    return `{${sortedEntries(value)
      .map(([name, item]) => `${quoted(name)}:${toJson(item)}`)
      .join()}}`;
  if (value.kind === "string") return quoted(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  return value.kind === "bool" ? String(value.value) : "null";
}
