// The variable values that Terragrunt's and Atmos's files give, and how they are merged.
import type { Assignment, VariableLayer, WrittenValue } from "../eval/root-inputs.ts";
import type { Span } from "../source/source-file.ts";
import type { ObjectExpression } from "../syntax/ast.ts";
import { literalString } from "../syntax/walk.ts";
import { opaque, opaqueDerived } from "../value/opaque.ts";
import { ANY, isPrimitiveType } from "../value/type.ts";
import {
  isMapping,
  isSequence,
  object,
  tuple,
  type Mapping,
  type Sequence,
  type Value,
} from "../value/value.ts";

export interface WrittenValues {
  readonly entries: ReadonlyMap<string, WrittenValue>;
  /** Part could not be read, so any other name may be set too. */
  readonly isIncomplete: boolean;
}

export const NO_VALUES: WrittenValues = { entries: new Map(), isIncomplete: false };
export const UNREADABLE_VALUES: WrittenValues = { entries: new Map(), isIncomplete: true };

/**
 * What becomes of two values with one name. `shallow` keeps the later one. The others merge maps at
 * any depth, and say what becomes of two lists.
 */
export type MergeStrategy = "shallow" | "replaceLists" | "appendLists" | "mergeLists";

/** The entries of a map. `fallback` stands for the place of an entry that was computed. */
export function writtenValuesOf(value: Value, fallback: Span): WrittenValues {
  if (value.kind === "null") return NO_VALUES;
  if (!isMapping(value)) return UNREADABLE_VALUES;
  const written = (value.origin as Partial<ObjectExpression> | undefined)?.entries ?? [];
  const spans = new Map(written.map((entry) => [literalString(entry.key), entry]));
  const entries = new Map<string, WrittenValue>();
  for (const [name, item] of value.entries) {
    const span = spans.get(name) ?? item.origin ?? fallback;
    entries.set(name, { value: item, span: span.file.remote === undefined ? span : fallback });
  }
  return { entries, isIncomplete: false };
}

export function mergeValues(
  earlier: WrittenValues,
  later: WrittenValues,
  strategy: MergeStrategy,
): WrittenValues {
  if (later === NO_VALUES) return earlier;
  // What could not be read may replace any earlier entry.
  const entries = new Map(later.isIncomplete ? [] : earlier.entries);
  for (const [name, written] of later.entries) {
    const former = earlier.entries.get(name);
    const unread = earlier.isIncomplete ? opaque(ANY, `earlier ${name}`) : undefined;
    const formerValue = former?.value ?? unread;
    const value = formerValue ? merged(formerValue, written.value, strategy) : written.value;
    if (value === written.value) entries.set(name, written);
    else entries.set(name, { ...written, value, sources: () => spansOf(written, former) });
  }
  return { entries, isIncomplete: earlier.isIncomplete || later.isIncomplete };
}

export function mergeAll(all: readonly WrittenValues[], strategy: MergeStrategy): WrittenValues {
  return all.reduce((earlier, later) => mergeValues(earlier, later, strategy), NO_VALUES);
}

function spansOf(later: WrittenValue, earlier: WrittenValue | undefined): Span[] {
  const own = later.sources?.() ?? [];
  return earlier ? [...own, earlier.span, ...(earlier.sources?.() ?? [])] : [...own];
}

export function merged(earlier: Value, later: Value, strategy: MergeStrategy): Value {
  if (!mayCombine(earlier, strategy) || !mayCombine(later, strategy)) return later;
  if (earlier.kind === "opaque" || later.kind === "opaque")
    return opaqueDerived(ANY, "deep merge", [earlier, later]);
  if (isMapping(earlier) && isMapping(later)) return mergedByKey(earlier, later, strategy);
  if (!isSequence(earlier) || !isSequence(later)) return later;
  if (strategy === "mergeLists") return mergedByPosition(earlier, later);
  return tuple([...earlier.items, ...later.items], later.origin);
}

function mayCombine(value: Value, strategy: MergeStrategy): boolean {
  if (strategy === "shallow") return false;
  if (value.kind === "opaque") return !isPrimitiveType(value.type);
  return isMapping(value) || (isSequence(value) && strategy !== "replaceLists");
}

function mergedByKey(earlier: Mapping, later: Mapping, strategy: MergeStrategy): Value {
  const entries = new Map(earlier.entries);
  for (const [name, item] of later.entries) {
    const former = entries.get(name);
    entries.set(name, former ? merged(former, item, strategy) : item);
  }
  return object(entries, later.origin);
}

/** Two maps at one position are merged. Of any other two elements, Atmos keeps the earlier. */
function mergedByPosition(earlier: Sequence, later: Sequence): Value {
  const mayBeMap = (value: Value): boolean => isMapping(value) || value.kind === "opaque";
  const items = earlier.items.map((item, position) => {
    const other = later.items[position];
    return other && mayBeMap(item) && mayBeMap(other) ? merged(item, other, "mergeLists") : item;
  });
  return tuple([...items, ...later.items.slice(items.length)], later.origin);
}

export function layerOfValues(
  { entries, isIncomplete }: WrittenValues,
  kind: "value" | "environment",
): VariableLayer {
  const assignments = new Map<string, Assignment>();
  for (const [name, written] of entries) assignments.set(name, { kind, ...written });
  return { assignments, isIncomplete };
}

const ENVIRONMENT_PREFIX = "TF_VAR_";

/** The values that environment variables give to Terraform's variables. */
export function layerOfEnvironment({ entries, isIncomplete }: WrittenValues): VariableLayer {
  const variables = [...entries]
    .filter(([name]) => name.startsWith(ENVIRONMENT_PREFIX))
    .map(([name, written]) => [name.slice(ENVIRONMENT_PREFIX.length), written] as const);
  return layerOfValues({ entries: new Map(variables), isIncomplete }, "environment");
}
