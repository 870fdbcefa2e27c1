import type { Span } from "../source/source-file.ts";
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
  type Sequence,
  type Value,
} from "./value.ts";

const RANK: Partial<Record<Value["kind"], number>> = { opaque: 1, unknown: 2, null: 3 };

const orderingTexts = new WeakMap<Value, string>();

/** Terraform orders compound elements by a text of this form. */
function orderingText(value: Value): string {
  if (!isSequence(value) && !isMapping(value)) {
    return value.kind === "bool"
      ? value.value
        ? "T"
        : "F"
      : value.kind === "null"
        ? "~"
        : value.kind === "unknown"
          ? "?"
          : identityOf(value);
  }
  let text = orderingTexts.get(value);
  if (text === undefined) {
    const parts = isSequence(value)
      ? value.items.map(orderingText)
      : sortedEntries(value).map(
          ([name, item]) =>
            (value.kind === "map" ? `${JSON.stringify(name)}:` : "") + orderingText(item),
        );
    const [open, close] =
      value.kind === "map" ? "{}" : value.kind === "list" || value.kind === "set" ? "[]" : "<>";
    orderingTexts.set(value, (text = [open, ...parts.map((part) => `${part};`), close].join("")));
  }
  return text;
}

function compareElements(a: Value, b: Value): number {
  const [first, second] = [RANK[a.kind] ?? 0, RANK[b.kind] ?? 0];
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
