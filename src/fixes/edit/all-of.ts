/** The items, or undefined if one is missing. A fix is made whole or not at all. */
export function allOf<Item>(items: readonly (Item | undefined)[]): Item[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length === items.length ? present : undefined;
}
