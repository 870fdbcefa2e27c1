// Writes values for messages, and hides those that may be secrets.
import { textOf } from "../source/source-file.ts";
import { code } from "../support/wording.ts";
import { formatNumber } from "./convert.ts";
import { isSequence, ownMarks, sortedEntries, type Mapping, type Value } from "./value.ts";

const SECRET_NAME =
  /passw(or)?d|passphrase|secret|token|credential|(private|api|access|account|signing|license)[-_ ]?key|connection[-_]?string/i;
const LONGEST = 100;

export const HIDDEN = "a hidden value";

/** Whether values under this name must never be printed. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** A value as Markdown, much as it would be written. `names` are those that it stands under. */
export function describeValue(value: Value, names = ""): string {
  return ownMarks(value) !== 0 || isSecretName(names) ? HIDDEN : code(written(value), LONGEST);
}

function written(value: Value): string {
  if (ownMarks(value) !== 0) return "(hidden)";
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
      return "(known after apply)";
    case "opaque":
      return value.origin && !isSecretName(textOf(value.origin))
        ? textOf(value.origin)
        : "(not known here)";
    default:
      return isSequence(value) ? `[${joinUntilFull(value.items, written)}]` : writtenMapping(value);
  }
}

function writtenMapping(value: Mapping): string {
  if (value.entries.size === 0) return "{}";
  // `{ name = "DB_PASSWORD", value = "..." }` names its secret in a value.
  const label = value.entries.get("name") ?? value.entries.get("key");
  const hasSecretLabel = label?.kind === "string" && isSecretName(label.value);
  const entry = ([key, item]: [string, Value]): string => {
    const name = /^[\p{L}_][\p{L}\d_-]*$/u.test(key) ? key : JSON.stringify(key);
    const isSecret = isSecretName(key) || (key === "value" && hasSecretLabel);
    return `${name} = ${isSecret ? "(hidden)" : written(item)}`;
  };
  return `{ ${joinUntilFull(sortedEntries(value), entry)} }`;
}

function joinUntilFull<Item>(items: readonly Item[], write: (item: Item) => string): string {
  let text = "";
  for (const item of items)
    if (text.length <= LONGEST) text += (text === "" ? "" : ", ") + write(item);
  return text;
}
