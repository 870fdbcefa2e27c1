import { code, term } from "../../../support/wording.ts";
import { isCallOf } from "../../../syntax/walk.ts";
import { isMapping } from "../../../value/value.ts";
import { isTrue, replaceCondition } from "../../edit/conditions.ts";
import { argumentsAt, isCall, valueAt, withoutParens, type Cursor } from "../../edit/cursor.ts";
import { fieldAt, nameIn } from "../../edit/definitions.ts";
import {
  binary,
  callOf,
  conditional,
  print,
  replaceAt,
  type ExpressionTree,
} from "../../edit/expression-tree.ts";
import { quoted } from "../../edit/quoting.ts";
import type { TextEdit } from "../../edit/text-edits.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import { typeAndDefaultOf } from "../variable-arguments.ts";
import { variablePathAt } from "../variable-path.ts";
import { existenceOf } from "./presence.ts";

/**
 * Asks for a key or an instance by name, since `try` and `can` give up on a value with an unknown
 * anywhere in it.
 */
export function* tryCallFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "try", "can")) {
    const [subject, fallback, ...others] = argumentsAt(cursor).map(withoutParens);
    if (!subject || others.length > 0) continue;
    if (isCall(cursor, "can")) {
      const condition = withoutCan(subject);
      if (condition) yield fixOf("can", condition, replaceCondition(cursor, condition));
    } else if (fallback && valueAt(subject).kind !== "unknown") {
      const value = withoutTry(subject, fallback.node);
      if (value) yield fixOf("try", value, replaceAt(cursor, value));
    }
  }
}

function fixOf(name: "try" | "can", replacement: ExpressionTree, change: TextEdit): PartialFix {
  const text = print(replacement);
  const isLookup = text.startsWith("lookup(");
  const caveat = isLookup
    ? ` Unlike ${term("try")}, ${term("lookup")} fails if what it looks in is null.`
    : "";
  return {
    title: `Use ${code(isLookup ? "lookup" : text)} in place of ${code(name)}`,
    effect: `It needs only the keys, not the values.${caveat}`,
    changes: [change],
  };
}

/** The condition under which a reference succeeds. A variable or a local always exists. */
function successOf(subject: Cursor): ExpressionTree | undefined {
  const name = nameIn(subject, "var") ?? nameIn(subject, "local");
  return name === undefined ? existenceOf(subject) : "true";
}

function withoutCan(subject: Cursor): ExpressionTree | undefined {
  const succeeds = successOf(subject);
  const field = fieldAt(subject);
  if (succeeds || !field || !isMapping(valueAt(field.holder))) return succeeds;
  return `try(contains(keys(${print(field.holder.node)}), ${quoted(field.name)}), false)`;
}

/** What `try(subject, fallback)` gives, written without `try`. */
function withoutTry(subject: Cursor, fallback: ExpressionTree): ExpressionTree | undefined {
  const succeeds = successOf(subject);
  if (succeeds)
    return isTrue(succeeds) ? subject.node : conditional(succeeds, subject.node, fallback);
  const field = fieldAt(subject);
  if (!field || !isMapping(valueAt(field.holder))) return undefined;
  const { holder, name } = field;
  const unlessNull = (value: ExpressionTree): ExpressionTree =>
    conditional(binary(holder.node, "==", "null"), fallback, value);
  // An object type has all its attributes, so only a null object can have failed.
  if (isCallOf(variablePathAt(holder)?.type, "object")) return unlessNull(subject.node);
  const map = fieldAt(holder) ? withoutTry(holder, "{}") : holder.node;
  if (!map) return undefined;
  const lookup = callOf("lookup", map, quoted(name), fallback);
  const { defaultValue } = typeAndDefaultOf(nameIn(holder, "var") ?? "", holder.context.scope);
  return defaultValue && print(defaultValue) === "null" ? unlessNull(lookup) : lookup;
}
