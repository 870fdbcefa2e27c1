import { code } from "../../../support/wording.ts";
import { isMapping } from "../../../value/value.ts";
import { replaceCondition } from "../../edit/conditions.ts";
import {
  argumentsAt,
  fieldAt,
  isCall,
  nameIn,
  valueAt,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { quoted } from "../../edit/text-edits.ts";
import { grouped, replaceAt, written } from "../text.ts";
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
    const isCan = isCall(cursor, "can");
    const text = isCan
      ? withoutCan(subject)
      : fallback && valueAt(subject).kind !== "unknown"
        ? withoutTry(subject, written(fallback.node))
        : undefined;
    if (text === undefined) continue;
    const caveat = text.startsWith("lookup(")
      ? ` Unlike ${code("try")}, ${code("lookup")} fails if what it looks in is null.`
      : "";
    yield {
      title: `Use ${code(text.startsWith("lookup(") ? "lookup" : text)} in place of ${code(isCan ? "can" : "try")}`,
      effect: `It needs only the keys, not the values.${caveat}`,
      changes: [isCan ? replaceCondition(cursor, text) : replaceAt(cursor, text)],
    };
  }
}

const isDeclared = (cursor: Cursor): boolean =>
  (nameIn(cursor, "var") ?? nameIn(cursor, "local")) !== undefined;

function withoutCan(subject: Cursor): string | undefined {
  const field = fieldAt(subject);
  const exists = isDeclared(subject) ? "true" : existenceOf(subject);
  if (exists !== undefined || !field || !isMapping(valueAt(field.holder))) return exists;
  return `try(contains(keys(${written(field.holder.node)}), ${quoted(field.name)}), false)`;
}

export function withoutTry(subject: Cursor, fallback: string): string | undefined {
  const text = written(subject.node);
  const exists = isDeclared(subject) ? "true" : existenceOf(subject);
  if (exists !== undefined)
    return exists === "true" ? text : `${exists} ? ${text} : ${grouped(fallback, "||")}`;
  const field = fieldAt(subject);
  if (!field || !isMapping(valueAt(field.holder))) return undefined;
  const { holder, name } = field;
  const type = variablePathAt(holder)?.type;
  const { initial } = typeAndDefaultOf(nameIn(holder, "var") ?? "", holder.context.scope);
  // An object type has all its attributes, so only a null object can have failed.
  if (type?.kind === "call" && type.name === "object")
    return `${written(holder.node)} == null ? ${grouped(fallback, "||")} : ${text}`;
  const map = fieldAt(holder) ? withoutTry(holder, "{}") : written(holder.node);
  if (map === undefined) return undefined;
  const lookup = `lookup(${map}, ${quoted(name)}, ${fallback})`;
  return initial && written(initial) === "null"
    ? `${map} == null ? ${grouped(fallback, "||")} : ${lookup}`
    : lookup;
}
