// Reads the fields of a manifest's value, and fills them into its Go templates.
import { isMapping, isSequence, object, type Value } from "../../value/value.ts";
import { merged } from "../written-values.ts";

/** Stands for a text that a template gives, and that cannot be worked out. */
export const UNRESOLVED_TEMPLATE = "{{";

export const hasTemplate = (text: string): boolean => text.includes("{{");

/** The value under some keys. An opaque value on the way stands for all that is in it. */
export function valueAt(top: Value | undefined, ...keys: readonly string[]): Value | undefined {
  let value = top;
  for (const key of keys) {
    if (!value || value.kind === "opaque") return value;
    value = isMapping(value) ? value.entries.get(key) : undefined;
  }
  return value;
}

/** The text of a string, a number or a template. */
export function textAt(top: Value | undefined, ...keys: readonly string[]): string | undefined {
  const value = valueAt(top, ...keys);
  if (value?.kind === "string" || value?.kind === "number") return String(value.value);
  const operation = value?.kind === "opaque" ? value.operation : undefined;
  const isTemplate = operation?.kind === "call" && operation.name === "template";
  return isTemplate ? textAt(operation.args[0]) : undefined;
}

export function itemsAt(top: Value | undefined, ...keys: readonly string[]): readonly Value[] {
  const value = valueAt(top, ...keys);
  return value && isSequence(value) ? value.items : [];
}

export function textsAt(top: Value | undefined, ...keys: readonly string[]): string[] {
  return itemsAt(top, ...keys).flatMap((item) => textAt(item) ?? []);
}

export function isFalseAt(top: Value | undefined, ...keys: readonly string[]): boolean {
  const value = valueAt(top, ...keys);
  return value?.kind === "bool" && !value.value;
}

/** Fills in the templates that only name a field, such as `{{ .vars.stage }}`. Others stay. */
export function withFields(text: string, fields: Value | undefined): string {
  return text.replace(/\{\{-?\s*\.([\w.]+)\s*-?\}\}/g, (action, path: string) => {
    return textAt(fields, ...path.split(".")) ?? action;
  });
}

/** Merges the values that are maps, at any depth. A later list replaces an earlier one. */
export function mergedMaps(values: readonly Value[]): Value {
  return values
    .filter(isMapping)
    .reduce<Value>((all, value) => merged(all, value, "replaceLists"), object(new Map()));
}
