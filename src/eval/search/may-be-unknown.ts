// A quick test that spares most opaque values the search through their paths.
import { operandsOf } from "../../value/operation.ts";
import { isPrimitiveType } from "../../value/type.ts";
import {
  elementsOf,
  isMapping,
  isSequence,
  mayHoldUnknown,
  type Operation,
  type Value,
} from "../../value/value.ts";

/** These functions look no deeper than the top level of their arguments. */
const SHALLOW_FUNCTIONS = new Set([
  "length",
  "keys",
  "values",
  "merge",
  "concat",
  "coalescelist",
  "reverse",
  "slice",
  "tomap",
  "tolist",
]);
const MOST_CANDIDATES = 200;

/**
 * Whether some path could make the value itself unknown, or its keys or its length. Unknowns that
 * stay inside its elements do no harm.
 */
export function mayBeUnknown(start: Value): boolean {
  const pending = [start];
  const seen = new Set<Operation>();
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (!mayHoldUnknown(value)) continue;
    if (value.kind === "unknown" || value.kind === "set") return true;
    if (value.kind !== "opaque") continue;
    if (value.type.kind === "set") return true;
    if (seen.has(value.operation)) continue;
    seen.add(value.operation);
    const deciding = decidingOperands(value.operation);
    if (!deciding) return true;
    for (const operand of deciding) pending.push(operand);
  }
  return false;
}

/**
 * The values of which one must be unknown at its top level for the result to be unknown.
 * Undefined if an unknown deeper down may be enough.
 */
function decidingOperands(operation: Operation): readonly Value[] | undefined {
  const operands = operandsOf(operation);
  if (!operands.some(mayHoldUnknown)) return undefined;
  switch (operation.kind) {
    case "instances":
      return [operation.repetition];
    case "splat":
      return [operation.source];
    case "object":
      return operation.opaqueKeys.items;
    case "listFor":
    case "objectFor":
      return operands.filter((operand) => operand !== operation.value);
    case "filteredFor":
      return [
        operation.certain,
        ...operation.uncertain.flatMap(({ filter, key }) => [filter, key]),
      ];
    case "index":
      return candidatesOf(operation, { left: MOST_CANDIDATES })?.concat(operation.key);
    default:
      return isShallow(operation) || operands.every(hidesNoUnknown) ? operands : undefined;
  }
}

function isShallow(operation: Operation): boolean {
  if (operation.kind === "call") return SHALLOW_FUNCTIONS.has(operation.name);
  if (operation.kind === "binary")
    return operation.operator === "==" && operation.right.kind === "null";
  return operation.kind === "conditional" || operation.kind === "key";
}

/** Whether the value can have no unknown below its top level. */
function hidesNoUnknown(value: Value): boolean {
  return !mayHoldUnknown(value) || (value.kind === "opaque" && isPrimitiveType(value.type));
}

/** The written values that a chain of indexes and conditionals chooses between. */
function candidatesOf(operation: Operation, room: { left: number }): Value[] | undefined {
  const expand = (value: Value): Value[] | undefined =>
    value.kind === "opaque" && mayHoldUnknown(value)
      ? candidatesOf(value.operation, room)
      : [value];
  if (--room.left < 0) return undefined;
  if (operation.kind === "conditional" && !mayHoldUnknown(operation.condition)) {
    const whenTrue = expand(operation.whenTrue);
    const whenFalse = expand(operation.whenFalse);
    return whenTrue && whenFalse && whenTrue.concat(whenFalse);
  }
  if (operation.kind !== "index" || mayHoldUnknown(operation.key)) return undefined;
  const { key } = operation;
  const collections = expand(operation.collection)?.filter(mayHoldUnknown);
  if (!collections?.every((it) => isMapping(it) || isSequence(it))) return undefined;
  return collections.flatMap((it) =>
    isMapping(it) && key.kind === "string" ? (it.entries.get(key.value) ?? []) : elementsOf(it),
  );
}
