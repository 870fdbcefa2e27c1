import type { Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { identityOf } from "./identity.ts";
import type { Type } from "./type.ts";
import {
  allMarks,
  compareStrings,
  hasOpaque,
  hasUnknown,
  isMapping,
  isSequence,
  sequence,
  sortedEntries,
  withMarks,
  type Collision,
  type Mapping,
  type Sequence,
  type Value,
} from "./value.ts";

/** Elements of these kinds come after all others in a set. */
const RANK: Partial<Record<Value["kind"], number>> = { opaque: 1, unknown: 2, null: 3 };

const orderingTexts = new WeakMap<Value, string>();

/** Terraform orders compound elements by a text of this form. */
function orderingText(value: Value): string {
  if (isSequence(value) || isMapping(value))
    return memo(orderingTexts, value, () => containerOrderingText(value));
  if (value.kind === "bool") return value.value ? "T" : "F";
  if (value.kind === "null") return "~";
  return value.kind === "unknown" ? "?" : identityOf(value);
}

function containerOrderingText(value: Sequence | Mapping): string {
  const label = (name: string): string => (value.kind === "map" ? `${JSON.stringify(name)}:` : "");
  const parts = isSequence(value)
    ? value.items.map(orderingText)
    : sortedEntries(value).map(([name, item]) => label(name) + orderingText(item));
  const text = parts.map((part) => `${part};`).join("");
  if (value.kind === "map") return `{${text}}`;
  return value.kind === "list" || value.kind === "set" ? `[${text}]` : `<${text}>`;
}

function compareElements(a: Value, b: Value): number {
  const first = RANK[a.kind] ?? 0;
  const second = RANK[b.kind] ?? 0;
  if (first > 0 || second > 0) return first - second;
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.value, b.value);
  if (a.kind === "number" && b.kind === "number") return a.value - b.value;
  return compareStrings(orderingText(a), orderingText(b));
}

/** The items must have the element type already. Equal ones merge, unless they hold an unknown. */
export function set(element: Type, items: readonly Value[], origin?: Span): Sequence {
  const seen = new Map<string, Value>();
  const collisions: Collision[] = [];
  const kept = items.filter((item) => {
    if (hasUnknown(item)) return true;
    const identity = identityOf(item);
    const earlier = seen.get(identity);
    if (earlier) collisions.push({ key: item, earlier, later: item });
    else seen.set(identity, item);
    return !earlier;
  });
  const result = withMarks(
    sequence("set", element, kept.sort(compareElements), origin),
    allMarks(items),
  );
  return collisions.length > 0 ? { ...result, collisions } : result;
}

/** Elements that hold an unknown may turn out equal. */
export function hasUnknownLength(value: Value): boolean {
  return value.kind === "set" && value.items.length > 1 && hasUnknown(value);
}

/** Opaque elements may be equal too, and their order is anyone's guess. */
export function hasOpaqueLength(value: Value): boolean {
  return value.kind === "set" && value.items.length > 1 && hasOpaque(value);
}
