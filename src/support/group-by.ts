import { memo } from "./memo.ts";

/** Does what `Map.groupBy` does, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) memo(groups, keyOf(item), () => []).push(item);
  return groups;
}
