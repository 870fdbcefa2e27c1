// Finds a `for_each` whose keys come from an id or ARN output of a module that could not be read.
import { code, term } from "../../support/wording.ts";
import { elementsOf, type Operation, type Value } from "../../value/value.ts";
import { blockAddress } from "../places.ts";
import type { RepeatedBlock } from "../repeated-blocks.ts";
import type { RuleFinding } from "../rule.ts";
import { namesComputedId } from "./id-names.ts";

const KEEPS_ELEMENTS = new Set([
  "toset",
  "concat",
  "flatten",
  "compact",
  "distinct",
  "element",
  "tolist",
]);

/** The operands whose text can end up in the operation's result. */
function operandsKept(operation: Operation): readonly Value[] {
  switch (operation.kind) {
    case "call":
      return KEEPS_ELEMENTS.has(operation.name) ? operation.args : [];
    case "template":
      return operation.parts;
    case "element":
      return [operation.collection];
    case "conditional":
      return [operation.whenTrue, operation.whenFalse];
    case "index":
      // One entry of a written map or list says nothing of the others.
      return operation.collection.kind === "opaque" ? [operation.collection, operation.key] : [];
    default:
      return [];
  }
}

/** The address of the id or ARN output of an unread module that a key is made from. */
function outputInKey(key: Value, seen: Set<Value>): string | undefined {
  if (seen.has(key)) return undefined;
  seen.add(key);
  if (key.kind === "opaque" && key.operation.kind === "unreadOutput") {
    const { module, output } = key.operation;
    return namesComputedId(output) ? `${module}.${output}` : undefined;
  }
  for (const part of key.kind === "opaque" ? operandsKept(key.operation) : elementsOf(key)) {
    const found = outputInKey(part, seen);
    if (found) return found;
  }
  return undefined;
}

/** The part of a `for_each` value that holds its keys. */
function keysOf(value: Value): Value | undefined {
  if (value.kind !== "opaque" || value.type.kind === "set") return value;
  if (value.operation.kind === "objectFor") return value.operation.key;
  return value.operation.kind === "object" ? value.operation.opaqueKeys : undefined;
}

export function keyedByUnreadOutput({
  scope,
  block,
  repetition: { mode, value, attribute, verdict },
}: RepeatedBlock): RuleFinding<never>[] {
  if (mode !== "for_each" || verdict.kind !== "opaque") return [];
  const keys = keysOf(value);
  const name = keys && outputInKey(keys, new Set());
  if (name === undefined) return [];
  return [
    {
      rule: "unknown-for-each",
      severity: "notice",
      span: attribute,
      title: `This ${term("for_each")} may fail on a fresh workspace`,
      explanation:
        `Its keys come from ${code(name)}. ` +
        "That module could not be read, but ids and ARNs are usually unknown until apply.",
      advice:
        "If the module creates what the output names, " +
        "use a map whose keys you write yourself, with the output in its values.",
      trace: [],
      address: blockAddress(block),
      causes: [name],
      scope,
      attribute,
    },
  ];
}
