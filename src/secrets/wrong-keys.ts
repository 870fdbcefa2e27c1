// Finds the secrets that stand under a wrong key, as in `{ pasword = "…" }`.
import { nearestName } from "../support/spelling.ts";
import type { Type } from "../value/type.ts";
import { ANY_ELEMENT, inside, NAMED, type Demand, type ExpectedKey } from "./demand.ts";
import { isPublicName, isSecretName } from "./names.ts";

/** The demand on whatever an object has in place of a key. */
export function inPlaceOf(expected: ExpectedKey): Demand {
  return { ...NAMED, path: [expected.name], expected };
}

/** The demands on whatever a value has in place of its type's secret-named attributes. */
export function inPlaceOfSecretsIn(type: Type): Demand[] {
  if ("element" in type)
    return inPlaceOfSecretsIn(type.element).map((it) => inside(it, ANY_ELEMENT));
  if (type.kind === "tuple")
    return type.elements.flatMap(inPlaceOfSecretsIn).map((it) => inside(it, ANY_ELEMENT));
  if (type.kind !== "object") return [];
  const declared = [...type.attributes.keys()];
  return [...type.attributes].flatMap(([name, inner]) => {
    if (!isSecretName(name)) return inPlaceOfSecretsIn(inner).map((it) => inside(it, name));
    // To leave out an optional attribute is no mistake, so only a misspelling of it counts.
    return inPlaceOf(type.optional?.has(name) ? { name } : { name, declared });
  });
}

/** A search for a wrong key is over once its path no longer leads to the expected one. */
export function isExhausted({ path, expected }: Demand): boolean {
  return expected !== undefined && path.at(-1) !== expected.name;
}

/** Those of an object's keys that may be meant as the one that ends a demand's path. */
export function wrongKeysAmong(keys: readonly string[], { path, expected }: Demand): string[] {
  const [name] = path;
  if (path.length !== 1 || typeof name !== "string" || keys.includes(name)) return [];
  const declared = expected?.declared;
  if (declared) return keys.filter((key) => !declared.includes(key) && !isPublicName(key));
  const misspelling = nearestName(name, [...new Set(keys)]);
  return misspelling === undefined ? [] : [misspelling];
}

/** The demand on the value under one of those keys. */
export function underWrongKey(demand: Demand): Demand {
  return { ...demand, path: [], expected: undefined };
}
