import { convert } from "../../value/convert.ts";
import { isSecretName } from "../../secrets/names.ts";
import { STRING } from "../../value/type.ts";
import { deepMarks, isMapping, type Value } from "../../value/value.ts";

/** A value as an instance key, or undefined if it cannot stand in an address. */
export function keyTextOf(value: Value): string | undefined {
  const text = convert(value, STRING);
  return text.kind === "string" && deepMarks(value) === 0 ? text.value : undefined;
}

export const areUnique = (keys: readonly (string | undefined)[]): boolean =>
  !keys.includes(undefined) && new Set(keys).size === keys.length;

/**
 * Sorts attributes by how well they would serve as a key. Settings come last, since they change.
 */
export function namesFirst(names: Iterable<string>): string[] {
  const rank = (name: string): number => {
    if (name === "name" || name === "key") return 0;
    return /(^|_)(name|key|id)$/.test(name) ? 1 : 2;
  };
  return [...names]
    .filter((name) => name === "key" || !isSecretName(name))
    .sort((a, b) => rank(a) - rank(b));
}

/** The key that an element's attribute would give it. */
export function keyFromField(element: Value, name: string): string | undefined {
  const field = isMapping(element) ? element.entries.get(name) : undefined;
  return field && keyTextOf(field);
}
