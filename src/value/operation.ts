// Every operation can be seen as a name and a list of operands. Hashes are made from that view, and
// the fingerprints in posted comments from hashes, so neither a name nor an order may change.
import { string, type Operation, type Value } from "./value.ts";

const NAMES = {
  not: "!",
  conditional: "?",
  template: "template",
  index: "[]",
  splat: "[*]",
  key: "key",
  element: "element",
  listFor: "for",
  objectFor: "keyed by",
  filteredFor: "filtered",
  object: "keyed by",
  instances: "instances",
  unreadOutput: "output of",
  file: "file",
};

export function nameOf(operation: Operation): string {
  if ("name" in operation) return operation.name;
  return operation.kind === "binary" ? operation.operator : NAMES[operation.kind];
}

/** Every value that the operation depends on. Use the named fields to read a particular one. */
export function operandsOf(operation: Operation): readonly Value[] {
  switch (operation.kind) {
    case "symbol":
      return [];
    case "derived":
      return operation.dependencies;
    case "call":
      return operation.args;
    case "not":
      return [operation.operand];
    case "binary":
      return [operation.left, operation.right];
    case "conditional":
      return [operation.condition, operation.whenTrue, operation.whenFalse];
    case "template":
      return operation.parts;
    case "unreadOutput":
      return [string(operation.module), string(operation.output)];
    case "file":
      return operation.candidates ? [operation.path, operation.candidates] : [operation.path];
    default:
      return operandsOfCollectionOperation(operation);
  }
}

type CollectionOperation = Extract<
  Operation,
  { collection: Value } | { kind: "splat" | "filteredFor" | "object" | "instances" }
>;

function operandsOfCollectionOperation(operation: CollectionOperation): readonly Value[] {
  switch (operation.kind) {
    case "index":
      return [operation.collection, operation.key];
    case "splat":
      return operation.each ? [operation.source, operation.each] : [operation.source];
    case "key":
    case "element":
      return [operation.collection];
    case "listFor":
    case "objectFor":
      return [operation.key, operation.value, operation.collection, operation.filter];
    case "filteredFor":
      return [
        operation.certain,
        ...operation.uncertain.flatMap(({ filter, key, value }) => [filter, key, value]),
      ];
    case "object":
      return [operation.opaqueKeys, operation.entries];
    case "instances":
      return [operation.repetition, string(operation.address), operation.samples];
  }
}
