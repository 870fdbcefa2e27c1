// Builds conditions that a plan can decide, to stand in for a test such as `x != null` on a value
// that is unknown until apply.

import { repeatingAttribute } from "../../../eval/resources/expansion.ts";
import type { Block, Expression } from "../../../syntax/ast.ts";
import { isFalse, isTrue, logical, not } from "../../edit/conditions.ts";
import { childAt, typeAt, type Cursor } from "../../edit/cursor.ts";
import { blockAt, withoutIndex } from "../../edit/definitions.ts";
import {
  binary,
  callOf,
  conditional,
  print,
  type ExpressionTree,
} from "../../edit/expression-tree.ts";
import type { TextEdit } from "../../edit/text-edits.ts";
import type { UnknownTrace } from "../unknown-trace.ts";

/** The values that a test takes to mean "not set". */
export type Blanks = readonly (null | "")[];

/** A condition that holds when a value is set, and what must change elsewhere for it to work. */
export interface Presence {
  readonly condition: ExpressionTree;
  readonly changes: readonly TextEdit[];
  /** The input that was added to say so, which is null where a caller leaves it out. */
  readonly flag?: string;
}

/** The question whether a value is set, as it is handed on to the value's parts. */
export interface PresenceQuery {
  readonly trace: UnknownTrace;
  readonly blanks: Blanks;
  /** The condition that asks this today. */
  readonly test: ExpressionTree;
  /** Asks the same of another expression. */
  readonly ask: (cursor: Cursor) => Presence | undefined;
}

export const ALWAYS_SET: Presence = { condition: "true", changes: [] };

export const NEVER_SET: Presence = { condition: "false", changes: [] };

export const isCertain = (presence: Presence | undefined): boolean =>
  presence !== undefined && isTrue(presence.condition);

/** Compares a value with each of the blanks. */
export function plainTest(subject: Expression, blanks: Blanks): ExpressionTree {
  return blanks
    .map((blank) => binary(subject, "!=", JSON.stringify(blank)))
    .reduce((left, right) => binary(left, "&&", right));
}

/** This matches a constant, a test that a block has instances, or a comparison of a named value. */
const CANNOT_FAIL =
  /^(true|false|length\((?!var\.|local\.)[\w.-]+\) > 0|(var|local)\.[\w-]+ != \S+)$/;

/** The presence of a value that is one of two, depending on a condition. */
export function either(
  condition: ExpressionTree,
  whenTrue: Presence | undefined,
  whenFalse: Presence | undefined,
): Presence | undefined {
  if (!whenTrue || !whenFalse) return undefined;
  return {
    condition: simplestChoice(condition, whenTrue.condition, whenFalse.condition),
    changes: [...whenTrue.changes, ...whenFalse.changes],
  };
}

function simplestChoice(
  condition: ExpressionTree,
  whenTrue: ExpressionTree,
  whenFalse: ExpressionTree,
): ExpressionTree {
  if (print(whenTrue) === print(whenFalse)) return whenTrue;
  const choice = conditional(condition, whenTrue, whenFalse);
  // Older releases evaluate both sides of `&&`, so what the condition guards must not be able to
  // fail.
  if (![whenTrue, whenFalse].every((it) => CANNOT_FAIL.test(print(it)))) return choice;
  if (isFalse(whenFalse)) return logical(condition, "&&", whenTrue);
  if (isTrue(whenTrue)) return logical(condition, "||", whenFalse);
  if (isFalse(whenTrue)) return logical(not(condition), "&&", whenFalse);
  if (isTrue(whenFalse)) return logical(not(condition), "||", whenTrue);
  return choice;
}

/**
 * The condition under which a reference to a resource, a module or one of their attributes
 * succeeds.
 */
export function existenceOf(cursor: Cursor): ExpressionTree | undefined {
  const { node } = cursor;
  if (blockAt(cursor)) return "true";
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  const source = childAt(cursor, node.source);
  if (node.kind === "attribute") return blockAt(withoutIndex(source)) && existenceOf(source);
  const block = blockAt(source);
  const test = block && instanceTest(block, node.source, childAt(cursor, node.key));
  if (!test) return undefined;
  // A key that is null, or that cannot be worked out, failed quietly before.
  const cannotFail =
    node.key.kind === "literal" || ["each.key", "count.index"].includes(print(node.key));
  return cannotFail ? test : callOf("try", test, "false");
}

/** Whether a repeated block has an instance with this key. */
function instanceTest(
  block: Block,
  instances: Expression,
  key: Cursor,
): ExpressionTree | undefined {
  const mode = repeatingAttribute(block)?.name;
  if (mode === "count") return binary(callOf("length", instances), ">", key.node);
  if (mode !== "for_each") return undefined;
  const text = typeAt(key).kind === "string" ? key.node : callOf("tostring", key.node);
  return callOf("contains", callOf("keys", instances), text);
}
